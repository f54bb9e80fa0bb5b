#pragma once

#include "solver/jump/analysis/difficulty.h"

namespace gridwright::jump {

struct Recipe {
    Difficulty difficulty = Difficulty::Medium;
    int width = 11;
    int height = 8;
};

/// A winnable level of rooms and doors, at exactly the difficulty asked for. A seed always gives the same level.
Result<Level> generate(const Recipe& recipe, std::uint64_t seed, const Control& control = {});

} // namespace gridwright::jump
