#pragma once

#include "gridwright/battleships.h"

/// What can be said of a board that has too many solutions to count.
namespace gridwright::battleships {

struct Estimate {
    /// With fewer, a share could well be a fifth of the scale out.
    static constexpr int fewestSamples = 40;

    /// For each cell, the share of the solutions in which it is ship. It is 0 or 1 only where that is proved.
    Grid<float> shares;
    long double solutions = 0;
    /// How many solutions, drawn evenly, would tell as much. A share's standard error is about 0.5 / √samples at most.
    double samples = 0;
};

struct EstimateOptions {
    /// It ends when it has these, or has laid so many fleets, or is stopped.
    int samples = 2500;
    int mostTries = 1'000'000;
    std::uint64_t seed = 0;
};

/// Samples the solutions. Nothing if it ends with too few, as on a large board with every count shown.
std::optional<Estimate> estimateSolutions(const Puzzle& puzzle, const EstimateOptions& options = {},
                                          const Control& control = {});

} // namespace gridwright::battleships
