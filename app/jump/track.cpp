#include "app/jump/track.h"

#include <algorithm>
#include <cmath>

namespace gridwright::jump {

Track::Track(const Level& level, const Position& from, Route route)
    : m_route(std::move(route)), m_positions(replay(level, from, m_route)) {
    m_route.resize(m_positions.size() - 1);
}

std::int64_t Track::secondAt(double position) const {
    if (isEmpty()) return 0;
    const int move = std::clamp(static_cast<int>(position), 0, moves() - 1);
    const double part = std::min(1.0, position - move);
    // The margin keeps a second that was turned into a position from coming back one short.
    return secondOf(move) +
           std::min(secondsOf(m_route[move]),
                    static_cast<std::int64_t>(part * static_cast<double>(secondsOf(m_route[move])) + 0.05));
}

int Track::moveAt(std::int64_t second) const {
    const auto later = std::ranges::upper_bound(m_positions, m_positions[0].secondsLeft - second, std::greater{},
                                                &Position::secondsLeft);
    return std::clamp(static_cast<int>(later - m_positions.begin()) - 1, 0, moves());
}

double Track::positionAt(std::int64_t second) const {
    if (isEmpty()) return 0;
    const int move = moveAt(second);
    return move == moves()
               ? move
               : move + static_cast<double>(second - secondOf(move)) / static_cast<double>(secondsOf(m_route[move]));
}

std::int64_t Track::energyAt(std::int64_t second) const {
    const int move = moveAt(second);
    if (move == moves()) return end().energy;
    return at(move).energy +
           (at(move + 1).energy - at(move).energy) / secondsOf(m_route[move]) * (second - secondOf(move));
}

std::vector<Run> runsOf(const Route& route) {
    std::vector<Run> runs;
    for (int move = 0; move < std::ssize(route); ++move)
        if (move > 0 && route[move] == route[move - 1])
            ++runs.back().moves;
        else
            runs.push_back({move});
    return runs;
}

PlotData energyPlotOf(const std::vector<std::pair<const Track*, Owner>>& tracks) {
    PlotData data;
    std::vector<qint64> seconds;
    qint64 most = 1;
    for (const auto& [track, owner] : tracks) {
        if (!track || track->isEmpty()) continue;
        PlotData::Curve& curve = data.curves.emplace_back();
        curve.owner = owner;
        for (int move = 0; move <= track->moves(); ++move) {
            curve.points.push_back({seconds.emplace_back(track->secondOf(move)), track->at(move).energy});
            most = std::max<qint64>(most, track->at(move).energy);
        }
    }
    data.x = {seconds, std::max<qint64>(20, std::ssize(seconds) / 4)};
    data.y = {{0, most}, most};
    return data;
}

} // namespace gridwright::jump
