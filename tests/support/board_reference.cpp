#include "tests/support/board_reference.h"

#include "solver/core/cells.h"

namespace gridwright::reference {
namespace {

using namespace battleships;

bool isShip(const Marks& marks, int row, int column) {
    return marks.contains({row, column}) && marks[{row, column}] == Mark::Ship;
}

Given shapeAt(const Marks& marks, Cell cell) {
    const auto [row, column] = cell;
    if (!isShip(marks, row, column)) return Given::Water;
    const bool up = isShip(marks, row - 1, column);
    const bool down = isShip(marks, row + 1, column);
    const bool left = isShip(marks, row, column - 1);
    const bool right = isShip(marks, row, column + 1);
    if ((up && down) || (left && right)) return Given::Middle;
    return up ? Given::Bottom : down ? Given::Top : left ? Given::Right : right ? Given::Left : Given::Submarine;
}

/// The cells of a ship, or none if it would leave the board or touch another.
std::vector<Cell> shipAt(const Marks& marks, Cell first, bool down, int length) {
    std::vector<Cell> body;
    for (int i = 0; i < length; ++i) {
        const Cell cell{first.row + (down ? i : 0), first.column + (down ? 0 : i)};
        if (!marks.contains(cell)) return {};
        for (int near = 0; near < 9; ++near)
            if (isShip(marks, cell.row + near / 3 - 1, cell.column + near % 3 - 1)) return {};
        body.push_back(cell);
    }
    return body;
}

struct Trier {
    const Puzzle& puzzle;
    Marks marks{puzzle.width(), puzzle.height(), Mark::Water};
    std::vector<int> rows = std::vector<int>(puzzle.height());
    std::vector<int> columns = std::vector<int>(puzzle.width());
    std::vector<int> lengths{};
    std::vector<Marks> found{};

    void put(const std::vector<Cell>& body, int change) {
        for (const Cell cell : body) {
            marks[cell] = change > 0 ? Mark::Ship : Mark::Water;
            rows[cell.row] += change;
            columns[cell.column] += change;
        }
    }

    bool countsHold(bool exactly) const {
        const auto holds = [&](int has, int count) {
            return count == hiddenCount || (exactly ? has == count : has <= count);
        };
        return std::ranges::equal(rows, puzzle.rowCounts, holds) &&
               std::ranges::equal(columns, puzzle.columnCounts, holds);
    }

    bool givensHold() const {
        return std::ranges::all_of(cellsOf(marks), [&](Cell cell) {
            const Given given = puzzle.givens[cell];
            return given == Given::None || given == shapeAt(marks, cell) ||
                   (given == Given::Ship && marks[cell] == Mark::Ship);
        });
    }

    void place(std::size_t ship, int firstSlot) {
        if (ship == lengths.size()) {
            if (countsHold(true) && givensHold()) found.push_back(marks);
            return;
        }
        const int length = lengths[ship];
        for (int slot = firstSlot; slot < 2 * marks.size(); ++slot) {
            const std::vector<Cell> body = shipAt(marks, marks.cellAt(slot / 2), slot % 2 == 1, length);
            if (body.empty() || (length == 1 && slot % 2 == 1)) continue;
            put(body, 1);
            const bool twinFollows = ship + 1 < lengths.size() && lengths[ship + 1] == length;
            if (countsHold(false)) place(ship + 1, twinFollows ? slot + 1 : 0);
            put(body, -1);
        }
    }
};

} // namespace

void sortMarks(std::vector<Marks>& all) {
    std::ranges::sort(all, [](const Marks& a, const Marks& b) { return std::ranges::lexicographical_compare(a, b); });
}

std::vector<Marks> allSolutions(const Puzzle& puzzle) {
    Trier trier{puzzle};
    for (int length = maxShipLength; length > 0; --length)
        trier.lengths.insert(trier.lengths.end(), puzzle.fleet[length], length);
    trier.place(0, 0);
    sortMarks(trier.found);
    return trier.found;
}

Puzzle randomBoard(Random& random, int shortestSide, int longestSide) {
    const int width = random.between(shortestSide, longestSide);
    Puzzle puzzle = blankPuzzle(width, random.between(shortestSide, longestSide), {});
    Trier answer{puzzle};
    const int shortest = random.percent(15) ? 2 : 1;
    const int longest = random.between(2, 5);
    for (int tries = 2 + answer.marks.size() / random.between(2, 4); tries > 0; --tries) {
        const Cell first = answer.marks.cellAt(random.below(answer.marks.size()));
        const int length = random.between(shortest, longest);
        const std::vector<Cell> body = shipAt(answer.marks, first, random.percent(50), length);
        answer.put(body, 1);
        if (!body.empty()) ++puzzle.fleet[length];
    }
    puzzle.rowCounts = answer.rows;
    puzzle.columnCounts = answer.columns;
    if (random.percent(15)) random.shuffle(puzzle.rowCounts);
    const int hidden = random.percent(50) ? 0 : random.below(30);
    for (std::vector<int>* counts : {&puzzle.rowCounts, &puzzle.columnCounts})
        for (int& count : *counts)
            if (random.percent(hidden)) count = hiddenCount;
    const int shown = random.below(10);
    for (const Cell cell : cellsOf(answer.marks)) {
        if (!random.percent(shown)) continue;
        const bool shapeless = answer.marks[cell] == Mark::Ship && random.percent(25);
        puzzle.givens[cell] = shapeless ? Given::Ship : shapeAt(answer.marks, cell);
    }
    if (random.percent(10)) {
        const int cell = random.below(answer.marks.size());
        puzzle.givens[cell] = static_cast<Given>(random.between(1, static_cast<int>(Given::Ship)));
    }
    return puzzle;
}

} // namespace gridwright::reference
