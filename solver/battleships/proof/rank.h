#pragma once

#include "gridwright/unstable/battleships_analysis.h"
#include "solver/battleships/techniques/survey.h"

namespace gridwright::battleships {

/// Whether the techniques up to a rank, which is at most Commodore, take a position to `goal`: the forced cells, or
/// a contradiction if it is null. `position` is left where they stopped.
Known<bool> finishes(const Clues& clues, Position& position, const Position* goal, Rank rank,
                     const Control& control = {});

/// The cells on which all solutions agree, given those that the verdict holds.
Known<Marks> forcedCells(const Puzzle& puzzle, const Verdict& verdict, const Control& control);

} // namespace gridwright::battleships
