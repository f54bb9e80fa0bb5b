#pragma once

#include "gridwright/unstable/battleships_rules.h"

namespace gridwright::battleships {

/// Why the fleet cannot fit the board, if its size alone shows that.
std::optional<Error> plainMisfit(const Puzzle& puzzle);

} // namespace gridwright::battleships
