// The part of BoardPlayView that asks the coach and tells the player.

#include "app/battleships/play/play_view.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QPushButton>

namespace gridwright::battleships {
namespace {

QString whereToLook(const Step& step) {
    const Premises& because = step.because;
    if (const auto* ships = shipBerthsOf(step))
        return BoardPlayView::tr("Think about where the %1 could go.")
            .arg(Names::ofShips(ships->length, ships->missing));
    if (!because.lines.empty()) return BoardPlayView::tr("Look at %1.").arg(Names::of(because.lines));
    return BoardPlayView::tr("Look at %1.")
        .arg(cellsText(!because.focus.empty() ? because.focus
                       : step.ship.empty()    ? step.water
                                              : step.ship));
}

/// A case is told by its supposition and its end; the steps between are the player's to find.
QString whyText(const Puzzle& puzzle, const Step& step) {
    constexpr int mostCasesTold = 3;
    const Wording wording(puzzle, step);
    QStringList parts;
    if (!step.cases.empty() && step.technique != Technique::EitherWay) parts << wording.opening();
    for (const Case& branch : step.cases)
        if (branch.refuted && sizeOf(step.cases) <= mostCasesTold)
            parts << BoardPlayView::tr("%1, then after %n step(s): %2", nullptr, sizeOf(branch.steps) - 1)
                         .arg(wording.caseLabel(branch), Wording(puzzle, branch.steps.back()).sentence());
    parts << wording.sentence();
    if (!step.cases.empty())
        parts << BoardPlayView::tr("Suppose lets you try a case yourself. In Solve, click the cell to see every step.");
    return parts.join('\n');
}

} // namespace

void BoardPlayView::hint() {
    resume();
    const Step& step = m_advice.step;
    if (m_coach.isRunning()) return;
    if (m_hintStage == HintStage::None) {
        m_coach.start([puzzle = m_game.puzzle(),
                       now = m_game.now()](const Control& control) { return adviceFor(puzzle, now, control); },
                      [this](const Known<Advice>& advice) {
                          if (advice.isKnown())
                              takeAdvice(advice.value());
                          else
                              say(tr("No hint"), tr("The solver could not settle this position in time."));
                      });
    } else if (m_hintStage == HintStage::Where) {
        const bool isForced = m_advice.kind == Advice::Kind::Step;
        m_hintStage = HintStage::Why;
        m_hint->setText(tr("Apply"));
        say(isForced ? Names::of(step.technique) : tr("A free choice"),
            isForced ? whyText(m_game.puzzle(), step)
                     : tr("Nothing more can be deduced. One solution has a ship at %1.").arg(cellsText(step.ship)));
        m_technique->setText(tr("Help: %1").arg(Names::of(step.technique)));
        m_technique->setVisible(step.technique != Technique::Search);
        board()->update();
    } else {
        std::vector<std::pair<Cell, Mark>> marks;
        for (const Mark mark : {Mark::Ship, Mark::Water})
            for (const Cell cell : mark == Mark::Ship ? step.ship : step.water)
                marks.emplace_back(cell, mark);
        m_game.mark(marks);
        finishMove();
    }
}

void BoardPlayView::takeAdvice(Advice advice) {
    m_advice = std::move(advice);
    switch (m_advice.kind) {
    case Advice::Kind::Unsolvable:
        return say(tr("No solution"), tr("No arrangement obeys this board's clues. Solve shows why."));

    case Advice::Kind::DeadTrial: say(tr("A dead end"), tr("This trial cannot be completed. Reject it.")); break;
    case Advice::Kind::Mistake:
        say(tr("There is a mistake"), tr("One of your marks is wrong, so nothing sound follows from them."));
        m_rewind->show();
        break;
    default:
        m_hintStage = HintStage::Where;
        m_hint->setText(tr("Why?"));
        say(tr("Hint"), whereToLook(m_advice.step));
        for (const auto* cells : {&m_advice.step.water, &m_advice.step.ship})
            if (!cells->empty()) board()->reveal(cells->front());
    }
    ++m_hints;
    saveSoon();
}

void BoardPlayView::check() {
    resume();
    m_coach.start([game = m_game](const Control& control) { return lastSoundState(game, control); },
                  [this](const Known<int>& found) {
                      const int sound = found.value();
                      refresh();
                      if (sound < 0) return takeAdvice({Advice::Kind::Unsolvable, {}});
                      if (sound == m_game.at())
                          return say(tr("No mistakes"), m_game.now().trials.empty()
                                                            ? tr("All your marks are right so far.")
                                                            : tr("All your marks outside the trial are right so far."));
                      say(tr("There is a mistake"), tr("At least one of your marks is wrong. Look for it, or rewind."));
                      m_rewind->show();
                  });
}

void BoardPlayView::rewind() {
    m_coach.start([game = m_game](const Control& control) { return lastSoundState(game, control); },
                  [this](const Known<int>& found) {
                      const int sound = found.value();
                      if (sound < 0 || sound == m_game.at()) return check();
                      const int moves = m_game.at() - sound;
                      act([&] { m_game.returnTo(sound); });
                      say(tr("Rewound"),
                          tr("Went back %n move(s), to just before the first mistake. Undo brings {it|them} back.",
                             nullptr, moves));
                  });
}

} // namespace gridwright::battleships
