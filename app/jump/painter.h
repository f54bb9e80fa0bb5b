#pragma once

#include "app/common/export/picture.h"
#include "app/jump/track.h"

#include <memory>

namespace gridwright::jump {

/// Someone on a route, `position` moves along it.
struct Runner {
    std::shared_ptr<const Track> track;
    double position = 0;
    /// Whether the rest of the route is drawn too, and whether its figure is.
    bool showsFuture = true;
    bool showsFigure = true;
};

/// All that is drawn on a level at one moment.
struct Scene {
    explicit Scene(Level shown) : level(std::move(shown)) {}

    Level level;
    Runner player;
    /// A ghost or a rival plan.
    Runner rival;
    /// For each cell its best energy, or -1; or empty.
    Grid<std::int64_t> heat;
    /// The jumps open to the player from the end of the track, and one that is advised.
    std::vector<Move> landings;
    std::optional<Move> advised;
    /// Cells that a sentence speaks of, and two opposite corners of what the editor has selected.
    std::vector<Cell> focus;
    std::vector<Cell> selection;
};

void paintLevel(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);
void paintTile(QPainter& painter, const QRectF& cell, const Theme& theme, Tile tile);
void paintStart(QPainter& painter, const QRectF& cell, const Theme& theme);
void paintTarget(QPainter& painter, const QRectF& cell, const Theme& theme);
void paintRoute(QPainter& painter, const BoardLayout& layout, const Runner& runner, const QColor& colour, bool isRival);
void paintFigure(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Runner& runner, bool isRival);
/// A small label with round ends.
void paintTag(QPainter& painter, QPointF centre, const QString& text, qreal size, const QColor& fill,
              const QColor& ink);

/// Huge energies differ only in their last digits, so a heat map shows them as so much below the greatest.
inline constexpr std::int64_t leastRelativeHeat = 100'000;
/// The least and greatest energy of a heat map.
std::pair<std::int64_t, std::int64_t> rangeOf(const Grid<std::int64_t>& heat);
inline BoardShape shapeOf(const Level& level) { return {level.tiles.width(), level.tiles.height(), false}; }
Picture pictureOf(const Scene& scene, const About& about);

} // namespace gridwright::jump
