#include "gridwright/unstable/battleships_rules.h"

#include "solver/core/cells.h"
#include "solver/core/message.h"

#include <numeric>
#include <stdexcept>

namespace gridwright::battleships {
namespace {

Mark markAt(const Marks& marks, Cell cell) { return marks.contains(cell) ? marks[cell] : Mark::Water; }

std::array<Cell, 4> sidesOf(Cell cell) {
    return {along(cell, Axis::Across, -1), along(cell, Axis::Across, 1), along(cell, Axis::Down, -1),
            along(cell, Axis::Down, 1)};
}

bool shapeIsBroken(const Marks& marks, Cell cell, Given given) {
    if (given == Given::None) return false;
    if (marks[cell] != Mark::Open && marks[cell] != markOf(given)) return true;
    if (given == Given::Water || given == Given::Ship) return false;
    const auto sides = sidesOf(cell);
    const auto is = [&](int side, Mark mark) { return markAt(marks, sides[side]) == mark; };
    if (given == Given::Middle) {
        const auto blocked = [&](int side) {
            return is(side, Mark::Water) || is(side + 1, Mark::Water) || is(2 - side, Mark::Ship) ||
                   is(3 - side, Mark::Ship);
        };
        return blocked(0) && blocked(2);
    }
    const auto onward = continuationOf(given, cell);
    return std::ranges::any_of(
        sides, [&](Cell side) { return markAt(marks, side) == (side == onward ? Mark::Water : Mark::Ship); });
}

void addFleetViolations(const Puzzle& puzzle, const Marks& marks, std::vector<Violation>& found) {
    const int longest = longestIn(puzzle.fleet);
    for (const Berth& run : runsOf(marks))
        if (run.length > longest) found.push_back({Breach::ShipTooLong, bodyOf(run), {}});
    const std::vector<Berth> finished = finishedShips(closedByGivens(puzzle, marks));
    for (int length = 1; length <= longest; ++length) {
        if (std::ranges::count(finished, length, &Berth::length) <= puzzle.fleet[length]) continue;
        found.push_back({Breach::SurplusShip, {}, {}});
        for (const Berth& ship : finished)
            if (ship.length == length) append(found.back().cells, bodyOf(ship));
    }
    if (!contains(marks, Mark::Open) && std::ranges::count(marks, Mark::Ship) < cellsIn(puzzle.fleet))
        found.push_back({Breach::FleetTotal, {}, {}});
}

} // namespace

Puzzle blankPuzzle(int width, int height, const Fleet& fleet) {
    return {Grid<Given>(width, height), std::vector(height, hiddenCount), std::vector(width, hiddenCount), fleet};
}

std::optional<Error> problemWith(const Puzzle& puzzle) {
    if (puzzle.width() < 1 || puzzle.height() < 1) return Error{translate("Solver", "the board is empty")};
    if (puzzle.width() > maxSide || puzzle.height() > maxSide)
        return Error{translate("Solver", "the board is past the limit of 40 x 40")};
    if (sizeOf(puzzle.rowCounts) != puzzle.height() || sizeOf(puzzle.columnCounts) != puzzle.width())
        return Error{translate("Solver", "there must be one count for each row and each column")};
    for (const auto* counts : {&puzzle.rowCounts, &puzzle.columnCounts})
        if (std::ranges::any_of(*counts, [](int count) { return count < hiddenCount || count > maxSide; }))
            return Error{translate("Solver", "a count must be from 0 to the limit of 40")};
    if (puzzle.fleet[0] != 0 || std::ranges::min(puzzle.fleet) < 0)
        return Error{translate("Solver", "the fleet is malformed")};
    if (std::ranges::max(puzzle.fleet) > maxShips || shipsIn(puzzle.fleet) > maxShips)
        return Error{translate("Solver", "the fleet is past the limit of 200 ships")};
    return std::nullopt;
}

void requireWellFormed(const Puzzle& puzzle) {
    if (const auto problem = problemWith(puzzle)) throw std::invalid_argument(problem->message);
}

std::vector<Line> linesOf(const Puzzle& puzzle) {
    std::vector<Line> lines;
    for (const Axis axis : axes)
        for (int index = 0; index < lengthOf(puzzle, crossing(axis)); ++index)
            lines.push_back({axis, index});
    return lines;
}

std::vector<Cell> cellsOn(const Puzzle& puzzle, Line line) {
    return bodyOf({cellOn(line, 0), line.axis, lengthOf(puzzle, line.axis)});
}

std::vector<Cell> bodyOf(const Berth& berth) {
    std::vector<Cell> cells(berth.length);
    for (int place = 0; place < berth.length; ++place)
        cells[place] = along(berth.first, berth.axis, place);
    return cells;
}

std::vector<Cell> ringOf(const Puzzle& puzzle, const Berth& berth) {
    std::vector<Cell> cells;
    const Cell last = lastCellOf(berth);
    for (int row = berth.first.row - 1; row <= last.row + 1; ++row)
        for (int column = berth.first.column - 1; column <= last.column + 1; ++column)
            if (const Cell cell{row, column}; puzzle.givens.contains(cell) && !covers(berth, cell))
                cells.push_back(cell);
    return cells;
}

int shipsIn(const Fleet& fleet) { return std::accumulate(fleet.begin(), fleet.end(), 0); }

int cellsIn(const Fleet& fleet) {
    int cells = 0;
    for (int length = 1; length <= maxShipLength; ++length)
        cells += length * fleet[length];
    return cells;
}

int longestIn(const Fleet& fleet) {
    int length = maxShipLength;
    while (length > 0 && fleet[length] <= 0)
        --length;
    return length;
}

std::vector<int> lengthsIn(const Fleet& fleet) {
    std::vector<int> lengths;
    for (int length = maxShipLength; length > 0; --length)
        lengths.insert(lengths.end(), std::max(0, fleet[length]), length);
    return lengths;
}

std::map<int, std::vector<Berth>, std::greater<>> byLength(const std::vector<Berth>& berths) {
    std::map<int, std::vector<Berth>, std::greater<>> groups;
    for (const Berth& berth : berths)
        groups[berth.length].push_back(berth);
    return groups;
}

std::optional<Cell> continuationOf(Given given, Cell cell) {
    switch (given) {
    case Given::Top: return along(cell, Axis::Down, 1);
    case Given::Bottom: return along(cell, Axis::Down, -1);
    case Given::Left: return along(cell, Axis::Across, 1);
    case Given::Right: return along(cell, Axis::Across, -1);
    case Given::None:
    case Given::Water:
    case Given::Submarine:
    case Given::Middle:
    case Given::Ship: break;
    }
    return std::nullopt;
}

Mark markOf(Given given) {
    return given == Given::None ? Mark::Open : given == Given::Water ? Mark::Water : Mark::Ship;
}

Marks givenMarks(const Puzzle& puzzle) {
    Marks marks(puzzle.width(), puzzle.height());
    for (int cell = 0; cell < marks.size(); ++cell)
        marks[cell] = markOf(puzzle.givens[cell]);
    return marks;
}

Puzzle withMarks(Puzzle puzzle, const Marks& marks) {
    for (int cell = 0; cell < marks.size(); ++cell)
        if (puzzle.givens[cell] == Given::None && marks[cell] != Mark::Open)
            puzzle.givens[cell] = marks[cell] == Mark::Ship ? Given::Ship : Given::Water;
    return puzzle;
}

Given pieceAt(Axis axis, int length, int place) {
    if (length == 1) return Given::Submarine;
    if (place == 0) return axis == Axis::Across ? Given::Left : Given::Top;
    if (place == length - 1) return axis == Axis::Across ? Given::Right : Given::Bottom;
    return Given::Middle;
}

Given pieceOf(const Marks& marks, Cell cell) {
    if (marks[cell] != Mark::Ship) return marks[cell] == Mark::Water ? Given::Water : Given::None;
    for (const Axis axis : axes) {
        const Mark before = markAt(marks, along(cell, axis, -1));
        const Mark after = markAt(marks, along(cell, axis, 1));
        if (before == Mark::Ship && after == Mark::Ship) return Given::Middle;
        if (before == Mark::Water && after == Mark::Ship) return pieceAt(axis, 2, 0);
        if (before == Mark::Ship && after == Mark::Water) return pieceAt(axis, 2, 1);
    }
    const bool alone =
        std::ranges::all_of(sidesOf(cell), [&](Cell side) { return markAt(marks, side) == Mark::Water; });
    return alone ? Given::Submarine : Given::Ship;
}

int marksOn(const Marks& marks, Line line, Mark mark) {
    int found = 0;
    for (Cell cell = cellOn(line, 0); marks.contains(cell); cell = along(cell, line.axis, 1))
        found += marks[cell] == mark ? 1 : 0;
    return found;
}

std::vector<Berth> runsOf(const Marks& marks) {
    std::vector<Berth> runs;
    for (const Cell cell : cellsOf(marks)) {
        if (marks[cell] != Mark::Ship) continue;
        const auto isShip = [&](Cell other) { return markAt(marks, other) == Mark::Ship; };
        if (std::ranges::none_of(sidesOf(cell), isShip)) runs.push_back({cell, Axis::Across, 1});
        for (const Axis axis : axes) {
            if (isShip(along(cell, axis, -1))) continue;
            Berth run{cell, axis, 1};
            while (isShip(along(cell, axis, run.length)))
                ++run.length;
            if (run.length > 1) runs.push_back(run);
        }
    }
    return runs;
}

std::vector<Berth> finishedShips(const Marks& marks) {
    std::vector<Berth> ships = runsOf(marks);
    std::erase_if(ships, [&](const Berth& run) {
        return pieceOf(marks, run.first) != pieceAt(run.axis, run.length, 0) ||
               pieceOf(marks, lastCellOf(run)) != pieceAt(run.axis, run.length, run.length - 1);
    });
    return ships;
}

Marks closedByGivens(const Puzzle& puzzle, Marks marks) {
    for (const Cell cell : cellsOf(marks)) {
        const auto onward = continuationOf(puzzle.givens[cell], cell);
        if (!onward && puzzle.givens[cell] != Given::Submarine) continue;
        for (const Cell side : sidesOf(cell))
            if (side != onward && markAt(marks, side) == Mark::Open) marks[side] = Mark::Water;
    }
    return marks;
}

std::vector<Violation> violations(const Puzzle& puzzle, const Marks& marks) {
    std::vector<Violation> found;
    for (const Line line : linesOf(puzzle)) {
        const int count = countOf(puzzle, line);
        if (count == hiddenCount) continue;
        const int ships = marksOn(marks, line, Mark::Ship);
        if (ships > count) found.push_back({Breach::TooManyInLine, {}, line});
        if (ships + marksOn(marks, line, Mark::Open) < count) found.push_back({Breach::TooFewInLine, {}, line});
    }
    for (const Cell cell : cellsOf(marks)) {
        if (shapeIsBroken(marks, cell, puzzle.givens[cell])) found.push_back({Breach::WrongShape, {cell}, {}});
        if (marks[cell] != Mark::Ship) continue;
        for (const Cell below : {Cell{cell.row + 1, cell.column - 1}, Cell{cell.row + 1, cell.column + 1}})
            if (markAt(marks, below) == Mark::Ship) found.push_back({Breach::ShipsTouch, {cell, below}, {}});
    }
    addFleetViolations(puzzle, marks, found);
    return found;
}

Marks flooded(Marks marks) {
    for (int cell = 0; cell < marks.size(); ++cell)
        if (marks[cell] == Mark::Open) marks[cell] = Mark::Water;
    return marks;
}

bool isSolution(const Puzzle& puzzle, const Marks& marks) { return violations(puzzle, flooded(marks)).empty(); }

} // namespace gridwright::battleships
