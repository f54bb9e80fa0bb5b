#include "app/battleships/question.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

struct QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(battleships::Question)
};

std::vector<Cell> clashesOf(const Case& guess, const Marks& marks) {
    const Marks guessed = marksAfter(marks, guess);
    std::vector<Cell> cells = cellsOf(marks);
    std::erase_if(cells, [&](Cell cell) { return marks[cell] == Mark::Open || marks[cell] == guessed[cell]; });
    return cells;
}

bool isAllMarked(const Case& guess, const Marks& marks) {
    const Mark own = guess.ship.empty() ? Mark::Water : Mark::Ship;
    return std::ranges::all_of(ownCellsOf(guess), [&](Cell cell) { return marks[cell] == own; });
}

void addCaveat(Reply& reply, const QString& caveat) {
    reply.caveat += (reply.caveat.isEmpty() ? QString() : QStringLiteral(" ")) + caveat;
}

void reopen(Scene& position, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        position.marks[cell] = markOf(position.puzzle.givens[cell]);
        position.depth[cell] = 0;
    }
}

/// Where the asker's own marks settle the guess and are right, their later ones may rest on them, and would argue in a
/// circle.
void leaveOutLaterMarks(Reply& reply, const Question& question, Referee& referee) {
    if (!question.beforeItsMarks) return;
    const std::vector<Cell> settling = marksSettling(question.guess.value(), reply.start.marks);
    Marks theirs = givenMarks(reply.start.puzzle);
    for (const Cell cell : settling)
        theirs[cell] = reply.start.marks[cell];
    if (!referee.canComplete(theirs).is(true)) return;
    reply.start = *question.beforeItsMarks;
    addCaveat(reply, caveatOnGoingBack(settling));
}

/// Inside a case that fails, every guess would be refuted, right or wrong.
void leaveOutDoomedCase(Reply& reply, Referee& referee) {
    const Marks firm = firmMarksOf(reply.start.marks, reply.start.depth);
    if (firm == reply.start.marks || !referee.canComplete(reply.start.marks).is(false)) return;
    reply.start = {reply.start.puzzle, firm};
    addCaveat(reply, QuestionWords::tr("This case already fails, so the answer starts from before it."));
}

/// Nothing sound follows from a wrong mark, and a trial may rest on one. Automatic water is nobody's mistake.
void leaveOutMistakes(Reply& reply, const Grid<std::uint8_t>& isAutomatic, Referee& referee) {
    Scene& start = reply.start;
    const Marks firm = firmMarksOf(start.marks, start.depth);
    const Known<Marks> sound = referee.withoutMistakes(firm);
    if (!sound.isKnown() || sound.value() == firm) return;
    std::vector<Cell> wrong = cellsOf(firm);
    std::erase_if(wrong, [&](Cell cell) {
        return firm[cell] == sound.value()[cell] || (isAutomatic.contains(cell) && isAutomatic[cell] != 0);
    });
    start = {start.puzzle, sound.value()};
    if (wrong.empty()) return;
    start.highlights.faults = wrong;
    constexpr int mostOffered = 3;
    for (const Cell cell : std::span(wrong).first(std::min(mostOffered, sizeOf(wrong))))
        reply.followUps.push_back(
            {QuestionWords::tr("Why is %1 wrong?").arg(cellText(cell)), guessOf(cell, firm[cell])});
    addCaveat(reply, QuestionWords::tr("Your {mark at %1 is|marks at %1 are} wrong, and left out here.", nullptr,
                                       sizeOf(wrong))
                         .arg(cellsText(wrong)));
}

void showGuess(Reply& reply, const Case& guess, const QString& heading, const QString& text) {
    reply.heading = heading;
    reply.text = text;
    Highlights& shown = reply.start.highlights;
    if (guess.berth || !guess.ship.empty())
        shown.ghosts = {{guess.berth.value_or(Berth{guess.ship[0]}), guess.berth.has_value()}};
    shown.hatched = guess.water;
}

/// Answers a guess that the fleet or a given settles at sight.
bool isSettledByTheClues(Reply& reply, const Case& guess) {
    const Puzzle& puzzle = reply.start.puzzle;
    const std::vector<Cell> clashes = clashesOf(guess, givenMarks(puzzle));
    const Cell first = ownCellsOf(guess)[0];
    if (guess.berth && (guess.berth->length > maxShipLength || puzzle.fleet[guess.berth->length] == 0)) {
        showGuess(reply, guess, QuestionWords::tr("There is no such ship"),
                  QuestionWords::tr("The fleet has no ship of %n cell(s).", nullptr, guess.berth->length));
    } else if (!clashes.empty()) {
        const QString why = puzzle.givens[clashes[0]] == Given::Water ? QuestionWords::tr("%1 is given as water.")
                            : guess.berth ? QuestionWords::tr("It would touch %1, which is given as ship.")
                                          : QuestionWords::tr("%1 is given as ship.");
        showGuess(reply, guess, QuestionWords::tr("A given is in the way"), why.arg(cellText(clashes[0])));
        reply.start.highlights.faults = {clashes[0]};
    } else if (!guess.berth && puzzle.givens[first] != Given::None) {
        reply.heading = QuestionWords::tr("That is right");
        reply.text = QuestionWords::tr("%1 is one of the givens.").arg(cellText(first));
        reply.start.highlights.focus = {first};
    }
    return !reply.heading.isEmpty();
}

