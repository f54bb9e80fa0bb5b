#include "app/jump/play/coach.h"

#include "app/common/text.h"
#include "app/jump/wording.h"

namespace gridwright::jump {

int starsFor(std::int64_t score, std::int64_t par, const Aids& aids) {
    return std::min(mostStarsWith(aids), score < 0 ? 0 : score == par ? 3 : 10 * score >= 9 * par ? 2 : 1);
}

void LevelCoach::judge() {
    adviceJob().cancel();
    judgingJob().cancel();
    m_holdsRemark = false;
    m_standing.reset();
    m_advised.reset();
    m_review.reset();
    if (!m_game.isPlayable()) return say(tr("Not ready"), m_document.problem());
    if (m_game.isOver()) return scoreFinish();
    // Otherwise the last remark stays until the next is ready, so that the card does not flicker.
    if (m_game.moves() == 0 || !m_commenting || remark().stars) commentOnPosition();
    if (m_game.moves() > 0) judgeLastMove();
}

void LevelCoach::judgeLastMove() {
    const auto work = [level = m_game.level(), knownPar = m_document.par(),
                       before = m_game.positionAfter(m_game.moves() - 1),
                       now = m_game.now()](const Control& control) -> Known<Standing> {
        std::optional<std::int64_t> par = knownPar;
        if (const auto atFirst = par ? std::nullopt : solve(level, control.quiet())) par = atFirst->energy;
        const auto atBefore = solveFrom(level, before, control.quiet());
        const auto atNow = solveFrom(level, now, control.quiet());
        if (!par || !atBefore || !atNow) return notKnown;
        return Standing{*par, atBefore->energy, atNow->energy};
    };
    judgingJob().start(work, [this](const Known<Standing>& standing) {
        if (!standing.isKnown()) return;
        m_standing = standing.value();
        if (m_commenting && !m_holdsRemark) commentOnPosition();
    });
}

void LevelCoach::setCommenting(bool commenting) {
    m_commenting = commenting;
    commentOnPosition();
}

void LevelCoach::commentOnPosition() {
    m_holdsRemark = false;
    if (!m_game.isPlayable() || m_game.isOver()) return;
    if (m_commenting && m_standing) return commentOnMove(*m_standing);
    say(tr("Finish on the flag"),
        introductionOf(m_document.about()) +
            tr("Be on the flag when time runs out, with as much energy as you can; par is the most possible. Each "
               "second, jump in a straight line (k cells cost k²) or wait. Waiting on a charger gains its "
               "power.\n\nClick an outlined cell, or use the arrows; type a number first for a long jump. W waits."));
}

void LevelCoach::commentOnMove(const Standing& standing) {
    m_keeper.noteAid(Aid::Coach);
    const std::int64_t loss = standing.before - standing.now;
    if (standing.now < 0)
        return say(tr("Out of reach"),
                   standing.par < 0 ? tr("No route wins this level.")
                   : loss > 0       ? tr("After that move the flag cannot be reached in time. Undo takes it back.")
                                    : tr("The flag can no longer be reached. Undo, or restart."));
    QString prospect = standing.now == standing.par
                           ? tr("Par is still within reach.")
                           : tr("The best you can still score is %1, which is %2 below par.")
                                 .arg(numberText(standing.now), numberText(standing.par - standing.now));
    const Level& level = m_game.level();
    const Cell here = m_game.now().cell;
    if (here == level.target)
        prospect += ' ' + tr("The game ends only when the time does; W waits a second.");
    else if (level.tiles[here] > 0)
        prospect += ' ' + tr("Each second that you wait here (W) gains %1.").arg(level.tiles[here]);
    if (const QString note = introductionOf(m_document.about()).trimmed(); !note.isEmpty()) prospect += "\n\n" + note;
    say(loss == 0 ? tr("Perfect") : tr("That lost %1").arg(numberText(loss)), prospect);
}

bool LevelCoach::recordFinish(int stars) {
    const bool isUnaided = stars > 0 && m_keeper.aids().empty();
    const Grid<Tile>& tiles = m_game.level().tiles;
    if (stars > 0)
        m_keeper.addWin({.game = "jump",
                         .title = shownTitle(m_document.about().title),
                         .size = {tiles.width(), tiles.height()},
                         .stars = stars,
                         .isUnaided = isUnaided});
    return m_keeper.addResult({true, stars, m_game.score(), {}, isUnaided});
}

void LevelCoach::scoreFinish() {
    const std::int64_t score = m_game.score();
    const auto par = m_document.par();
    recordFinish(par ? starsFor(score, *par, m_keeper.aids()) : score < 0 ? 0 : 1);
    judgingJob().start([level = m_game.level(), route = m_game.track().route()](
                           const Control& control) { return jump::review(level, route, control); },
                       [this](const Known<Review>& found) {
                           if (!found.isKnown()) return;
                           m_review = found.value();
                           announceResult();
                           emit reviewed();
                       });
}

void LevelCoach::announceResult() {
    const std::int64_t par = m_review.value().best.front();
    const std::int64_t score = m_game.score();
    const int stars = starsFor(score, par, m_keeper.aids());
    const bool isBest = recordFinish(stars);
    if (score < 0) return say(tr("Time is up"), tr("You are not on the flag, so you score −1."), stars);
    say(score == par ? tr("Par! Nothing beats that")
        : isBest     ? tr("A new best")
                     : tr("Finished"),
        tr("You score %1, against a par of %2. %3.").arg(numberText(score), numberText(par), aidsText(m_keeper.aids())),
        stars);
}

void LevelCoach::hint() {
    if (m_advised) return emit moveChosen(Move(*m_advised));
    adviceJob().start([level = m_game.level(), now = m_game.now()](
                          const Control& control) { return unlessStopped(solveFrom(level, now, control)); },
                      [this](const Known<Solution>& best) {
                          if (!best.isKnown()) return;
                          holdRemark();
                          m_keeper.noteAid(Aid::Hint);
                          if (best->route.empty())
                              return say(tr("No move helps"),
                                         tr("The flag cannot be reached from here. Undo, or restart."));
                          m_advised = best->route[0];
                          say(Wording::ofMove(m_game.level(), m_game.now(), *m_advised),
                              tr("This move keeps the best score from here, %1.").arg(numberText(best->energy)));
                      });
}

void LevelCoach::waitWhileHarmless() {
    adviceJob().start([level = m_game.level(),
                       now = m_game.now()](const Control& control) { return longestHarmlessWait(level, now, control); },
                      [this](const Known<std::int64_t>& seconds) {
                          if (!seconds.isKnown()) return;
                          m_keeper.noteAid(Aid::Hint);
                          if (seconds.value() > 0) return emit moveChosen({Action::Wait, seconds.value()});
                          say(tr("No time to spare here"),
                              tr("Waiting on this cell, even for a second, is no part of the best way on."));
                      });
}

} // namespace gridwright::jump
