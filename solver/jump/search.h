#pragma once

#include "gridwright/jump.h"

namespace gridwright::jump {

struct Searched {
    Solution solution;
    /// How many labels were settled: 0 where the bounds alone proved the answer.
    std::size_t labels = 0;
};

/// The search behind `solveFrom`, without its checks. The goal may be any cell but a wall, a charger included.
std::optional<Searched> searchRoute(const Grid<Tile>& tiles, const Position& from, Cell goal, const Control& control);

} // namespace gridwright::jump
