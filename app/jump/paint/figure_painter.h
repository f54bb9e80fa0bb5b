#pragma once

#include "app/jump/paint/scene.h"
#include "app/jump/paint/tags.h"

namespace gridwright::jump {

/// Where a runner is in the move that is under way.
struct Moment {
    int move = 0;
    /// How much of the move's time has gone, and how much of its way. A jump begins with a crouch, and ends on the
    /// ground.
    qreal part = 0;
    qreal flown = 0;
};
Moment momentOf(const Runner& runner);

/// The character, with what the move under way costs or gains. One that `isGhost` is an outline, and says nothing.
void paintFigure(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene, bool isGhost,
                 TagPlacer& placer);

} // namespace gridwright::jump
