#include "solver/battleships/cody.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"

#include <fmt/core.h>

namespace gridwright::formats {
namespace {

using battleships::Matrix;

constexpr int side = 10;
constexpr std::size_t mostValues = std::size_t{2} * (side + 2);

/// `r = [...]` and the like, or a line of a block of digits, for which the name is 0.
struct Item {
    char name = 0;
    Scanner start;
    Scanner body;
};

std::optional<Item> nextItem(Scanner& text) {
    for (text.skipBlank(); !text.atEnd(); text.skipBlank()) {
        const Scanner start = text;
        const std::string_view name = text.name();
        text.skip(" ,");
        if (name.size() == 1 && text.accept("=")) {
            text.skip(" ,\n");
            if (!text.accept("[")) continue;
            const int line = text.line();
            const Item item{lower(name[0]), start, Scanner(text.take(text.rest().find_first_of("]=")), line)};
            text.skip("]'.;, ");
            return item;
        }
        text = start;
        const std::string_view line = trimmed(text.take(text.rest().find('\n')), Scanner::separators);
        if (std::ranges::count_if(line, isDigit) >= side - 1 && isDigit(line[0]))
            return Item{0, start, Scanner(line, start.line())};
    }
    return std::nullopt;
}

bool recognises(Scanner file) {
    while (const auto item = nextItem(file))
        if (item->name == 'r' || item->name == 'c') return true;
    return false;
}

void split(Scanner file, Chunks& chunks) {
    std::string seen;
    for (Scanner text = file; const auto item = nextItem(text);) {
        const bool blockGoesOn = item->name == 0 && seen.ends_with('\0');
        if (blockGoesOn) continue;
        if (seen.empty() || seen.find(item->name) != std::string::npos) {
            chunks.startAt(item->start, file);
            seen.clear();
        }
        seen += item->name;
    }
}

std::vector<int> readSums(Scanner text) {
    std::vector<int> sums;
    for (text.skip(" ,;\n"); !text.atEnd(); text.skip(" ,;\n")) {
        if (sums.size() == mostValues) text.fail("more sums than the 12 of a Cody board");
        sums.push_back(readCount(text));
    }
    return sums;
}

struct Block {
    Matrix rows;
    std::vector<int> lines;

    void addRow(Scanner text) {
        std::vector<int> row;
        for (text.skip(" ,"); !text.atEnd() && text.peek() != '%'; text.skip(" ,")) {
            if (!isDigit(text.peek()))
                text.fail(fmt::format("unknown character {} in the map", excerpt(firstCharacter(text.rest()))));
            if (row.size() == mostValues || rows.size() == mostValues) text.fail("the map is larger than 12 x 12");
            row.push_back(text.take(1)[0] - '0');
        }
        if (row.empty()) return;
        rows.push_back(row);
        lines.push_back(text.line());
    }

    void addMatrix(Scanner text) {
        for (; !text.atEnd(); text.take(1)) {
            const int line = text.line();
            addRow(Scanner(text.take(text.rest().find_first_of(";\n")), line));
        }
    }
};

std::optional<battleships::Marks> solutionOf(const Matrix& b, int line) {
    if (b.empty()) return std::nullopt;
    const int ring = (sizeOf(b) - side) / 2;
    const bool square = std::ranges::all_of(b, [&](const auto& row) { return row.size() == b.size(); });
    if (!square || (sizeOf(b) != side && sizeOf(b) != side + 2)) fail("the answer b is not the size of the map", line);
    battleships::Marks marks(side, side);
    for (const Cell cell : cellsOf(marks))
        marks[cell] = b[cell.row + ring][cell.column + ring] != 0 ? battleships::Mark::Ship : battleships::Mark::Water;
    return marks;
}

Entry parse(const Chunk& chunk) {
    std::vector<int> r;
    std::vector<int> c;
    Block map;
    Block answer;
    for (Scanner text = chunk.text; const auto item = nextItem(text);) {
        if (item->name == 'r') r = readSums(item->body);
        if (item->name == 'c') c = readSums(item->body);
        if (item->name == 'm') map.addMatrix(item->body);
        if (item->name == 'b') answer.addMatrix(item->body);
        if (item->name == 0) map.addRow(item->body);
    }
    if (!map.rows.empty() && map.rows[0].size() == 2 * map.rows.size())
        for (std::vector<int>& row : map.rows) {
            if (row.size() != 2 * map.rows.size()) continue;
            answer.rows.emplace_back(row.begin() + sizeOf(map.rows), row.end());
            row.resize(map.rows.size());
        }
    const auto puzzle = battleships::puzzleFromCody(map.rows, r, c);
    if (!puzzle)
        fail(puzzle.error().message, puzzle.error().line > 0 ? map.lines[puzzle.error().line - 1] : chunk.text.line());
    return {*puzzle, {}, {}, solutionOf(answer.rows, chunk.text.line())};
}

} // namespace

const Reader codyReader{Format::Cody, recognises, split, parse};

std::string writeCody(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireClassic(puzzle);
    constexpr Alphabet codes{{"7", "0", "1", "3", "2", "5", "4", "6", ""}};
    const auto& solution = entry.statedSolution;
    std::string text = fmt::format("r=[0 {} 0]';\nc=[0 {} 0];\n\n{}\n", joined(puzzle.rowCounts, " "),
                                   joined(puzzle.columnCounts, " "), solution ? "m b" : "m");
    for (int row = -1; row <= side; ++row) {
        text += row < 0 || row == side ? std::string(side + 2, '0') : '0' + rowText(puzzle, row, codes, "") + '0';
        if (solution) text += ' ';
        for (int column = -1; solution && column <= side; ++column)
            text += solution->contains({row, column}) && (*solution)[Cell{row, column}] == battleships::Mark::Ship
                        ? '1'
                        : '0';
        text += '\n';
    }
    return text;
}

} // namespace gridwright::formats
