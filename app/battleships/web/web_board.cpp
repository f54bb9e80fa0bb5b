#include "app/battleships/web/web_board.h"

#include "app/battleships/web/web_proof.h"
#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

QJsonArray listOf(const auto& numbers) {
    QJsonArray list;
    for (const int number : numbers)
        list << number;
    return list;
}

QJsonObject boardOf(const Puzzle& puzzle, Status status, Rank rank) {
    QString givens;
    for (const Given given : puzzle.givens)
        givens += QString::number(static_cast<int>(given));
    QJsonArray shipNames;
    for (int length = 0; length <= longestIn(puzzle.fleet); ++length)
        shipNames << (puzzle.fleet[length] > 0 ? Names::ofShips(length, puzzle.fleet[length]) : QString());
    QString facts = Names::factsOf(puzzle);
    if (status == Status::Unique && rank != Rank::Unrated) facts += " · " + Names::of(rank);
    if (status == Status::Several || status == Status::None) facts += " · " + Names::of(status);
    return {{"facts", facts},
            {"givens", givens},
            {"rowCounts", listOf(puzzle.rowCounts)},
            {"columnCounts", listOf(puzzle.columnCounts)},
            {"fleet", listOf(std::span(puzzle.fleet).first(shipNames.size()))},
            {"shipNames", shipNames},
            {"isImpossible", status == Status::None}};
}

} // namespace

WebPuzzle webPuzzleOf(const Puzzle& puzzle, bool withSolution, const Control& control) {
    if (!withSolution) {
        // Enough to warn a friend of most boards that cannot be won, and too little to wait for.
        constexpr std::uint64_t glance = 100'000;
        return {boardOf(puzzle, solveWithin(puzzle, glance).status, Rank::Unrated)};
    }
    const Proof proof = explain(puzzle, control);
    return {boardOf(puzzle, proof.verdict.status, proof.rank), webProofOf(puzzle, proof, control)};
}

} // namespace gridwright::battleships
