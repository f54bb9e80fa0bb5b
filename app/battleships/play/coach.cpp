#include "app/battleships/play/coach.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

QString violationText(const Violation& violation) {
    const QString line = violation.line ? capitalised(Names::of(*violation.line)) : QString();
    const QString cells = cellsText(violation.cells);
    switch (violation.breach) {
    case Breach::TooManyInLine: return BoardCoach::tr("%1 has more ship cells than its count.").arg(line);
    case Breach::TooFewInLine: return BoardCoach::tr("%1 has too little room left for its count.").arg(line);
    case Breach::ShipsTouch: return BoardCoach::tr("The ship cells %1 touch at a corner.").arg(cells);
    case Breach::WrongShape: return BoardCoach::tr("The marks beside %1 do not suit its shape.").arg(cells);
    case Breach::ShipTooLong: return BoardCoach::tr("%1 is longer than any ship of the fleet.").arg(cells);
    case Breach::SurplusShip: return BoardCoach::tr("There are too many ships of one length: %1.").arg(cells);
    case Breach::None:
    case Breach::FleetTotal:
    case Breach::NoRoomForShip:
    case Breach::NoShipCovers:
    case Breach::NoLinePattern:
    case Breach::EveryCaseFails: break;
    }
    return BoardCoach::tr("The board is full, but part of the fleet is missing.");
}

QString whereToLook(const Step& step) {
    const Premises& because = step.because;
    if (const auto* ships = shipBerthsOf(step))
        return BoardCoach::tr("Think about where the %1 could go.").arg(Names::ofShips(ships->length, ships->missing));
    if (!because.lines.empty()) return BoardCoach::tr("Look at %1.").arg(Names::of(because.lines));
    return BoardCoach::tr("Look at %1.")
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
            parts << BoardCoach::tr("%1, then after %n step(s): %2", nullptr, sizeOf(branch.steps) - 1)
                         .arg(wording.caseLabel(branch), Wording(puzzle, branch.steps.back()).sentence());
    parts << wording.sentence();
    if (!step.cases.empty())
        parts << BoardCoach::tr("Suppose lets you try a case yourself. In Solve, click the cell to see every step.");
    return parts.join('\n');
}

} // namespace

int starsFor(int hints, int mistakes) { return hints + mistakes == 0 ? 3 : hints + mistakes <= 3 ? 2 : 1; }

void BoardCoach::forgetAdvice() {
    adviceJob().cancel();
    judgingJob().cancel();
    m_hintStage = HintStage::None;
    m_offersRewind = false;
    m_review.clear();
}

void BoardCoach::commentOnPosition() {
    forgetAdvice();
    if (const auto broken = violations(m_game.puzzle(), m_game.now().marks); !broken.empty())
        return say(tr("A rule is broken"), violationText(broken[0]));
    say(tr("Find the fleet"), introductionOf(m_document.about()) +
                                  tr("Ships lie across or down and never touch, even at a corner. Each number counts "
                                     "the ship cells in its line. Dark pieces and double waves are given.\n\nClick for "
                                     "ship, right-click for water, or drag. Click a number to fill the rest of its "
                                     "line with water. By keyboard: the arrows, with S for ship and W for water."));
}

void BoardCoach::scoreWin(qint64 milliseconds) {
    forgetAdvice();
    const bool isProper = m_document.verdict() && m_document.verdict()->status == Status::Unique;
    m_keeper.addResult(
        {true, isProper ? starsFor(m_game.hints(), mistakesOnProperBoard(m_game)) : 1, {}, milliseconds});
    say(tr("Solved!"), tr("Time %1").arg(clockText(milliseconds)));
    judgingJob().start([game = m_game](const Control& control) { return judgeGame(game, control); },
                       [this, milliseconds](const Known<std::vector<JudgedMove>>& judged) {
                           if (!judged.isKnown()) return;
                           m_review = judged.value();
                           const auto mistakes =
                               static_cast<int>(std::ranges::count_if(m_review, &JudgedMove::isMistake));
                           const int stars = starsFor(m_game.hints(), mistakes);
                           const bool isBest = m_keeper.addResult({true, stars, {}, milliseconds});
                           say(isBest ? tr("Solved: a new best!") : tr("Solved!"),
                               tr("Time %1 · %2 · %3")
                                   .arg(clockText(milliseconds), tr("%n hint(s)", nullptr, m_game.hints()),
                                        tr("%n mistake(s)", nullptr, mistakes)),
                               stars);
                           emit reviewed();
                       });
}

