#include "solver/battleships/proof/prover.h"

#include "solver/battleships/proof/plainest.h"
#include "solver/battleships/proof/trim.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// Past this many open cells a tree is slow to plan, and what-ifs are taken as they are found.
constexpr int mostOpenToPlanFirst = 200;
/// How many other orders are tried for each case: of a whole proof, and of a step that is asked for by itself.
constexpr int triesInAProof = 60;
constexpr int triesInAnAnswer = 100;

/// As the planner counts it.
int costOf(const Step& step) { return effortOf({&step, 1}) + Planner::costOfACase * sizeOf(step.cases); }

/// Whether it goes through a whole list only to say that some of it fails.
bool isRoundabout(const Step& step) {
    return step.technique == Technique::EitherWay &&
           std::ranges::all_of(step.cases, [](const Case& branch) { return branch.refuted || branch.steps.empty(); });
}

/// Keeps the first of the cheapest steps that it is offered. Their parts count as well as their effort.
class Cheapest {
public:
    Cheapest(const Puzzle& puzzle, const Position& position) : m_puzzle(puzzle), m_position(position) {}

    void consider(std::optional<Step> step) {
        if (!step) return;
        const int price = costOf(*step) + lengthToRead(m_puzzle, m_position, *step);
        if (m_step && price >= m_price) return;
        m_step = std::move(step);
        m_price = price;
    }
    std::optional<Step> take() { return std::move(m_step); }

private:
    const Puzzle& m_puzzle;
    const Position& m_position;
    std::optional<Step> m_step;
    int m_price = 0;
};

} // namespace

Prover::Prover(const Clues& clues, const Position& start, const Position* goal, const Control& control)
    : m_clues(clues), m_control(control), m_goal(goal), m_shortener(clues, start, control),
      m_planner(clues, goal, m_shortener, control) {}

std::optional<Step> Prover::splitStep(const Position& position) {
    if (position.openCells() > mostOpenToPlanFirst)
        if (auto step = cheapestUnnested(position, 1)) return step;
    const auto plan = m_planner.plan(position, !m_goal);
    if (!plan) return cheapestUnnested(position, 1);
    m_wholeCost = std::max(m_wholeCost, plan->cost);
    auto step = carryOut(position, plan->choice, triesInAProof);
    // A short proof reads better flat, even at a third more effort.
    constexpr int shortProof = 120;
    constexpr int mostFlatTried = 8;
    if (!step || !m_goal || step->technique != Technique::CasesWithinCases || m_wholeCost > shortProof) return step;
    for (int tried = 0; tried < mostFlatTried; ++tried) {
        auto flat = cheapestUnnested(position, 1);
        if (!flat) break;
        if (!isRoundabout(*flat) && finishesWithin(position, *flat, plan->cost * 4 / 3)) return flat;
    }
    return step;
}

bool Prover::finishesWithin(const Position& position, Step flat, int mostCost) {
    Position end = position;
    take(flat, end);
    const int cost = costOf(flat) + effortOf(m_shortener.walk(end).script);
    if (reachesGoal(end)) return cost <= mostCost;
    const auto rest = m_planner.plan(end, false);
    return rest && cost + rest->cost <= mostCost;
}

std::optional<Step> Prover::cheapestSplit(const Position& position) {
    const int mostTried = position.openCells() > mostOpenToPlanFirst ? 8 : 200;
    if (auto step = cheapestUnnested(position, mostTried)) return step;
    // A player's marks can hide a what-if that the rank of the board counts on.
    Clues unreserved = m_clues;
    unreserved.holdsBack = false;
    if (auto step = Prover(unreserved, position, m_goal, m_control).cheapestUnnested(position, mostTried)) return step;
    return cheapestNested(position);
}

/// Of the first `mostTried` splits whose cases need only direct steps.
std::optional<Step> Prover::cheapestUnnested(const Position& position, int mostTried) {
    struct Candidate {
        int cost = 0;
        Choice choice;
        Position agreed;
    };
    std::vector<Candidate> candidates;
    const std::vector<Choice> choices = choicesIn(Survey(m_clues, position));
    for (std::size_t seen = 0; seen < choices.size() && sizeOf(candidates) < mostTried; ++seen) {
        const Choice& choice = choices[m_sweep++ % choices.size()];
        bool refuted = false;
        const auto agreed = agreementOf(m_clues, position, choice, refuted, m_control);
        if (m_control.shouldStop()) return std::nullopt;
        if (!agreed || (!refuted && agreed->openCells() == position.openCells())) continue;
        if (const auto step = unnestedStep(position, choice, *agreed, 0))
            candidates.push_back({costOf(*step), choice, *agreed});
    }
    constexpr std::size_t mostPolished = 8;
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    Cheapest best(m_clues.puzzle, position);
    for (const Candidate& one : std::span(candidates).first(std::min(mostPolished, candidates.size())))
        best.consider(unnestedStep(position, one.choice, one.agreed, triesInAProof));
    return best.take();
}

