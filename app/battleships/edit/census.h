#pragma once

#include "gridwright/unstable/battleships_estimate.h"

namespace gridwright::battleships {

/// What is known so far of a board's solutions.
struct Census {
    Count count;
    std::optional<Estimate> estimate;

    bool isEstimated() const { return !count.complete && estimate; }
    /// For each cell, the share of the solutions in which it is ship. Empty if that is not even estimated.
    Grid<float> shares() const;
};

/// The seconds for one try at a whole count, and for the estimate that follows if that was too few.
struct CensusRound {
    double counting = 0;
    double estimating = 0;
};

/// Tries ever longer counts until one ends. `onNews` hears of all that is learned before that.
Census takeCensus(const Puzzle& puzzle, const Control& control, const std::function<void(const Census&)>& onNews,
                  const std::vector<CensusRound>& rounds = {{0.05, 0.2}, {0.6, 1}, {4, 0}});

} // namespace gridwright::battleships
