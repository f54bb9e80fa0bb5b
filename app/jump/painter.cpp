#include "app/jump/painter.h"

#include "app/common/text.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::jump {
namespace {

constexpr int heatShades = 32;

void fillCell(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const qreal side = cell.width();
    const qreal gap = side < 5 ? 0 : side < 14 ? 0.5 : std::max(1.0, std::round(side / 40));
    if (side < 10) return painter.fillRect(cell.adjusted(0, 0, -2 * gap, -2 * gap), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(cell.adjusted(gap, gap, -gap, -gap), side / 9, side / 9);
}

QColor colourOf(const Theme& theme, Tile tile) {
    if (tile <= 0) return tile == wall ? theme.wall : theme.tile;
    return blend(theme.weakCharger, theme.strongCharger, std::sqrt((tile - 1.0) / (maxPower - 1)));
}

void paintPower(QPainter& painter, const QRectF& cell, const Theme& theme, Tile tile) {
    const qreal side = cell.width();
    if (side < 12) return;
    painter.setPen(theme.chargerInk);
    if (side < 38) {
        painter.setFont(drawingFont(side * (side < 20 ? 0.62 : 0.5), QFont::Bold));
        return painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QString::number(tile));
    }
    painter.setFont(drawingFont(std::max(12.0, side * 0.21), QFont::Bold));
    painter.drawText(cell.adjusted(0, side * 0.05, -side * 0.1, 0), Qt::AlignRight | Qt::AlignTop,
                     QString::number(tile));
    const QPolygonF bolt({{0.2, -1}, {-0.6, 0.15}, {-0.05, 0.15}, {-0.2, 1}, {0.6, -0.2}, {0.05, -0.2}});
    const qreal size = std::max(6.0, side * 0.12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.chargerInk);
    painter.drawPolygon(QTransform::fromTranslate(cell.left() + side * 0.19, cell.top() + side * 0.09 + size)
                            .scale(size, size)
                            .map(bolt));
}

void paintTiles(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    Stamper stamper(painter, layout, theme, 2);
    const auto [least, most] = rangeOf(scene.heat);
    for (const Cell cell : layout.visibleCells()) {
        const Tile tile = scene.level.tiles[cell];
        const std::int64_t energy = scene.heat.size() > 0 ? scene.heat[cell] : -1;
        const int shade = energy < 0      ? 0
                          : most == least ? heatShades
                                          : 1 + static_cast<int>((energy - least) * (heatShades - 1) / (most - least));
        stamper.stamp(cell, shade * (maxPower + 2) + tile + 1, [&](QPainter& target, const QRectF& rect) {
            if (shade == 0) return paintTile(target, rect, theme, tile);
            const QColor heat = blend(theme.cold, theme.hot, static_cast<qreal>(shade) / heatShades);
            const qreal rim = tile > 0 ? std::max(1.0, rect.width() / 12) : 0;
            if (tile > 0) fillCell(target, rect, theme.strongCharger);
            fillCell(target, rect.adjusted(rim, rim, -rim, -rim), heat);
            if (tile > 0) paintPower(target, rect, theme, tile);
        });
    }
    if (scene.heat.size() == 0 || layout.cell < 38) return;
    painter.setPen(theme.text);
    painter.setFont(drawingFont(std::max(10.0, layout.cell * 0.17)));
    const bool relative = most >= leastRelativeHeat;
    for (const Cell cell : layout.visibleCells())
        if (const std::int64_t energy = scene.heat[cell]; energy >= 0)
            painter.drawText(layout.rectOf(cell).adjusted(0, 0, 0, -layout.cell * 0.08),
                             Qt::AlignHCenter | Qt::AlignBottom,
                             !relative        ? QString::number(energy)
                             : energy == most ? Wording::tr("top")
                                              : QChar(0x2212) + shortNumberText(most - energy));
}

void paintLandings(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    const Cell from = scene.player.track->end().cell;
    for (const Move& move : scene.landings) {
        const QRectF rect = layout.rectOf(stepped(from, move.action, static_cast<int>(move.amount)));
        const qreal inset = std::max(1.0, layout.cell / 22);
        painter.setPen(QPen(theme.accent, std::clamp(layout.cell / 40, 1.0, 2.0)));
        painter.setBrush(faded(theme.accent, 0.08));
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), layout.cell / 10, layout.cell / 10);
        if (layout.cell >= 24)
            paintTag(painter, {rect.center().x(), rect.bottom() - std::max(6.0, layout.cell * 0.19)},
                     changeText(-move.amount * move.amount), std::max(9.0, layout.cell * 0.16), theme.surface,
                     theme.accent);
    }
    if (!scene.advised) return;
    const Cell to = stepped(from, scene.advised->action,
                            scene.advised->action == Action::Wait ? 0 : static_cast<int>(scene.advised->amount));
    paintOutline(painter, layout, {to},
                 QPen(theme.premise, std::max(2.0, layout.cell / 16), Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin), 1);
}

} // namespace

