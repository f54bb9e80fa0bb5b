#include "app/battleships/edit/lock_painter.h"

#include "app/battleships/painter.h"

#include <QPainterPath>

namespace gridwright::battleships {
namespace {

/// It fits a disc of that radius, and is about half as wide.
void paintPadlock(QPainter& painter, QPointF centre, qreal radius, const QColor& ink) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    QPainterPath shackle({-0.27, 0});
    shackle.arcTo(QRectF(-0.27, -0.6, 0.54, 0.54), 180, -180);
    shackle.lineTo(0.27, 0);
    painter.strokePath(shackle, QPen(ink, 0.16));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawRoundedRect(QRectF(-0.47, -0.12, 0.94, 0.68), 0.12, 0.12);
    painter.restore();
}

} // namespace

void paintLocks(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Puzzle& puzzle,
                const Locks& locks) {
    const qreal radius = std::clamp(0.15 * layout.cell, 3.0, 11.0);
    const qreal inset = radius + (layout.cell < 32 ? 0 : 2);
    const QRectF& window = layout.window;
    for (const Line line : locks.counts) {
        const QRectF rect = layout.rectOf(placeOfCount(puzzle, line));
        const QPointF centre = rect.center();
        if (!window.contains(line.axis == Axis::Across ? QPointF(window.center().x(), centre.y())
                                                       : QPointF(centre.x(), window.center().y())))
            continue;
        // Between the digit and the cursor's outline; above two digits, which leave no room beside them.
        constexpr qreal outline = 3;
        const qreal size = std::clamp(0.2 * rect.width(), 4.5, 9.0);
        const qreal y = countOf(puzzle, line) >= 10 ? rect.top() + outline + 0.7 * size : centre.y();
        paintPadlock(painter, {std::min(rect.right() - outline - size / 2, centre.x() + 2 * size), y}, size,
                     theme.text);
    }
    painter.save();
    layout.clipToWindow(painter);
    std::set<Cell> badged = locks.givens;
    for (const Berth& ship : locks.ships) {
        // Between two cells, clear of the heat map's figures. A submarine has no such place.
        const auto centreAt = [&](int place) { return layout.centreOf(along(ship.first, ship.axis, place)); };
        if (ship.length == 1)
            badged.insert(ship.first);
        else
            paintPadlock(painter, (centreAt(ship.length / 2 - 1) + centreAt(ship.length / 2)) / 2,
                         std::max(5.0, 1.2 * radius), theme.surface);
    }
    painter.setPen(QPen(theme.muted, 0.1 * radius));
    painter.setBrush(theme.surface);
    for (const Cell cell : badged) {
        // On a disc, to be read on a hull and on water alike. The other corner is for the cross of a clash.
        const QPointF centre = layout.rectOf(cell).topLeft() + QPointF(inset, inset);
        painter.drawEllipse(centre, radius, radius);
        paintPadlock(painter, centre, radius, theme.text);
    }
    painter.restore();
}

} // namespace gridwright::battleships
