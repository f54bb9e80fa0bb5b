#include "app/jump/print/diagrams.h"

#include "app/common/text.h"
#include "app/jump/paint/painter.h"
#include "app/jump/paint/route_segments.h"
#include "app/jump/paint/tags.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

#include <QPainterPath>
#include <set>

namespace gridwright::jump {
namespace {

using print::mm;

/// In a smaller cell a number has no room for a ring round it.
constexpr qreal smallestRingedCell = 3.4 * mm;
/// With a route, what stands in a cell is drawn this much smaller, so that an arrowhead fits between neighbours.
constexpr qreal shareBesideRoute = 0.8;

QRectF atLeast(qreal side, QRectF cell) {
    const QPointF centre = cell.center();
    cell.setSize(cell.size().expandedTo({side, side}));
    cell.moveCenter(centre);
    return cell;
}

/// One pale mass with a line round it.
void printWalls(QPainter& painter, const BoardLayout& layout, const Grid<Tile>& tiles, const QColor& fill) {
    std::vector<Cell> walls;
    QPainterPath mass;
    mass.setFillRule(Qt::WindingFill);
    const auto isWall = [&](Cell cell) { return tiles.contains(cell) && tiles[cell] == wall; };
    for (const Cell cell : cellsOf(tiles)) {
        if (!isWall(cell)) continue;
        walls.push_back(cell);
        if (isWall(stepped(cell, Action::Left))) continue;
        Cell last = cell;
        while (isWall(stepped(last, Action::Right)))
            last = stepped(last, Action::Right);
        mass.addRect(layout.rectOf(cell).united(layout.rectOf(last)));
    }
    painter.fillPath(mass, fill);
    // Among tiny cells, outlines could not be told from a route.
    if (layout.cell >= smallestRingedCell)
        paintOutline(painter, layout, walls, QPen(print::darkGrey, std::clamp(layout.cell / 30, 0.14 * mm, 0.4 * mm)),
                     0);
}

/// Returns the arrowheads, which go over all else.
std::vector<QPolygonF> printRoute(QPainter& painter, const BoardLayout& layout, const Level& level, const Track& track,
                                  TagPlacer& placer) {
    // Tiny cells have no room for one on every jump of a straight run.
    const qreal arrowSpacing = layout.cell >= smallestRingedCell ? 0 : 14 * mm;
    const qreal width = std::clamp(layout.cell / 18, 0.2 * mm, 0.8 * mm);
    const qreal offset = retraces(track) ? layout.cell * 0.19 : 0;
    const QPen pen(print::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setBrush(print::black);
    // A route may go back and forth over the same ground any number of times.
    std::set<std::pair<Cell, Cell>> drawn;
    std::vector<QPolygonF> arrows;
    QPointF landed = layout.centreOf(track.at(0).cell);
    qreal sinceArrow = 0;
    QPointF heading;
    for (const Segment& segment : segmentsOf(layout, track, offset)) {
        const QPointF from = std::exchange(landed, segment.line.p2());
        if (!drawn.emplace(track.at(segment.move).cell, track.at(segment.move + 1).cell).second) continue;
        painter.setPen(pen);
        painter.drawPolyline(QPolygonF({from, segment.line.p1(), landed}));
        placer.avoid(
            QRectF(segment.line.p1(), landed).normalized().adjusted(-width * 2, -width * 2, width * 2, width * 2),
            TagPlacer::Worth::Line);
        painter.setPen(Qt::NoPen);
        const Cell landing = track.at(segment.move + 1).cell;
        const bool isBare = level.tiles[landing] == 0 && landing != level.start && landing != level.target;
        if (isBare) painter.drawEllipse(landed, width * 1.6, width * 1.6);

        const auto cells = static_cast<qreal>(track.route()[segment.move].amount);
        sinceArrow += layout.cell * cells;
        if (std::exchange(heading, segment.heading) == segment.heading && sinceArrow < arrowSpacing) continue;
        sinceArrow = 0;
        // On the border between two cells, which no charger reaches.
        const QPointF middle = layout.centreOf(track.at(segment.move).cell) + rightOf(heading) * offset +
                               heading * layout.cell * (std::floor(cells / 2) + 0.5);
        const QPointF along = heading * width * 2.2;
        const QPointF across = rightOf(heading) * width * 2.1;
        arrows.push_back(QPolygonF({middle + along, middle - along + across, middle - along - across}));
        placer.avoid(arrows.back().boundingRect(), TagPlacer::Worth::Cursor);
    }
    return arrows;
}

/// A board too thin to hold a tag clear of its route has them outside, where there is this much room.
QSizeF apronOf(const Level& level, const Track& track) {
    if (std::ranges::count(track.route(), Action::Wait, &Move::action) == 0) return {0, 0};
    if (level.tiles.width() <= 2) return {17 * mm, 0};
    return {0, level.tiles.height() == 1 ? 4 * mm : 0};
}

/// Wholly inside the frame, or wholly outside.
QRectF roomForTags(const QRectF& grid, QSizeF apron) {
    if (apron.width() > 0) return {grid.topRight(), QSizeF(apron.width(), grid.height())};
    if (apron.height() > 0) return {grid.bottomLeft() + QPointF(0, 0.3 * mm), QSizeF(grid.width(), apron.height())};
    return grid.adjusted(0, 0.2 * mm, 0, -0.2 * mm);
}

void printStays(QPainter& painter, const BoardLayout& layout, const Track& track, TagPlacer& placer) {
    constexpr std::size_t mostTimed = 12;
    std::vector<int> stays;
    for (int move = 0; move < track.moves(); ++move)
        if (track.route()[move].action == Action::Wait) stays.push_back(move);
    for (int order = 0; order < sizeOf(stays); ++order) {
        const std::int64_t seconds = track.route()[stays[order]].amount;
        const bool isTimed = stays.size() <= mostTimed;
        const Tag tag{isTimed ? Wording::tr("%1 s").arg(shortNumberText(seconds)) : QString::number(order + 1),
                      std::clamp(layout.cell * 0.27, 1.9 * mm, 5.5 * mm),
                      isTimed ? print::black : print::white,
                      isTimed ? print::white : print::black,
                      true,
                      isTimed && stays.size() > 1 ? order + 1 : 0};
        const QRectF cell = layout.rectOf(track.at(stays[order]).cell);
        const qreal radius = std::max(1.2 * mm, layout.cell * 0.41 * shareBesideRoute);
        painter.setPen(QPen(print::black, std::clamp(layout.cell / 14, 0.25 * mm, 1 * mm)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(cell.center(), radius, radius);
        // With any leeway, the placer keeps to the room that it was given.
        const QRectF ring = atLeast(2 * radius + 0.8 * mm, {cell.center(), QSizeF(0, 0)});
        tag.paint(painter, placer.placeBeside(ring, tag.size(), 1 * mm).center());
    }
}

void printLevel(QPainter& painter, const BoardLayout& layout, const Level& level, const Track& track) {
    TagPlacer placer(layout, roomForTags(layout.grid(), apronOf(level, track)));
    print::paintRuling(painter, layout);
    printWalls(painter, layout, level.tiles, track.isEmpty() ? print::lightGrey : print::lightGrey.lighter(111));
    print::paintFrame(painter, layout);
    const auto arrows = track.isEmpty() ? std::vector<QPolygonF>() : printRoute(painter, layout, level, track, placer);
    const qreal side = track.isEmpty()
                           ? layout.cell
                           : std::max(layout.cell * shareBesideRoute, std::min(layout.cell, smallestRingedCell));
    const auto placeOf = [&](Cell cell) { return atLeast(side, {layout.centreOf(cell), QSizeF(0, 0)}); };
    for (const Cell cell : cellsOf(level.tiles))
        if (level.tiles[cell] > 0) {
            printCharger(painter, placeOf(cell), level.tiles[cell]);
            placer.avoid(placeOf(cell), TagPlacer::Worth::Number);
        }
    for (const auto& [cell, draw] : {std::pair(level.start, &printStart), {level.target, &printTarget}})
        if (cell) {
            const QRectF rect = atLeast(3.2 * mm, placeOf(*cell));
            draw(painter, rect);
            placer.avoid(rect, TagPlacer::Worth::Target);
        }
    painter.setPen(Qt::NoPen);
    painter.setBrush(print::black);
    for (const QPolygonF& arrow : arrows)
        painter.drawPolygon(arrow);
    printStays(painter, layout, track, placer);
}

} // namespace

void printWall(QPainter& painter, const QRectF& cell) { painter.fillRect(cell, print::lightGrey); }

void printCharger(QPainter& painter, const QRectF& cell, int power) {
    const qreal side = cell.width();
    const bool isRinged = side >= smallestRingedCell;
    painter.setPen(isRinged ? QPen(print::black, std::max(0.14 * mm, side / 40)) : Qt::NoPen);
    painter.setBrush(print::white);
    painter.drawEllipse(cell.center(), side * 0.41, side * 0.41);
    print::Type{side * (isRinged ? 0.48 : 0.7), QFont::DemiBold}.writeAt(painter, cell.center(),
                                                                         QString::number(power));
}

void printStart(QPainter& painter, const QRectF& cell) {
    const qreal side = cell.width();
    const QTransform toCell = QTransform::fromTranslate(cell.center().x(), cell.center().y()).scale(side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(print::white);
    painter.drawEllipse(cell.center(), side * 0.38, side * 0.38);
    // A pawn, since anything ringed would be taken for the goal.
    QPainterPath pawn({-0.23, 0.3});
    pawn.cubicTo({-0.23, -0.13}, {0.23, -0.13}, {0.23, 0.3});
    pawn.closeSubpath();
    pawn.addEllipse({0, -0.19}, 0.135, 0.135);
    painter.fillPath(toCell.map(pawn), print::black);
}

void printTarget(QPainter& painter, const QRectF& cell) {
    const qreal side = cell.width();
    const QTransform toCell = QTransform::fromTranslate(cell.center().x(), cell.center().y()).scale(side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(print::white);
    painter.drawEllipse(cell.center(), side * 0.38, side * 0.38);
    painter.setPen(QPen(print::black, side / 15, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(print::black);
    painter.drawLine(toCell.map(QLineF(-0.15, -0.3, -0.15, 0.31)));
    painter.drawPolygon(toCell.map(QPolygonF({{-0.15, -0.3}, {0.27, -0.14}, {-0.15, 0.02}})));
}

print::Diagram diagramOf(const Level& level, const Track& track) {
    const auto shown = std::make_shared<const std::pair<Level, Track>>(level, track);
    return {shapeOf(level), true,
            [shown](QPainter& painter, const BoardLayout& layout) {
                printLevel(painter, layout, shown->first, shown->second);
            },
            apronOf(level, track)};
}

} // namespace gridwright::jump
