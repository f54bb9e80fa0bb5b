#include "app/common/export/booklet/diagram.h"

#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::print {
namespace {

/// The depth of the counts' margin, in cells.
constexpr qreal countDepth = 0.85;

void paintNames(QPainter& painter, const BoardLayout& layout) {
    const Type type{std::clamp(layout.cell * 0.34, 1.8 * mm, 2.6 * mm), QFont::Normal, darkGrey};
    const QRectF grid = layout.grid();
    const auto strideFor = [&](qreal room) { return layout.cell >= room ? 1 : 2 * layout.cell >= room ? 2 : 5; };
    for (int column = 0; column < layout.shape.columns;
         column += strideFor(layout.shape.columns > 26 ? 3.6 * mm : 2 * mm))
        type.writeAt(painter, {layout.centreOf({0, column}).x(), grid.top() - 2 * mm}, qs(columnName(column)));
    for (int row = 0; row < layout.shape.rows; row += strideFor(2.2 * mm))
        type.write(painter, {grid.left() - 7 * mm, layout.centreOf({row, 0}).y(), 5.8 * mm, 0},
                   QString::number(row + 1), Qt::AlignRight);
}

} // namespace

qreal Diagram::cellWithin(QSizeF room) const {
    const qreal counts = shape.hasCounts ? countDepth : 0;
    room -= apron;
    return std::max(0.1 * mm, std::min((room.width() - labelMargin()) / (shape.columns + counts),
                                       (room.height() - labelMargin()) / (shape.rows + counts)));
}

QSizeF Diagram::sizeWith(qreal cell) const {
    const qreal margins = labelMargin() + (shape.hasCounts ? countDepth * cell : 0);
    return QSizeF(shape.columns * cell + margins, shape.rows * cell + margins) + apron;
}

void Diagram::paint(QPainter& painter, QPointF corner, qreal cell) const {
    BoardLayout layout;
    layout.shape = shape;
    layout.cell = cell;
    layout.origin = corner + QPointF(labelMargin(), labelMargin());
    layout.window = layout.grid();
    layout.countMargin = shape.hasCounts ? countDepth * cell : 0;
    painter.save();
    if (isLabelled) paintNames(painter, layout);
    paintBoard(painter, layout);
    painter.restore();
}

void paintRuling(QPainter& painter, const BoardLayout& layout) {
    const QRectF grid = layout.grid();
    const bool isWrittenIn = layout.cell >= 4.5 * mm;
    painter.setPen(
        QPen(isWrittenIn ? midGrey : lightGrey, isWrittenIn ? 0.16 * mm : 0.12 * mm, Qt::SolidLine, Qt::FlatCap));
    for (int column = 1; column < layout.shape.columns; ++column)
        painter.drawLine(QLineF(grid.topLeft(), grid.bottomLeft()).translated(column * layout.cell, 0));
    for (int row = 1; row < layout.shape.rows; ++row)
        painter.drawLine(QLineF(grid.topLeft(), grid.topRight()).translated(0, row * layout.cell));
}

void paintFrame(QPainter& painter, const BoardLayout& layout) {
    painter.setPen(
        QPen(black, std::clamp(layout.cell / 16, 0.2 * mm, 0.55 * mm), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(layout.grid());
}

} // namespace gridwright::print
