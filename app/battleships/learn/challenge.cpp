#include "app/battleships/learn/challenge.h"

#include "app/battleships/question.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void Challenge::beginHere() {
    m_solution = solve(game().puzzle()).solution.value();
    m_firstState = game().at();
}

void Challenge::forgetVerdict() {
    job().cancel();
    stopReading();
    m_verdict.reset();
    m_reason.reset();
}

void Challenge::returnToStart() {
    forgetVerdict();
    game().goTo(m_firstState);
}

void Challenge::undo() {
    if (!canUndo()) return;
    forgetVerdict();
    game().goTo(game().at() - 1);
    emit changed();
}

void Challenge::refuse(const QString& heading, const QString& sentence) {
    game().goTo(game().at() - 1);
    ++m_refusals;
    remind(heading, sentence);
}

void Challenge::remind(const QString& heading, const QString& sentence) {
    Page page = prompt();
    page.heading = heading;
    page.sentence = sentence + "\n\n" + page.sentence;
    say(page);
}

void Challenge::judgeMove() {
    forgetVerdict();
    const Marks before = beforeMove().firm();
    const Marks after = game().now().firm();
    const Marks& atFirst = game().history()[m_firstState].marks;
    Game::Changes made;
    std::vector<Cell> settled;
    for (const Cell cell : cellsOf(after)) {
        if (after[cell] == before[cell]) continue;
        if (atFirst[cell] != Mark::Open) settled.push_back(cell);
        if (after[cell] != Mark::Open) made.emplace_back(cell, after[cell]);
    }
    const auto wrong = std::ranges::find_if(made, [&](const auto& one) { return one.second != m_solution[one.first]; });
    if (!settled.empty()) {
        game().goTo(game().at() - 1);
        remind(tr("That is settled"), tr("%1 already.").arg(claimOf(settled[0], before[settled[0]])));
    } else if (wrong != made.end()) {
        refuteMark(wrong->first, wrong->second);
    } else if (!made.empty()) {
        takeRightMarks(made);
    }
    emit changed();
}

void Challenge::refuteMark(Cell cell, Mark mark) {
    refuse((mark == Mark::Ship ? tr("%1 cannot be ship") : tr("%1 cannot be water")).arg(cellText(cell)),
           tr("Your move has been taken back."));
    m_verdict->scene.highlights.faults = {cell};
    constexpr double patience = 10;
    job().start(
        [puzzle = game().puzzle(), marks = game().now().firm(), guess = guessOf(cell, mark)](const Control& control) {
            return whyNot(puzzle, marks, guess, control.within(patience));
        },
        [this, cell, mark](const Known<std::optional<Step>>& reason) {
            if (!reason.isKnown() || !reason.value()) return;
            const Case& branch = reason.value()->cases[0];
            if (!canFollow(branch)) {
                m_verdict->sentence = tr("It takes a later lesson to see why, so your move has been taken back.") +
                                      "\n\n" + prompt().sentence;
                return emit changed();
            }
            m_reason = reason.value();
            const QString claim = claimOf(cell, mark);
            m_verdict->sentence =
                (sizeOf(branch.steps) == 1
                     ? tr("Suppose %1. %2").arg(claim, Wording(game().puzzle(), branch.steps[0]).sentence())
                     : tr("Suppose %1. A few steps later, %2.").arg(claim, downfallOf(game().puzzle(), branch))) +
                ' ' + tr("So your move has been taken back; try again.") + "\n\n" + prompt().sentence;
            emit changed();
        });
}

QString Challenge::nextAction() const {
    if (isReadingReason()) return reading()->isTold() ? tr("Try again") : tr("Next");
    return m_reason ? tr("Show me why") : QString();
}

void Challenge::next() {
    if (!m_reason) return;
    if (!reading()) {
        while (!game().now().trials.empty())
            game().reject(false);
        read(*m_reason);
    } else if (reading()->isTold()) {
        forgetVerdict();
    }
    changeReading(&Hint::turnOn);
}

} // namespace gridwright::battleships
