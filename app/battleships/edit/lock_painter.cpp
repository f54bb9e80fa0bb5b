#include "app/battleships/edit/lock_painter.h"

#include "app/battleships/painter.h"

#include <QPainterPath>

namespace gridwright::battleships {
namespace {

/// On a disc of its own, so that it can be read on a hull, on water and on the margin alike.
void paintPadlock(QPainter& painter, QPointF centre, qreal radius, const Theme& theme) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(theme.muted, 0.1));
    painter.setBrush(theme.surface);
    painter.drawEllipse(QPointF(), 1, 1);
    QPainterPath shackle({-0.27, 0});
    shackle.arcTo(QRectF(-0.27, -0.6, 0.54, 0.54), 180, -180);
    shackle.lineTo(0.27, 0);
    painter.strokePath(shackle, QPen(theme.text, 0.16));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(QRectF(-0.47, -0.12, 0.94, 0.68), 0.12, 0.12);
    painter.restore();
}

} // namespace

void paintLocks(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Puzzle& puzzle,
                const Locks& locks) {
    const qreal radius = std::clamp(0.2 * layout.cell, 4.5, 11.0);
    const QRectF& window = layout.window;
    for (const Line line : locks.counts) {
        // Beyond the count and to one side, where it covers no digit.
        const QRectF rect = layout.rectOf(placeOfCount(puzzle, line));
        const bool isRow = line.axis == Axis::Across;
        const QPointF centre = rect.center();
        if (window.contains(isRow ? QPointF(window.center().x(), centre.y())
                                  : QPointF(centre.x(), window.center().y())))
            paintPadlock(painter,
                         isRow ? QPointF(rect.right(), rect.top() + radius)
                               : QPointF(rect.right() - 0.7 * radius, rect.bottom() - 0.4 * radius),
                         std::min(radius, 8.0), theme);
    }
    painter.save();
    layout.clipToWindow(painter);
    for (const Berth& ship : locks.ships)
        paintPadlock(painter, (layout.centreOf(ship.first) + layout.centreOf(lastCellOf(ship))) / 2, radius, theme);
    for (const Cell cell : locks.givens)
        paintPadlock(painter, layout.rectOf(cell).topRight() + QPointF(-radius - 1, radius + 1), radius, theme);
    painter.restore();
}

} // namespace gridwright::battleships
