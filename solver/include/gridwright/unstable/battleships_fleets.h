#pragma once

#include "gridwright/battleships.h"

/// The fleet of a board that names none.
namespace gridwright::battleships {

struct FleetGuess {
    Fleet fleet{};
    /// The ships that were added to a usual fleet or taken from it, or 0 for a usual fleet itself.
    int changes = 0;
};

/// Of the counts that are not hidden, and so the fewest cells that the fleet can have.
int shownSumOf(const std::vector<int>& counts);

/// The fleets that publishers use, from the smallest.
std::vector<Fleet> usualFleets();

/// The fleets of so many cells that are at most two ships from a usual one and have no ship over `longest`, the
/// likeliest first.
std::vector<FleetGuess> fleetsOfCells(int cells, int longest);

/// As `solve`, for trying out a guess: it gives up after about so much `Verdict::work`. Up to 16 x 16 that does not
/// depend on the machine; on a larger board it is turned into a time, at 3 microseconds each.
Verdict solveWithin(const Puzzle& puzzle, std::uint64_t work);

} // namespace gridwright::battleships
