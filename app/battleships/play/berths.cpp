#include "app/battleships/play/berths.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::vector<Berth> openBerths(const Puzzle& puzzle, const Marks& marks, int length) {
    std::map<Line, int> room;
    for (const Line line : linesOf(puzzle))
        room[line] =
            countOf(puzzle, line) == hiddenCount ? maxSide : countOf(puzzle, line) - marksOn(marks, line, Mark::Ship);
    const auto fits = [&](const Berth& berth) {
        int added = 0;
        for (int place = 0; place < length; ++place) {
            const Cell cell = along(berth.first, berth.axis, place);
            if (!marks.contains(cell) || marks[cell] == Mark::Water) return false;
            const Given given = puzzle.givens[cell];
            if (given != Given::None && given != Given::Ship && given != pieceAt(berth.axis, length, place))
                return false;
            if (marks[cell] == Mark::Ship) continue;
            if (room[lineThrough(cell, crossing(berth.axis))] < 1) return false;
            ++added;
        }
        return added <= room[lineThrough(berth.first, berth.axis)] &&
               std::ranges::none_of(ringOf(puzzle, berth), [&](Cell cell) { return marks[cell] == Mark::Ship; });
    };
    const std::vector<Berth> finished = finishedShips(closedByGivens(puzzle, marks));
    std::vector<Berth> berths;
    for (const Cell cell : cellsOf(marks))
        for (const Axis axis : axes)
            if (const Berth berth{cell, axis, length};
                (length > 1 || axis == Axis::Across) && fits(berth) && !contains(finished, berth))
                berths.push_back(berth);
    return berths;
}

} // namespace gridwright::battleships
