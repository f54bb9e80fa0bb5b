#include "solver/battleships/setting/arrangement.h"

#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/techniques/position.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/random.h"

namespace gridwright::battleships {
namespace {

/// Longest ship first. A `snug` try picks among the berths that waste the least room.
std::optional<std::vector<Berth>> tryArranging(const Puzzle& puzzle, Random& random, bool snug) {
    Position position(Marks(puzzle.width(), puzzle.height()));
    const std::vector<Line> lines = linesOf(puzzle);
    std::vector<Berth> ships;
    std::vector<Berth> berths;
    for (const int length : lengthsIn(puzzle.fleet)) {
        berths.clear();
        int leastWaste = maxSide * maxSide;
        for (const Line line : lines) {
            Bits firsts = position.open(line);
            for (int place = 1; place < length; ++place)
                firsts &= position.open(line) >> place;
            for (const int first : placesIn(firsts)) {
                int waste = 0;
                for (int side = -1; snug && side <= 1; ++side)
                    waste += bitCount(position.open(shifted(line, side)) & widened(span(first, length)));
                if (waste < leastWaste) berths.clear();
                leastWaste = std::min(leastWaste, waste);
                if (waste == leastWaste) berths.push_back(berthOn(line, first, length));
            }
        }
        if (berths.empty()) return std::nullopt;
        position.moor(ships.emplace_back(random.pick(berths)));
    }
    return ships;
}

} // namespace

std::optional<Error> plainMisfit(const Puzzle& puzzle) {
    if (longestIn(puzzle.fleet) > std::max(puzzle.width(), puzzle.height()))
        return Error{translate("Solver", "a ship of length %1 does not fit a %2 x %3 board")
                         .arg(longestIn(puzzle.fleet), puzzle.width(), puzzle.height())};
    // With half a cell of margin all round, ships are rectangles two cells wide that may not overlap.
    const int needed = 2 * (cellsIn(puzzle.fleet) + shipsIn(puzzle.fleet));
    const int mostShips = (puzzle.width() + 1) / 2 * ((puzzle.height() + 1) / 2);
    if (needed <= (puzzle.width() + 1) * (puzzle.height() + 1) && shipsIn(puzzle.fleet) <= mostShips)
        return std::nullopt;
    return Error{
        translate("Solver",
                  "the fleet does not fit a %1 x %2 board without touching; choose fewer ships or a larger board")
            .arg(puzzle.width(), puzzle.height())};
}

bool canMoor(const Puzzle& puzzle, const std::vector<Berth>& others, const Berth& berth) {
    const Cell last = lastCellOf(berth);
    return puzzle.givens.contains(berth.first) && puzzle.givens.contains(last) &&
           std::ranges::all_of(others, [&](const Berth& other) {
               const Cell end = lastCellOf(other);
               return other.first.row > last.row + 1 || other.first.column > last.column + 1 ||
                      berth.first.row > end.row + 1 || berth.first.column > end.column + 1;
           });
}

Result<std::vector<Berth>> randomArrangement(const Puzzle& puzzle, Random& random, const Control& control) {
    if (auto misfit = plainMisfit(puzzle)) return *misfit;
    constexpr int looseTries = 60;
    const int tries = looseTries + 400'000 / (puzzle.givens.size() + 100);
    for (int tried = 0; tried < tries; ++tried) {
        if (control.shouldStop()) return Error{stoppedMessage};
        if (auto ships = tryArranging(puzzle, random, tried >= looseTries && tried % 4 != 0)) return std::move(*ships);
    }
    return Error{translate("Solver",
                           "no way was found to fit the fleet on a %1 x %2 board; choose fewer ships or a larger board")
                     .arg(puzzle.width(), puzzle.height())};
}

Marks marksOf(const Puzzle& puzzle, const std::vector<Berth>& ships) {
    Marks marks(puzzle.width(), puzzle.height(), Mark::Water);
    for (const Berth& ship : ships)
        for (const Cell cell : bodyOf(ship))
            marks[cell] = Mark::Ship;
    return marks;
}

void fitCluesTo(Puzzle& puzzle, const Marks& answer) {
    for (const Line line : linesOf(puzzle))
        if (countOf(puzzle, line) != hiddenCount) countOf(puzzle, line) = marksOn(answer, line, Mark::Ship);
    for (const Cell cell : cellsOf(answer)) {
        Given& given = puzzle.givens[cell];
        if (given != Given::None && (given != Given::Ship || answer[cell] != Mark::Ship)) given = pieceOf(answer, cell);
    }
}

} // namespace gridwright::battleships
