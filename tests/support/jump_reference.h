#pragma once

#include "gridwright/jump.h"
#include "solver/core/random.h"

/// Jump by the letter of its rules, one second at a time. It shares no code with the solver.
namespace gridwright::reference {

using Energies = Grid<std::int64_t>;

/// The best energy on each cell at each second from 0 to `seconds`; -1 where no route can be.
std::vector<Energies> energiesOver(const jump::Level& level, std::int64_t seconds);
std::int64_t bestScore(const jump::Level& level);
/// The best score of the routes that wait on this charger, and on none that is stronger.
std::int64_t rivalScore(const jump::Level& level, Cell charger);
/// Nothing if a move is illegal, or the route does not end on the target after exactly the level's seconds.
std::optional<std::int64_t> scoreOfRoute(const jump::Level& level, const jump::Route& route);

jump::Level randomLevel(Random& random, int longestSide = 7, int mostSeconds = 40);

} // namespace gridwright::reference
