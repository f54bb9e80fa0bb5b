#include "solver/battleships/cody.h"

#include "solver/core/cells.h"
#include "solver/core/message.h"

namespace gridwright::battleships {

Result<Puzzle> puzzleFromCody(const Matrix& m, const std::vector<int>& r, const std::vector<int>& c) {
    constexpr int side = 10;
    const auto ringOfSize = [](int size) { return size == side ? 0 : size == side + 2 ? 1 : -1; };
    const int mapRing = ringOfSize(sizeOf(m));
    const int rowRing = ringOfSize(sizeOf(r));
    const int columnRing = ringOfSize(sizeOf(c));
    if (rowRing < 0 || columnRing < 0)
        return Error{translate("Solver", "r has %n sums and c has %1; each needs 12, or 10 without the ring of water",
                               nullptr, sizeOf(r))
                         .arg(c.size())};
    if (mapRing < 0)
        return Error{
            translate("Solver", "the map has %n rows; it needs 12, or 10 without the ring", nullptr, sizeOf(m))};
    if ((rowRing > 0 && (r.front() != 0 || r.back() != 0)) || (columnRing > 0 && (c.front() != 0 || c.back() != 0)))
        return Error{translate("Solver", "the first and last sums belong to the ring of water, and must be 0")};
    if (std::ranges::min(r) < 0 || std::ranges::min(c) < 0)
        return Error{translate("Solver", "a sum cannot be negative")};

    Puzzle puzzle = blankPuzzle(side, side);
    puzzle.rowCounts.assign(r.begin() + rowRing, r.end() - rowRing);
    puzzle.columnCounts.assign(c.begin() + columnRing, c.end() - columnRing);
    for (int row = 0; row < sizeOf(m); ++row) {
        if (const int cells = sizeOf(m[row]); cells != sizeOf(m))
            return Error{
                translate("Solver", "row %1 of the map has %n cells, not %2", nullptr, cells).arg(row + 1, m.size()),
                row + 1};
        for (int column = 0; column < sizeOf(m); ++column) {
            const int code = m[row][column];
            if (code < 0 || code >= sizeOf(codyCodes))
                return Error{translate("Solver", "unknown map code %1; the codes are 0 to 7").arg(code), row + 1};
            if (const Cell cell{row - mapRing, column - mapRing}; puzzle.givens.contains(cell))
                puzzle.givens[cell] = codyCodes[code];
            else if (codyCodes[code] != Given::Water && codyCodes[code] != Given::None)
                return Error{translate("Solver", "the map has a ship in its ring of water"), row + 1};
        }
    }
    if (auto problem = problemWith(puzzle)) return *problem;
    return puzzle;
}

Result<Matrix> solveCody(const Matrix& m, const std::vector<int>& r, const std::vector<int>& c,
                         const Control& control) {
    const Result<Puzzle> puzzle = puzzleFromCody(m, r, c);
    if (!puzzle) return puzzle.error();
    const Verdict verdict = solve(*puzzle, control);
    if (!verdict.solution)
        return Error{verdict.status == Status::None ? translate("Solver", "the board has no solution")
                                                    : stoppedMessage};
    const int ring = (sizeOf(m) - puzzle->height()) / 2;
    Matrix b(m.size(), std::vector<int>(m.size()));
    for (const Cell cell : cellsOf(*verdict.solution))
        b[cell.row + ring][cell.column + ring] = (*verdict.solution)[cell] == Mark::Ship ? 1 : 0;
    return b;
}

} // namespace gridwright::battleships
