#pragma once

#include "gridwright/proof.h"

namespace gridwright::battleships {

struct Recipe {
    Rank rank = Rank::Ensign;
    int width = 10;
    int height = 10;
    Fleet fleet = classicFleet;
    int hiddenCounts = 0;
};

/// A proper board of exactly the rank asked for, with no given to spare. A seed always gives the same board.
Result<Puzzle> generate(const Recipe& recipe, std::uint64_t seed, const Control& control = {});

} // namespace gridwright::battleships
