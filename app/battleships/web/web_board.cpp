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

QJsonObject boardOf(const Puzzle& puzzle, Status status) {
    QString givens;
    for (const Given given : puzzle.givens)
        givens += QString::number(static_cast<int>(given));
    QJsonArray shipNames;
    for (int length = 0; length <= longestIn(puzzle.fleet); ++length)
        shipNames << (puzzle.fleet[length] > 0 ? Names::ofShips(length, puzzle.fleet[length]) : QString());
    return {{"givens", givens},
            {"rowCounts", listOf(puzzle.rowCounts)},
            {"columnCounts", listOf(puzzle.columnCounts)},
            {"fleet", listOf(std::span(puzzle.fleet).first(shipNames.size()))},
            {"shipNames", shipNames},
            {"isImpossible", status == Status::None}};
}

bool isFlawed(Status status) { return status == Status::Several || status == Status::None; }

QString gradeOf(Status status, Rank rank) {
    if (isFlawed(status)) return Names::of(status);
    return status == Status::Unique && rank != Rank::Unrated ? Names::of(rank) : QString();
}

} // namespace

WebPuzzle webPuzzleOf(const Puzzle& puzzle, bool withSolution, const Control& control) {
    if (!withSolution) {
        // Enough to warn a friend of most boards that cannot be won, and too little to wait for.
        constexpr std::uint64_t glance = 100'000;
        const Status status = solveWithin(puzzle, glance).status;
        return {boardOf(puzzle, status), {}, gradeOf(status, Rank::Unrated), isFlawed(status)};
    }
    const Proof proof = explain(puzzle, control);
    return {boardOf(puzzle, proof.verdict.status), webProofOf(puzzle, proof, control),
            gradeOf(proof.verdict.status, proof.rank), isFlawed(proof.verdict.status)};
}

} // namespace gridwright::battleships
