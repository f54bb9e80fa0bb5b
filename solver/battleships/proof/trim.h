#pragma once

#include "gridwright/unstable/battleships_analysis.h"
#include "solver/battleships/techniques/position.h"

namespace gridwright::battleships {

/// Drops the steps of a case that lead neither to its breach nor to the `wanted` cells. `start` is the position once
/// the case is supposed.
void trim(Case& branch, const Position& start, const std::vector<Cell>& wanted);

/// Applies a step, and leaves in it and in its cases only the marks that are new where they stand.
void settle(Step& step, Position& position);

} // namespace gridwright::battleships
