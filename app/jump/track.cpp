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

PlotData energyPlotOf(const Track& main, const Track& rival) {
    PlotData data;
    std::vector<qint64> seconds;
    std::vector<qint64> energies;
    qint64 spent = 0;
    for (const Track* track : {&main, &rival}) {
        if (track->isEmpty()) continue;
        PlotData::Curve& curve = data.curves.emplace_back();
        curve.isRival = track == &rival;
        for (int move = 0; move <= track->moves(); ++move) {
            curve.points.push_back(
                {seconds.emplace_back(track->secondOf(move)), energies.emplace_back(track->at(move).energy)});
            if (move > 0) spent += std::max<qint64>(0, track->at(move - 1).energy - track->at(move).energy);
        }
    }
    const auto moves = static_cast<qint64>(seconds.size());
    data.x = {seconds, std::max<qint64>(5, moves / 4)};
    data.y = {energies, std::max<qint64>(20, spent)};
    return data;
}

} // namespace gridwright::jump
