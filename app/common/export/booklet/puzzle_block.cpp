#include "app/common/export/booklet/puzzle_block.h"

#include "app/common/export/booklet/booklet.h"
#include "app/common/text.h"

namespace gridwright::print {
namespace {

/// At a scale of 1.
constexpr qreal largestCell = 11.5 * mm;
constexpr qreal gap = 2.5 * mm;
/// From one line to write on to the next.
constexpr qreal ruling = 7.5 * mm;

Type titleType(qreal scale) { return {headingType.size * scale, QFont::Bold}; }
Type gradeType(qreal scale) { return {3.1 * mm * scale, QFont::Medium, darkGrey}; }
Type numberType(qreal scale) { return {3.2 * mm * scale, QFont::Bold, white}; }

/// A disc, which grows long for a long number.
QSizeF badgeSize(int number, qreal scale) {
    const qreal side = 5.8 * mm * scale;
    return {std::max(side, numberType(scale).widthOf(QString::number(number)) + side / 3), side};
}

qreal indentAfter(int number, qreal scale) {
    return number > 0 ? badgeSize(number, scale).width() + 2 * mm * scale : 0;
}

} // namespace

PuzzleBlock::PuzzleBlock(const Printable& puzzle, int number, const QString& bookletAuthor, const QRectF& slot)
    : m_puzzle(&puzzle), m_number(number), m_slot(slot), m_scale(slot.height() > 180 * mm ? 1.5 : 1) {
    const qreal taken = indentAfter(number, m_scale) + gradeType(m_scale).widthOf(puzzle.grade) + 3 * mm;
    m_title = {puzzle.title, titleType(m_scale), slot.width() - taken};
    m_title.cutTo(2 * titleType(m_scale).lineHeight());
    if (!puzzle.author.isEmpty() && puzzle.author != bookletAuthor) m_byline = Booklet::tr("by %1").arg(puzzle.author);

    const qreal head = m_title.height() + (m_byline.isEmpty() ? 0 : asideType.lineHeight() * m_scale) +
                       (m_scale > 1 ? 5 * mm : 1.5 * mm);
    const QRectF room = slot.adjusted(0, head, 0, 0);
    m_body = m_scale > 1 ? centred(room) : stacked(room);
    if (room.width() < 1.3 * room.height()) return;
    const Body beside = sideBySide(room);
    // Cells of this size are ample, and neighbours on a page look better laid out alike.
    if (beside.cell >= std::min(m_body.cell, 8 * mm)) m_body = beside;
}

Paragraph PuzzleBlock::noteIn(qreal width) const {
    return {m_puzzle->noteSpoils ? QString() : m_puzzle->note, m_scale > 1 ? bodyType : smallType, width};
}

PuzzleBlock::Body PuzzleBlock::stacked(const QRectF& room) const {
    const Diagram& diagram = m_puzzle->diagram;
    const qreal width = room.width() - diagram.labelMargin();
    const qreal givens = m_puzzle->givens.heightIn(width) + gap;
    const auto cellAbove = [&](qreal height) {
        return std::min(largestCell * m_scale, diagram.cellWithin(room.size() - QSizeF(0, height)));
    };
    // A note may shrink the board until its cells are just large enough, and has two lines in any case.
    const qreal leastBoard = diagram.sizeWith(std::min(writableCell, cellAbove(givens))).height();
    Body body;
    body.note = noteIn(width);
    body.isNoteCut = body.note.cutTo(std::max(2 * bodyType.lineHeight(), room.height() - leastBoard - givens - gap));
    body.cell = cellAbove(givens + (body.note.height() > 0 ? body.note.height() + gap : 0));
    body.board = room.topLeft();
    body.aside = room.adjusted(diagram.labelMargin(), diagram.sizeWith(body.cell).height() + gap, 0, 0);
    return body;
}

PuzzleBlock::Body PuzzleBlock::centred(const QRectF& room) const {
    constexpr qreal narrowestColumn = 110 * mm;
    Body body = stacked(room);
    const qreal board = m_puzzle->diagram.sizeWith(body.cell).width();
    const qreal indent = (room.width() - std::max(board, narrowestColumn)) / 2;
    // What stands under the board keeps to its width, unless that would cost room.
    const Body column = stacked(room.adjusted(indent, 0, -indent, 0));
    if (column.cell > body.cell - 0.01 && !column.isNoteCut) body = column;
    body.board.setX(room.center().x() - board / 2);
    return body;
}

PuzzleBlock::Body PuzzleBlock::sideBySide(const QRectF& room) const {
    constexpr qreal narrowestAside = 52 * mm;
    constexpr qreal gutter = 7 * mm;
    const Diagram& diagram = m_puzzle->diagram;
    Body body;
    body.cell = std::min(largestCell * m_scale, diagram.cellWithin(room.size() - QSizeF(narrowestAside + gutter, 0)));
    body.board = room.topLeft();
    body.aside = room.adjusted(diagram.sizeWith(body.cell).width() + gutter, diagram.labelMargin(), 0, 0);
    const qreal rest = body.aside.height() - m_puzzle->givens.heightIn(body.aside.width()) - gap;
    if (rest < smallType.lineHeight()) return {};
    body.note = noteIn(body.aside.width());
    body.isNoteCut = body.note.cutTo(rest);
    return body;
}

qreal PuzzleBlock::workingsTop() const {
    const qreal note = m_body.note.height() > 0 ? gap + m_body.note.height() : 0;
    return m_body.aside.top() + m_puzzle->givens.heightIn(m_body.aside.width()) + note;
}

int PuzzleBlock::workingLines() const {
    constexpr int mostLines = 14;
    return m_puzzle->workings.isEmpty() ? 0
                                        : std::clamp(qFloor((m_slot.bottom() - workingsTop()) / ruling), 0, mostLines);
}

qreal PuzzleBlock::bottom() const { return workingsTop() + workingLines() * ruling; }

void PuzzleBlock::paintWorkings(QPainter& painter) const {
    QRectF line(m_body.aside.left(), workingsTop(), m_body.aside.width(), ruling);
    const int lines = workingLines();
    if (lines > 0)
        Type{3 * mm, QFont::Normal, darkGrey}.write(painter, line.adjusted(0, 3 * mm, 0, 0), m_puzzle->workings);
    for (int drawn = 0; drawn < lines; ++drawn, line.translate(0, ruling))
        painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 0.16 * mm)), midGrey);
}

