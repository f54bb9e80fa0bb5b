#include "solver/battleships/proof/prover.h"

#include "solver/battleships/proof/cheapest.h"
#include "solver/battleships/proof/trim.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// Past this many open cells a tree is slow to plan, and what-ifs are taken as they are found.
constexpr int mostOpenToPlanFirst = 200;
/// How many other orders are tried for each case: of a whole proof, and of a step that is asked for by itself.
constexpr int triesInAProof = 60;
constexpr int triesInAnAnswer = 100;

/// Whether it goes through a whole list only to say that some of it fails.
bool isRoundabout(const Step& step) {
    return step.technique == Technique::EitherWay &&
           std::ranges::all_of(step.cases, [](const Case& branch) { return branch.refuted || branch.steps.empty(); });
}

/// The choices with the lowest numbers, lowest first.
std::vector<Choice> lowestOf(std::vector<std::pair<int, Choice>> numbered, int most) {
    std::ranges::stable_sort(numbered, {}, &std::pair<int, Choice>::first);
    std::vector<Choice> lowest;
    for (auto& [number, choice] : std::span(numbered).first(std::min(most, sizeOf(numbered))))
        lowest.push_back(std::move(choice));
    return lowest;
}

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
    constexpr int mostPolished = 12;
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    Cheapest best(m_clues.puzzle, position);
    best.race(std::min(mostPolished, sizeOf(candidates)), triesInAProof, [&](int number, int tries) {
        return unnestedStep(position, candidates[number].choice, candidates[number].agreed, tries);
    });
    return best.take();
}

/// Splits on the cells whose wrong mark leaves the fewest open, as those cases have the least left to split.
std::vector<Choice> Prover::mostTellingCells(const Position& position) const {
    std::vector<std::pair<int, Choice>> candidates;
    for (Choice& choice : choicesIn(Survey(m_clues, position))) {
        if (choice.split != Split::Cell || m_goal->at(choice.cell) == Mark::Open) continue;
        if (!choice.cases[0].failsIn(*m_goal)) std::swap(choice.cases[0], choice.cases[1]);
        Position end = position;
        choice.cases[0].applyTo(end);
        deduce(m_clues, end);
        candidates.emplace_back(end.openCells(), std::move(choice));
        if (m_control.shouldStop()) return {};
    }
    constexpr int mostPlanned = 14;
    return lowestOf(std::move(candidates), mostPlanned);
}

std::optional<Step> Prover::cheapestNested(const Position& position) {
    // The first tree of each is a fair guide, and is given up once it costs a third more than the best.
    std::vector<std::pair<int, Choice>> planned;
    int bound = Planner::greatestCost;
    for (Choice& choice : mostTellingCells(position)) {
        // On a large board one tree can take seconds, and a good hint soon beats a better one too late.
        constexpr int mostDeductions = 100'000;
        if (bound < Planner::greatestCost && m_planner.deductions() > mostDeductions) break;
        Position supposed = position;
        choice.cases[0].applyTo(supposed);
        const int cost = m_planner.firstCostOfRefuting(supposed, bound);
        bound = std::min(bound, cost + cost / 3 + 1);
        planned.emplace_back(cost, std::move(choice));
    }
    std::erase_if(planned, [&](const auto& one) { return one.first >= bound; });
    constexpr int mostPolished = 3;
    const std::vector<Choice> choices = lowestOf(std::move(planned), mostPolished);
    Cheapest best(m_clues.puzzle, position);
    best.race(sizeOf(choices), triesInAProof, [&](int number, int tries) {
        constexpr int percentOfAProof = 25;
        m_planner.renewBudget(percentOfAProof * tries / triesInAProof);
        return carryOut(position, choices[number], tries);
    });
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
            best.consider(eitherWay(position, choice, {cell, agreed.at(cell)}, tries, best.priceToBeat()));
    return best.take();
}

/// Takes each case as far as the aim, and claims all that they then agree on. Gives up if that must cost `tooDear`.
std::optional<Step> Prover::eitherWay(const Position& position, const Choice& choice, Aim aim, int tries, int tooDear) {
    Step step{Technique::EitherWay, Breach::None, {}, {}, choice.premises(Survey(m_clues, position)), {}};
    std::vector<Position> ends;
    // Each case and each step is at least one page.
    int leastPrice = costOf(step) + (Planner::costOfACase + 1) * sizeOf(choice.cases);
    for (const Supposition& supposed : choice.cases) {
        Position start = position;
        supposed.applyTo(start);
        Position end = start;
        auto [script, arrives] = m_shortener.walk(end, aim);
        if (!arrives) return std::nullopt;
        Case& branch = step.cases.emplace_back(supposed.asCase(m_clues.puzzle));
        branch.steps = stepsOf(m_clues, start, m_shortener.polished(start, std::move(script), tries, aim));
        leastPrice += effortOf(branch.steps) + sizeOf(branch.steps);
        if (leastPrice >= tooDear) return std::nullopt;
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
