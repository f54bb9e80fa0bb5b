#include "app/battleships/play/hint.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

void markAll(Game& game, const Marks& marks, bool joins) {
    Game::Changes changes;
    for (const Cell cell : cellsOf(marks))
        if (marks[cell] != game.now().marks[cell]) changes.emplace_back(cell, marks[cell]);
    game.mark(changes, joins);
}

/// Says where to look, and shows it without giving the marks away.
QString pointAt(const Puzzle& puzzle, const Step& step, Highlights& shown) {
    const Premises& because = step.because;
    const bool hasCases = !step.cases.empty();
    if (const auto* ships = shipBerthsOf(step))
        return (hasCases ? Hint::tr("Try each place where %1 could lie.") : Hint::tr("Think about where %1 could lie."))
            .arg(Names::ofMissing(puzzle.fleet, ships->length, ships->missing));
    if (step.technique == Technique::SubmarineAccounting) return Hint::tr("Count the submarines that the lines need.");
    if (!because.lines.empty()) {
        shown.lines = because.lines;
        return (hasCases ? Hint::tr("Try each way to complete %1.") : Hint::tr("Look at %1."))
            .arg(Names::of(because.lines));
    }
    shown.focus = because.focus.empty() ? ownCellsOf(step) : because.focus;
    const QString where = cellsText(shown.focus);
    if (!hasCases) return Hint::tr("Look at %1.").arg(where);
    if (because.split == Split::Covers) return Hint::tr("Try each ship that could cover %1.").arg(where);
    if (step.technique == Technique::EitherWay)
        return Hint::tr("Try %1 as ship and as water, and see what comes out the same.").arg(where);
    return (step.ship.empty() ? Hint::tr("Try a ship at %1, and see what goes wrong.")
                              : Hint::tr("Try water at %1, and see what goes wrong."))
        .arg(where);
}

} // namespace

Hint::Hint(Advice advice, const Game& game)
    : m_advice(std::move(advice)), m_timeline(Scene(game.puzzle(), game.now().marks, game.now().depth)),
      m_reading(m_timeline), m_page(m_reading.page()) {
    if (!game.now().trials.empty()) m_trial = game.now().trials.back();
    for (const Step& step : m_advice.steps)
        m_timeline.add(step);
    compose();
}

void Hint::composeOpening() {
    const Step& first = m_advice.steps.front();
    const QString where = pointAt(m_timeline.puzzle(), first, m_page.scene.highlights);
    m_page.heading = m_advice.kind == Advice::Kind::DeadTrial ? tr("This trial fails")
                     : first.cases.empty()                    ? tr("Hint")
                                                              : tr("What to try");
    if (m_advice.kind == Advice::Kind::DeadTrial)
        m_page.sentence = tr("It takes %n step(s) to see why.", nullptr, m_timeline.size()) + ' ' + where;
    else
        m_page.sentence = first.cases.empty() ? where
                                              : tr("No direct step is left.") + ' ' + where + ' ' +
                                                    tr("It takes %n step(s).", nullptr, m_timeline.size());
}

void Hint::compose() {
    m_page = m_reading.page();
    // Only a supposition that fails by itself may be blamed for the whole trial.
    if (m_advice.isOppositeTrue)
        m_page.trail.prepend(m_trial->text());
    else if (m_trial && !m_trial->isEmpty())
        m_page.trail.prepend(tr("your trial holds"));
    if (!hasBegun()) return composeOpening();
    if (m_advice.kind == Advice::Kind::FreeChoice) {
        m_page.heading = tr("A free choice");
        m_page.sentence =
            tr("Nothing more can be deduced. One solution has a ship at %1.").arg(cellsText(m_advice.steps[0].ship));
    }
    if (isTold() && m_advice.isOppositeTrue)
        m_page.sentence +=
            ' ' + (m_trial->berth ? tr("No ship lies on %1.").arg(Names::of(*m_trial->berth))
                                  : (m_trial->mark == Mark::Ship ? tr("%1 is water.") : tr("%1 is ship."))
                                        .arg(cellsText(m_trial->cells)));
    else if (isTold() && m_advice.kind == Advice::Kind::DeadTrial)
        m_page.sentence +=
            ' ' + tr("Some supposed mark is wrong, but that need not be the one that this trial began with.");
}

Fleet Hint::shipsFound() const {
    Fleet found = m_timeline.shipsCountedAt(m_reading.beat(), m_page.scene.marks);
    std::ranges::transform(found, shipsEvidentIn(m_timeline.puzzle(), m_timeline.sceneAt(-1).marks), found.begin(),
                           [](int one, int other) { return std::max(one, other); });
    return found;
}

QString Hint::nextAction() const {
    if (!hasBegun()) return m_timeline.size() > 1 ? tr("Show me") : tr("Why?");
    if (!isTold()) return tr("Next");
    if (m_advice.kind != Advice::Kind::DeadTrial) return tr("Apply");
    if (!m_advice.isOppositeTrue) return tr("Reject it");
    return m_trial->oppositeText();
}

void Hint::turnOn() {
    m_reading.turnOn();
    compose();
}

void Hint::turnBack() {
    if (m_page.isAnswer)
        m_reading.turnAnswerBy(-1);
    else if (m_reading.part() > 0)
        m_reading.turnTo(m_reading.beat(), m_reading.part() - 1);
    else if (hasBegun())
        m_reading.turnTo(m_reading.beat() - 1, m_reading.partsIn(m_reading.beat() - 1) - 1);
    compose();
}

void Hint::skipToConclusion() {
    const int last = m_timeline.size() - 1;
    m_reading.turnTo(last, m_reading.partsIn(last) - 1);
    compose();
}

void Hint::toggleAnswer() {
    m_reading.toggleAnswer();
    compose();
}

void Hint::choose(int alike) {
    m_reading.choose(alike);
    compose();
}

void Hint::applyTo(Game& game) const {
    if (m_advice.kind == Advice::Kind::DeadTrial) return game.reject(m_advice.isOppositeTrue);
    markAll(game, marksAfter(game.now().marks, m_advice.steps[0]), false);
}

Game::Told Hint::told() const {
    if (m_advice.kind == Advice::Kind::DeadTrial)
        return {Technique::WhatIf, m_advice.isOppositeTrue && !m_trial->berth ? m_trial->cells : std::vector<Cell>()};
    Game::Told told{m_advice.steps[0].technique, m_advice.steps[0].ship};
    append(told.cells, m_advice.steps[0].water);
    return told;
}

bool Hint::canHandOver() const {
    return m_advice.kind == Advice::Kind::Step && m_advice.steps[0].because.split == Split::Cell &&
           m_advice.steps[0].technique != Technique::EitherWay &&
           (!hasBegun() || m_timeline[m_reading.beat()].depth == 1);
}

void Hint::handOverTo(Game& game) const {
    game.suppose();
    markAll(game, marksAfter(game.now().marks, m_advice.steps[0].cases[0]), true);
    if (hasBegun()) markAll(game, m_page.scene.marks, false);
}

} // namespace gridwright::battleships
