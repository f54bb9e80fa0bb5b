#include "app/battleships/learn/drill.h"

#include "app/battleships/lessons.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void Drill::begin() {
    beginFrom(m_exercise.puzzle, m_exercise.marks);
    beginHere();
}

Fleet Drill::shipsFound() const {
    return reading() ? Challenge::shipsFound() : shipsFoundIn(game().puzzle(), game().now().marks);
}

bool Drill::needsTrial() const {
    const Step& step = m_exercise.steps[0];
    return step.because.split == Split::Cell && step.technique != Technique::EitherWay;
}

Page Drill::prompt() const {
    if (const auto broken = violations(game().puzzle(), game().now().marks); !broken.empty())
        return pageSaying(tr("A rule is broken"), Names::of(broken[0]) + "\n\n" +
                                                      tr("If all your marks follow from the first, that one is false: "
                                                         "Do opposite (O). Otherwise Reject (R)."));
    if (!game().now().trials.empty())
        return pageSaying(tr("In a trial"),
                          tr("Mark what you suppose, and then what follows from it. If a rule breaks, "
                             "Do opposite (O). If you get stuck, Reject (R) and try another cell."));
    const TechniqueText text = textOf(m_exercise.technique);
    const QString how =
        needsTrial() ? tr("Press Suppose (T), mark one cell, and follow it until a rule breaks.")
        : m_exercise.steps[0].cases.empty()
            ? tr("Mark one cell that this decides: click for ship, right-click for water. By keyboard: the arrows, "
                 "with S or W.")
            : tr("Try the cases with Suppose (T) and Reject (R), and then mark one cell that they decide.");
    Page page = pageSaying(m_heading, text.lesson + "\n\n" + how);
    page.technique = m_exercise.technique;
    return page;
}

void Drill::takeRightMarks(const Game::Changes& made) {
    const auto answer =
        std::ranges::find_if(made, [&](const auto& one) { return isAnswerTo(m_exercise, one.first, one.second); });
    const Cell cell = (answer == made.end() ? made[0] : *answer).first;
    const QString claim = claimOf(cell, game().now().marks[cell]);
    const auto step = std::ranges::find_if(
        m_exercise.steps, [&](const Step& one) { return contains(one.ship, cell) || contains(one.water, cell); });
    if (answer == made.end())
        return refuse(tr("True, but not this step"),
                      tr("%1, but %2 does not show that here, so it has been taken back.")
                          .arg(claim, Names::of(m_exercise.technique)));
    const bool isDirect = m_exercise.steps[0].cases.empty();
    const bool passesWithoutTrial =
        isDirect || m_exercise.technique == Technique::EitherWay || (!needsTrial() && step != m_exercise.steps.end());
    if (!passesWithoutTrial && !hasEndedTrial())
        return refuse(tr("True, but can you show it?"),
                      tr("%1, but so far that is a guess. Suppose the opposite, and see it fail.").arg(claim));
    if (step != m_exercise.steps.end()) return conclude(*step, tr("You found it!"));
    m_isOver = true;
    QString reason = tr("%1, as the opposite breaks a rule in the end.").arg(claim);
    if (const auto broken = violations(game().puzzle(), beforeMove().marks); !broken.empty())
        reason += ' ' + tr("In your trial: %1").arg(Names::of(broken[0]));
    Page page = pageSaying(tr("You found it!"), reason);
    page.scene.highlights.targets = {cell};
    say(page);
}

void Drill::conclude(const Step& step, const QString& heading) {
    returnToStart();
    Hint told({Advice::Kind::Step, {step}}, game());
    told.skipToConclusion();
    told.applyTo(game());
    Page page{told.page().scene, heading, Wording(m_exercise.puzzle, step).sentence()};
    page.technique = m_exercise.technique;
    say(page);
    m_isOver = true;
}

QString Drill::helpAction() const { return m_isOver || reading() ? QString() : tr("Hint"); }

void Drill::help() {
    if (helpAction().isEmpty()) return;
    m_wasHinted = true;
    returnToStart();
    read(m_exercise.steps[0]);
    emit changed();
}

QString Drill::nextAction() const {
    if (m_isOver) return m_onward;
    return reading() && !isReadingReason() ? reading()->nextAction() : Challenge::nextAction();
}

void Drill::next() {
    if (m_isOver) return emit done();
    if (!reading() || isReadingReason()) return Challenge::next();
    if (reading()->isTold()) conclude(m_exercise.steps[0], tr("That was the step"));
    changeReading(&Hint::turnOn);
}

} // namespace gridwright::battleships
