#include "solver/battleships/proof/prover.h"

#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <memory>

namespace gridwright::battleships {
namespace {

/// Past this many open cells a tree is slow to plan, and what-ifs are taken as they are found.
constexpr int mostOpenToPlanFirst = 200;

bool nests(const Step& step) {
    return std::ranges::any_of(step.cases, [](const Case& branch) { return leafCases(branch.steps) > 0; });
}

} // namespace

Prover::Prover(const Clues& clues, const Position* goal, const Control& control)
    : m_clues(clues), m_goal(goal), m_control(control), m_planner(clues, goal, control),
      m_ages(clues.puzzle.width(), clues.puzzle.height()) {}

std::optional<Step> Prover::splitStep(const Position& position) {
    m_ages = Ages(m_ages.width(), m_ages.height());
    if (position.openCells() > mostOpenToPlanFirst)
        if (auto step = unnestedStep(position, Planner::mostLeaves)) return step;
    const auto plan = m_planner.plan(position, !m_goal);
    if (!plan) return m_control.shouldStop() ? std::nullopt : unnestedStep(position, Planner::mostLeaves);
    auto step = carryOut(position, plan->choice);
    // A short proof reads better flat, if that makes it no longer.
    constexpr int shortProof = 4;
    if (step && m_goal && nests(*step) && plan->leaves <= shortProof)
        if (auto flat = unnestedStep(position, plan->leaves)) return flat;
    return step;
}

/// A step whose cases need only direct steps. Below `Planner::mostLeaves`, the rest of the proof must fit too.
std::optional<Step> Prover::unnestedStep(const Position& position, int mostLeaves) {
    std::vector<Choice> choices = choicesIn(Survey(m_clues, position));
    for (std::size_t tried = 0; tried < choices.size() && !m_control.shouldStop(); ++tried) {
        Choice& choice = choices[m_sweep++ % choices.size()];
        if (sizeOf(choice.cases) > mostLeaves) continue;
        bool refuted = false;
        const auto agreed = agreementOf(m_clues, position, choice, refuted, m_control);
        if (!agreed || (!refuted && agreed->openCells() == position.openCells())) continue;
        if (Position end = *agreed; mostLeaves < Planner::mostLeaves && deduce(m_clues, end) && !reachesGoal(end)) {
            const int leavesLeft = mostLeaves - sizeOf(choice.cases);
            const auto rest = leavesLeft > 0 ? m_planner.plan(end, false) : std::nullopt;
            if (!rest || rest->leaves > leavesLeft) continue;
        }
        const auto survivors = std::ranges::stable_partition(choice.cases, [&](const Supposition& supposed) {
            Position next = position;
            supposed.applyTo(next);
            return !deduce(m_clues, next);
        });
        if (sizeOf(survivors) <= choice.holding) return carryOut(position, choice);
        if (Step step = eitherWay(position, choice, *agreed); !step.ship.empty() || !step.water.empty()) return step;
    }
    return std::nullopt;
}

Step Prover::eitherWay(const Position& position, const Choice& choice, const Position& agreed) {
    Step step{Technique::EitherWay, Breach::None, {}, {}, choice.premises(Survey(m_clues, position), &m_ages), {}};
    std::vector<Cell> wanted;
    for (const Cell cell : cellsOf(m_ages))
        if (position.at(cell) != agreed.at(cell)) wanted.push_back(cell);
    for (const Supposition& supposed : choice.cases) {
        step.cases.push_back(workThrough(position, supposed, false, wanted).value());
        Case shown = step.cases.back();
        if (shown.refuted) continue;
        // Claim only what the steps shown do reach.
        Position end = position;
        take(shown, end);
        for (Step& inner : shown.steps)
            take(inner, end);
        std::erase_if(wanted, [&](Cell cell) { return end.at(cell) != agreed.at(cell); });
    }
    for (const Cell cell : wanted)
        (agreed.at(cell) == Mark::Ship ? step.ship : step.water).push_back(cell);
    return step;
}

std::optional<Step> Prover::carryOut(const Position& position, const Choice& choice) {
    Step step;
    step.because = choice.premises(*std::make_unique<Survey>(m_clues, position), &m_ages);
    const int failing = sizeOf(choice.cases) - choice.holding;
    for (int i = 0; i < sizeOf(choice.cases); ++i) {
        if (i >= failing) {
            const Case holding = choice.cases[i].asCase(m_clues.puzzle);
            append(step.ship, holding.ship);
            append(step.water, holding.water);
        } else if (auto branch = workThrough(position, choice.cases[i], true)) {
            step.cases.push_back(std::move(*branch));
        } else {
            return std::nullopt;
        }
    }
    step.technique = nests(step) ? Technique::CasesWithinCases : Technique::WhatIf;
    return step;
}

std::optional<Case> Prover::workThrough(const Position& position, const Supposition& supposed, bool toTheEnd,
                                        const std::vector<Cell>& wanted) {
    Case branch = supposed.asCase(m_clues.puzzle);
    const auto now = std::make_unique<Position>(position);
    note(branch.ship, branch.water, *now);
    const auto start = std::make_unique<Position>(*now);
    while (!branch.refuted) {
        std::optional<Step> step = findDirectStep(m_clues, *now, &m_ages);
        if (!step && !toTheEnd) break;
        if (!step)
            if (const auto plan = m_planner.plan(*now, true)) step = carryOut(*now, plan->choice);
        if (!step || (toTheEnd && m_control.shouldStop())) return std::nullopt;
        note(step->ship, step->water, *now);
        branch.refuted = step->breach != Breach::None;
        branch.steps.push_back(std::move(*step));
    }
    trim(branch, *start, branch.refuted ? std::vector<Cell>{} : wanted);
    return branch;
}

void Prover::note(const std::vector<Cell>& ship, const std::vector<Cell>& water, Position& position) {
    ++m_clock;
    for (const Mark mark : {Mark::Ship, Mark::Water})
        for (const Cell cell : mark == Mark::Ship ? ship : water)
            if (position.at(cell) == Mark::Open) {
                position.decide(cell, mark);
                m_ages[cell] = m_clock;
            }
}

} // namespace gridwright::battleships
