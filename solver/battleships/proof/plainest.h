#pragma once

#include "solver/battleships/techniques/survey.h"

namespace gridwright::battleships {

/// The pages that it takes to read a step, its cases included. Claims that are alike count for a little each.
int lengthToRead(const Puzzle& puzzle, const Position& position, Step step);
/// Of the direct steps of the lowest rank that has any, the shortest to read.
std::optional<Step> plainestDirectStep(const Clues& clues, const Position& position);

} // namespace gridwright::battleships
