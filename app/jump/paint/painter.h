#pragma once

#include "app/common/export/picture.h"
#include "app/jump/paint/scene.h"

namespace gridwright::jump {

void paintLevel(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

/// Huge energies differ only in their last digits, so a heat map shows them as so much below the greatest.
inline constexpr std::int64_t leastRelativeHeat = 100'000;
inline bool hasRoomForHeatNumbers(const BoardLayout& layout) { return layout.cell >= 38; }
/// The least and greatest energy of a heat map.
std::pair<std::int64_t, std::int64_t> rangeOf(const Grid<std::int64_t>& heat);
QColor colourOfHeat(const Theme& theme, std::int64_t energy, std::int64_t least, std::int64_t most);
inline BoardShape shapeOf(const Level& level) { return {level.tiles.width(), level.tiles.height(), false}; }
Picture pictureOf(const Scene& scene, const About& about);

} // namespace gridwright::jump
