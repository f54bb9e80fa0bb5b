#pragma once

#include "app/common/board/board_layout.h"
#include "app/jump/track.h"

/// Where a route's line runs, on screen and on paper.
namespace gridwright::jump {

/// One jump as it is drawn.
struct Segment {
    int move = 0;
    QLineF line;
    QPointF heading;
};

inline QPointF rightOf(QPointF heading) { return {-heading.y(), heading.x()}; }
/// Whether it comes back over its own ground.
bool retraces(const Track& track);
/// Each line is shifted to its right by `offset`, and meets its neighbours at the corners.
std::vector<Segment> segmentsOf(const BoardLayout& layout, const Track& track, qreal offset);

} // namespace gridwright::jump
