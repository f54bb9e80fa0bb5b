#pragma once

#include "solver/battleships/proof/shortener.h"

#include <unordered_map>

namespace gridwright::battleships {

/// A split whose first cases are to be refuted, so that the last `holding` are true.
struct Plan {
    Choice choice;
    /// About the effort that it takes to finish from here.
    int cost = 0;
};

/// Looks for the tree of cases that takes the least effort to read. It ranks the splits of a position by looking one
/// move ahead, follows the best to the end, and then spends a fixed amount of work on trying others, so a board always
/// gets the same proof. A cost is an effort, with a little more for each case.
///
/// Invariants:
/// - A node belongs to one position, by its hash, and a position is either doomed or agrees with the goal, never both.
/// - A node's options are sorted by estimate and never change. In each, the cases to refute come first.
/// - If `best` is set, that option finishes the position at `cost`, which only ever falls.
/// - If it is not set, no tree within `reach` costs less than `atLeast`.
/// - Work is counted in deductions, never in time. A stop gives no plan, and never a different one.
class Planner {
public:
    /// No step is planned at a greater cost: nobody could read it.
    static constexpr int greatestCost = 60'000;
    /// Taking up a case and putting it down again is work for the reader too, though the effort does not count it.
    static constexpr int costOfACase = 2;

    /// `goal` holds the cells that are forced, and is absent if there is no solution. It must outlive the planner.
    Planner(const Clues& clues, const Position* goal, Shortener& shortener, const Control& control)
        : m_clues(clues), m_goal(goal), m_shortener(shortener), m_control(control) {}

    /// Plans from a position with no direct step left. `doomed` says that it has no solution. Nothing if stopped, or
    /// if no readable proof was found.
    std::optional<Plan> plan(const Position& position, bool doomed);
    bool reachesGoal(const Position& position) const;
    /// The cost of the first tree that refutes a doomed position, or `bound` or more. It may have direct steps left.
    int firstCostOfRefuting(const Position& position, int bound) { return costAfter(position, true, 0, bound); }
    std::int64_t deductions() const { return m_deductions; }
    /// Lets the next plans spend a share of the usual work on polish, whatever was spent before.
    void renewBudget(int percent) {
        m_budget = 0;
        m_percentOfBudget = percent;
    }

private:
    struct Option {
        Choice choice;
        double estimate = 0;
    };
    struct Node {
        std::vector<Option> options;
        int best = -1;
        int cost = greatestCost + 1;
        int atLeast = 0;
        int reach = -1;
    };

    double estimateOf(Position& position, bool doomed);
    std::optional<Option> weigh(const Position& position, Choice choice, bool doomed, double toBeat);
    std::vector<Option> optionsIn(const Position& position, bool doomed);
    int costFrom(const Position& position, bool doomed, int reach, int bound);
    int costOf(const Position& position, const Choice& choice, bool doomed, int reach, int bound);
    int costAfter(const Position& supposed, bool doomed, int reach, int bound);

    const Clues& m_clues;
    const Position* m_goal;
    Shortener& m_shortener;
    const Control& m_control;
    std::unordered_map<std::uint64_t, double> m_estimates;
    /// The effort of the positions that direct steps refute.
    std::unordered_map<std::uint64_t, int> m_refutations;
    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::int64_t m_deductions = 0;
    std::int64_t m_budget = 0;
    int m_percentOfBudget = 100;
};

} // namespace gridwright::battleships
