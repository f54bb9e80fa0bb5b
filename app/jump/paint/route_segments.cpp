#include "app/jump/paint/route_segments.h"

#include <set>

namespace gridwright::jump {
namespace {

QPointF headingOf(Action way) {
    const Cell step = stepped({}, way);
    return {static_cast<qreal>(step.column), static_cast<qreal>(step.row)};
}

} // namespace

bool retraces(const Track& track) {
    std::set<std::pair<Cell, Cell>> steps;
    for (int move = 0; move < track.moves(); ++move)
        for (Cell cell = track.at(move).cell; cell != track.at(move + 1).cell;) {
            const Cell next = stepped(cell, track.route()[move].action);
            if (steps.contains({next, cell})) return true;
            steps.emplace(std::exchange(cell, next), next);
        }
    return false;
}

std::vector<Segment> segmentsOf(const BoardLayout& layout, const Track& track, qreal offset) {
    std::vector<Segment> segments;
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
