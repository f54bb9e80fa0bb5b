#include "tests/drawing/specimen.h"

#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/core/random.h"

namespace gridwright::drawing {
namespace {

using namespace battleships;

bool isRight(const BoardScan& scan, const Truth& truth, Cell cell) {
    return scan.puzzle.givens[cell] == truth.puzzle.givens[cell] &&
           (!truth.marks || scan.marks[cell] == (*truth.marks)[cell]);
}

bool hasRightSize(const BoardScan& scan, const Truth& truth) {
    return scan.puzzle.width() == truth.puzzle.width() && scan.puzzle.height() == truth.puzzle.height();
}

} // namespace

Puzzle publishedBoard(Random& random, Sizes sizes) {
    const std::vector<Puzzle> blanks{blankPuzzle(6, 6, {0, 3, 2, 1}),
                                     blankPuzzle(7, 7, {0, 3, 2, 1, 1}),
                                     blankPuzzle(8, 8, {0, 3, 2, 2, 1}),
                                     blankPuzzle(9, 9),
                                     blankPuzzle(10, 10),
                                     blankPuzzle(10, 10),
                                     blankPuzzle(10, 8),
                                     blankPuzzle(9, 11),
                                     blankPuzzle(12, 12, {0, 5, 4, 3, 2, 1}),
                                     blankPuzzle(15, 15, {0, 6, 5, 4, 3, 2, 1})};
    Puzzle puzzle = blanks[random.below(sizeOf(blanks) - (sizes == Sizes::Small ? 2 : 0))];
    const bool hidesCounts = random.percent(25);
    for (const Line line : linesOf(puzzle))
        countOf(puzzle, line) = hidesCounts && random.percent(20) ? hiddenCount : 0;
    const Marks answer = marksOf(puzzle, *randomArrangement(puzzle, random));
    fitCluesTo(puzzle, answer);
    const int spare = random.below(4) + puzzle.givens.size() / 16 * (puzzle.givens.size() > 100);
    for (int given = 0; given < spare; ++given) {
        const Cell cell = random.percent(70) ? random.pick(bodyOf(random.pick(finishedShips(answer))))
                                             : answer.cellAt(random.below(answer.size()));
        puzzle.givens[cell] = pieceOf(answer, cell);
    }
    return *makeUnique(puzzle, answer);
}

Marks someMarksOn(const Puzzle& puzzle, Random& random) {
    const Marks answer = *solve(puzzle).solution;
    Marks marks(puzzle.width(), puzzle.height());
    const auto copy = [&](const std::vector<Cell>& cells) {
        for (const Cell cell : cells)
            if (puzzle.givens[cell] == Given::None) marks[cell] = answer[cell];
    };
    for (const Line line : linesOf(puzzle))
        if (countOf(puzzle, line) == marksOn(givenMarks(puzzle), line, Mark::Ship)) copy(cellsOn(puzzle, line));
    for (const Berth& ship : finishedShips(answer)) {
        if (!random.percent(35)) continue;
        copy(bodyOf(ship));
        copy(ringOf(puzzle, ship));
    }
    return marks;
}

Specimen specimenOf(const Style& style, int seed, bool isPhotographed, Sizes sizes) {
    Random random(mix(seed) + (&style - allStyles().data()));
    const Puzzle puzzle = publishedBoard(random, sizes);
    const Marks marks =
        style.showsMarks && random.percent(33) ? someMarksOn(puzzle, random) : Marks(puzzle.width(), puzzle.height());
    const QImage picture = style.draw(puzzle, marks, random);
    return {isPhotographed ? photographed(picture, random) : picture, {puzzle, marks}};
}

std::string faultsOf(const BoardScan& scan, const Truth& truth) {
    if (!hasRightSize(scan, truth))
        return " " + std::to_string(scan.puzzle.width()) + "x" + std::to_string(scan.puzzle.height()) + " for " +
               std::to_string(truth.puzzle.width()) + "x" + std::to_string(truth.puzzle.height());
    std::string faults = scan.puzzle.fleet == truth.puzzle.fleet ? "" : " fleet";
    for (const Line line : linesOf(truth.puzzle))
        if (countOf(scan.puzzle, line) != countOf(truth.puzzle, line))
            faults += " " + (line.axis == Axis::Across ? std::to_string(line.index + 1) : columnName(line.index)) +
                      ":" + std::to_string(countOf(scan.puzzle, line)) + "/" +
                      std::to_string(countOf(truth.puzzle, line));
    const auto signOf = [](Given given, Mark mark) {
        return given == Given::None ? ".ws"[static_cast<int>(mark)] : ".~o^v<>#?"[static_cast<int>(given)];
    };
    for (const Cell cell : cellsOf(scan.marks))
        if (!isRight(scan, truth, cell))
            faults += " " + cellName(cell) + ":" + signOf(scan.puzzle.givens[cell], scan.marks[cell]) + "/" +
                      signOf(truth.puzzle.givens[cell], truth.marks.value_or(scan.marks)[cell]);
    return faults;
}

bool isWarnedOf(const BoardScan& scan, const Truth& truth) {
    if (!hasRightSize(scan, truth)) return !scan.doubts.empty();
    const Overloaded isApt{[](Doubt::WholeBoard) { return true; },
                           [&](Doubt::TheFleet) { return scan.puzzle.fleet != truth.puzzle.fleet; },
                           [&](Line line) { return countOf(scan.puzzle, line) != countOf(truth.puzzle, line); },
                           [&](const std::vector<Cell>& cells) {
                               return !std::ranges::all_of(cells,
                                                           [&](Cell cell) { return isRight(scan, truth, cell); });
                           }};
    return std::ranges::any_of(scan.doubts, [&](const Doubt& doubt) { return std::visit(isApt, doubt.about); });
}

} // namespace gridwright::drawing
