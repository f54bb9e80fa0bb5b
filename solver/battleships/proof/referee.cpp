#include "gridwright/unstable/battleships_analysis.h"

#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

bool agrees(const Marks& marks, const std::optional<Marks>& solution) {
    return solution && std::ranges::equal(marks, *solution,
                                          [](Mark mark, Mark truth) { return mark == Mark::Open || mark == truth; });
}

} // namespace

Referee::Referee(Puzzle puzzle, const Control& control)
    : m_puzzle(std::move(puzzle)), m_control(control.quiet()), m_verdict(solve(m_puzzle, m_control)) {}

Known<std::optional<Marks>> Referee::completionOf(const Marks& marks) {
    if (agrees(marks, m_verdict.solution)) return m_verdict.solution;
    if (m_verdict.status == Status::Unique || m_verdict.status == Status::None) return std::nullopt;
    const Verdict found = solve(withMarks(m_puzzle, marks), m_control);
    if (!found.solution && found.status == Status::GaveUp) return notKnown;
    if (found.solution) m_verdict.solution = found.solution;
    return found.solution;
}

Known<bool> Referee::canComplete(const Marks& marks) {
    const auto completion = completionOf(marks);
    if (!completion.isKnown()) return notKnown;
    return completion->has_value();
}

Known<Marks> Referee::withoutMistakes(Marks marks) {
    const Known<bool> sound = canComplete(marks);
    if (!sound.isKnown()) return notKnown;
    if (sound.value() || !m_verdict.solution) return marks;
    for (int cell = 0; cell < marks.size(); ++cell)
        if (marks[cell] != (*m_verdict.solution)[cell]) marks[cell] = Mark::Open;
    return marks;
}

Known<std::vector<std::pair<Cell, Judgement>>> judgeMove(const Puzzle& puzzle, Referee& referee, const Marks& before,
                                                         const Marks& after) {
    const Clues clues(puzzle);
    const Known<Marks> soundBefore = referee.withoutMistakes(before);
    if (!soundBefore.isKnown()) return notKnown;
    Marks sound = soundBefore.value();
    const Position start(sound);
    Position position = start;
    Case walk;
    std::vector<std::pair<Cell, Judgement>> judged;
    for (const Cell cell : cellsOf(after)) {
        if (after[cell] == Mark::Open || after[cell] == before[cell]) continue;
        Judgement& judgement = judged.emplace_back(cell, Judgement{}).second;
        const Mark known = std::exchange(sound[cell], after[cell]);
        const Known<bool> possible = referee.canComplete(sound);
        if (!possible.isKnown()) return notKnown;
        if (!possible.value()) {
            sound[cell] = known;
            judgement.kind = Judgement::Kind::Wrong;
            continue;
        }
        while (position.at(cell) == Mark::Open) {
            std::optional<Step> step = findDirectStep(clues, position);
            if (!step || step->breach != Breach::None) break;
            walk.steps.push_back(*step);
            take(*step, position);
        }
        if (position.at(cell) == Mark::Open) {
            Position contrary = position;
            contrary.decide(cell, oppositeOf(after[cell]));
            judgement = {deduce(clues, contrary) ? Judgement::Kind::Guessed : Judgement::Kind::Deduced,
                         Technique::WhatIf, 1};
            continue;
        }
        Case needed = walk;
        trim(needed, start, {cell});
        judgement.steps = sizeOf(needed.steps);
        for (const Step& step : needed.steps)
            if (rankOf(step.technique) >= rankOf(judgement.technique)) judgement.technique = step.technique;
    }
    return judged;
}

} // namespace gridwright::battleships
