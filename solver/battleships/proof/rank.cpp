#include "solver/battleships/proof/rank.h"

#include "solver/battleships/proof/choices.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

enum class Outcome : std::uint8_t { Stuck, Progress, Refuted };

/// One sweep of plain what-ifs on cells: the cheapest of the Commodore's tools, and most of his power.
Outcome sweepCells(const Clues& clues, Position& position, const Position& goal, const Control& control) {
    const int before = position.openCells();
    for (const Cell cell : cellsOf(clues.puzzle.givens)) {
        const Mark truth = goal.at(cell);
        if (position.at(cell) != Mark::Open || truth == Mark::Open || control.shouldStop()) continue;
        Position supposed = position;
        supposed.decide(cell, oppositeOf(truth));
        if (deduce(clues, supposed)) continue;
        position.decide(cell, truth);
        deduce(clues, position);
    }
    return position.openCells() < before ? Outcome::Progress : Outcome::Stuck;
}

Outcome tryLists(const Clues& clues, Position& position, const Control& control) {
    for (const Choice& choice : choicesIn(Survey(clues, position))) {
        bool refuted = false;
        const auto agreed = agreementOf(clues, position, choice, refuted, control);
        if (refuted) return Outcome::Refuted;
        if (!agreed || agreed->openCells() == position.openCells()) continue;
        position = *agreed;
        return deduce(clues, position) ? Outcome::Progress : Outcome::Refuted;
    }
    return Outcome::Stuck;
}

} // namespace

Known<bool> finishes(const Clues& clues, Position& position, const Position* goal, Rank rank, const Control& control) {
    if (!deduce(clues, position, rank, control)) return true;
    const auto done = [&] { return goal && position.openCells() <= goal->openCells(); };
    while (rank >= Rank::Commodore && !done() && !control.shouldStop()) {
        Outcome outcome = goal ? sweepCells(clues, position, *goal, control) : Outcome::Stuck;
        if (outcome == Outcome::Stuck) outcome = tryLists(clues, position, control);
        if (outcome == Outcome::Refuted) return true;
        if (outcome == Outcome::Stuck) break;
    }
    if (!done() && control.shouldStop()) return notKnown;
    return done();
}

Known<Rank> rankOf(const Puzzle& puzzle, const Marks& solution, const Control& control) {
    const Clues clues(puzzle);
    const Position goal(solution);
    Position position(givenMarks(puzzle));
    for (const Rank rank : std::span(allRanks).first(allRanks.size() - 1)) {
        const Known<bool> finished = finishes(clues, position, &goal, rank, control);
        if (!finished.isKnown()) return notKnown;
        if (finished.value()) return rank;
    }
    return allRanks.back();
}

Known<Marks> forcedCells(const Puzzle& puzzle, const Verdict& verdict, const Control& control) {
    Marks forced = verdict.solution.value();
    const auto loosen = [&](const std::optional<Marks>& solution) {
        for (int cell = 0; solution && cell < forced.size(); ++cell)
            if ((*solution)[cell] != forced[cell]) forced[cell] = Mark::Open;
    };
    if (verdict.status == Status::Unique) return forced;
    loosen(verdict.another);
    const Clues clues(puzzle);
    Position known(givenMarks(puzzle));
    deduce(clues, known);
    for (const Cell cell : cellsOf(forced)) {
        if (forced[cell] == Mark::Open || known.at(cell) != Mark::Open) continue;
        Position contrary = known;
        contrary.decide(cell, oppositeOf(forced[cell]));
        const Verdict other = solve(withMarks(puzzle, contrary.marks()), control.quiet());
        if (control.shouldStop()) return notKnown;
        loosen(other.solution);
        loosen(other.another);
        if (other.status != Status::None) continue;
        known.decide(cell, forced[cell]);
        deduce(clues, known);
    }
    return forced;
}

} // namespace gridwright::battleships
