#pragma once

#include "solver/battleships/proof/planner.h"

namespace gridwright::battleships {

/// Turns plans into steps with cases, each trimmed to what it needs.
class Prover {
public:
    /// `goal` is as for `Planner`.
    Prover(const Clues& clues, const Position* goal, const Control& control);

    /// The next outermost step from a position with no direct step left, not yet settled. Nothing if stopped or if
    /// no readable one was found.
    std::optional<Step> splitStep(const Position& position);
    bool reachesGoal(const Position& position) const { return m_planner.reachesGoal(position); }

private:
    std::optional<Step> unnestedStep(const Position& position, int mostLeaves);
    Step eitherWay(const Position& position, const Choice& choice, const Position& agreed);
    std::optional<Step> carryOut(const Position& position, const Choice& choice);
    /// Deduces directly until a breach or a standstill. With `toTheEnd`, it then splits until there is a breach.
    std::optional<Case> workThrough(const Position& position, const Supposition& supposed, bool toTheEnd,
                                    const std::vector<Cell>& wanted = {});
    void note(const std::vector<Cell>& ship, const std::vector<Cell>& water, Position& position);

    const Clues& m_clues;
    const Position* m_goal;
    const Control& m_control;
    Planner m_planner;
    Ages m_ages;
    int m_clock = 0;
    /// Where the last sweep for a what-if ended, so that the next does not start with those that failed.
    std::size_t m_sweep = 0;
};

} // namespace gridwright::battleships
