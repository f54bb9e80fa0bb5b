#pragma once

#include "solver/battleships/proof/choices.h"

#include <unordered_map>

namespace gridwright::battleships {

/// A split whose first cases are to be refuted, so that the last `holding` are true.
struct Plan {
    Choice choice;
    /// The leaf cases that it takes to finish from here.
    int leaves = 0;
};

/// Looks for the smallest tree of cases. It ranks the splits of a position by looking one move ahead, follows the
/// best to the end, and then spends a fixed amount of work on trying others, so a board always gets the same proof.
///
/// Invariants:
/// - A node belongs to one position, by its hash, and a position is either doomed or agrees with the goal, never both.
/// - A node's options are sorted by estimate and never change. In each, the cases to refute come first.
/// - If `best` is set, that option finishes the position in `leaves` leaf cases. `leaves` only ever falls.
/// - If it is not set, no tree within `effort` has fewer than `atLeast` leaves.
/// - Work is counted in deductions, never in time. A stop gives no plan, and never a different one.
class Planner {
public:
    /// No step is planned with more leaf cases than this: nobody could read it.
    static constexpr int mostLeaves = 3000;

    /// `goal` holds the cells that are forced, and is absent if there is no solution. It must outlive the planner.
    Planner(const Clues& clues, const Position* goal, const Control& control)
        : m_clues(clues), m_goal(goal), m_control(control) {}

    /// Plans from a position with no direct step left. `doomed` says that it has no solution. Nothing if stopped, or
    /// if no readable proof was found.
    std::optional<Plan> plan(const Position& position, bool doomed);
    bool reachesGoal(const Position& position) const;

private:
    struct Option {
        Choice choice;
        double estimate = 0;
    };
    struct Node {
        std::vector<Option> options;
        int best = -1;
        int leaves = mostLeaves + 1;
        /// Known to take at least this many leaves, at the effort so far.
        int atLeast = 1;
        int effort = -1;
    };

    double estimateOf(Position& position);
    std::optional<Option> weigh(const Position& position, Choice choice, bool doomed, double toBeat);
    std::vector<Option> optionsIn(const Position& position, bool doomed);
    int leavesFrom(const Position& position, bool doomed, int effort, int bound);
    int leavesOf(const Position& position, const Choice& choice, bool doomed, int effort, int bound);

    const Clues& m_clues;
    const Position* m_goal;
    const Control& m_control;
    std::unordered_map<std::uint64_t, double> m_estimates;
    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::int64_t m_deductions = 0;
    std::int64_t m_budget = 0;
};

} // namespace gridwright::battleships
