#include "solver/core/cells.h"
#include "solver/formats/boards.h"

namespace gridwright::formats {
namespace {

constexpr Alphabet alphabet{{"0", ".W", "S", "^T", "vB", "<L", ">R", "M", ""}};

bool opensBoard(Scanner text) {
    for (int header = 0; header < 3; ++header)
        if (const auto line = text.nextLine(); !line || !isNumber(line->rest())) return false;
    return true;
}

bool recognises(Scanner file) {
    for (int seen = 0; seen < 50 && !file.atEnd(); ++seen, file.nextLine())
        if (opensBoard(file)) return true;
    return false;
}

void split(Scanner file, Chunks& chunks) {
    for (Scanner text = file; !text.atEnd();) {
        const bool opens = opensBoard(text);
        const auto rows = text.nextLine();
        if (!opens) continue;
        chunks.startAt(*rows, file);
        for (std::size_t left = rows->rest().size() + 2; left > 0 && text.nextLine(); --left) {
        }
    }
}

std::vector<int> digitsOf(const Scanner& line) {
    if (line.rest().size() > battleships::maxSide) line.fail("the board is past the limit of 40 x 40");
    std::vector<int> numbers;
    for (const char digit : line.rest())
        numbers.push_back(digit - '0');
    return numbers;
}

Entry parse(const Chunk& chunk) {
    Scanner text = chunk.text;
    const std::vector<int> rows = digitsOf(*text.nextLine());
    const std::vector<int> columns = digitsOf(*text.nextLine());
    const std::vector<int> ships = digitsOf(*text.nextLine());
    Puzzle puzzle = boardWith(rows, columns, {}, chunk.text.line());
    for (int length = 1; length <= sizeOf(ships); ++length)
        addShips(puzzle.fleet, length, ships[length - 1], text.line());
    readGrid(puzzle, text, alphabet);
    return {puzzle, {}, {}, {}};
}

} // namespace

const Reader csc384Reader{Format::Csc384, recognises, split, parse};

std::string writeCsc384(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireShownCounts(puzzle);
    std::string text;
    for (const std::vector<int>& numbers : {puzzle.rowCounts, puzzle.columnCounts, shipsByLength(puzzle.fleet)}) {
        if (std::ranges::max(numbers) > 9) fail("a count or a number of ships above 9");
        text += joined(numbers, "") + '\n';
    }
    for (int row = 0; row < puzzle.height(); ++row)
        text += rowText(puzzle, row, alphabet, "") + '\n';
    return text;
}

} // namespace gridwright::formats
