#pragma once

#include "gridwright/proof.h"

/// What can be said at once of a board that may be too large to search.
namespace gridwright::battleships {

/// For each cell, roughly the share of the solutions in which it is ship. It is 0 or 1 only where that is proved. It
/// needs no solution to be found, and so does not show that there is one. Empty if there is plainly none, or if it is
/// stopped.
Grid<float> roughShares(const Puzzle& puzzle, const Control& control = {});

/// A second solution, in which two like ships of the first have traded their rows. Nothing if no two can.
std::optional<Marks> solutionBySwap(const Puzzle& puzzle, std::vector<Berth> ships);

} // namespace gridwright::battleships
