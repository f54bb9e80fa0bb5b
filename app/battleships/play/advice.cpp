#include "app/battleships/play/advice.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

constexpr double patience = 10;

/// A mark that the solver's own next step decides is no guess, however many cases that step takes.
void creditCases(const Puzzle& puzzle, const Marks& before, std::vector<std::pair<Cell, Judgement>>& marks,
                 const Control& control) {
    if (std::ranges::none_of(marks, [](const auto& mark) { return mark.second.kind == Judgement::Kind::Guessed; }))
        return;
    const auto step = nextStep(puzzle, before, control.quiet().within(patience));
    if (!step || step->technique == Technique::Search) return;
    for (auto& [cell, judgement] : marks)
        if (judgement.kind == Judgement::Kind::Guessed && (contains(step->ship, cell) || contains(step->water, cell)))
            judgement = {Judgement::Kind::Deduced, step->technique, 1};
}

} // namespace

Advice adviceFor(const Puzzle& puzzle, const Marking& marking, const Control& control) {
    using Kind = Advice::Kind;
    Referee referee(puzzle, control);
    const auto completion = referee.completionOf(marking.marks);
    if (!completion) {
        const Kind kind = referee.completionOf(marking.firm())       ? Kind::DeadTrial
                          : referee.completionOf(givenMarks(puzzle)) ? Kind::Mistake
                                                                     : Kind::Unsolvable;
        return {control.shouldStop() ? Kind::Undecided : kind, {}};
    }
    if (auto step = nextStep(puzzle, marking.marks, control.within(patience))) return {Kind::Step, std::move(*step)};
    Advice advice{Kind::FreeChoice, {}};
    for (const Cell cell : cellsOf(marking.marks))
        if (advice.step.ship.empty() && marking.marks[cell] == Mark::Open && (*completion)[cell] == Mark::Ship)
            advice.step.ship = {cell};
    return advice;
}

int lastSoundState(const Game& game, const Control& control) {
    Referee referee(game.puzzle(), control);
    int state = game.at();
    while (state >= 0 && !referee.completionOf(game.history()[state].firm()))
        --state;
    return state;
}

Judgement JudgedMove::worst() const {
    const auto weight = [](const std::pair<Cell, Judgement>& mark) {
        return std::tuple(mark.second.kind, rankOf(mark.second.technique), mark.second.steps);
    };
    return std::ranges::max(marks, {}, weight).second;
}

std::vector<JudgedMove> judgeGame(const Game& game, const Control& control) {
    Referee referee(game.puzzle(), control);
    std::vector<JudgedMove> moves;
    for (int state = 1; state <= game.at() && !control.shouldStop(); ++state) {
        const Marking& before = game.history()[state - 1];
        const Marking& after = game.history()[state];
        // Accepting a trial is the moment at which its marks are claimed to be true.
        const bool accepts =
            after.trials.size() < before.trials.size() && after.marks == before.marks && after.trials.empty();
        auto marks = judgeMove(game.puzzle(), referee, accepts ? before.firm() : before.marks, after.marks);
        if (!accepts) creditCases(game.puzzle(), referee.withoutMistakes(before.marks), marks, control);
        if (!marks.empty()) moves.push_back({state, std::move(marks), !after.trials.empty()});
        control.report(static_cast<double>(state) / game.at());
    }
    return moves;
}

} // namespace gridwright::battleships
