#include "app/battleships/play/advice.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// A mark that the solver's own next step decides is no guess, however many cases that step takes.
void creditCases(const Puzzle& puzzle, const Marks& before, std::vector<std::pair<Cell, Judgement>>& marks,
                 const Control& control) {
    if (std::ranges::none_of(marks, [](const auto& mark) { return mark.second.kind == Judgement::Kind::Guessed; }))
        return;
    constexpr double patience = 10;
    const Control limited = control.quiet().within(patience);
    const auto found = stepFrom(puzzle, before, limited);
    const Step* step =
        found.isKnown() && found.value() && found.value()->technique != Technique::Search ? &*found.value() : nullptr;
    for (auto& [cell, judgement] : marks) {
        if (judgement.kind != Judgement::Kind::Guessed) continue;
        if (step && (contains(step->ship, cell) || contains(step->water, cell)))
            judgement = {Judgement::Kind::Deduced, step->technique, 1};
        else if (!step && limited.shouldStop())
            judgement.kind = Judgement::Kind::NotJudged;
    }
}

/// Accepting a trial is the moment at which its marks are claimed to be true.
bool acceptsTrial(const Marking& before, const Marking& after) {
    return !before.trials.empty() && after.trials.empty() && after.marks == before.marks;
}

/// Whether the innermost trial's first mark is wrong, given sound marks outside that trial.
bool failsFromItsFirstMark(const Marking& marking, Referee& referee) {
    const Marking::Trial& trial = marking.trials.back();
    Marks outside = marking.marks;
    for (const Cell cell : cellsOf(outside))
        if (marking.depth[cell] == marking.trials.size()) outside[cell] = Mark::Open;
    if (!trial.cell || !referee.canComplete(outside).is(true)) return false;
    outside[*trial.cell] = trial.mark;
    return referee.canComplete(outside).is(false);
}

/// Why marks that cannot be completed cannot.
Known<Advice> faultIn(const Puzzle& puzzle, const Marking& marking, Referee& referee, const Control& control) {
    const Known<bool> isFirmSound = referee.canComplete(marking.firm());
    const Known<bool> isSolvable = referee.canComplete(givenMarks(puzzle));
    if (!isFirmSound.isKnown() || !isSolvable.isKnown()) return notKnown;
    if (!isFirmSound.value()) return Advice{isSolvable.value() ? Advice::Kind::Mistake : Advice::Kind::Unsolvable};
    const auto steps = refutationOf(puzzle, marking.marks, control);
    if (!steps.isKnown()) return notKnown;
    return Advice{Advice::Kind::DeadTrial, steps.value(), failsFromItsFirstMark(marking, referee)};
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
        const Marking& before = game.history()[state - 1];
        const Marking& after = game.history()[state];
        const Marks claimed = acceptsTrial(before, after) ? before.firm() : before.marks;
        const auto isNewAndWrong = [&](Cell cell) {
            return after.marks[cell] != Mark::Open && after.marks[cell] != claimed[cell] &&
                   after.marks[cell] != solution[cell];
        };
        if (after.trials.empty() && std::ranges::any_of(cellsOf(solution), isNewAndWrong)) ++mistakes;
    }
    return mistakes;
}

Known<std::vector<JudgedMove>> judgeGame(const Game& game, const Control& control) {
    Referee referee(game.puzzle(), control);
    std::vector<JudgedMove> moves;
    for (int state = 1; state <= game.at(); ++state) {
        const Marking& before = game.history()[state - 1];
        const Marking& after = game.history()[state];
        const bool accepts = acceptsTrial(before, after);
        const auto judged = judgeMove(game.puzzle(), referee, accepts ? before.firm() : before.marks, after.marks);
        const Known<Marks> sound = referee.withoutMistakes(before.marks);
        if (!judged.isKnown() || !sound.isKnown() || control.shouldStop()) return notKnown;
        auto marks = judged.value();
        if (!accepts) creditCases(game.puzzle(), sound.value(), marks, control);
        if (!marks.empty()) moves.push_back({state, std::move(marks), !after.trials.empty()});
        control.report(static_cast<double>(state) / game.at());
    }
    return moves;
}

} // namespace gridwright::battleships
