#include "solver/battleships/proof/planner.h"

#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::battleships {
namespace {

constexpr int optionsKept = 5;
constexpr int greatestReach = 8;
/// The deductions that a board of 100 cells may spend on shortening its proof; larger boards get fewer, as each
/// costs more.
constexpr std::int64_t polishBudget = 16'000;
/// Past this many open cells, only the step at hand is planned and the rest of the proof is left for later.
constexpr int mostOpenToPlanAhead = 130;
/// The most deductions spent on ranking the splits of one position.
constexpr int deductionsPerPosition = 1500;
constexpr int costOfASplit = effortOf(Rank::Commodore);

/// What a case costs that fails quickly.
constexpr int cheapCase = 16;

// The factors of the guesses were fitted on generated Admiral boards. The effort changes little near them.

/// A guess at the cost of a position with no direct step left.
double guessAtCases(const Position& position) {
    constexpr double cellsPerDoubling = 5;
    constexpr double cellsForTwoCases = 20;
    return cheapCase * (1 + std::exp2((position.openCells() - cellsForTwoCases) / cellsPerDoubling));
}

/// A guess at the effort of the direct steps that a proof keeps. Inside a case that fails, most are not needed.
double guessAtSteps(const Trace& traced, bool doomed) {
    return doomed ? 0.8 * traced.depth + (traced.holds ? 0 : 3) : 0.4 * traced.bulk;
}

} // namespace

bool Planner::reachesGoal(const Position& position) const {
    return m_goal && position.openCells() <= m_goal->openCells();
}

/// `position` is used up.
double Planner::estimateOf(Position& position, bool doomed) {
    constexpr std::size_t mostRemembered = 2'000'000;
    if (m_estimates.size() > mostRemembered) m_estimates.clear();
    const auto [known, isNew] = m_estimates.try_emplace(position.hash(), 0);
    if (isNew) {
        ++m_deductions;
        const Trace traced = trace(m_clues, position);
        known->second = guessAtSteps(traced, doomed);
        if (traced.holds && position.openCells() > 0) known->second += guessAtCases(position);
    }
    return known->second;
}

/// Puts the cases that are to hold last, and guesses what refuting the others and going on will take.
std::optional<Planner::Option> Planner::weigh(const Position& position, Choice choice, bool doomed, double toBeat) {

    std::vector<Supposition>& cases = choice.cases;
    const int failing = choice.failing();
    if (failing * cheapCase >= toBeat) return std::nullopt;
    if (!doomed) {
        const auto holding =
            std::ranges::stable_partition(cases, [&](const auto& one) { return one.failsIn(*m_goal); });
        if (sizeOf(holding) != choice.holding ||
            !std::ranges::all_of(holding, [&](const auto& one) { return one.holdsIn(*m_goal); }))
            return std::nullopt;
    }
    std::vector<std::pair<double, Supposition>> weighed;
    double estimate = costOfACase * failing;
    for (int i = 0; i < (doomed ? sizeOf(cases) : failing); ++i) {
        Position next = position;
        cases[i].applyTo(next);
        weighed.emplace_back(estimateOf(next, true), cases[i]);
        estimate += weighed.back().first;
        const int unseen = sizeOf(cases) - i - 1;
        if ((choice.holding == 1 && estimate + (cheapCase - costOfACase) * unseen >= toBeat) || m_control.shouldStop())
            return std::nullopt;
    }
    // Among doomed cases the dearest hold, so that they are not nested.
    std::ranges::stable_sort(weighed, {}, &std::pair<double, Supposition>::first);
    estimate = costOfACase * failing;
    for (int i = 0; i < sizeOf(weighed); ++i) {
        cases[i] = weighed[i].second;
        if (i < failing) estimate += weighed[i].first;
    }
    Position rest = position;
    choice.concludeIn(rest);
    estimate += estimateOf(rest, doomed);
    if (estimate >= toBeat) return std::nullopt;
    return Option{std::move(choice), estimate};
}

