#include "app/common/text.h"

#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <numeric>

namespace gridwright {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int n) const override {
        return n < 0 ? QString() : qs(englishPluralOf(source, n));
    }
};

QString joinedWith(const QStringList& items, const QString& lastPair) {
    if (items.size() < 2) return items.join(QString());
    return lastPair.arg(items.first(items.size() - 1).join(Text::tr(", ")), items.last());
}

/// The end of the run that starts at `cells[0]` and goes on in one direction.
Cell endOfRun(const std::vector<Cell>& cells, int down, int right) {
    Cell end = cells[0];
    while (std::ranges::binary_search(cells, Cell{end.row + down, end.column + right}))
        end = {end.row + down, end.column + right};
    return end;
}

} // namespace

QString numberText(qint64 number) {
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return locale.toString(number).replace('-', QChar(0x2212));
}

QString changeText(qint64 change) { return change > 0 ? '+' + numberText(change) : numberText(change); }

QString shortNumberText(qint64 number) {
    if (number < 10'000) return QString::number(number);
    auto scaled = static_cast<double>(number) / 1000;
    int unit = 0;
    for (; scaled >= 999.5; ++unit)
        scaled /= 1000;
    return QString::number(scaled, 'f', scaled < 99.95 ? 1 : 0) + QChar("kMGTPE"[unit]);
}

QString clockText(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString sizeText(QSize size) { return Text::tr("%1 × %2").arg(size.width()).arg(size.height()); }

QString starsText(int stars) { return QString(stars, QChar(0x2605)) + QString(3 - stars, QChar(0x2606)); }

QString cellText(Cell cell) { return qs(cellName(cell)); }

QString listText(const QStringList& items) { return joinedWith(items, Text::tr("%1 and %2")); }

QString alternativesText(const QStringList& items) { return joinedWith(items, Text::tr("%1 or %2")); }

QString cellsText(std::vector<Cell> cells) {
    constexpr int mostNames = 8;
    sortUnique(cells);
    QStringList names;
    while (!cells.empty() && (names.size() < mostNames || cells.size() == 1)) {
        const Cell first = cells[0];
        Cell last = endOfRun(cells, 0, 1);
        if (last.column - first.column < 2) last = endOfRun(cells, 1, 0);
        if (last.column == first.column && last.row - first.row < 2) last = first;
        names << (last == first ? cellText(first) : cellText(first) + QChar(0x2013) + cellText(last));
        std::erase_if(cells, [&](Cell cell) {
            return cell.row <= last.row && cell.column >= first.column && cell.column <= last.column;
        });
    }
    if (!cells.empty()) names << Text::tr("%n more", nullptr, sizeOf(cells));
    return listText(names);
}

QString sumText(const std::vector<int>& terms) {
    QStringList numbers;
    for (const int term : terms)
        numbers << QString::number(term);
    return numbers.join(" + ");
}

QString workedSumText(const std::vector<int>& terms) {
    const QString total = QString::number(std::reduce(terms.begin(), terms.end()));
    return sizeOf(terms) > 1 ? sumText(terms) + " = " + total : total;
}

QString capitalised(QString text) {
    if (!text.isEmpty()) text[0] = text[0].toUpper();
    return text;
}

QString errorText(const Error& error) {
    return error.line > 0 ? Text::tr("line %1: %2").arg(QString::number(error.line), qs(error.message))
                          : qs(error.message);
}

void installTranslations() {
    setMessageTranslator([](const Message& message) {
        return QCoreApplication::translate(message.context, message.source, message.comment, message.number)
            .toStdString();
    });
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    const auto install = [](const QString& name, const QString& folder) {
        auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
        return translator->load(QLocale(), name, "_", folder) &&
               QCoreApplication::installTranslator(translator.release());
    };
    const QStringList folders = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                          "gridwright/translations", QStandardPaths::LocateDirectory);
    // Qt's own buttons and dialogs follow only a language that the rest of the window speaks.
    if (std::ranges::any_of(folders, [&](const QString& folder) { return install("gridwright", folder); }))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString shownTitle(std::string_view title) {
    std::string kept;
    for (int characters = 0; characters < longestTitle && !title.empty(); ++characters) {
        const std::string_view character = firstCharacter(title);
        title.remove_prefix(character.size());
        kept += characters + 1 == longestTitle && !title.empty() ? "…" : character;
    }
    return qs(withoutControls(kept));
}

} // namespace gridwright
