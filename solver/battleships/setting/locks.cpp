#include "gridwright/unstable/battleships_locks.h"

#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::vector<Cell> cellsWithGivens(const Puzzle& puzzle) {
    std::vector<Cell> cells = cellsOf(puzzle.givens);
    std::erase_if(cells, [&](Cell cell) { return puzzle.givens[cell] == Given::None; });
    return cells;
}

Fleet fleetOf(const std::vector<Berth>& ships) {
    Fleet fleet{};
    for (const Berth& ship : ships)
        ++fleet[ship.length];
    return fleet;
}

bool hasShipOn(const Marks& answer, const Berth& berth) {
    for (int place = 0; place < berth.length; ++place) {
        const Cell cell = along(berth.first, berth.axis, place);
        if (!answer.contains(cell) || pieceOf(answer, cell) != pieceAt(berth.axis, berth.length, place)) return false;
    }
    return true;
}

std::vector<Berth> shipsGiven(const Draft& draft) {
    Puzzle locked = blankPuzzle(draft.puzzle.width(), draft.puzzle.height(), draft.puzzle.fleet);
    for (const Cell cell : draft.locks.givens)
        locked.givens[cell] = draft.puzzle.givens[cell];
    Marks marks = givenMarks(locked);
    for (const Cell cell : draft.locks.givens)
        if (const auto next = continuationOf(locked.givens[cell], cell);
            next && marks.contains(*next) && marks[*next] == Mark::Open)
            marks[*next] = Mark::Ship;
    std::vector<Berth> ships = finishedShips(closedByGivens(locked, marks));
    std::erase_if(ships, [&](const Berth& ship) {
        return ship.length > maxShipLength || !locksAgainst(draft.puzzle, draft.locks, {}, ship).givens.empty();
    });
    return ships;
}

std::vector<Berth> shipsLaid(const Draft& draft) {
    std::vector<Berth> ships = draft.ships;
    if (Fleet laid = fleetOf(ships); laid != draft.puzzle.fleet)
        for (const Berth& ship : shipsGiven(draft))
            if (canMoor(draft.puzzle, ships, ship) && laid[ship.length]++ < draft.puzzle.fleet[ship.length])
                ships.push_back(ship);
    std::ranges::sort(ships);
    return ships;
}

bool lacksCounts(const Draft& draft) {
    int blank = 0;
    int shown = 0;
    for (const Line line : linesOf(draft.puzzle))
        if (countOf(draft.puzzle, line) != hiddenCount)
            ++shown;
        else if (!draft.locks.counts.contains(line))
            ++blank;
    return draft.ships.empty() && blank > shown;
}

Draft withPuzzle(const Draft& draft, Puzzle puzzle) {
    Draft next{std::move(puzzle), {}, draft.locks};
    Fleet left = next.puzzle.fleet;
    for (const bool isLocked : {true, false})
        for (const Berth& ship : draft.ships)
            if (draft.locks.ships.contains(ship) == isLocked && canMoor(next.puzzle, next.ships, ship) &&
                left[ship.length]-- > 0)
                next.ships.push_back(ship);
    std::ranges::sort(next.ships);

    const Grid<Given>& givens = next.puzzle.givens;
    std::erase_if(next.locks.givens, [&](Cell cell) { return !givens.contains(cell) || givens[cell] == Given::None; });
    std::erase_if(next.locks.ships, [&](const Berth& ship) { return !contains(next.ships, ship); });
    std::erase_if(next.locks.counts, [&](Line line) { return !givens.contains(cellOn(line, 0)); });
    if (!suits(next.locks.symmetry, next.puzzle)) next.locks.symmetry = Symmetry::None;
    return next;
}

Draft withShips(Draft draft, std::vector<Berth> ships) {
    const Puzzle before = draft.puzzle;
    if (lacksCounts(draft))
        for (const Line line : linesOf(before))
            countOf(draft.puzzle, line) = 0;
    draft.ships = std::move(ships);
    draft.ships = shipsLaid(draft);

    fitCluesTo(draft.puzzle, marksOf(before, draft.ships));
    for (const Cell cell : draft.locks.givens)
        draft.puzzle.givens[cell] = before.givens[cell];
    for (const Line line : draft.locks.counts)
        countOf(draft.puzzle, line) = countOf(before, line);

    std::erase_if(draft.locks.ships, [&](const Berth& ship) { return !contains(draft.ships, ship); });
    return draft;
}

Locks locksLost(const Locks& before, const Locks& after) {
    Locks lost = before;
    std::erase_if(lost.givens, [&](Cell cell) { return after.givens.contains(cell); });
    std::erase_if(lost.ships, [&](const Berth& ship) { return after.ships.contains(ship); });
    std::erase_if(lost.counts, [&](Line line) { return after.counts.contains(line); });
    if (after.symmetry == before.symmetry) lost.symmetry = Symmetry::None;
    return lost;
}

Locks locksAgainst(const Puzzle& puzzle, const Locks& locks, const std::vector<Berth>& others, const Berth& ship) {
    std::vector<Berth> ships = others;
    ships.push_back(ship);
    const Marks marks = marksOf(puzzle, ships);
    const std::vector<Cell> body = bodyOf(ship);
    const std::vector<Cell> ring = ringOf(puzzle, ship);
    Locks against;
    for (const Cell cell : locks.givens) {
        const Given given = puzzle.givens[cell];
        const auto onward = continuationOf(given, cell);
        const bool isUntrue =
            covers(ship, cell) ? given != Given::Ship && given != pieceOf(marks, cell)
                               : (given != Given::Water && contains(ring, cell)) || (onward && contains(ring, *onward));
        if (isUntrue) against.givens.insert(cell);
    }
    for (const Line line : locks.counts) {
        const bool isCrossed =
            std::ranges::any_of(body, [&](Cell cell) { return lineThrough(cell, line.axis) == line; });
        const int count = countOf(puzzle, line);
        if (isCrossed && count != hiddenCount && marksOn(marks, line, Mark::Ship) > count) against.counts.insert(line);
    }
    return against;
}

} // namespace gridwright::battleships
