#pragma once

#include "app/jump/paint/scene.h"
#include "app/jump/paint/tags.h"

namespace gridwright::jump {

/// A line with a dot for each landing and arrowheads, which are hollow on the way home from the last charge. Where a
/// route comes back over its own ground, or is the scene's second, it keeps to the right.
void paintRoute(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                const Runner& runner, TagPlacer& placer);
/// Where `paintRoute` draws one runner's route otherwise than another's: a null rectangle if nowhere, and nothing if
/// it may be anywhere.
std::optional<QRectF> changeOfRoute(const BoardLayout& layout, const Runner& was, const Runner& now);
/// Says of each stay its place in the order, its length and its gain.
void paintStays(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                const Runner& runner, TagPlacer& placer);
/// Says its length and its cost, unless the route has only single steps.
void paintLongestJump(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Runner& runner,
                      TagPlacer& placer);
/// One line that says how the routes of a scene are to be read.
void paintRouteKey(QPainter& painter, const QRectF& strip, const Theme& theme, const Scene& scene);

} // namespace gridwright::jump
