#pragma once

#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/random.h"

namespace gridwright::battleships {

/// Removes a cell's given, with those that the symmetry pairs it with.
void takeBack(Puzzle& puzzle, Symmetry symmetry, Cell cell);

/// Whether a cell keeps its given: because that is locked, or because the symmetry pairs it with one that is.
bool isHeld(const Puzzle& puzzle, const Locks& locks, Cell cell);

/// Whether a board is proper and of this rank at most; or of one below it.
bool isAtMost(Rank rank, const Puzzle& puzzle, const Marks& answer, const Control& control);
bool isEasierThan(Rank rank, const Puzzle& puzzle, const Marks& answer, const Control& control);

/// Adds givens at random until a rank's techniques finish the board, then removes all that they can do without.
/// Returns whether the board then has exactly that rank, and not a lower one.
bool clueForRank(Puzzle& puzzle, const Marks& answer, Rank rank, Random& random, const Control& control,
                 const Locks& locks = {});

} // namespace gridwright::battleships
