#include "solver/battleships/proof/prover.h"
#include "solver/battleships/proof/rank.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <stdexcept>

namespace gridwright::battleships {
namespace {

class Explainer {
public:
    Explainer(const Puzzle& puzzle, const Control& control, const std::function<void(const Step&)>& onStep)
        : m_clues(puzzle), m_control(control), m_onStep(onStep), m_position(givenMarks(puzzle)),
          m_openAtFirst(m_position.openCells()) {}

    Proof run() {
        // Direct steps need no solution to steer by, so they are shown while the exact solver is still to run.
        deduceDirectly();
        m_proof.verdict = solve(m_clues.puzzle, m_control.quiet());
        if (m_broken) m_proof.verdict.status = Status::None;
        if (m_proof.verdict.status == Status::GaveUp) return std::move(m_proof);
        if (m_proof.verdict.status != Status::None) {
            const auto forced = forcedCells(m_clues.puzzle, m_proof.verdict, m_control);
            if (!forced.isKnown()) return std::move(m_proof);
            m_goal.emplace(forced.value());
        }
        Prover prover(m_clues, goal(), m_control);
        while (!m_broken && !prover.reachesGoal(m_position)) {
            std::optional<Step> step = m_control.shouldStop() ? std::nullopt : prover.splitStep(m_position);
            if (!step) {
                add(searchStep());
                return std::move(m_proof);
            }
            if (step->technique == Technique::CasesWithinCases && !m_beforeNesting) m_beforeNesting = m_position;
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

    /// The proof takes the simplest direct step each time, so only its nesting can overstate the rank.
    Rank rank() {
        if (m_beforeNesting) {
            const Known<bool> flat = finishes(m_clues, *m_beforeNesting, goal(), Rank::Commodore, m_control);
            if (!flat.isKnown()) return Rank::Unrated;
            return flat.value() ? Rank::Commodore : Rank::Admiral;
        }
        Rank hardest = Rank::Seaman;
        for (const Step& step : m_proof.steps)
            hardest = std::max(hardest, rankOf(step.technique));
        return hardest;
    }

    Clues m_clues;
    const Control& m_control;
    const std::function<void(const Step&)>& m_onStep;
    Position m_position;
    int m_openAtFirst;
    std::optional<Position> m_goal;
    std::optional<Position> m_beforeNesting;
    bool m_broken = false;
    Proof m_proof;
};

} // namespace

Proof explain(const Puzzle& puzzle, const Control& control, const std::function<void(const Step&)>& onStep) {
    requireWellFormed(puzzle);
    return Explainer(puzzle, control, onStep).run();
}

bool showsAllThatIsForced(const Proof& proof) {
    return proof.rank != Rank::Unrated || (!proof.steps.empty() && proof.steps.back().technique == Technique::Search);
}

std::optional<Step> nextStep(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    Known<std::optional<Step>> step = stepFrom(puzzle, marks, control);
    return step.isKnown() ? std::move(step).value() : std::nullopt;
}

Known<std::optional<Step>> stepFrom(const Puzzle& puzzle, const Marks& marks, const Control& control) {
    requireWellFormed(puzzle);
    if (marks.width() != puzzle.width() || marks.height() != puzzle.height())
        throw std::invalid_argument("the marks are not the size of the board");
    const Clues clues(puzzle);
    const Puzzle marked = withMarks(puzzle, marks);
    Position position(givenMarks(marked));
    std::optional<Step> step = findDirectStep(clues, position);
    if (!step) {
        const Verdict verdict = solve(marked, control);
        if (verdict.status == Status::GaveUp) return notKnown;
        if (verdict.status == Status::None) return std::nullopt;
        const auto forced = forcedCells(marked, verdict, control);
        if (!forced.isKnown()) return notKnown;
        const Position goal(forced.value());
        Prover prover(clues, &goal, control);
        if (prover.reachesGoal(position)) return std::nullopt;
        step = prover.splitStep(position);
        for (const Cell cell : cellsOf(marks))
            if (!step && position.at(cell) != goal.at(cell))
                (goal.at(cell) == Mark::Ship ? step.emplace().ship : step.emplace().water).push_back(cell);
    }
    settle(*step, position);
    return step;
}

} // namespace gridwright::battleships
