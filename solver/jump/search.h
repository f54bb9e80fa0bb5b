#pragma once

#include "gridwright/jump.h"

namespace gridwright::jump {

/// All give the same score, but perhaps by different routes.
enum class Method : std::uint8_t {
    /// Labels for as long as they have cost less than a sweep would, and then the sweep.
    Either,
    Labels,
    Sweep,
};

struct Searched {
    Solution solution;
    /// Both are 0 where the bounds alone proved the answer.
    std::size_t labels = 0;
    std::size_t sweptCells = 0;
};

/// The search behind `solveFrom`, without its checks. The goal may be any cell but a wall, a charger included.
std::optional<Searched> searchRoute(const Grid<Tile>& tiles, const Position& from, Cell goal, const Control& control,
                                    Method method = Method::Either);

} // namespace gridwright::jump
