#include "app/battleships/painter.h"

#include <QPainterPath>

namespace gridwright::battleships {
namespace {

/// In a cell from -1 to 1, with the round end to the left.
QPainterPath hullOf(Given piece) {
    constexpr qreal beam = 0.72;
    constexpr qreal joint = 1;
    QPainterPath path;
    if (piece == Given::Submarine) {
        path.addEllipse(QPointF(), beam, beam);
    } else if (piece == Given::Middle) {
        path.addRect(-beam, -beam, 2 * beam, 2 * beam);
    } else if (piece == Given::Ship) {
        path.addRoundedRect(-beam, -beam, 2 * beam, 2 * beam, 0.3, 0.3);
    } else {
        path.moveTo(joint, -beam);
        path.arcTo(-beam, -beam, 2 * beam, 2 * beam, 90, 180);
        path.lineTo(joint, beam);
        path.closeSubpath();
    }
    const int turn = piece == Given::Top ? 90 : piece == Given::Right ? 180 : piece == Given::Bottom ? 270 : 0;
    return QTransform().rotate(turn).map(path);
}

QPainterPath wave() {
    QPainterPath path({-0.42, 0.07});
    path.cubicTo(-0.12, -0.5, 0.12, 0.5, 0.42, -0.07);
    return path;
}

} // namespace

QPainterPath pathOf(const QRectF& cell, Given piece) {
    return QTransform::fromTranslate(cell.center().x(), cell.center().y())
        .scale(cell.width() / 2, cell.height() / 2)
        .map(piece == Given::Water ? wave() : hullOf(piece));
}

void paintPiece(QPainter& painter, const QRectF& cell, Given piece, const QColor& colour) {
    if (piece == Given::Water)
        painter.strokePath(pathOf(cell, piece),
                           QPen(colour, std::max(1.1, cell.width() / 24), Qt::SolidLine, Qt::RoundCap));
    else if (piece != Given::None)
        painter.fillPath(pathOf(cell, piece), colour);
}

FleetChart::FleetChart(const Fleet& fleet, qreal width, qreal unit)
    : m_fleet(fleet), m_unit(unit), m_tallied(cellsIn(fleet) > 40) {
    if (m_tallied) m_unit = std::min(unit, 11.0);
    const qreal gap = m_tallied ? 44 : 0.55 * m_unit;
    QPointF next(1, 3);
    for (int length = maxShipLength; length > 0; --length)
        for (int index = 0; index < std::min(fleet[length], m_tallied ? 1 : maxShips); ++index) {
            const QSizeF size(length * m_unit, m_unit);
            if (next.x() > 1 && next.x() + size.width() + (m_tallied ? gap : 0) > width)
                next = {1, next.y() + m_unit + 6};
            m_items.push_back({{next, size}, length, index});
            next.rx() += size.width() + gap;
        }
}

void FleetChart::paint(QPainter& painter, const Theme& theme, const Fleet& found) const {
    painter.setFont(drawingFont(11));
    for (const auto& [rect, length, index] : m_items) {
        const bool ticked = m_tallied ? found[length] >= m_fleet[length] : index < found[length];
        painter.setPen(Qt::NoPen);
        painter.setBrush(ticked ? blend(theme.ship, theme.window, 0.75) : theme.ship);
        painter.drawRoundedRect(rect, m_unit / 2, m_unit / 2);
        painter.setPen(QPen(theme.surface, 1));
        for (int joint = 1; joint < length; ++joint)
            painter.drawLine(rect.topLeft() + QPointF(joint * m_unit, 0),
                             rect.bottomLeft() + QPointF(joint * m_unit, 0));
        painter.setPen(QPen(theme.success, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const qreal tick = m_unit / 16;
        if (ticked)
            painter.drawPolyline(
                QPolygonF({{-4 * tick, 0}, {-tick, 3 * tick}, {4 * tick, -3 * tick}}).translated(rect.center()));
        painter.setPen(theme.text);
        const QString tally = found[length] > 0 ? QString("%1/%2").arg(found[length]).arg(m_fleet[length])
                                                : QString("×%1").arg(m_fleet[length]);
        if (m_tallied) painter.drawText(QPointF(rect.right() + 4, rect.center().y() + 4), tally);
    }
}

Fleet shipsFoundIn(const Puzzle& puzzle, const Marks& marks) {
    Fleet found{};
    for (const Berth& ship : finishedShips(closedByGivens(puzzle, marks)))
        if (ship.length <= maxShipLength) ++found[ship.length];
    return found;
}

} // namespace gridwright::battleships
