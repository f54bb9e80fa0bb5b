#pragma once

#include "app/common/web/web_puzzle.h"
#include "gridwright/battleships.h"

namespace gridwright::battleships {

WebPuzzle webPuzzleOf(const Puzzle& puzzle, bool withSolution, const Control& control);

} // namespace gridwright::battleships