std::vector<Planner::Option> Planner::optionsIn(const Position& position, bool doomed) {
    std::vector<Option> options;
    const std::int64_t enough = m_deductions + deductionsPerPosition;
    const auto survey = std::make_unique<Survey>(m_clues, position);
    for (Choice& choice : choicesIn(*survey)) {
        constexpr double widestMargin = 1.4;
        double toBeat = options.empty() ? HUGE_VAL : widestMargin * options[0].estimate;
        if (sizeOf(options) == optionsKept) toBeat = std::min(toBeat, options.back().estimate);
        auto option = weigh(position, std::move(choice), doomed, toBeat);
        if (!option) continue;
        const auto place = std::ranges::upper_bound(options, option->estimate, {}, &Option::estimate);
        // An equal guess nearly always means the same cases by another name.
        if (place != options.begin() && (place - 1)->estimate == option->estimate) continue;
        options.insert(place, std::move(*option));
        if (sizeOf(options) > optionsKept) options.pop_back();
        if (m_deductions > enough) break;
    }
    return options;
}

/// The cost of the best tree found, or `bound` or more if none is below it. `reach` is how far down the ranking the
/// splits along any one branch may lie, in total.
int Planner::costFrom(const Position& position, bool doomed, int reach, int bound) {
    const auto [entry, isNew] = m_nodes.try_emplace(position.hash());
    Node& node = entry->second;
    if (isNew) node.options = optionsIn(position, doomed);
    if (node.reach >= reach && (node.best >= 0 || node.atLeast >= bound)) return node.cost;
    for (int i = 0; i <= reach && i < sizeOf(node.options); ++i) {
        if (m_control.shouldStop() || (reach > 0 && m_deductions > m_budget && node.best >= 0)) break;
        const int toBeat = std::min(bound, node.cost);
        const int cost = costOf(position, node.options[i].choice, doomed, reach - i, toBeat);
        if (cost >= toBeat) continue;
        node.cost = cost;
        node.best = i;
    }
    node.reach = reach;
    node.atLeast = bound;
    return node.cost;
}

int Planner::costOf(const Position& position, const Choice& choice, bool doomed, int reach, int bound) {
    int cost = costOfASplit + costOfACase * choice.failing();
    // Proofs nest deeply, so positions stay off the stack.
    const auto next = std::make_unique<Position>(position);
    for (int i = 0; i <= choice.failing() && cost < bound; ++i) {
        *next = position;
        if (i < choice.failing())
            choice.cases[i].applyTo(*next);
        else
            choice.concludeIn(*next);
        cost += costAfter(*next, doomed || i < choice.failing(), reach, bound - cost);
    }
    return cost;
}

/// The same from a position that may have direct steps left.
int Planner::costAfter(const Position& supposed, bool doomed, int reach, int bound) {
    if (const auto known = m_refutations.find(supposed.hash()); known != m_refutations.end()) return known->second;
    const auto end = std::make_unique<Position>(supposed);
    auto [script, breaks] = m_shortener.walk(*end);
    // Taking steps one by one, and pruning them, are each as much work as a few deductions.
    m_deductions += breaks ? 7 : 2;
    // The prover's polish will take about a seventh off a pruned script.
    if (breaks)
        return m_refutations[supposed.hash()] = effortOf(m_shortener.polished(supposed, std::move(script), 0)) * 6 / 7;
    // A split inside a case needs about a third of the steps before it.
    const int cost = effortOf(script) / (doomed ? 3 : 1);
    if (!doomed && (reachesGoal(*end) || end->openCells() > mostOpenToPlanAhead)) return cost;
    constexpr int leastForASplit = 10;
    return cost + (cost + leastForASplit < bound ? costFrom(*end, doomed, reach, bound - cost) : leastForASplit);
}

std::optional<Plan> Planner::plan(const Position& position, bool doomed) {
    costFrom(position, doomed, 0, greatestCost);
    const Node& node = m_nodes.at(position.hash());
    // A long proof has the most to gain, so the first plan decides how much work the board deserves.
    constexpr int ordinaryCost = 280;
    if (m_budget == 0)
        m_budget = m_deductions + polishBudget * std::clamp(node.cost / ordinaryCost, 1, 8) * m_percentOfBudget /
                                      std::max(100, m_clues.puzzle.givens.size());
    for (int reach = node.reach + 1; reach <= greatestReach && m_deductions < m_budget; ++reach)
        costFrom(position, doomed, reach, greatestCost);
    if (node.best < 0 || m_control.shouldStop()) return std::nullopt;
    return Plan{node.options[node.best].choice, node.cost};
}

} // namespace gridwright::battleships
