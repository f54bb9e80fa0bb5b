#include "solver/core/cells.h"
#include "solver/formats/boards.h"
#include "solver/formats/left_out.h"

#include <bit>
#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet minizincAlphabet{{"0", "1", "2", "5", "6", "3", "4", "7", ""}};
enum Key : std::uint8_t { Height, Width, MaxShip, Ship, Hint, RowSum, ColumnSum };
constexpr std::array<std::string_view, 7> minizincKeys{"height", "width",  "maxship", "ship",
                                                       "hint",   "rowsum", "colsum"};

struct Assignment {
    Key key;
    Scanner start;
};

/// Moves past the `=` of the next assignment to a known name.
std::optional<Assignment> nextAssignment(Scanner& text) {
    for (text.skipBlank(); !text.atEnd(); text.skipBlank()) {
        const Scanner start = text;
        const std::string_view name = text.name();
        if (name.empty()) text.take(1);
        const auto* key =
            std::ranges::find_if(minizincKeys, [&](std::string_view known) { return equalsWord(name, known); });
        text.skip(" ,");
        if (key != minizincKeys.end() && text.accept("="))
            return Assignment{static_cast<Key>(key - minizincKeys.begin()), start};
    }
    return std::nullopt;
}

/// One or two of the names may be any program's.
bool recognisesMiniZinc(Scanner file) {
    unsigned seen = 0;
    while (const auto assignment = nextAssignment(file))
        seen |= 1U << assignment->key;
    return std::popcount(seen) >= 4 && (seen & (1U << MaxShip | 1U << Hint)) != 0;
}

void splitMiniZinc(Scanner file, Chunks& chunks) {
    unsigned seen = 0;
    for (Scanner text = file; const auto assignment = nextAssignment(text);) {
        if (seen == 0 || (seen >> assignment->key & 1) != 0) {
            chunks.startAt(assignment->start, file);
            seen = 0;
        }
        seen |= 1U << assignment->key;
    }
}

/// A list, or a matrix with the length of each of its rows.
struct List {
    std::vector<int> values;
    std::vector<std::pair<int, int>> rowLengthsAndLines;
    int line = 0;
};

List readBrackets(Scanner& text, Key key) {
    List list{{}, {}, text.line()};
    const std::size_t most = key == Hint ? battleships::maxSide * battleships::maxSide : battleships::maxSide;
    text.expect("[");
    for (int inRow = 0;;) {
        text.skipCommas();
        if (text.peek() == '|' || text.peek() == ']') {
            if (inRow > 0) list.rowLengthsAndLines.emplace_back(std::exchange(inRow, 0), text.line());
            if (text.take(1) == "]") return list;
            continue;
        }
        if (list.values.size() == most) text.fail(boardTooLarge);
        list.values.push_back(key >= RowSum
                                  ? readCount(text)
                                  : text.numberUpTo(battleships::maxShips, quantities::named(minizincKeys[key])));
        ++inRow;
    }
}

/// The length of an index set such as `1..3`, or nothing if it is given by a name.
std::optional<std::int64_t> readIndexSet(Scanner& text) {
    text.skipCommas();
    Scanner set(trimmed(text.take(text.rest().find_first_of(",[;"))), text.line());
    if (std::ranges::any_of(set.rest(), isLetter)) return std::nullopt;
    const std::int64_t first = set.number(quantities::anIndex);
    set.expect("..");
    set.skipBlank();
    return set.number(quantities::anIndex) - first + 1;
}

/// Brackets, perhaps inside `array1d` or `array2d`.
List readList(Scanner& text, Key key) {
    const int dimensions = text.accept("array2d") ? 2 : text.accept("array1d") ? 1 : 0;
    if (dimensions == 0) return readBrackets(text, key);
    text.expect("(");
    std::optional<std::int64_t> width;
    for (int set = 0; set < dimensions; ++set)
        width = readIndexSet(text);
    text.skipCommas();
    List list = readBrackets(text, key);
    text.expect(")");
    if (dimensions == 2 && width > 0 && sizeOf(list.values) % *width == 0)
        list.rowLengthsAndLines.assign(list.values.size() / *width, {static_cast<int>(*width), list.line});
    return list;
}

