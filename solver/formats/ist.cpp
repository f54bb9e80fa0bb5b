#include "solver/core/cells.h"
#include "solver/formats/boards.h"
#include "solver/formats/left_out.h"

#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet istAlphabet{{"", "W", "C", "T", "B", "L", "R", "M", ""}};
constexpr int istSide = 10;

bool opensWith(Scanner line, std::string_view word) { return equalsWord(line.item(), word) && isNumber(line.item()); }

/// A drawing may label its lists alike, but has no hints after them.
bool recognisesIst(Scanner file) {
    for (int seen = 0; const auto line = file.nextLine(); ++seen) {
        if (!opensWith(*line, "column")) continue;
        const auto next = Scanner(file).nextLine();
        if (next ? isNumber(next->rest()) || opensWith(*next, "hint") : seen == 1) return true;
    }
    return false;
}

void splitIst(Scanner file, Chunks& chunks) {
    for (Scanner text = file; const auto line = text.nextLine();)
        if (opensWith(*line, "row") || (chunks.all().empty() && opensWith(*line, "column")))
            chunks.startAt(*line, file);
}

Entry parseIst(const Chunk& chunk) {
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
        requireCounts(list, istSide, lines, line.line());
        return list;
    };
    const std::vector<int> rows = counts("row", "ROW and ten counts", "rows");
    Puzzle puzzle = boardWith(rows, counts("column", "COLUMN and ten counts", "columns"), battleships::classicFleet, 0);
    std::optional<int> announced;
    if (auto line = Scanner(text).nextLine(); line && isNumber(line->rest()))
        announced = text.nextLine()->numberUpTo(istSide * istSide, "the number of hints");
    int hints = 0;
    LeftOut leftOut;
    while (auto line = text.nextLine()) {
        if (!startsWithWord(line->rest(), "hint")) {
            leftOut.addAll(*line);
            continue;
        }
        line->name();
        line->skip(Scanner::separators);
        const std::int64_t row = line->number("a row");
        line->skip(Scanner::separators);
        const std::int64_t column = line->number("a column");
        placeGiven(puzzle, row, column, 0, istAlphabet.read(line->item(), line->line()), line->line());
        leftOut.addAll(*line);
        ++hints;
    }
    Entry entry{puzzle, {}, {}, {}};
    if (announced != hints)
        entry.doubts.push_back(fmt::format("The number of hints is {}, but the file has {}, which were all read.",
                                           announced ? fmt::format("given as {}", *announced) : "missing", hints));
    leftOut.tell(entry);
    return entry;
}

} // namespace

const Reader istReader{Format::Ist, recognisesIst, splitIst, parseIst};

std::string writeIst(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireClassic(puzzle);
    std::string hints;
    for (const Cell cell : cellsOf(puzzle.givens))
        if (puzzle.givens[cell] != Given::None)
            hints += fmt::format("HINT\t{}\t{}\t{}\n", cell.row, cell.column, istAlphabet.write(puzzle.givens[cell]));
    return fmt::format("ROW\t{}\nCOLUMN\t{}\n{}\n{}", joined(puzzle.rowCounts, "\t"), joined(puzzle.columnCounts, "\t"),
                       std::ranges::count(hints, '\n'), hints);
}

} // namespace gridwright::formats
