#include "solver/battleships/proof/plainest.h"
#include "solver/battleships/proof/prover.h"
#include "solver/battleships/proof/rank.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/battleships/techniques/reasons.h"
#include "solver/core/cells.h"

#include <stdexcept>

namespace gridwright::battleships {
namespace {

class Explainer {
public:
    Explainer(const Puzzle& puzzle, const Marks& marks, const Control& control,
              const std::function<void(const Step&)>& onStep)
        : m_clues(puzzle), m_marked(withMarks(puzzle, marks)), m_control(control), m_onStep(onStep),
          m_position(givenMarks(m_marked)), m_openAtFirst(m_position.openCells()) {}

    Proof run() {
        // Direct steps need no solution to steer by, so they are shown while the exact solver is still to run.
        deduceDirectly();
        m_proof.verdict = solve(m_marked, m_control.quiet());
        if (m_broken) m_proof.verdict.status = Status::None;
        if (m_proof.verdict.status == Status::GaveUp) return std::move(m_proof);
        if (m_proof.verdict.status != Status::None) {
            const auto forced = forcedCells(m_marked, m_proof.verdict, m_control);
            if (!forced.isKnown()) return std::move(m_proof);
            m_goal.emplace(forced.value());
        }
        Prover prover(m_clues, m_position, goal(), m_control);
        while (!m_broken && !prover.reachesGoal(m_position)) {
            std::optional<Step> step = m_control.shouldStop() ? std::nullopt : prover.splitStep(m_position);
            if (!step) {
                add(searchStep());
                return std::move(m_proof);
            }
            if (!m_beforeCases) m_beforeCases = m_position;
            add(std::move(*step));
            deduceDirectly();
        }
        m_proof.rank = rank();
        return std::move(m_proof);
    }

private:
    const Position* goal() const { return m_goal ? &*m_goal : nullptr; }

    void deduceDirectly() {
        while (!m_broken && !m_control.shouldStop()) {
            std::optional<Step> step = findDirectStep(m_clues, m_position);
            if (!step) return;
            add(std::move(*step));
        }
    }

    void add(Step step) {
        settle(step, m_position);
        m_broken = step.breach != Breach::None;
        if (m_onStep) m_onStep(step);
        m_proof.steps.push_back(std::move(step));
        m_control.report(1 - static_cast<double>(m_position.openCells()) / std::max(1, m_openAtFirst));
    }

    Step searchStep() const {
        Step step;
        if (!m_goal) step.breach = Breach::EveryCaseFails;
        for (const Cell cell : cellsOf(m_clues.puzzle.givens))
            if (m_goal && m_goal->at(cell) != Mark::Open)
                (m_goal->at(cell) == Mark::Ship ? step.ship : step.water).push_back(cell);
        return step;
    }

    /// Outside its cases the proof takes the simplest step each time. Whether it nests them says nothing of the rank.
    Rank rank() {
        if (m_beforeCases) {
            const Known<bool> flat = finishes(m_clues, *m_beforeCases, goal(), Rank::Commodore, m_control);
            if (!flat.isKnown()) return Rank::Unrated;
            return flat.value() ? Rank::Commodore : Rank::Admiral;
        }
        Rank hardest = Rank::Seaman;
        for (const Step& step : m_proof.steps)
            hardest = std::max(hardest, rankOf(step.technique));
        return hardest;
    }

    Clues m_clues;
    /// The board with the starting marks as givens, for the exact solver.
    Puzzle m_marked;
    const Control& m_control;
    const std::function<void(const Step&)>& m_onStep;
    Position m_position;
    int m_openAtFirst;
    std::optional<Position> m_goal;
    std::optional<Position> m_beforeCases;
    bool m_broken = false;
    Proof m_proof;
};

void requireMarksFor(const Puzzle& puzzle, const Marks& marks) {
    requireWellFormed(puzzle);
    if (marks.width() != puzzle.width() || marks.height() != puzzle.height())
        throw std::invalid_argument("the marks are not the size of the board");
}

} // namespace

Proof explain(const Puzzle& puzzle, const Control& control, const std::function<void(const Step&)>& onStep) {
    requireWellFormed(puzzle);
    return Explainer(puzzle, givenMarks(puzzle), control, onStep).run();
}

Proof explainFrom(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    requireMarksFor(puzzle, marks);
    return Explainer(puzzle, marks, control, {}).run();
}

Known<std::vector<Step>> refutationOf(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    requireMarksFor(puzzle, marks);
    const Puzzle marked = withMarks(puzzle, marks);
    const Verdict verdict = solve(marked, control.quiet());
    if (verdict.solution) return std::vector<Step>();
    if (verdict.status == Status::GaveUp) return notKnown;
    const Clues clues(puzzle);
    Position position(givenMarks(marked));
    auto steps = Prover(clues, position, nullptr, control).refutationOf(position);
    if (!steps) return std::vector<Step>{{Technique::Search, Breach::EveryCaseFails, {}, {}, {}, {}}};
    for (Step& step : *steps)
        settle(step, position);
    return std::move(*steps);
}

Known<std::optional<Step>> whyNot(const Puzzle& puzzle, const Marks& marks, Case guess, const Control& control) {
    requireMarksFor(puzzle, marks);
    Position supposed(givenMarks(withMarks(puzzle, marks)));
    take(guess, supposed);
    Known<std::vector<Step>> steps = refutationOf(puzzle, supposed.marks(), control);
    if (!steps.isKnown()) return notKnown;
    if (steps->empty()) return std::nullopt;
    guess.steps = std::move(steps).value();
    guess.refuted = true;
    Step step;
    step.technique = leafCases(guess.steps) > 0 ? Technique::CasesWithinCases : Technique::WhatIf;
    if (!guess.berth && guess.ship.size() + guess.water.size() == 1) {
        step.ship = guess.water;
        step.water = guess.ship;
    }
    attachReason(step.because, reasons::Guess{});
    step.cases.push_back(std::move(guess));
    return step;
}

bool showsAllThatIsForced(const Proof& proof) {
    return proof.rank != Rank::Unrated || (!proof.steps.empty() && proof.steps.back().technique == Technique::Search);
}

std::optional<Step> nextStep(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    Known<std::optional<Step>> step = stepFrom(puzzle, marks, control);
    return step.isKnown() ? std::move(step).value() : std::nullopt;
}

Known<std::optional<Step>> stepFrom(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    requireMarksFor(puzzle, marks);
    const Clues clues(puzzle);
    const Puzzle marked = withMarks(puzzle, marks);
    Position position(givenMarks(marked));
    std::optional<Step> step = plainestDirectStep(clues, position);
    if (!step) {
        const Verdict verdict = solve(marked, control);
        if (verdict.status == Status::GaveUp) return notKnown;
        if (verdict.status == Status::None) return std::nullopt;
        const auto forced = forcedCells(marked, verdict, control);
        if (!forced.isKnown()) return notKnown;
        const Position goal(forced.value());
        Prover prover(clues, position, &goal, control);
        if (prover.reachesGoal(position)) return std::nullopt;
        step = prover.cheapestSplit(position);
        for (const Cell cell : cellsOf(marks))
            if (!step && position.at(cell) != goal.at(cell))
                (goal.at(cell) == Mark::Ship ? step.emplace().ship : step.emplace().water).push_back(cell);
    }
    settle(*step, position);
    return step;
}

} // namespace gridwright::battleships
