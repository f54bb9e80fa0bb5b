#include "app/common/export/booklet/sections.h"
#include "app/common/text.h"

namespace gridwright::print {
namespace {

/// In the largest type that keeps it to a few lines, and its words whole if any does.
Paragraph titleOf(const QString& title, qreal width) {
    constexpr qreal room = 46 * mm;
    const QStringList words = title.split(' ');
    Paragraph set;
    for (const qreal size : {19 * mm, 16 * mm, 13 * mm, 10 * mm, 7.5 * mm}) {
        const Type type{size, QFont::ExtraBold};
        set = {title, type, width};
        const auto fits = [&](const QString& word) { return type.widthOf(word) <= width; };
        if (set.height() <= room && std::ranges::all_of(words, fits)) break;
    }
    set.cutTo(room);
    return set;
}

QString overlineOf(const Contents& contents) {
    QStringList games;
    for (const Primer& primer : contents.primers)
        games << primer.game;
    return Booklet::tr("%Ln puzzle(s) · %1", nullptr, static_cast<int>(contents.puzzles.size())).arg(listText(games));
}

/// Side by side with cells of one size, standing on the foot of the room.
void paintEmblems(QPainter& painter, const std::vector<Primer>& primers, const QRectF& room) {
    constexpr qreal gap = 10 * mm;
    int columns = 0;
    qreal cell = room.width();
    for (const Primer& primer : primers) {
        columns += primer.emblem.shape.columns;
        cell = std::min(cell, room.height() / primer.emblem.shape.rows);
    }
    cell = std::min(cell, (room.width() - gap * static_cast<qreal>(primers.size() - 1)) / columns);
    qreal left = room.left();
    for (const Primer& primer : primers) {
        const QSizeF size = primer.emblem.sizeWith(cell);
        primer.emblem.paint(painter, {left, room.bottom() - size.height()}, cell);
        left += size.width() + gap;
    }
}

/// The parts in a row, and a line for the owner's name.
void paintIndex(QPainter& painter, const Index& index, const QRectF& strip) {
    constexpr qreal step = 31 * mm;
    QRectF box(strip.topLeft(), QSizeF(step - 2 * mm, 5 * mm));
    for (const auto& [name, page] : index) {
        Type{3.4 * mm, QFont::DemiBold}.write(painter, box, name);
        asideType.write(painter, box.translated(0, 5 * mm), Booklet::tr("page %1").arg(numberText(page)));
        box.translate(step, 0);
    }
    const QRectF name(strip.right() - 64 * mm, strip.top() + 5 * mm, 64 * mm, 5 * mm);
    painter.fillRect(QRectF(name.topLeft(), QSizeF(name.width(), 0.16 * mm)), darkGrey);
    asideType.write(painter, name, Booklet::tr("Solved by"));
}

} // namespace

Booklet::Page coverOf(const SharedContents& contents, const Index& index, const QRectF& area) {
    return [=](QPainter& painter) {
        const QRectF face = area.adjusted(6 * mm, 12 * mm, -6 * mm, -2 * mm);
        painter.fillRect(QRectF(face.topLeft(), QSizeF(face.width(), 1.6 * mm)), black);
        qreal top = face.top() + 7 * mm;
        Type{3.4 * mm, QFont::DemiBold, darkGrey, true}.write(painter, {face.left(), top, face.width(), 5 * mm},
                                                              overlineOf(*contents));
        top += 15 * mm;
        const auto set = [&](Paragraph paragraph, qreal room, qreal gap) {
            paragraph.cutTo(room);
            paragraph.paint(painter, {face.left(), top});
            if (paragraph.height() > 0) top += paragraph.height() + gap;
        };
        set(titleOf(contents->title, face.width()), face.height(), 4 * mm);
        if (!contents->author.isEmpty())
            set({Booklet::tr("by %1").arg(contents->author), {6 * mm, QFont::Medium}, face.width()}, 18 * mm, 6 * mm);
        set({contents->note, {3.9 * mm, QFont::Normal, darkGrey}, face.width() * 0.8}, 45 * mm, 0);

        const QRectF strip(face.left(), face.bottom() - 10 * mm, face.width(), 10 * mm);
        paintEmblems(painter, contents->primers,
                     {QPointF(face.left(), top + 10 * mm), QPointF(face.right(), strip.top() - 16 * mm)});
        paintIndex(painter, index, strip);
    };
}

} // namespace gridwright::print
