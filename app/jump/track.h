#pragma once

#include "app/common/widgets/plot.h"
#include "gridwright/unstable/jump_rules.h"

namespace gridwright::jump {

/// A route with the positions along it, so that any moment of it can be looked up.
class Track {
public:
    Track() = default;
    /// Keeps as much of the route as is legal.
    Track(const Level& level, Route route) : Track(level, startOf(level), std::move(route)) {}
    /// Its seconds count from `from`.
    Track(const Level& level, const Position& from, Route route);

    const Route& route() const { return m_route; }
    int moves() const { return static_cast<int>(m_route.size()); }
    bool isEmpty() const { return m_route.empty(); }
    /// From 0 to `moves()`.
    const Position& at(int move) const { return m_positions[move]; }
    const Position& end() const { return m_positions.back(); }
    std::int64_t secondOf(int move) const { return m_positions[0].secondsLeft - m_positions[move].secondsLeft; }

    /// A timeline position, in moves, as whole seconds gone and back.
    std::int64_t secondAt(double position) const;
    double positionAt(std::int64_t second) const;
    std::int64_t energyAt(std::int64_t second) const;

private:
    int moveAt(std::int64_t second) const;

    Route m_route;
    std::vector<Position> m_positions;
};

/// Moves that are all alike and follow one another.
struct Run {
    int firstMove = 0;
    int moves = 1;
};
std::vector<Run> runsOf(const Route& route);

/// Energy against time for some routes. Long waits are folded along the time axis; energy is always to scale.
PlotData energyPlotOf(const std::vector<std::pair<const Track*, Owner>>& tracks);

} // namespace gridwright::jump