void paintTile(QPainter& painter, const QRectF& cell, const Theme& theme, Tile tile) {
    fillCell(painter, cell, colourOf(theme, tile));
    if (tile > 0) paintPower(painter, cell, theme, tile);
}

void paintStart(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const qreal radius = std::max(4.0, cell.width() * 0.21);
    painter.setPen(QPen(theme.marker, std::max(2.0, cell.width() / 20)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(cell.center(), radius, radius);
}

void paintTarget(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const qreal size = std::max(18.0, cell.width());
    const QTransform toCell = QTransform::fromTranslate(cell.center().x(), cell.center().y()).scale(size, size);
    painter.setPen(QPen(theme.marker, std::max(1.6, size / 24), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.marker);
    painter.drawLine(toCell.map(QLineF(-0.15, -0.28, -0.15, 0.27)));
    painter.drawPolygon(toCell.map(QPolygonF({{-0.15, -0.28}, {0.21, -0.15}, {-0.15, -0.02}})));
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, qreal size, const QColor& fill,
              const QColor& ink) {
    painter.setFont(drawingFont(size, QFont::DemiBold));
    QRectF rect(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(text) + size * 0.9, size * 1.45);
    rect.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setPen(ink);
    painter.drawText(rect, Qt::AlignCenter, text);
}

std::pair<std::int64_t, std::int64_t> rangeOf(const Grid<std::int64_t>& heat) {
    std::pair<std::int64_t, std::int64_t> range{-1, -1};
    for (const std::int64_t energy : heat)
        if (energy >= 0)
            range = {range.first < 0 ? energy : std::min(range.first, energy), std::max(range.second, energy)};
    return range;
}

void paintLevel(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    paintLabels(painter, layout, theme);
    layout.clipToWindow(painter);
    paintTiles(painter, layout, theme, scene);
    if (scene.level.start) paintStart(painter, layout.rectOf(*scene.level.start), theme);
    if (scene.level.target) paintTarget(painter, layout.rectOf(*scene.level.target), theme);
    paintOutline(painter, layout, scene.focus,
                 QPen(theme.premise, std::max(2.0, layout.cell / 22), Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin), 1);
    if (scene.rival.track) paintRoute(painter, layout, scene.rival, theme.rival, true);
    if (scene.player.track) paintRoute(painter, layout, scene.player, theme.accent, false);
    if (scene.player.track) paintLandings(painter, layout, theme, scene);
    if (scene.rival.track && scene.rival.showsFigure) paintFigure(painter, layout, theme, scene.rival, true);
    if (scene.player.track && scene.player.showsFigure) paintFigure(painter, layout, theme, scene.player, false);
    if (scene.selection.empty()) return;
    painter.setPen(QPen(theme.accent, 2, Qt::DashLine));
    painter.setBrush(faded(theme.accent, 0.12));
    painter.drawRect(layout.rectOf(scene.selection.front()).united(layout.rectOf(scene.selection.back())));
}

Picture pictureOf(const Scene& scene, const About& about) {
    const auto paint = [scene](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintLevel(painter, layout, theme, scene);
    };
    return {about.title.empty() ? Wording::tr("Jump") : shownTitle(about.title),
            shownTitle(about.author),
            Wording::factsOf(scene.level),
            shapeOf(scene.level),
            paint,
            {}};
}

} // namespace gridwright::jump