/// Tries the cells whose wrong mark leaves the fewest open, as those cases have the least left to split.
std::optional<Step> Prover::cheapestNested(const Position& position) {
    std::vector<std::pair<int, Choice>> candidates;
    for (Choice& choice : choicesIn(Survey(m_clues, position))) {
        if (choice.split != Split::Cell || m_goal->at(choice.cell) == Mark::Open) continue;
        if (!choice.cases[0].failsIn(*m_goal)) std::swap(choice.cases[0], choice.cases[1]);
        Position end = position;
        choice.cases[0].applyTo(end);
        deduce(m_clues, end);
        candidates.emplace_back(end.openCells(), std::move(choice));
        if (m_control.shouldStop()) return std::nullopt;
    }
    constexpr std::size_t mostPlanned = 8;
    std::ranges::stable_sort(candidates, {}, &std::pair<int, Choice>::first);
    Cheapest best(m_clues.puzzle, position);
    for (const auto& [open, choice] : std::span(candidates).first(std::min(mostPlanned, candidates.size()))) {
        m_planner.renewBudget();
        best.consider(carryOut(position, choice, triesInAProof));
    }
    return best.take();
}

std::optional<Step> Prover::unnestedStep(const Position& position, const Choice& choice, const Position& agreed,
                                         int tries) {
    Choice sorted = choice;
    const auto survivors = std::ranges::stable_partition(sorted.cases, [&](const Supposition& supposed) {
        Position next = position;
        supposed.applyTo(next);
        return m_shortener.walk(next).arrives;
    });
    if (sizeOf(survivors) <= choice.holding) return carryOut(position, sorted, tries);
    constexpr int mostAims = 6;
    Cheapest best(m_clues.puzzle, position);
    int aims = 0;
    for (const Cell cell : cellsOf(m_clues.puzzle.givens))
        if (position.at(cell) != agreed.at(cell) && aims++ < mostAims)
            best.consider(eitherWay(position, choice, {cell, agreed.at(cell)}, tries));
    return best.take();
}

/// Takes each case as far as the aim, and claims all that they then agree on.
std::optional<Step> Prover::eitherWay(const Position& position, const Choice& choice, Aim aim, int tries) {
    Step step{Technique::EitherWay, Breach::None, {}, {}, choice.premises(Survey(m_clues, position)), {}};
    std::vector<Position> ends;
    for (const Supposition& supposed : choice.cases) {
        Position start = position;
        supposed.applyTo(start);
        Position end = start;
        auto [script, arrives] = m_shortener.walk(end, aim);
        if (!arrives) return std::nullopt;
        Case& branch = step.cases.emplace_back(supposed.asCase(m_clues.puzzle));
        branch.steps = stepsOf(m_clues, start, m_shortener.polished(start, std::move(script), tries, aim));
        branch.refuted = !branch.steps.empty() && branch.steps.back().breach != Breach::None;
        if (branch.refuted) continue;
        for (Step inner : branch.steps)
            take(inner, start);
        ends.push_back(start);
    }
    if (sizeOf(ends) < 2) return std::nullopt;
    for (const Cell cell : cellsOf(m_clues.puzzle.givens)) {
        const Mark mark = ends[0].at(cell);
        if (mark != position.at(cell) &&
            std::ranges::all_of(ends, [&](const Position& end) { return end.at(cell) == mark; }))
            (mark == Mark::Ship ? step.ship : step.water).push_back(cell);
    }
    return step;
}

std::optional<Step> Prover::carryOut(const Position& position, const Choice& choice, int tries) {
    const auto move = forkOn(position, choice, tries);
    if (!move) return std::nullopt;
    return std::move(stepsOf(m_clues, position, {*move}).front());
}

std::optional<Move> Prover::forkOn(const Position& position, const Choice& choice, int tries) {
    auto fork = std::make_shared<Fork>(Fork{choice, {}});
    const std::span failing = std::span(fork->choice.cases).first(choice.failing());
    // In the order in which the board is read.
    std::ranges::sort(failing, {}, [](const Supposition& supposed) { return cellsIn(supposed.line, supposed.ship); });
    for (const Supposition& supposed : failing) {
        const auto next = std::make_unique<Position>(position);
        supposed.applyTo(*next);
        auto refutation = refute(*next, tries);
        if (!refutation) return std::nullopt;
        fork->refutations.push_back(std::move(*refutation));
    }
    return Move{Technique::WhatIf, 0, {}, std::move(fork)};
}

/// Deduces directly, splits where that stalls, and then drops the steps that the split turns out not to need.
std::optional<Script> Prover::refute(const Position& position, int tries) {
    if (m_control.shouldStop()) return std::nullopt;
    const auto now = std::make_unique<Position>(position);
    auto [script, breaks] = m_shortener.walk(*now);
    if (breaks) return m_shortener.polished(position, std::move(script), tries);
    const auto plan = m_planner.plan(*now, true);
    const auto fork = plan ? forkOn(*now, plan->choice, tries) : std::nullopt;
    if (!fork) return std::nullopt;
    plan->choice.concludeIn(*now);
    const auto rest = refute(*now, tries);
    if (!rest) return std::nullopt;
    const int direct = sizeOf(script);
    script.push_back(*fork);
    append(script, *rest);
    return m_shortener.pruned(position, std::move(script), direct);
}

std::optional<std::vector<Step>> Prover::refutationOf(const Position& position) {
    const auto script = refute(position, triesInAnAnswer);
    if (!script) return std::nullopt;
    return stepsOf(m_clues, position, *script);
}

} // namespace gridwright::battleships
