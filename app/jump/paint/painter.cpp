#include "app/jump/paint/painter.h"

#include "app/common/board/lettering.h"
#include "app/common/text.h"
#include "app/jump/paint/figure_painter.h"
#include "app/jump/paint/prospect_painter.h"
#include "app/jump/paint/route_painter.h"
#include "app/jump/paint/terrain_painter.h"
#include "app/jump/wording.h"

#include <QPaintEngine>
#include <span>

namespace gridwright::jump {
namespace {

void paintHeat(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Grid<std::int64_t>& heat) {
    const auto [least, most] = rangeOf(heat);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (layout.cell < smallestRuledCell && painter.paintEngine()->type() == QPaintEngine::Raster) {
        // A pixel for each cell, enlarged, is much quicker than thousands of rectangles.
        QImage map(heat.width(), heat.height(), QImage::Format_RGB32);
        for (int row = 0; row < heat.height(); ++row) {
            const std::span line(reinterpret_cast<QRgb*>(map.scanLine(row)), heat.width());
            for (int column = 0; column < heat.width(); ++column) {
                const std::int64_t energy = heat[{row, column}];
                line[column] = (energy < 0 ? theme.tile : colourOfHeat(theme, energy, least, most)).rgb();
            }
        }
        painter.drawImage(layout.grid(), map);
        return painter.restore();
    }
    const qreal gap = layout.cell < smallestRuledCell ? 0 : 1;
    for (const Cell cell : layout.visibleCells())
        if (heat[cell] >= 0)
            painter.fillRect(layout.rectOf(cell).adjusted(gap, gap, 0, 0),
                             colourOfHeat(theme, heat[cell], least, most));
    painter.restore();
}

void paintHeatNumbers(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Grid<std::int64_t>& heat,
                      TagPlacer& placer) {
    const auto [least, most] = rangeOf(heat);
    const QFont font = drawingFont(std::max(10.0, layout.cell * 0.17));
    const qreal inset = std::clamp(layout.cell / 8 - 4, 2.0, 8.0);
    painter.setPen(theme.text);
    painter.setFont(font);
    for (const Cell cell : layout.visibleCells()) {
        if (heat[cell] < 0) continue;
        QString text = QString::number(heat[cell]);
        if (most >= leastRelativeHeat)
            text = heat[cell] == most ? Wording::tr("top") : QChar(0x2212) + shortNumberText(most - heat[cell]);
        // On a patch of its cell's colour, so that no route runs through it.
        QRectF written({}, QSizeF(widthOfLettering(font, text) + 2, font.pixelSize() + 1));
        written.moveBottomLeft(layout.rectOf(cell).bottomLeft() + QPointF(inset, -inset));
        painter.fillRect(written.toRect(), colourOfHeat(theme, heat[cell], least, most));
        paintLettering(painter, written, Qt::AlignCenter, text);
        placer.avoid(written, TagPlacer::Worth::Number);
    }
}

void paintChargers(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                   TagPlacer& placer) {
    // They make room for the numbers of a heat map.
    const qreal inset = scene.heat.size() > 0 && hasRoomForHeatNumbers(layout) ? layout.cell * 0.26 : 0;
    const qreal margin = layout.cell * 0.2;
    const QRectF clip = painter.hasClipping() ? painter.clipBoundingRect() : QRectF();
    Stamper stamper(painter, layout, theme, inset > 0 ? 3 : 2);
    for (const Cell cell : layout.visibleCells()) {
        const Tile power = scene.level.tiles[cell];
        if (power <= 0) continue;
        if (clip.isNull() || clip.intersects(layout.rectOf(cell)))
            stamper.stamp(cell, power, [&](QPainter& target, const QRectF& rect) {
                paintCharger(target, rect.adjusted(inset / 2, 0, -inset / 2, -inset), theme, power);
            });
        if (layout.cell >= smallestRuledCell)
            placer.avoid(layout.rectOf(cell).adjusted(margin, margin, -margin, -margin), TagPlacer::Worth::Number);
    }
}

/// Where chargers are only dots, the few that matter most are named beside them.
void paintStrongest(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Grid<Tile>& tiles,
                    TagPlacer& placer) {
    constexpr std::size_t mostNamed = 10;
    std::vector<Cell> chargers = layout.visibleCells();
    std::erase_if(chargers, [&](Cell cell) { return tiles[cell] <= 0; });
    const auto named = chargers.begin() + static_cast<std::ptrdiff_t>(std::min(mostNamed, chargers.size()));
    std::ranges::partial_sort(chargers, named, std::greater{}, [&](Cell cell) { return std::pair(tiles[cell], cell); });
    for (const Cell cell : std::span(chargers.begin(), named)) {
        const Tag tag{changeText(tiles[cell]), 9.5, theme.chargerInk, theme.weakCharger};
        const QPointF place = placer.placeBeside(layout.rectOf(cell).adjusted(-2, -2, 2, 2), tag.size()).center();
        painter.setPen(QPen(theme.premise, 1.2));
        painter.setBrush(theme.strongCharger);
        painter.drawLine(layout.centreOf(cell), place);
        painter.drawEllipse(layout.centreOf(cell), 3.2, 3.2);
        tag.paint(painter, place);
    }
}

void paintIdleMarks(QPainter& painter, const BoardLayout& layout, const Theme& theme, const std::vector<Cell>& idle,
                    TagPlacer& placer) {
    const Tag tag{Wording::tr("not needed"), 10.5, theme.muted, theme.surface, true};
    for (const Cell cell : idle) {
        painter.setPen(QPen(theme.muted, 1.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(layout.centreOf(cell), layout.cell * 0.47, layout.cell * 0.47);
        // Clear of the cursor's frame, which is often on the charger that was drawn last.
        if (layout.cell >= 30)
            tag.paint(painter, placer.placeBeside(layout.rectOf(cell).adjusted(-3, -3, 3, 3), tag.size()).center());
    }
}

} // namespace

QColor colourOfHeat(const Theme& theme, std::int64_t energy, std::int64_t least, std::int64_t most) {
    return blend(theme.cold, theme.hot, static_cast<qreal>(energy - least + 1) / static_cast<qreal>(most - least + 1));
}

std::pair<std::int64_t, std::int64_t> rangeOf(const Grid<std::int64_t>& heat) {
    std::pair<std::int64_t, std::int64_t> range{-1, -1};
    for (const std::int64_t energy : heat)
        if (energy >= 0)
            range = {range.first < 0 ? energy : std::min(range.first, energy), std::max(range.second, energy)};
    return range;
}

void paintLevel(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    TagPlacer placer(layout, painter.window());
    paintGround(painter, layout, theme, scene);
    paintScenery(painter, layout, theme, scene, placer);
    paintForeground(painter, layout, theme, scene, std::move(placer));
}

void paintGround(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    paintLabels(painter, layout, theme);
    layout.clipToWindow(painter);
    paintFloor(painter, layout, theme);
    if (scene.heat.size() > 0) paintHeat(painter, layout, theme, scene.heat);
}

void paintScenery(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                  TagPlacer& placer) {
    layout.clipToWindow(painter);
    paintWalls(painter, layout, theme, scene.level.tiles, scene.heat.size() > 0);

    // Lines go under all that has to be read, and words over all else.
    if (scene.second.track) paintRoute(painter, layout, theme, scene, scene.second, placer);
    if (scene.main.track) paintRoute(painter, layout, theme, scene, scene.main, placer);
    for (const auto* prospect : {&scene.failure, &scene.preview})
        if (*prospect) paintProspect(painter, layout, theme, **prospect, placer);
    paintChargers(painter, layout, theme, scene, placer);
    if (scene.level.start) paintStart(painter, layout.rectOf(*scene.level.start), theme);
    if (scene.level.target) {
        const qreal inset = layout.cell * 0.22;
        paintTarget(painter, layout.rectOf(*scene.level.target), theme, scene.cheer);
        placer.avoid(layout.rectOf(*scene.level.target).adjusted(inset, inset, -inset, -inset),
                     TagPlacer::Worth::Target);
    }
}

void paintForeground(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                     TagPlacer placer) {
    layout.clipToWindow(painter);
    if (scene.heat.size() > 0 && hasRoomForHeatNumbers(layout))
        paintHeatNumbers(painter, layout, theme, scene.heat, placer);
    if (scene.cursor) placer.avoid(layout.rectOf(*scene.cursor).adjusted(-2, -2, 2, 2), TagPlacer::Worth::Cursor);
    paintOutline(painter, layout, scene.focus.cells,
                 QPen(theme.premise, std::max(2.0, layout.cell / 22), Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin), 1);
    if (scene.second.track && scene.second.showsFigure) paintFigure(painter, layout, theme, scene, true, placer);
    if (scene.main.track && scene.main.showsFigure) paintFigure(painter, layout, theme, scene, false, placer);
    for (const Runner* runner : {&scene.main, &scene.second})
        if (runner->track) paintStays(painter, layout, theme, scene, *runner, placer);
    if (scene.namesLongestJump && scene.main.track) paintLongestJump(painter, layout, theme, scene.main, placer);
    if (layout.cell < smallestRuledCell && layout.labelMargin > 0)
        paintStrongest(painter, layout, theme, scene.level.tiles, placer);
    paintIdleMarks(painter, layout, theme, scene.idle, placer);
    for (const auto* prospect : {&scene.failure, &scene.preview})
        if (*prospect) paintProspectWords(painter, layout, theme, **prospect, placer);

    if (scene.selection.empty()) return;
    painter.setPen(QPen(theme.accent, 2, Qt::DashLine));
    painter.setBrush(faded(theme.accent, 0.12));
    painter.drawRect(layout.rectOf(scene.selection.front()).united(layout.rectOf(scene.selection.back())));
}

Picture pictureOf(const Scene& scene, const About& about) {
    const auto shared = std::make_shared<const Scene>(scene);
    Picture picture{about.title.empty() ? Wording::tr("Jump") : shownTitle(about.title),
                    shownTitle(about.author),
                    Wording::factsOf(scene.level),
                    shapeOf(scene.level),
                    [shared](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
                        paintLevel(painter, layout, theme, *shared);
                    },
                    {}};
    if (scene.main.track && !scene.main.track->isEmpty())
        picture.paintLegend = [shared](QPainter& painter, const QRectF& strip, const Theme& theme) {
            paintRouteKey(painter, strip.adjusted(0, 20, 0, 0), theme, *shared);
        };
    return picture;
}

} // namespace gridwright::jump
