#pragma once

#include "gridwright/unstable/jump_setting.h"
#include "solver/core/random.h"

namespace gridwright::jump {

struct Brief {
    int width = 0;
    int height = 0;
    /// Each must be decisive, and it must be possible to finish without it. At most one more may be decisive.
    std::vector<Idea> ideas;
};

/// Searches for a level that meets a brief, and on which every simple strategy misses par by more than a tenth. No
/// wall or charger is left in it that could go without a change in par or in the price of an idea. It gives up after
/// trying `patience` levels, or if it is stopped.
std::optional<Level> levelFor(const Brief& brief, Random& random, int patience, const Control& control);

/// `generate`, for the expert difficulty. The seed chooses the pair of ideas, so that no pair is the usual one.
Result<Level> expertLevel(const Recipe& recipe, std::uint64_t seed, const Control& control);

} // namespace gridwright::jump
