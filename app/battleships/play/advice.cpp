#include "app/battleships/play/advice.h"

#include "app/battleships/question.h"
#include "app/battleships/solve/reading.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// Looks at the solver's own next step, if a mark did not follow. One that this step decides is no guess, however many
/// cases it takes; otherwise the step is what the player missed.
void compareWithNextStep(const Puzzle& puzzle, const Marks& before, JudgedMove& move, const Control& control) {
    if (move.worst().kind == Judgement::Kind::Deduced) return;
    constexpr double patience = 10;
    const Control limited = control.quiet().within(patience);
    const auto found = stepFrom(puzzle, before, limited);
    const Step* step =
        found.isKnown() && found.value() && found.value()->technique != Technique::Search ? &*found.value() : nullptr;
    for (auto& [cell, judgement] : move.marks) {
        if (judgement.kind != Judgement::Kind::Guessed) continue;
        if (step && (contains(step->ship, cell) || contains(step->water, cell)))
            judgement = {Judgement::Kind::Deduced, step->technique, 1};
        else if (!step && limited.shouldStop())
            judgement.kind = Judgement::Kind::NotJudged;
    }
    if (step && !move.inTrial && move.worst().kind != Judgement::Kind::Deduced) move.missed = step->technique;
}

void creditHints(const Game& game, JudgedMove& move) {
    for (auto& [cell, judgement] : move.marks)
        for (const Game::Told& told : game.told())
            if (judgement.kind != Judgement::Kind::Wrong && contains(told.cells, cell)) {
                judgement = {Judgement::Kind::Deduced, told.technique, 1};
                move.hinted = told.technique;
            }
}

/// A game stores only what a hint decided, but the same position gives the same step.
void recallHint(const Puzzle& puzzle, const Marks& before, JudgedMove& move, const Control& control) {
    constexpr double patience = 2;
    const auto found = stepFrom(puzzle, before, control.quiet().within(patience));
    if (!found.isKnown() || !found.value() || found.value()->technique != move.hinted) return;
    const Step& step = *found.value();
    const auto isDecided = [&](const auto& mark) {
        return contains(step.ship, mark.first) || contains(step.water, mark.first);
    };
    if (std::ranges::none_of(move.marks, isDecided)) return;
    Timeline timeline(Scene(puzzle, before));
    timeline.add(step);
    Reading reading(timeline);
    reading.turnTo(timeline.size() - 1, Reading::inBrief);
    move.reason = reading.page().sentence;
    move.pictureOfReason = reading.page().scene.highlights;
}

/// Accepting a trial is the moment at which its marks are claimed to be true.
bool acceptsTrial(const Marking& before, const Marking& after) {
    return !before.trials.empty() && after.trials.empty() && after.marks == before.marks;
}

/// The marks that a step started from, and the same with the player's own new ones.
std::pair<Marks, Marks> marksAround(const Game& game, int state) {
    const Marking& before = game.history()[state - 1];
    const Marking& after = game.history()[state];
    const Marks from = acceptsTrial(before, after) ? before.firm() : before.marks;
    Marks to = from;
    // Nobody knows in which order the marks of a picture were made, so they cannot be judged as moves.
    const bool isMove = !after.stamp.isSetUp && !after.stamp.isFromPicture;
    for (const Cell cell : cellsOf(to))
        if (after.ownAt(cell) != Mark::Open && isMove) to[cell] = after.marks[cell];
    return {from, to};
}

/// Whether the innermost trial's supposition is wrong and has an opposite, given sound marks outside that trial.
bool failsFromItsSupposition(const Puzzle& puzzle, const Marking& marking, Referee& referee) {
    const Trial& trial = marking.trials.back();
    Marks outside = marking.marks;
    for (const Cell cell : cellsOf(outside))
        if (marking.depth[cell] == marking.trials.size()) outside[cell] = Mark::Open;
    if (!trial.hasOpposite() || !referee.canComplete(outside).is(true)) return false;
    const Case supposed = trial.berth ? guessOf(puzzle, *trial.berth) : guessOf(trial.cells[0], trial.mark);
    return referee.canComplete(marksAfter(outside, supposed)).is(false);
}

