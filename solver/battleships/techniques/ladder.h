#pragma once

#include "gridwright/unstable/battleships_analysis.h"
#include "solver/battleships/techniques/grounds.h"

namespace gridwright::battleships {

/// Runs the direct techniques up to a rank to exhaustion, or until stopped. Returns false on a contradiction.
bool deduce(const Clues& clues, Position& position, Rank upTo = Rank::Captain, const Control& control = {});

/// The simplest direct step. It lists every cell that it implies; `take` cuts that down to the open ones.
std::optional<Step> findDirectStep(const Clues& clues, const Position& position, const Ages* ages = nullptr);

/// Applies a step's or a case's marks, and leaves in it only those that were new.
template <class StepOrCase>
void take(StepOrCase& source, Position& position) {
    for (const Mark mark : {Mark::Ship, Mark::Water}) {
        std::vector<Cell>& cells = mark == Mark::Ship ? source.ship : source.water;
        std::ranges::sort(cells);
        std::erase_if(cells, [&](Cell cell) {
            if (position.at(cell) != Mark::Open) return true;
            position.decide(cell, mark);
            return false;
        });
    }
}

} // namespace gridwright::battleships