void PuzzleBlock::paintHeading(QPainter& painter) const {
    const QRectF line(m_slot.topLeft(), QSizeF(m_slot.width(), titleType(m_scale).lineHeight()));
    if (m_number > 0) {
        const QSizeF size = badgeSize(m_number, m_scale);
        const QRectF badge(QPointF(line.left(), line.center().y() - size.height() / 2), size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(black);
        painter.drawRoundedRect(badge, size.height() / 2, size.height() / 2);
        numberType(m_scale).writeAt(painter, badge.center(), QString::number(m_number));
    }
    const qreal indent = indentAfter(m_number, m_scale);
    m_title.paint(painter, line.topLeft() + QPointF(indent, 0));
    gradeType(m_scale).write(painter, line, m_puzzle->grade, Qt::AlignRight);
    const Type byline{asideType.size * m_scale, QFont::Normal, darkGrey};
    byline.write(painter,
                 {line.left() + indent, line.top() + m_title.height(), line.width() - indent, byline.lineHeight()},
                 m_byline);
}

void PuzzleBlock::paint(QPainter& painter) const {
    painter.save();
    if (m_scale > 1) painter.translate(0, (m_slot.bottom() - bottom()) / 2);
    paintHeading(painter);
    m_puzzle->diagram.paint(painter, m_body.board, m_body.cell);
    const QRectF& aside = m_body.aside;
    m_puzzle->givens.paint(painter, aside.topLeft(), aside.width());
    m_body.note.paint(painter, aside.topLeft() + QPointF(0, m_puzzle->givens.heightIn(aside.width()) + gap));
    paintWorkings(painter);
    painter.restore();
}

} // namespace gridwright::print
