#pragma once

#include "vision/sighting.h"

namespace gridwright::battleships {

/// The number of ship cells, if all the counts of an axis are shown.
std::optional<int> totalOf(const std::vector<int>& counts);

/// The fleets that fit a board's counts, the likeliest first: those that the picture may show, then the usual ones.
/// There are none if the two sets of counts disagree. Unlike other options, the first need not be free.
vision::Options<Fleet> fleetOptionsFor(const Puzzle& puzzle, const std::vector<Fleet>& drawn);

/// For a board whose counts fit no fleet.
Fleet nearestFleetFor(const Puzzle& puzzle, const std::vector<Fleet>& drawn);

} // namespace gridwright::battleships