Entry parseMiniZinc(const Chunk& chunk) {
    std::array<std::optional<List>, minizincKeys.size()> lists;
    LeftOut leftOut;
    Scanner unread = chunk.text;
    for (Scanner text = chunk.text; const auto assignment = nextAssignment(text); unread = text) {
        unread.skip(" ,;");
        leftOut.addAll(unread.upTo(assignment->start));
        text.skipCommas();
        const Key key = assignment->key;
        if (key >= Ship)
            lists[key] = readList(text, key);
        else
            lists[key] =
                List{{key == MaxShip ? text.numberUpTo(battleships::maxShipLength, quantities::named("maxship"))
                                     : readSide(text, quantities::named(minizincKeys[key]))},
                     {},
                     text.line()};
    }
    unread.skip(" ,;");
    leftOut.addAll(unread);
    for (const Key key : {Height, Width, Ship, Hint, RowSum, ColumnSum})
        if (!lists[key]) chunk.text.fail(translate("Solver", "\"%1\" is missing").arg(minizincKeys[key]));
    const List& ships = *lists[Ship];
    if (lists[MaxShip] && lists[MaxShip]->values[0] != sizeOf(ships.values))
        fail(translate("Solver", "\"ship\" must have as many numbers as \"maxship\" says"), ships.line);
    Fleet fleet{};
    for (int length = 1; length <= sizeOf(ships.values); ++length)
        addShips(fleet, length, ships.values[length - 1], ships.line);
    requireCounts(lists[RowSum]->values, lists[Height]->values[0], Axis::Across, lists[RowSum]->line);
    requireCounts(lists[ColumnSum]->values, lists[Width]->values[0], Axis::Down, lists[ColumnSum]->line);
    Puzzle puzzle = boardWith(lists[RowSum]->values, lists[ColumnSum]->values, fleet, chunk.text.line());
    List& hints = *lists[Hint];
    if (hints.rowLengthsAndLines.size() == 1 && sizeOf(hints.values) == puzzle.givens.size())
        hints.rowLengthsAndLines.assign(puzzle.height(), {puzzle.width(), hints.line});
    if (const int rows = sizeOf(hints.rowLengthsAndLines); rows != puzzle.height())
        fail(translate("Solver", "\"hint\" has %n rows, not %1", nullptr, rows).arg(puzzle.height()), hints.line);
    for (const Cell cell : cellsOf(puzzle.givens)) {
        const auto [length, line] = hints.rowLengthsAndLines[cell.row];
        if (length != puzzle.width())
            fail(translate("Solver", "row %1 of \"hint\" has %n cells, not %2", nullptr, length)
                     .arg(cell.row + 1, puzzle.width()),
                 line);
        puzzle.givens[cell] = minizincAlphabet.read(std::to_string(hints.values[puzzle.givens.indexOf(cell)]), line);
    }
    Entry entry{puzzle, {}, {}, {}};
    leftOut.tell(entry);
    return entry;
}

} // namespace

const Reader miniZincReader{Format::MiniZinc, recognisesMiniZinc, splitMiniZinc, parseMiniZinc};

std::string writeMiniZinc(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireShownCounts(puzzle);
    const std::vector<int> ships = shipsByLength(puzzle.fleet);
    std::string hints;
    for (int row = 0; row < puzzle.height(); ++row)
        hints += fmt::format("\n{} |", rowText(puzzle, row, minizincAlphabet, ", "));
    return fmt::format(
        "height = {};\nwidth = {};\nmaxship = {};\nship = [{}];\nhint = [|{}];\nrowsum = [{}];\ncolsum = [{}];\n",
        puzzle.height(), puzzle.width(), ships.size(), joined(ships, ","), hints, joined(puzzle.rowCounts, ","),
        joined(puzzle.columnCounts, ","));
}

} // namespace gridwright::formats
