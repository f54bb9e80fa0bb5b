#pragma once

#include "solver/jump/bounds.h"

/// The ways to close the gap between the route in hand and the ceilings. Each leaves its best route in the bounds.
namespace gridwright::jump {

struct Effort {
    /// False if it was stopped, or has yielded.
    bool isComplete = false;
    /// The labels that were settled, or the cells that were swept, once for each second.
    std::size_t steps = 0;
};

/// Branch and bound over the frontier. It is quick where most labels are dominated or cut, and has no useful worst
/// case unless it yields.
Effort searchLabels(Bounds& bounds, bool yieldsToSweep, const Control& control);

/// Sweeps for at most four seconds for each cell, and keeps a byte for each cell and second.
Effort searchBySweep(Bounds& bounds, const Control& control);

/// For a game of a few seconds, which is over before the fares would be worked out. The bounds need not be prepared.
Effort sweepWithoutBounds(Bounds& bounds);

} // namespace gridwright::jump
