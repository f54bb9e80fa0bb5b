#include "app/common/export/booklet/sections.h"
#include "app/common/text.h"

namespace gridwright::print {
namespace {

constexpr QMarginsF pageMargins(16 * mm, 15 * mm, 16 * mm, 20 * mm);

/// "puzzles 2, 5 and 7", with the end of a long list left as a number.
QString puzzlesText(const std::vector<int>& numbers) {
    constexpr int mostNamed = 4;
    const int count = static_cast<int>(numbers.size());
    QStringList names;
    for (const int number : std::span(numbers).first(count > mostNamed + 1 ? mostNamed : count))
        names << numberText(number);
    if (names.size() < count) names << Booklet::tr("%1 more").arg(numberText(count - names.size()));
    return (count == 1 ? Booklet::tr("puzzle %1") : Booklet::tr("puzzles %1")).arg(listText(names));
}

std::vector<int> flawedIn(const Contents& contents) {
    std::vector<int> numbers;
    for (int number = 1; const Printable& puzzle : contents.puzzles) {
        if (puzzle.isFlawed) numbers.push_back(number);
        ++number;
    }
    return numbers;
}

QStringList shortcomingsOf(const PuzzlePages& puzzles, int perPage) {
    QStringList told;
    const QString least = numberText(qRound(writableCell / mm));
    if (!puzzles.cramped.empty())
        told << Booklet::tr("The cells of %1 are under %2 mm, which is small to write in. Put fewer on a page.")
                    .arg(puzzlesText(puzzles.cramped), least);
    if (!puzzles.tooLarge.empty())
        told << Booklet::tr("The cells of %1 are under %2 mm even on a whole page.")
                    .arg(puzzlesText(puzzles.tooLarge), least);
    if (!puzzles.withCutNotes.empty())
        told << (perPage > 1 ? Booklet::tr("The note is cut short on %1. Put fewer on a page.")
                             : Booklet::tr("The note is too long for the page on %1, and is cut short."))
                    .arg(puzzlesText(puzzles.withCutNotes));
    return told;
}

Booklet::Page footOf(const Contents& contents, int number, const QRectF& area) {
    const QString title =
        contents.author.isEmpty() ? contents.title : Booklet::tr("%1 · %2").arg(contents.title, contents.author);
    return [=](QPainter& painter) {
        const QRectF line(area.left(), area.bottom() + 6 * mm, area.width(), 4 * mm);
        asideType.write(painter, line.adjusted(0, 0, -20 * mm, 0), title);
        Type{3 * mm, QFont::DemiBold}.write(painter, line, numberText(number), Qt::AlignRight);
    };
}

} // namespace

QString flawsText(const std::vector<int>& numbers) {
    return Booklet::tr("Check %1: {it has|they have} several solutions, or cannot be won.", nullptr,
                       static_cast<int>(numbers.size()))
        .arg(puzzlesText(numbers));
}

void paintSectionHead(QPainter& painter, const QRectF& area, const QString& name) {
    Type{7.5 * mm, QFont::Bold}.write(painter, {area.topLeft(), QSizeF(area.width(), 8 * mm)}, name);
    painter.fillRect(QRectF(area.left(), area.top() + 10.5 * mm, area.width(), 0.4 * mm), black);
}

Booklet::Page together(Pages parts) {
    return [parts = std::move(parts)](QPainter& painter) {
        for (const Booklet::Page& part : parts)
            part(painter);
    };
}

Booklet layOut(Contents contents, const BookletOptions& options, const Control& control) {
    const bool isLone = contents.puzzles.size() == 1;
    // A sheet by itself has no other place for its author than under its title.
    if (isLone && !options.hasCover) contents.author.clear();
    const auto shared = std::make_shared<const Contents>(std::move(contents));
    const QRectF area = QRectF({}, sizeOf(options.paper)).marginsRemoved(pageMargins);

    Booklet booklet;
    booklet.title = shared->title;
    booklet.paper = options.paper;
    // The cover is made last, when the other parts know their places.
    if (options.hasCover) booklet.pages.emplace_back();
    Index index;
    const auto add = [&](const QString& name, const Pages& pages) {
        index.emplace_back(name, static_cast<int>(booklet.pages.size()) + 1);
        booklet.pages.insert(booklet.pages.end(), pages.begin(), pages.end());
    };
    if (options.hasRules) add(Booklet::tr("How to play"), rulePagesOf(shared, area));

    QRectF puzzleArea = area;
    const Booklet::Page rules = isLone && !options.hasRules ? briefRulesOf(shared, puzzleArea) : nullptr;
    const int perPage = isLone ? 1 : options.perPage;
    PuzzlePages puzzles = puzzlePagesOf(shared, perPage, puzzleArea, control);
    if (control.shouldStop()) return {};
    if (rules) puzzles.pages[0] = together({puzzles.pages[0], rules});
    booklet.firstPuzzlePage = static_cast<int>(booklet.pages.size());
    booklet.shortcomings = shortcomingsOf(puzzles, perPage);
    if (const std::vector<int> flawed = flawedIn(*shared); !flawed.empty())
        booklet.shortcomings.prepend(flawsText(flawed));
    add(isLone ? Booklet::tr("The puzzle") : Booklet::tr("The puzzles"), puzzles.pages);

    if (options.hasSolutions)
        add(isLone ? Booklet::tr("Solution") : Booklet::tr("Solutions"), solutionPagesOf(shared, area, control));
    const int pages = static_cast<int>(booklet.pages.size());
    for (int page = options.hasCover ? 1 : 0; page < pages && pages > 1; ++page)
        booklet.pages[page] = together({booklet.pages[page], footOf(*shared, page + 1, area)});
    if (options.hasCover) booklet.pages[0] = coverOf(shared, index, area);
    return booklet;
}

} // namespace gridwright::print
