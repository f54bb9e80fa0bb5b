#pragma once

#include "gridwright/proof.h"

#include <map>

namespace gridwright::battleships {

inline constexpr std::array axes{Axis::Across, Axis::Down};

constexpr Axis crossing(Axis axis) { return axis == Axis::Across ? Axis::Down : Axis::Across; }
constexpr Cell cellOn(Line line, int place) {
    return line.axis == Axis::Across ? Cell{line.index, place} : Cell{place, line.index};
}
constexpr Line lineThrough(Cell cell, Axis axis) { return {axis, axis == Axis::Across ? cell.row : cell.column}; }
constexpr int placeOf(Cell cell, Axis axis) { return axis == Axis::Across ? cell.column : cell.row; }
constexpr Cell along(Cell cell, Axis axis, int by) {
    return axis == Axis::Across ? Cell{cell.row, cell.column + by} : Cell{cell.row + by, cell.column};
}
constexpr Cell lastCellOf(const Berth& berth) { return along(berth.first, berth.axis, berth.length - 1); }
constexpr bool covers(const Berth& berth, Cell cell) {
    const Cell last = lastCellOf(berth);
    return cell.row >= berth.first.row && cell.row <= last.row && cell.column >= berth.first.column &&
           cell.column <= last.column;
}

inline int lengthOf(const Puzzle& puzzle, Axis axis) { return axis == Axis::Across ? puzzle.width() : puzzle.height(); }
inline int countOf(const Puzzle& puzzle, Line line) {
    return (line.axis == Axis::Across ? puzzle.rowCounts : puzzle.columnCounts)[line.index];
}
inline int& countOf(Puzzle& puzzle, Line line) {
    return (line.axis == Axis::Across ? puzzle.rowCounts : puzzle.columnCounts)[line.index];
}
/// A line's shown count; or what the fleet's total leaves for it, if it is the only hidden one of its axis.
int impliedCountOf(const Puzzle& puzzle, Line line);
/// The rows, then the columns.
std::vector<Line> linesOf(const Puzzle& puzzle);
std::vector<Cell> cellsOn(const Puzzle& puzzle, Line line);
std::vector<Cell> bodyOf(const Berth& berth);
/// The cells of the board that touch a berth.
std::vector<Cell> ringOf(const Puzzle& puzzle, const Berth& berth);

int shipsIn(const Fleet& fleet);
int cellsIn(const Fleet& fleet);
/// 0 for an empty fleet.
int longestIn(const Fleet& fleet);
/// One length for each ship, longest first.
std::vector<int> lengthsIn(const Fleet& fleet);
/// Longest first.
std::map<int, std::vector<Berth>, std::greater<>> byLength(const std::vector<Berth>& berths);

Mark markOf(Given given);
/// The cell at the flat side of an end piece; nothing for any other given.
std::optional<Cell> continuationOf(Given given, Cell cell);
/// The position before any deduction.
Marks givenMarks(const Puzzle& puzzle);
/// The givens, with `marks` on the other cells as givens of unknown shape.
Puzzle withMarks(Puzzle puzzle, const Marks& marks);
/// The marks with those of a step or a case.
template <class StepOrCase>
Marks marksAfter(Marks marks, const StepOrCase& source) {
    for (const Cell cell : source.water)
        marks[cell] = Mark::Water;
    for (const Cell cell : source.ship)
        marks[cell] = Mark::Ship;
    return marks;
}
/// The cells that a step or a case is about: its ship cells, or its water if it has none.
template <class StepOrCase>
const std::vector<Cell>& ownCellsOf(const StepOrCase& source) {
    return source.ship.empty() ? source.water : source.ship;
}
/// The piece at one place of a ship.
Given pieceAt(Axis axis, int length, int place);
/// What the marks say a cell is: `Ship` while its neighbours leave the shape open, `None` if it is open itself.
Given pieceOf(const Marks& marks, Cell cell);
int marksOn(const Marks& marks, Line line, Mark mark);

/// Every maximal run of ship cells. A lone cell is listed once, as lying across.
std::vector<Berth> runsOf(const Marks& marks);
/// The straight runs of ship cells that water or the edge closes at both ends.
std::vector<Berth> finishedShips(const Marks& marks);
/// The marks with water wherever a given's shape demands it, so that a ship between given ends counts as finished.
Marks closedByGivens(const Puzzle& puzzle, Marks marks);

struct Violation {
    Breach breach = Breach::None;
    std::vector<Cell> cells;
    std::optional<Line> line;
};

/// The rules that a position already breaks, without any deduction.
std::vector<Violation> violations(const Puzzle& puzzle, const Marks& marks);
/// Whether the ship marks, with every open cell taken as water, obey all the rules.
bool isSolution(const Puzzle& puzzle, const Marks& marks);
Marks flooded(Marks marks);

void requireWellFormed(const Puzzle& puzzle);

} // namespace gridwright::battleships
