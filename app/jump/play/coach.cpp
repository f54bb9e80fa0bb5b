#include "app/jump/play/coach.h"

#include "app/common/text.h"
#include "app/jump/campaign.h"
#include "app/jump/idea_wording.h"
#include "app/jump/play/plan_wording.h"
#include "app/jump/wording.h"
#include "gridwright/unstable/jump_analysis.h"

namespace gridwright::jump {
namespace {

/// The best way on from the end of a plan, with its fixed stays as they are.
Known<Solution> bestAfter(const Level& level, const Plan& plan, const Control& control) {
    if (plan.failingMove()) return Solution();
    const Leg* spare = plan.spareLeg();
    if (!spare) return unlessStopped(solveFrom(level, plan.end(), control));
    const auto best = bestWithLongerStay(level, Plan(level, plan.withSpareTimeFreed()).end(), spare->power, control);
    if (!best.isKnown()) return notKnown;
    return best->solution;
}

/// Where a route goes next, or what its first stay is for.
QString purposeOf(const Level& level, Position now, const Route& route) {
    if (route.size() == 1 && now.cell == level.target) return LevelCoach::tr("Nothing is left to gain.");
    const bool waitsFirst = route.front().action == Action::Wait;
    const Tile underfoot = waitsFirst ? level.tiles[now.cell] : empty;
    QString goal = LevelCoach::tr("the flag");
    for (const Move& move : route) {
        now = after(level, now, move);
        if (move.action != Action::Wait || level.tiles[now.cell] <= underfoot) continue;
        goal = Wording::ofCharger(level, now.cell);
        break;
    }
    return (waitsFirst ? LevelCoach::tr("Then make for %1.") : LevelCoach::tr("Make for %1.")).arg(goal);
}

} // namespace

int starsFor(std::int64_t score, std::int64_t par, const Aids& aids) {
    return std::min(mostStarsWith(aids), score < 0 ? 0 : score == par ? 3 : missesATenth(score, par) ? 1 : 2);
}

std::int64_t leastForTwoStars(std::int64_t par) { return par - par / 10; }

void LevelCoach::judge() {
    adviceJob().cancel();
    judgingJob().cancel();
    m_holdsRemark = false;
    m_standing.reset();
    m_advised.reset();
    m_hindsight.reset();
    if (!m_game.isPlayable()) return say(tr("Not ready"), m_document.problem());
    if (m_game.isOver()) return scoreFinish();
    if (!m_commenting || m_game.turns() == 0 || m_game.plan().failingMove()) return describePosition();
    // Otherwise the last remark stays until the next is ready, so that the card does not flicker.
    if (remark().stars) describePosition();
    judgingJob().start([level = m_game.level(), before = m_game.planAfter(m_game.turns() - 1), now = m_game.plan()](
                           const Control& control) { return standingOf(level, before, now, control.quiet()); },
                       [this](const Known<Standing>& standing) {
                           if (!standing.isKnown()) return;
                           m_standing = standing.value();
                           if (!m_holdsRemark) commentOnPosition();
                       });
}

Known<LevelCoach::Standing> LevelCoach::standingOf(const Level& level, const Plan& before, const Plan& now,
                                                   const Control& control) {
    const auto atFirst = solve(level, control);
    const auto atBefore = bestAfter(level, before, control);
    const auto atNow = bestAfter(level, now, control);
    if (!atFirst || !atBefore.isKnown() || !atNow.isKnown()) return notKnown;
    Standing standing{atFirst->energy, atBefore->energy, atNow->energy};
    const Leg* strongest = nullptr;
    for (const Leg& leg : now.legs())
        if (leg.power > (strongest ? strongest->power : 0)) strongest = &leg;
    if (!strongest || now.spareLeg() || standing.now >= standing.before) return standing;
    const auto mended = bestWithLongerStay(level, now.end(), strongest->power, control);
    if (mended.isKnown() && mended->solution.energy >= standing.before) {
        standing.leftEarly = strongest->to.cell;
        standing.secondsEarly = mended->addedSeconds;
    }
    return standing;
}

void LevelCoach::setCommenting(bool commenting) {
    if (std::exchange(m_commenting, commenting) != commenting && !m_game.isOver()) judge();
}

void LevelCoach::commentOnPosition() {
    m_holdsRemark = false;
    if (!m_game.isPlayable() || m_game.isOver()) return;
    if (m_standing) return commentOnTurn(*m_standing);
    describePosition();
}

void LevelCoach::describePosition() {
    const Plan& plan = m_game.plan();
    if (plan.failingMove()) return say(capitalised(PlanWording::briefLackOf(plan)), PlanWording::ofFailure(plan));
    if (plan.end().cell == m_game.level().target)
        return say(tr("%1 to spare").arg(Wording::secondsText(plan.secondsToSpare())),
                   tr("The game ends only when the time does. Give that time to a stay, go on, or wait it out here."));
    const About& about = m_document.about();
    QString introduction = hasCampaignNote(m_game.level(), about) ? QString() : settersWordIn(about);
    if (const int most = mostStarsWith(m_keeper.aidsSoFar()); most < 3 && m_game.turns() == 0)
        introduction += tr("For 24 hours after help, this level gives %n star(s) at most.", nullptr, most) + "\n\n";
    // A longer plan needs the room, and its maker has got the idea.
    constexpr int mostLegsWithRules = 3;
    const bool isBeginning = std::ssize(plan.legs()) <= mostLegsWithRules;
    say(tr("Finish on the flag"),
        introduction +
            (isBeginning ? Wording::rulesInBrief() : tr("Press the F1 key for the rules and the controls.")));
}

void LevelCoach::commentOnTurn(const Standing& standing) {
    m_keeper.noteAid(Aid::Coach);
    const std::int64_t loss = standing.before - standing.now;
    if (standing.par < 0) return say(tr("Out of reach"), tr("No route wins this level."));
    if (standing.now == standing.par) return say(tr("On course"), tr("Par is still within reach."));
    const QString prospect = standing.now < 0
                                 ? tr("As the plan stands, the flag is out of reach.")
                                 : tr("As the plan stands, the best you can score is %1, which is %2 below par.")
                                       .arg(numberText(standing.now), numberText(standing.par - standing.now));
    QString heading = tr("Still below par");
    if (standing.leftEarly)
        heading = PlanWording::earlyText(*standing.leftEarly, standing.secondsEarly);
    else if (standing.now < 0)
        heading = tr("Out of reach");
    else if (loss > 0)
        heading = tr("That lost %1").arg(numberText(loss));
    else if (loss < 0 && standing.before >= 0)
        heading = tr("That won back %1").arg(numberText(-loss));
    say(heading, prospect);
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
    judgingJob().start([level = m_game.level(), route = m_game.plan().route()](
                           const Control& control) { return hindsightOn(level, route, control); },
                       [this](const Known<Hindsight>& found) {
                           if (!found.isKnown()) return;
                           m_hindsight = found.value();
                           announceResult();
                           emit reviewed();
                       });
}

QString LevelCoach::caption() const {
    if (hasCampaignNote(m_game.level(), m_document.about())) return introductionOf(m_document.about()).trimmed();
    const std::optional<Ideas>& ideas = m_document.ideas();
    return ideas && !ideas->held.empty() ? IdeaWording::adviceOf(m_game.level(), ideas->held.front()) : QString();
}

QString LevelCoach::clue() const {
    if (!m_hindsight || m_hindsight->decisions.empty()) return {};
    const Ideas ideas = m_document.ideas().value_or(Ideas());
    for (const HeldIdea& held : ideas.held)
        if (m_game.score() < 0 || sightingOf(held.idea, m_game.level(), m_game.plan().route()).empty())
            return IdeaWording::clueTo(held.idea);
    return PlanWording::clueTo(m_hindsight->decisions.front());
}

void LevelCoach::announceResult() {
    const std::int64_t par = m_hindsight.value().par;
    const std::int64_t score = m_game.score();
    const int stars = starsFor(score, par, m_keeper.aids());
    const bool isBest = recordFinish(stars);
    if (score < 0) return say(tr("Time is up"), tr("You are not on the flag, so this game is lost."), stars);
    QString text =
        tr("You score %1, against a par of %2. %3.").arg(numberText(score), numberText(par), aidsText(m_keeper.aids()));
    if (isBest) text += ' ' + tr("A new best.");
    if (score < par) text += ' ' + tr("Click a stay or a trip to tune it, or to replan from there.");
    if (stars < starsFor(score, par, {})) text += ' ' + tr("Help holds back stars on this level for 24 hours.");
    say(score == par ? tr("Par! Nothing beats that") : tr("%1 below par").arg(numberText(par - score)), text, stars);
}

void LevelCoach::hint() {
    if (m_advised) return emit moveChosen(Move(*m_advised));
    if (m_game.plan().failingMove()) return describePosition();
    adviceJob().start([level = m_game.level(),
                       plan = m_game.plan()](const Control& control) { return bestAfter(level, plan, control); },
                      [this](const Known<Solution>& best) {
                          if (!best.isKnown()) return;
                          holdRemark();
                          m_keeper.noteAid(Aid::Hint);
                          if (best->route.empty())
                              return say(tr("No move helps"),
                                         tr("The flag cannot be reached from here. Change a stay, or undo."));
                          m_advised = best->route[0];
                          say(tr("Next: %1").arg(Wording::ofMove(m_game.level(), m_game.now(), *m_advised).toLower()),
                              tr("%1 This move keeps the best score from here, %2.")
                                  .arg(purposeOf(m_game.level(), m_game.now(), best->route), numberText(best->energy)));
                      });
}

void LevelCoach::waitWhileHarmless() {
    if (m_game.plan().failingMove()) return describePosition();
    if (const Leg* spare = m_game.plan().spareLeg())
        return say(tr("No time to spare here"), tr("The stay at %1 has it all.").arg(cellText(spare->to.cell)));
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