void confirm(Reply& reply, const Case& guess) {
    const bool isWater = guess.ship.empty();
    const std::vector<Cell>& cells = reply.start.highlights.targets = ownCellsOf(guess);
    const QString guessed =
        guess.berth
            ? Names::ofShipOn(*guess.berth)
            : (isWater ? QuestionWords::tr("water at %1") : QuestionWords::tr("ship at %1")).arg(cellsText(cells));
    showGuess(reply, guess, QuestionWords::tr("That is right"),
              QuestionWords::tr("The board's only solution has %1.").arg(guessed));
    // The asker's wrong marks there are told in words, as a cross would seem to be on the guess.
    const auto isGuessed = [&](Cell cell) { return contains(cells, cell); };
    if (std::erase_if(reply.start.highlights.faults, isGuessed) > 0)
        reply.text += ' ' + (isWater ? QuestionWords::tr("So your ship there is wrong.")
                                     : QuestionWords::tr("So your water there is wrong."));
    std::erase_if(reply.followUps, [&](const Reply::FollowUp& next) { return isGuessed(ownCellsOf(next.guess)[0]); });
    constexpr int mostOffered = 4;
    const QString why =
        isWater ? QuestionWords::tr("Why must %1 be water?") : QuestionWords::tr("Why must %1 be ship?");
    int offered = 0;
    for (const Cell cell : cells)
        if (reply.start.marks[cell] == Mark::Open && offered < mostOffered)
            reply.followUps.insert(reply.followUps.begin() + offered++,
                                   {why.arg(cellText(cell)), guessOf(cell, isWater ? Mark::Ship : Mark::Water)});
}

void refute(Reply& reply, const Case& guess, Referee& referee, const Control& control) {
    const Puzzle& puzzle = reply.start.puzzle;
    const auto step = whyNot(puzzle, reply.start.marks, guess, control);
    if (!step.isKnown())
        return showGuess(reply, guess, QuestionWords::tr("No answer yet"),
                         QuestionWords::tr("The time ran out before it was clear whether this can be so."));
    if (step.value()) {
        reply.proof.steps = {*step.value()};
        if (referee.status() == Status::None)
            addCaveat(reply, QuestionWords::tr("This board has no solution, so any guess fails on it."));
    } else if (referee.status() == Status::Unique) {
        confirm(reply, guess);
    } else {
        showGuess(reply, guess, QuestionWords::tr("Nothing rules it out"),
                  QuestionWords::tr("This board has more than one solution, and one of them has it."));
    }
}

/// The guess takes the place of the asker's own marks there.
void answerGuess(Reply& reply, const Question& question, Referee& referee, const Control& control) {
    const Case& guess = question.guess.value();
    leaveOutLaterMarks(reply, question, referee);
    // A wrong mark that is the guess itself gets the whole answer; one that contradicts it is named as a mistake.
    if (isAllMarked(guess, reply.start.marks)) reopen(reply.start, ownCellsOf(guess));
    if (question.isFromGame) leaveOutMistakes(reply, question.position.isAutomatic, referee);
    reopen(reply.start, clashesOf(guess, reply.start.marks));
    leaveOutDoomedCase(reply, referee);
    refute(reply, guess, referee, control);
}

} // namespace

Case guessOf(Cell cell, Mark mark) {
    Case guess;
    (mark == Mark::Ship ? guess.ship : guess.water) = {cell};
    return guess;
}

Case guessOf(const Puzzle& puzzle, const Berth& ship) { return {bodyOf(ship), ringOf(puzzle, ship), ship, {}, false}; }

std::vector<Cell> marksSettling(const Case& guess, const Marks& marks) {
    std::vector<Cell> cells = clashesOf(guess, marks);
    if (isAllMarked(guess, marks)) append(cells, ownCellsOf(guess));
    return cells;
}

QString caveatOnGoingBack(const std::vector<Cell>& settling) {
    return QuestionWords::tr(
               "%1 had been decided already, so the board has gone back to just before that. What came later may "
               "rest on it.")
        .arg(cellsText(settling));
}

QString titleOf(const Question& question) {
    if (!question.guess)
        return question.steps.empty() ? QuestionWords::tr("From your marks") : QuestionWords::tr("Your hint");
    const Case& guess = *question.guess;
    if (guess.berth) return QuestionWords::tr("Why not %1?").arg(Names::ofShipOn(*guess.berth));
    return guess.ship.empty() ? QuestionWords::tr("Why not water at %1?").arg(cellsText(guess.water))
                              : QuestionWords::tr("Why not ship at %1?").arg(cellsText(guess.ship));
}

Reply replyTo(const Question& question, const Control& control) {
    const Puzzle& puzzle = question.position.puzzle;
    Reply reply{question.position.bare()};
    reply.caveat = question.caveat;
    reply.proof.steps = question.steps;
    if (!question.steps.empty()) return reply;
    if (question.guess && isSettledByTheClues(reply, *question.guess)) return reply;
    Referee referee(puzzle, control);
    if (question.guess) {
        answerGuess(reply, question, referee, control);
    } else {
        if (question.isFromGame) leaveOutMistakes(reply, question.position.isAutomatic, referee);
        reply.proof = explainFrom(puzzle, reply.start.marks, control);
    }
    return reply;
}

} // namespace gridwright::battleships
