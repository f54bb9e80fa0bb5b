#pragma once

#include "app/common/export/picture.h"
#include "app/jump/paint/scene.h"
#include "app/jump/paint/tags.h"

namespace gridwright::jump {

void paintLevel(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);
/// Its three layers, from the bottom: the labels, the floor and the heat map;
void paintGround(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);
/// all that stands on the floor, with the lines of routes and prospects, of which the placer is told even outside the
/// painter's clip;
void paintScenery(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                  TagPlacer& placer);
/// and the figures and words.
void paintForeground(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                     TagPlacer placer);

/// Huge energies differ only in their last digits, so a heat map shows them as so much below the greatest.
inline constexpr std::int64_t leastRelativeHeat = 100'000;
inline bool hasRoomForHeatNumbers(const BoardLayout& layout) { return layout.cell >= 38; }
/// The least and greatest energy of a heat map.
std::pair<std::int64_t, std::int64_t> rangeOf(const Grid<std::int64_t>& heat);
QColor colourOfHeat(const Theme& theme, std::int64_t energy, std::int64_t least, std::int64_t most);
inline BoardShape shapeOf(const Level& level) { return {level.tiles.width(), level.tiles.height(), false}; }
Picture pictureOf(const Scene& scene, const About& about);

} // namespace gridwright::jump
