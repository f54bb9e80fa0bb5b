#include "solver/battleships/proof/planner.h"

#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <cmath>
#include <memory>

namespace gridwright::battleships {
namespace {

constexpr int optionsKept = 5;
constexpr int greatestEffort = 8;
/// The deductions that a board of 100 cells may spend on shortening its proof; larger boards get fewer, as each
/// costs more.
constexpr std::int64_t polishBudget = 9000;
/// Past this many open cells, only the step at hand is planned and the rest of the proof is left for later.
constexpr int mostOpenToPlanAhead = 130;
/// The most deductions spent on ranking the splits of one position.
constexpr int deductionsPerPosition = 1500;

/// A guess at the leaf cases that a position with no direct step left will take.
double guessLeaves(const Position& position) {
    constexpr double cellsPerDoubling = 7;
    constexpr double cellsForOneLeaf = 30;
    return 1 + std::exp2((position.openCells() - cellsForOneLeaf) / cellsPerDoubling);
}

} // namespace

bool Planner::reachesGoal(const Position& position) const {
    return m_goal && position.openCells() <= m_goal->openCells();
}

/// 0 where direct steps end the matter. `position` is used up.
double Planner::estimateOf(Position& position) {
    constexpr std::size_t mostRemembered = 2'000'000;
    if (m_estimates.size() > mostRemembered) m_estimates.clear();
    const auto [known, isNew] = m_estimates.try_emplace(position.hash(), 0);
    if (isNew) {
        ++m_deductions;
        if (deduce(m_clues, position) && position.openCells() > 0) known->second = guessLeaves(position);
    }
    return known->second;
}

/// Puts the cases that are to hold last, and guesses what refuting the others and going on will take.
std::optional<Planner::Option> Planner::weigh(const Position& position, Choice choice, bool doomed, double toBeat) {
    std::vector<Supposition>& cases = choice.cases;
    const int failing = sizeOf(cases) - choice.holding;
    if (failing >= toBeat) return std::nullopt;
    if (!doomed) {
        const auto holding =
            std::ranges::stable_partition(cases, [&](const auto& one) { return one.failsIn(*m_goal); });
        if (sizeOf(holding) != choice.holding ||
            !std::ranges::all_of(holding, [&](const auto& one) { return one.holdsIn(*m_goal); }))
            return std::nullopt;
    }
    std::vector<std::pair<double, Supposition>> weighed;
    double estimate = 0;
    for (int i = 0; i < (doomed ? sizeOf(cases) : failing); ++i) {
        Position next = position;
        cases[i].applyTo(next);
        weighed.emplace_back(estimateOf(next), cases[i]);
        // Among doomed cases the dearest will hold instead, which can save a leaf each but no more.
        estimate += std::max(1.0, weighed.back().first);
        const int unseen = std::max(0, failing - i - 1);
        if ((choice.holding == 1 && estimate + unseen - (doomed && unseen == 0 ? 1 : 0) >= toBeat) ||
            m_control.shouldStop())
            return std::nullopt;
    }
    std::ranges::stable_sort(weighed, {}, &std::pair<double, Supposition>::first);
    estimate = 0;
    Position rest = position;
    for (int i = 0; i < sizeOf(cases); ++i) {
        if (i < sizeOf(weighed)) cases[i] = weighed[i].second;
        if (i < failing)
            estimate += std::max(1.0, weighed[i].first);
        else
            cases[i].applyTo(rest);
    }
    estimate += estimateOf(rest);
    if (estimate >= toBeat) return std::nullopt;
    return Option{std::move(choice), estimate};
}

std::vector<Planner::Option> Planner::optionsIn(const Position& position, bool doomed) {
    std::vector<Option> options;
    const std::int64_t enough = m_deductions + deductionsPerPosition;
    const auto survey = std::make_unique<Survey>(m_clues, position);
    for (Choice& choice : choicesIn(*survey)) {
        double toBeat = HUGE_VAL;
        if (!options.empty())
            toBeat = sizeOf(options) == optionsKept ? options.back().estimate : 2 * options[0].estimate;
        auto option = weigh(position, std::move(choice), doomed, toBeat);
        if (!option) continue;
        const auto place = std::ranges::upper_bound(options, option->estimate, {}, &Option::estimate);
        // An equal guess nearly always means the same cases by another name.
        if (place != options.begin() && (place - 1)->estimate == option->estimate) continue;
        options.insert(place, std::move(*option));
        if (sizeOf(options) > optionsKept) options.pop_back();
        if (options[0].estimate <= 1 || m_deductions > enough) break;
    }
    return options;
}

/// The leaves of the best tree found, or `bound` or more if none is below it. `effort` is how far down the ranking
/// the splits along any one branch may lie, in total.
int Planner::leavesFrom(const Position& position, bool doomed, int effort, int bound) {
    const auto [entry, isNew] = m_nodes.try_emplace(position.hash());
    Node& node = entry->second;
    if (isNew) node.options = optionsIn(position, doomed);
    if (node.leaves == 1 || (node.effort >= effort && (node.best >= 0 || node.atLeast >= bound))) return node.leaves;
    for (int i = 0; i <= effort && i < sizeOf(node.options); ++i) {
        if (m_control.shouldStop() || (effort > 0 && m_deductions > m_budget && node.best >= 0)) break;
        const int toBeat = std::min(bound, node.leaves);
        const int leaves = leavesOf(position, node.options[i].choice, doomed, effort - i, toBeat);
        if (leaves >= toBeat) continue;
        node.leaves = leaves;
        node.best = i;
    }
    node.effort = effort;
    node.atLeast = bound;
    return node.leaves;
}

int Planner::leavesOf(const Position& position, const Choice& choice, bool doomed, int effort, int bound) {
    const int failing = sizeOf(choice.cases) - choice.holding;
    int leaves = failing;
    // Proofs nest deeply, so positions stay off the stack.
    const auto next = std::make_unique<Position>(position);
    for (int i = 0; i <= failing && leaves < bound; ++i) {
        *next = position;
        for (int held = i; held < (i < failing ? i + 1 : sizeOf(choice.cases)); ++held)
            choice.cases[held].applyTo(*next);
        ++m_deductions;
        if (!deduce(m_clues, *next)) continue;
        if (i < failing)
            leaves += leavesFrom(*next, true, effort, bound - leaves + 1) - 1;
        else if (doomed || (!reachesGoal(*next) && next->openCells() <= mostOpenToPlanAhead))
            leaves += bound - leaves > 1 ? leavesFrom(*next, doomed, effort, bound - leaves) : 1;
    }
    return leaves;
}

std::optional<Plan> Planner::plan(const Position& position, bool doomed) {
    leavesFrom(position, doomed, 0, mostLeaves);
    const Node& node = m_nodes.at(position.hash());
    // A long proof has the most to gain, so the first plan decides how much work the board deserves.
    constexpr int ordinaryLeaves = 12;
    if (m_budget == 0)
        m_budget = m_deductions + polishBudget * std::clamp(node.leaves / ordinaryLeaves, 1, 8) * 100 /
                                      std::max(100, m_clues.puzzle.givens.size());
    for (int effort = node.effort + 1; effort <= greatestEffort && m_deductions < m_budget; ++effort)
        leavesFrom(position, doomed, effort, mostLeaves);
    if (node.best < 0 || m_control.shouldStop()) return std::nullopt;
    return Plan{node.options[node.best].choice, node.leaves};
}

} // namespace gridwright::battleships
