#pragma once

#include "solver/battleships/techniques/position.h"

#include <map>

namespace gridwright::battleships {

/// The decided cells that a step rests on: its premises, and those of the steps in its cases.
std::vector<Cell> cellsBehind(const Step& step);

/// Drops the steps of a case that lead neither to its breach nor to the `wanted` cells. `start` is the position once
/// the case is supposed.
void trim(Case& branch, const Position& start, const std::vector<Cell>& wanted = {});

/// Applies a step, and leaves in it and in its cases only the marks that are new where they stand.
void settle(Step& step, Position& position);

/// The cases that hold no further case.
int leafCases(const std::vector<Step>& steps);

/// How often each technique is used, at any depth.
std::map<Technique, int> techniquesUsed(const std::vector<Step>& steps);

} // namespace gridwright::battleships