Scene BoardCoach::scene() const {
    Scene shown(m_game.puzzle(), m_game.now().marks);
    shown.depth = m_game.now().depth;
    shown.violations = violations(shown.puzzle, shown.marks);
    const Step* step = hintedStep();
    if (!step) return shown;
    std::vector<Cell> decided = step->ship;
    append(decided, step->water);
    if (m_hintStage == HintStage::Why) {
        shown.highlights = highlightsOf(*step);
        shown.decided = decided;
    } else {
        const bool namesNoPlace = step->because.lines.empty() && step->because.focus.empty() && !shipBerthsOf(*step);
        shown.highlights.lines = step->because.lines;
        shown.highlights.focus = namesNoPlace ? decided : step->because.focus;
    }
    return shown;
}

void BoardCoach::hint() {
    if (adviceJob().isRunning()) return;
    const Step& step = m_advice.step;
    switch (m_hintStage) {
    case HintStage::None:
        return adviceJob().start([puzzle = m_game.puzzle(), now = m_game.now(), seconds = patience](
                                     const Control& control) { return adviceFor(puzzle, now, seconds, control); },
                                 [this](const Known<Advice>& advice) { takeAdvice(advice); });
    case HintStage::Where:
        m_hintStage = HintStage::Why;
        if (m_advice.kind == Advice::Kind::Step) return say(Names::of(step.technique), whyText(m_game.puzzle(), step));
        return say(tr("A free choice"),
                   tr("Nothing more can be deduced. One solution has a ship at %1.").arg(cellsText(step.ship)));
    case HintStage::Why: break;
    }
    std::vector<std::pair<Cell, Mark>> marks;
    for (const Mark mark : {Mark::Ship, Mark::Water})
        for (const Cell cell : mark == Mark::Ship ? step.ship : step.water)
            marks.emplace_back(cell, mark);
    m_game.mark(marks);
    forgetAdvice();
    emit marked();
}

void BoardCoach::takeAdvice(const Known<Advice>& advice) {
    if (!advice.isKnown())
        return say(tr("No hint yet"), tr("The time ran out before a step was found. There may well be one."));
    m_advice = advice.value();
    switch (m_advice.kind) {
    case Advice::Kind::Unsolvable: return reportOnSoundness(-1);
    case Advice::Kind::DeadTrial: say(tr("A dead end"), tr("This trial cannot be completed. Reject it.")); break;
    case Advice::Kind::Mistake:
        m_offersRewind = true;
        say(tr("There is a mistake"), tr("One of your marks is wrong, so nothing sound follows from them."));
        break;
    case Advice::Kind::Step:
    case Advice::Kind::FreeChoice:
        m_hintStage = HintStage::Where;
        say(tr("Hint"), whereToLook(m_advice.step));
        break;
    }
    m_game.countHint();
    m_keeper.saveSoon();
}

template <class Done>
void BoardCoach::findLastSoundState(Done done) {
    adviceJob().start([game = m_game](const Control& control) { return lastSoundState(game, control); },
                      [done](const Known<int>& sound) {
                          if (sound.isKnown()) done(sound.value());
                      });
}

void BoardCoach::reportOnSoundness(int lastSound) {
    forgetAdvice();
    if (lastSound < 0) return say(tr("No solution"), tr("No arrangement obeys this board's clues. Solve shows why."));
    if (lastSound == m_game.at())
        return say(tr("No mistakes"), m_game.now().trials.empty()
                                          ? tr("All your marks are right so far.")
                                          : tr("All your marks outside the trial are right so far."));
    m_offersRewind = true;
    say(tr("There is a mistake"), tr("At least one of your marks is wrong. Look for it, or rewind."));
}

void BoardCoach::check() {
    findLastSoundState([this](int sound) { reportOnSoundness(sound); });
}

void BoardCoach::rewind() {
    findLastSoundState([this](int sound) {
        if (sound < 0 || sound == m_game.at()) return reportOnSoundness(sound);
        const int moves = m_game.at() - sound;
        m_game.returnTo(sound);
        forgetAdvice();
        emit rewound();
        say(tr("Rewound"),
            tr("Went back %n move(s), to just before the first mistake. Undo brings {it|them} back.", nullptr, moves));
    });
}

} // namespace gridwright::battleships
