// The part of LevelPlayView that asks the solver and tells the player.

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/jump/play/play_view.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QPushButton>

namespace gridwright::jump {

int starsFor(std::int64_t score, std::int64_t par) {
    return score < 0 ? 0 : score == par ? 3 : 10 * score >= 9 * par ? 2 : 1;
}

void LevelPlayView::askCoach(bool isNews) {
    if (!m_track) return;
    if (m_track->isEmpty() || !m_coaching->isChecked()) showCoaching();
    m_coach.start([level = m_level,
                   route = m_track->route()](const Control& control) { return jump::review(level, route, control); },
                  [this, isNews](const Known<Review>& found) {
                      m_review = found.value();
                      if (m_review && isOver())
                          showResult(isNews);
                      else if (m_coaching->isChecked() && !m_track->isEmpty() && !m_advised && m_typed == 0)
                          showCoaching();
                  });
}

void LevelPlayView::showCoaching() {
    if (!m_track || isOver()) return;
    if (m_track->isEmpty() || !m_coaching->isChecked() || !m_review)
        return say(tr("Finish on the flag"),
                   noteText() + tr("Be on the flag when time runs out, with as much energy as you can; par is the most "
                                   "possible. Each second, jump in a "
                                   "straight line (k cells cost k²) or wait. Waiting on a charger gains its "
                                   "power.\n\nClick an outlined cell, or use the "
                                   "arrows; type a number first for a long jump. W waits."));
    const int last = m_review->legalMoves() - 1;
    const std::int64_t best = m_review->best.back();
    if (best < 0)
        return say(tr("Out of reach"),
                   m_review->best.front() < 0 ? tr("No route wins this level.")
                   : m_review->lossOf(last) > 0
                       ? tr("After that move the flag cannot be reached in time. Undo takes it back.")
                       : tr("The flag can no longer be reached. Undo, or restart."));
    QString prospect = best == m_review->best.front()
                           ? tr("Par is still within reach.")
                           : tr("The best you can still score is %1, which is %2 below par.")
                                 .arg(numberText(best), numberText(m_review->best.front() - best));
    const Position& now = m_track->end();
    if (now.cell == m_level.target)
        prospect += ' ' + tr("The game ends only when the time does; W waits a second.");
    else if (m_level.tiles[now.cell] > 0)
        prospect += ' ' + tr("Each second that you wait here (W) gains %1.").arg(m_level.tiles[now.cell]);
    if (const QString note = noteText().trimmed(); !note.isEmpty()) prospect += "\n\n" + note;
    say(m_review->lossOf(last) == 0 ? tr("Perfect") : tr("That lost %1").arg(numberText(m_review->lossOf(last))),
        prospect);
}

void LevelPlayView::showResult(bool isNews) {
    const std::int64_t par = m_review->best.front();
    const std::int64_t score = scoreOf(m_level, m_track->end());
    const int stars = starsFor(score, par);
    const bool isBest = addResult({true, stars, score, {}});
    if (isNews && stars > 0) celebrate(board());
    const QString retry = score == par ? QString() : tr("Pick a move to retry from there.");
    if (score < 0)
        say(tr("Time is up"), tr("You are not on the flag, so you score −1. %1").arg(retry));
    else
        say(score == par ? tr("Par! Nothing beats that")
            : isBest     ? tr("A new best")
                         : tr("Finished"),
            tr("You score %1, against a par of %2. %3").arg(numberText(score), numberText(par), retry));
    showText(m_stars, starsText(stars));
    restyle(m_next, "role", stars > 0 ? "primary" : "");
    restyle(m_again, "role", stars > 0 ? "" : "primary");
    m_plot->setData(energyPlotOf(*m_track, m_document.optimum() ? *m_document.optimum() : Track()));
    m_losses->clearRows();
    for (int move = 0; move < m_track->moves(); ++move) {
        const std::int64_t loss = m_review->lossOf(move);
        m_losses->addRow(Wording::ofMove(m_level, m_track->at(move), m_route[move]),
                         loss > 0                   ? tr("loses %1").arg(numberText(loss))
                         : m_review->best[move] < 0 ? QString()
                                                    : tr("perfect"),
                         -1, loss > 0 ? StepList::Tone::Alert : StepList::Tone::Plain);
    }
    m_finished->show();
}

void LevelPlayView::hint() {
    if (m_advised) return play(Move(*m_advised));
    resume();
    m_adviser.start([level = m_level, now = m_track->end()](
                        const Control& control) { return unlessStopped(solveFrom(level, now, control)); },
                    [this](const Known<Solution>& found) {
                        const Solution& best = found.value();
                        if (best.route.empty())
                            return say(tr("No move helps"),
                                       tr("The flag cannot be reached from here. Undo, or restart."));
                        m_advised = best.route[0];
                        m_hint->setText(tr("Play it"));
                        say(Wording::ofMove(m_level, m_track->end(), *m_advised),
                            tr("This move keeps the best score from here, %1.").arg(numberText(best.energy)));
                        board()->update();
                    });
}

void LevelPlayView::waitWhileHarmless() {
    m_adviser.start([level = m_level,
                     now = m_track->end()](const Control& control) { return longestHarmlessWait(level, now, control); },
                    [this](const Known<std::int64_t>& found) {
                        const std::int64_t seconds = found.value();
                        if (seconds > 0) return play({Action::Wait, seconds});
                        say(tr("No time to spare here"),
                            tr("Waiting on this cell, even for a second, is no part of the best way on."));
                    });
}

} // namespace gridwright::jump
