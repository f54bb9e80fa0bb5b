#pragma once

#include "app/common/web/web_puzzle.h"
#include "gridwright/jump.h"

namespace gridwright::jump {

/// It is solved in any case, for its par.
WebPuzzle webPuzzleOf(const Level& level, bool withSolution, const Control& control);

} // namespace gridwright::jump
