#include "solver/core/cells.h"
#include "solver/formats/boards.h"

#include <fmt/core.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet alphabet{{"", "W", "C", "T", "B", "L", "R", "M", ""}};
constexpr int side = 10;

bool opensWith(Scanner line, std::string_view word) { return equalsWord(line.item(), word) && isNumber(line.item()); }

bool recognises(Scanner file) {
    while (const auto line = file.nextLine())
        if (opensWith(*line, "column")) return true;
    return false;
}

void split(Scanner file, Chunks& chunks) {
    for (Scanner text = file; const auto line = text.nextLine();)
        if (opensWith(*line, "row") || (chunks.all().empty() && opensWith(*line, "column")))
            chunks.startAt(*line, file);
}

Entry parse(const Chunk& chunk) {
    Scanner text = chunk.text;
    const auto lineOf = [&](std::string_view word, std::string_view what) {
        Scanner line = text.nextLine().value_or(text);
        if (!line.accept(word)) line.failExpecting(what);
        line.skip(Scanner::separators);
        return line;
    };
    const auto counts = [&](std::string_view word, std::string_view what, std::string_view lines) {
        const Scanner line = lineOf(word, what);
        std::vector<int> list = readCounts(line);
        requireCounts(list, side, lines, line.line());
        return list;
    };
    const std::vector<int> rows = counts("row", "ROW and ten counts", "rows");
    Puzzle puzzle = boardWith(rows, counts("column", "COLUMN and ten counts", "columns"), battleships::classicFleet, 0);
    const int hints = lineOf("", "").numberUpTo(side * side, "the number of hints");
    for (int hint = 1; hint <= hints; ++hint) {
        Scanner line = lineOf("hint", fmt::format("HINT {} of {}", hint, hints));
        const std::int64_t row = line.number("a row");
        line.skip(Scanner::separators);
        const std::int64_t column = line.number("a column");
        placeGiven(puzzle, row, column, 0, alphabet.read(line.item(), line.line()), line.line());
    }
    while (const auto line = text.nextLine())
        if (opensWith(*line, "hint")) line->fail(fmt::format("more hints than the {} announced", hints));
    return {puzzle, {}, {}, {}};
}

} // namespace

const Reader istReader{Format::Ist, recognises, split, parse};

std::string writeIst(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireClassic(puzzle);
    std::string hints;
    for (const Cell cell : cellsOf(puzzle.givens))
        if (puzzle.givens[cell] != Given::None)
            hints += fmt::format("HINT\t{}\t{}\t{}\n", cell.row, cell.column, alphabet.write(puzzle.givens[cell]));
    return fmt::format("ROW\t{}\nCOLUMN\t{}\n{}\n{}", joined(puzzle.rowCounts, "\t"), joined(puzzle.columnCounts, "\t"),
                       std::ranges::count(hints, '\n'), hints);
}

} // namespace gridwright::formats
