#include "app/jump/paint/route_segments.h"

namespace gridwright::jump {
namespace {

QPointF headingOf(Action way) {
    const Cell step = stepped({}, way);
    return {static_cast<qreal>(step.column), static_cast<qreal>(step.row)};
}

} // namespace

bool retraces(const Track& track) {
    Cell furthest;
    for (int move = 0; move <= track.moves(); ++move)
        furthest = {std::max(furthest.row, track.at(move).cell.row),
                    std::max(furthest.column, track.at(move).cell.column)};
    // For each cell, a bit for each neighbour to which the route has gone from it.
    Grid<std::uint16_t> exits(furthest.column + 1, furthest.row + 1);
    const auto bitOf = [](Cell from, Cell to) { return 1U << (3 * (to.row - from.row) + to.column - from.column + 4); };
    for (int move = 0; move < track.moves(); ++move)
        for (Cell cell = track.at(move).cell; cell != track.at(move + 1).cell;) {
            const Cell next = stepped(cell, track.route()[move].action);
            if ((exits[next] & bitOf(next, cell)) != 0) return true;
            exits[cell] |= bitOf(cell, next);
            cell = next;
        }
    return false;
}

std::vector<Segment> segmentsOf(const BoardLayout& layout, const Track& track, qreal offset) {
    std::vector<Segment> segments;
    segments.reserve(track.moves());
    for (int move = 0; move < track.moves(); ++move) {
        if (track.route()[move].action == Action::Wait) continue;
        const QPointF heading = headingOf(track.route()[move].action);
        QLineF line(layout.centreOf(track.at(move).cell), layout.centreOf(track.at(move + 1).cell));
        line.translate(rightOf(heading) * offset);
        if (!segments.empty() && QPointF::dotProduct(heading, segments.back().heading) == 0) {
            line.setP1(line.p1() + rightOf(segments.back().heading) * offset);
            segments.back().line.setP2(line.p1());
        }
        segments.push_back({move, line, heading});
    }
    return segments;
}

} // namespace gridwright::jump