/// Why marks that cannot be completed cannot.
Known<Advice> faultIn(const Puzzle& puzzle, const Marking& marking, Referee& referee, const Control& control) {
    const Known<bool> isFirmSound = referee.canComplete(marking.firm());
    const Known<bool> isSolvable = referee.canComplete(givenMarks(puzzle));
    if (!isFirmSound.isKnown() || !isSolvable.isKnown()) return notKnown;
    if (!isFirmSound.value()) return Advice{isSolvable.value() ? Advice::Kind::Mistake : Advice::Kind::Unsolvable};
    const auto steps = refutationOf(puzzle, marking.marks, control);
    if (!steps.isKnown()) return notKnown;
    return Advice{Advice::Kind::DeadTrial, steps.value(), failsFromItsSupposition(puzzle, marking, referee)};
}

} // namespace

Known<Advice> adviceFor(const Puzzle& puzzle, const Marking& marking, double patience, const Control& control) {
    using Kind = Advice::Kind;
    Referee referee(puzzle, control);
    const auto completion = referee.completionOf(marking.marks);
    if (!completion.isKnown()) return notKnown;
    if (!completion.value()) return faultIn(puzzle, marking, referee, control.within(patience));
    const auto step = stepFrom(puzzle, marking.marks, control.within(patience));
    if (!step.isKnown()) return notKnown;
    if (step.value()) return Advice{Kind::Step, {*step.value()}};
    Step choice;
    for (const Cell cell : cellsOf(marking.marks))
        if (choice.ship.empty() && marking.marks[cell] == Mark::Open && (*completion.value())[cell] == Mark::Ship)
            choice.ship = {cell};
    return Advice{Kind::FreeChoice, {choice}};
}

Known<int> lastSoundState(const Game& game, const Control& control) {
    Referee referee(game.puzzle(), control);
    for (int state = game.at(); state >= 0; --state) {
        const Known<bool> sound = referee.canComplete(game.history()[state].firm());
        if (!sound.isKnown()) return notKnown;
        if (sound.value()) return state;
    }
    return -1;
}

Judgement JudgedMove::worst() const {
    const auto weight = [](const std::pair<Cell, Judgement>& mark) {
        return std::tuple(mark.second.kind, rankOf(mark.second.technique), mark.second.steps);
    };
    return std::ranges::max(marks, {}, weight).second;
}

int mistakesOnProperBoard(const Game& game) {
    const Marks solution = flooded(game.now().marks);
    int mistakes = 0;
    for (int state = 1; state <= game.at(); ++state) {
        const std::pair<Marks, Marks> marks = marksAround(game, state);
        const auto isNewAndWrong = [&](Cell cell) {
            return marks.second[cell] != marks.first[cell] && marks.second[cell] != solution[cell];
        };
        if (game.history()[state].trials.empty() && std::ranges::any_of(cellsOf(solution), isNewAndWrong)) ++mistakes;
    }
    return mistakes;
}

Known<std::vector<JudgedMove>> judgeGame(const Game& game, const Control& control) {
    Referee referee(game.puzzle(), control);
    std::vector<JudgedMove> moves;
    qint64 lastMoveAt = 0;
    for (int state = 1; state <= game.at(); ++state) {
        const Marking& after = game.history()[state];
        const auto [from, to] = marksAround(game, state);
        const auto judged = judgeMove(game.puzzle(), referee, from, to);
        const Known<Marks> sound = referee.withoutMistakes(from);
        if (!judged.isKnown() || !sound.isKnown() || control.shouldStop()) return notKnown;
        control.report(static_cast<double>(state) / game.at());
        if (judged->empty()) continue;
        JudgedMove& move = moves.emplace_back(JudgedMove{state, judged.value(), !after.trials.empty()});
        creditHints(game, move);
        if (move.hinted) recallHint(game.puzzle(), sound.value(), move, control);
        compareWithNextStep(game.puzzle(), sound.value(), move, control);
        move.milliseconds = std::max<qint64>(0, after.stamp.milliseconds - lastMoveAt);
        lastMoveAt += move.milliseconds;
    }
    return moves;
}

} // namespace gridwright::battleships
