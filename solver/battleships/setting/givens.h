#pragma once

#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/random.h"

namespace gridwright::battleships {

/// Adds givens at random until a rank's techniques finish the board, then removes all that they can do without.
/// Returns whether the board then has exactly that rank, and not a lower one.
bool clueForRank(Puzzle& puzzle, const Marks& answer, Rank rank, Random& random, const Control& control);

} // namespace gridwright::battleships
