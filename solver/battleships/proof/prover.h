#pragma once

#include "solver/battleships/proof/planner.h"

namespace gridwright::battleships {

/// Turns plans into steps with cases. The steps that it gives are not yet settled, and it gives nothing if it is
/// stopped or finds nothing readable. A position that it is to split must have no direct step left.
class Prover {
public:
    /// `goal` is as for `Planner`.
    Prover(const Clues& clues, const Position& start, const Position* goal, const Control& control);

    /// The next outermost step of the shortest proof.
    std::optional<Step> splitStep(const Position& position);
    /// The step that takes the least effort, whatever it leaves to do. It nests only if every step would.
    std::optional<Step> cheapestSplit(const Position& position);
    /// The steps that take a position with no solution to a breach.
    std::optional<std::vector<Step>> refutationOf(const Position& position);
    bool reachesGoal(const Position& position) const { return m_planner.reachesGoal(position); }

private:
    std::optional<Step> cheapestUnnested(const Position& position, int mostTried);
    std::vector<Choice> mostTellingCells(const Position& position) const;
    std::optional<Step> cheapestNested(const Position& position);
    bool finishesWithin(const Position& position, Step flat, int mostCost);
    std::optional<Step> unnestedStep(const Position& position, const Choice& choice, const Position& agreed, int tries);
    std::optional<Step> eitherWay(const Position& position, const Choice& choice, Aim aim, int tries, int tooDear);
    std::optional<Step> carryOut(const Position& position, const Choice& choice, int tries);
    std::optional<Move> forkOn(const Position& position, const Choice& choice, int tries);
    std::optional<Script> refute(const Position& position, int tries);

    const Clues& m_clues;
    const Control& m_control;
    const Position* m_goal;
    Shortener m_shortener;
    Planner m_planner;
    /// Of the proof from its first split on.
    int m_wholeCost = 0;
    /// Where the last sweep for a what-if ended, so that the next does not start with those that failed.
    std::size_t m_sweep = 0;
};

} // namespace gridwright::battleships
