#pragma once

#include "gridwright/unstable/battleships_analysis.h"
#include "solver/battleships/techniques/findings.h"

namespace gridwright::battleships {

/// Runs the direct techniques up to a rank to exhaustion, or until stopped. Returns false on a contradiction.
bool deduce(const Clues& clues, Position& position, Rank upTo = Rank::Captain, const Control& control = {});

/// What running the direct techniques to exhaustion came to, with two measures of how far it had to go.
struct Trace {
    bool holds = true;
    /// The effort of one step for each round of findings, and of one for each finding.
    int depth = 0;
    int bulk = 0;
};
Trace trace(const Clues& clues, Position& position, Rank upTo = Rank::Captain, const Control& control = {});

/// The direct techniques, in the order in which they are tried.
std::span<const Technique> directTechniques();
/// Looks for the broken rules that the techniques up to a rank take for granted.
void checkRules(Rank upTo, const Survey& survey, Findings& out);
/// Runs one of them, whatever simpler ones would find, after the checks for broken rules that it relies on.
void attempt(Technique technique, const Survey& survey, Findings& out);
/// The same, less the checks up to the rank `checked`, which this position has passed. It raises that rank.
void attempt(Technique technique, const Survey& survey, Findings& out, std::optional<Rank>& checked);
/// Runs them in an order until one has something to say, and returns whether one has.
bool attemptEach(std::span<const Technique> order, const Survey& survey, Findings& out);

/// The simplest direct step. It lists every cell that it implies; `take` cuts that down to the open ones.
std::optional<Step> findDirectStep(const Clues& clues, const Position& position);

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
