#include "app/jump/paint/terrain_painter.h"

#include "gridwright/unstable/jump_rules.h"

#include <QPainterPath>
#include <cmath>
#include <numbers>

namespace gridwright::jump {
namespace {

/// Calls `visit` with the first and last cell of each straight run of wall in sight that goes in one direction.
template <class Visit>
void forEachRun(const BoardLayout& layout, const Grid<Tile>& tiles, Action way, Visit visit) {
    const Cell corner = layout.nearestCell(layout.window.topLeft());
    const auto isWall = [&](Cell cell) { return tiles.contains(cell) && tiles[cell] == wall; };
    for (const Cell cell : layout.visibleCells()) {
        const Cell before = stepped(cell, way, -1);
        if (!isWall(cell) || (isWall(before) && before.row >= corner.row && before.column >= corner.column)) continue;
        Cell last = cell;
        while (isWall(stepped(last, way)))
            last = stepped(last, way);
        visit(isWall(before) ? before : cell, last);
    }
}

} // namespace

void paintFloor(QPainter& painter, const BoardLayout& layout, const Theme& theme) {
    const QRectF grid = layout.grid();
    const qreal rounding = std::min(10.0, layout.cell / 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tile);
    painter.drawRoundedRect(grid, rounding, rounding);
    if (layout.cell < smallestRuledCell) return;
    const qreal width = layout.cell < 44 ? 1 : 2;
    const qreal before = width - 1;
    for (int column = 1; column < layout.shape.columns; ++column)
        painter.fillRect(QRectF(grid.left() + column * layout.cell - before, grid.top(), width, grid.height()),
                         theme.surface);
    for (int row = 1; row < layout.shape.rows; ++row)
        painter.fillRect(QRectF(grid.left(), grid.top() + row * layout.cell - before, grid.width(), width),
                         theme.surface);
}

void paintWalls(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Grid<Tile>& tiles,
                bool isOnColour) {
    const auto boundsOf = [&](Cell first, Cell last) { return layout.rectOf(first).united(layout.rectOf(last)); };
    if (layout.cell < smallestRuledCell) {
        // Thin stripes at full contrast shimmer.
        const qreal softened = theme.dark ? 0.6 : 0.45;
        const QColor colour =
            blend(theme.tile, theme.wall, layout.cell < 8 && layout.labelMargin > 0 && !isOnColour ? softened : 1);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        forEachRun(layout, tiles, Action::Right,
                   [&](Cell first, Cell last) { painter.fillRect(boundsOf(first, last), colour); });
        return painter.restore();
    }
    // The pieces are opaque and overlap, so that no seam shows between them on any device.
    const qreal gap = std::round(layout.cell / 22);
    const qreal lip = std::round(layout.cell / 13);
    const qreal rounding = layout.cell / 7;
    std::vector<QRectF> pieces;
    const auto add = [&](Cell first, Cell last) {
        pieces.push_back(boundsOf(first, last).adjusted(gap, gap, -gap, -gap - lip));
    };
    forEachRun(layout, tiles, Action::Right, add);
    forEachRun(layout, tiles, Action::Down, [&](Cell first, Cell last) {
        if (first != last) add(first, last);
    });
    painter.setPen(Qt::NoPen);
    for (const auto& [drop, colour] : {std::pair(lip, theme.wall.darker(170)), {0, theme.wall}}) {
        painter.setBrush(colour);
        for (const QRectF& piece : pieces)
            painter.drawRoundedRect(piece.translated(0, drop), rounding, rounding);
    }
    for (const Cell cell : layout.visibleCells()) {
        const Cell across{cell.row - 1, cell.column - 1};
        if (tiles.contains(across) && tiles[cell] == wall && tiles[across] == wall &&
            tiles[{cell.row, across.column}] == wall && tiles[{across.row, cell.column}] == wall)
            painter.fillRect(QRectF(layout.centreOf(across), layout.centreOf(cell)), theme.wall);
    }
}

void paintCharger(QPainter& painter, const QRectF& cell, const Theme& theme, int power) {
    const qreal side = cell.width();
    const qreal strength = std::sqrt((power - 1.0) / (maxPower - 1));
    const QColor colour = blend(theme.weakCharger, theme.strongCharger, strength);
    painter.setPen(Qt::NoPen);
    if (side < smallestRuledCell) {
        const qreal radius = side * (0.34 + 0.16 * strength * strength);
        painter.setBrush(blend(colour, theme.strongCharger, 0.5));
        return painter.drawEllipse(cell.center(), radius, radius);
    }
    const bool isCoin = side >= 30;
    if (isCoin) {
        // Orange that lets a dark floor through is brown, so there a coin has a bright rim and no halo.
        const qreal halo = side * (0.41 + 0.07 * strength);
        painter.setBrush(faded(theme.strongCharger, 0.12 + 0.2 * strength));
        if (!theme.dark) painter.drawEllipse(cell.center(), halo, halo);
        painter.setPen(theme.dark ? QPen(blend(colour, Qt::white, 0.6), std::max(1.5, side / 28))
                                  : QPen(blend(theme.strongCharger, theme.chargerInk, 0.35), std::max(1.0, side / 48)));
        painter.setBrush(colour);
        painter.drawEllipse(cell.center(), side * 0.37, side * 0.37);
    } else {
        painter.setBrush(colour);
        painter.drawRoundedRect(cell.adjusted(1, 1, 0, 0), side / 3.5, side / 3.5);
    }
    painter.setPen(theme.chargerInk);
    const qreal size = isCoin ? std::max(11.0, side * 0.28) : side * (side < 20 ? 0.64 : 0.54);
    painter.setFont(drawingFont(size, QFont::Bold));
    painter.drawText(cell.adjusted(isCoin ? 0 : 1, 0, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                     (isCoin ? "+" : "") + QString::number(power));
}

void paintStart(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const qreal radius = std::max(4.0, cell.width() * 0.17);
    painter.setPen(QPen(theme.marker, std::max(2.0, cell.width() / 18)));
    painter.setBrush(theme.surface);
    painter.drawEllipse(cell.center(), radius, radius);
}

void paintTarget(QPainter& painter, const QRectF& cell, const Theme& theme, qreal wave) {
    const qreal size = std::max(20.0, cell.width());
    const QTransform toCell = QTransform::fromTranslate(cell.center().x(), cell.center().y()).scale(size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme.tile, theme.marker, 0.2));
    painter.drawEllipse(cell.center(), size * 0.42, size * 0.42);
    painter.setPen(QPen(theme.marker, std::max(1.6, size / 22), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.marker);
    painter.drawLine(toCell.map(QLineF(-0.12, -0.25, -0.12, 0.26)));
    const qreal flutter = 0.07 * std::sin(wave * 8 * std::numbers::pi);
    QPainterPath cloth({-0.12, -0.25});
    cloth.quadTo(0.05, -0.19 + flutter, 0.22, -0.13 - flutter);
    cloth.quadTo(0.05, -0.07 + flutter, -0.12, -0.01);
    painter.drawPath(toCell.map(cloth));
}

void paintSwatch(QPainter& painter, const QRectF& cell, const Theme& theme, char character) {
    const Tile tile = tileOf(character).value_or(empty);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tile == wall ? theme.wall : theme.tile);
    painter.drawRoundedRect(cell, 4, 4);
    if (tile > 0) paintCharger(painter, cell, theme, tile);
    if (character == '*') paintStart(painter, cell, theme);
    if (character == '$') paintTarget(painter, cell, theme);
}

} // namespace gridwright::jump
