#pragma once

#include "gridwright/battleships.h"
#include "solver/core/random.h"

/// Battleships by trying every arrangement. It shares no code with the solvers.
namespace gridwright::reference {

/// Sorted. Fit for boards up to about 7 x 7.
std::vector<battleships::Marks> allSolutions(const battleships::Puzzle& puzzle);

/// A board with an odd fleet, some hidden counts and givens of every kind. About one in five has a clue spoiled.
battleships::Puzzle randomBoard(Random& random, int shortestSide, int longestSide);

void sortMarks(std::vector<battleships::Marks>& all);

} // namespace gridwright::reference
