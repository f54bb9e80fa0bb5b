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
    const auto lineOf = [&](std::string_view word, const Message& expectation) {
        Scanner line = text.nextLine().value_or(text);
        if (!line.accept(word)) line.failExpecting(expectation);
        line.skip(Scanner::separators);
        return line;
    };
    const auto counts = [&](std::string_view word, const Message& expectation, Axis axis) {
        const Scanner line = lineOf(word, expectation);
        std::vector<int> list = readCounts(line);
        requireCounts(list, istSide, axis, line.line());
        return list;
    };
    const std::vector<int> rows =
        counts("row", translate("Solver", "expected ROW and ten counts, but found %1"), Axis::Across);
    Puzzle puzzle = boardWith(
        rows, counts("column", translate("Solver", "expected COLUMN and ten counts, but found %1"), Axis::Down),
        battleships::classicFleet, 0);
    std::optional<int> announced;
    if (auto line = Scanner(text).nextLine(); line && isNumber(line->rest()))
        announced = text.nextLine()->numberUpTo(istSide * istSide, quantities::theNumberOfHints);
    int hints = 0;
    LeftOut leftOut;
    while (auto line = text.nextLine()) {
        if (!startsWithWord(line->rest(), "hint")) {
            leftOut.addAll(*line);
            continue;
        }
        line->name();
        line->skip(Scanner::separators);
        const std::int64_t row = line->number(quantities::aRow);
        line->skip(Scanner::separators);
        const std::int64_t column = line->number(quantities::aColumn);
        placeGiven(puzzle, row, column, 0, istAlphabet.read(line->item(), line->line()), line->line());
        leftOut.addAll(*line);
        ++hints;
    }
    Entry entry{puzzle, {}, {}, {}};
    if (!announced)
        entry.doubts.push_back(translate(
            "Solver", "The number of hints is missing, but the file has %n, which were all read.", nullptr, hints));
    else if (*announced != hints)
        entry.doubts.push_back(
            translate("Solver", "The number of hints is given as %1, but the file has %n, which were all read.",
                      nullptr, hints)
                .arg(*announced));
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
