#pragma once

#include "solver/battleships/rules.h"
#include "solver/core/random.h"

namespace gridwright::battleships {

/// Whether a ship can lie on a berth without leaving the board or touching one of `others`.
bool canMoor(const Puzzle& puzzle, const std::vector<Berth>& others, const Berth& berth);

/// The board's fleet at random, whatever its counts and givens; or why it does not fit.
Result<std::vector<Berth>> randomArrangement(const Puzzle& puzzle, Random& random, const Control& control = {});

/// Ship on the berths, and water elsewhere.
Marks marksOf(const Puzzle& puzzle, const std::vector<Berth>& ships);

/// Makes the shown counts and the givens true of an answer. Hidden counts stay hidden.
void fitCluesTo(Puzzle& puzzle, const Marks& answer);

/// A fleet of the classic pattern that fills about as much of a board as the classic one does.
Fleet usualFleet(int width, int height);

} // namespace gridwright::battleships
