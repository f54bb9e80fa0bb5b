#pragma once

#include "gridwright/battleships.h"

namespace gridwright::battleships {

/// Why the fleet cannot fit the board, if its size alone shows that.
std::optional<Error> plainMisfit(const Puzzle& puzzle);

} // namespace gridwright::battleships
