#include "solver/core/cells.h"
#include "solver/formats/boards.h"
#include "solver/formats/left_out.h"

namespace gridwright::formats {
namespace {

constexpr Alphabet csc384Alphabet{{"0", ".W", "S", "^T", "vB", "<L", ">R", "M", ""}};

bool opensBoard(Scanner text) {
    for (int header = 0; header < 3; ++header)
        if (const auto line = text.nextLine(); !line || !isNumber(line->rest())) return false;
    return true;
}

/// The rows of a drawing with blank cells are lines of digits too. So a board of one or two lines has to account for
/// all the text, and a larger one has to go on with cells.
bool recognisesCsc384(Scanner file) {
    bool isAlone = true;
    for (int seen = 0; seen < 50 && !file.atEnd(); ++seen) {
        Scanner text = file;
        const auto first = file.nextLine();
        if (!opensBoard(text)) {
            isAlone &= !first || std::ranges::count_if(first->rest(), isLetter) > 2;
            continue;
        }
        const std::size_t height = text.nextLine()->rest().size();
        const std::size_t width = text.nextLine()->rest().size();
        text.nextLine();
        if (std::min(width, height) > 2) {
            const auto row = text.nextLine();
            if (!row) return isAlone;
            return looksLikeRow(row->rest(), csc384Alphabet) &&
                   (isAlone || row->rest().find('0') != std::string_view::npos);
        }
        for (std::size_t row = 0; row < height; ++row) {
            const auto line = text.nextLine();
            isAlone &= line && looksLikeRow(line->rest(), csc384Alphabet) &&
                       std::cmp_equal(std::ranges::count_if(line->rest(), [](char c) { return c != ' '; }), width);
        }
        const auto next = Scanner(text).nextLine();
        return isAlone && (!next || opensBoard(text) || std::ranges::count_if(next->rest(), isLetter) > 2);
    }
    return false;
}

void splitCsc384(Scanner file, Chunks& chunks) {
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
    if (line.rest().size() > battleships::maxSide) line.fail(boardTooLarge);
    std::vector<int> numbers;
    for (const char digit : line.rest())
        numbers.push_back(digit - '0');
    return numbers;
}

Entry parseCsc384(const Chunk& chunk) {
    Scanner text = chunk.text;
    const std::vector<int> rows = digitsOf(*text.nextLine());
    const std::vector<int> columns = digitsOf(*text.nextLine());
    const std::vector<int> ships = digitsOf(*text.nextLine());
    Puzzle puzzle = boardWith(rows, columns, {}, chunk.text.line());
    for (int length = 1; length <= sizeOf(ships); ++length)
        addShips(puzzle.fleet, length, ships[length - 1], text.line());
    const auto first = Scanner(text).nextLine();
    if (first && rows.size() != columns.size() && first->rest().size() == rows.size() &&
        first->rest().find(' ') == std::string_view::npos)
        first->fail(translate(
            "Solver",
            "the grid is as wide as the first line is long; the row counts must come before the column counts"));
    readGrid(puzzle, text, csc384Alphabet);
    Entry entry{puzzle, {}, {}, {}};
    leaveOut(entry, text);
    return entry;
}

} // namespace

const Reader csc384Reader{.format = Format::Csc384,
                          .recognises = recognisesCsc384,
                          .split = splitCsc384,
                          .parse = parseCsc384,
                          .hasUnlabelledCounts = true};

std::string writeCsc384(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireShownCounts(puzzle);
    // The course's programs index the lengths 1 to 5.
    std::vector<int> ships = shipsByLength(puzzle.fleet);
    ships.resize(std::max<std::size_t>(ships.size(), 5));
    std::string text;
    for (const std::vector<int>& numbers : {puzzle.rowCounts, puzzle.columnCounts, ships}) {
        if (std::ranges::max(numbers) > 9)
            throw CannotHold(translate("Solver", "the %1 format cannot hold a count or a number of ships above 9"));
        text += joined(numbers, "") + '\n';
    }
    for (int row = 0; row < puzzle.height(); ++row)
        text += rowText(puzzle, row, csc384Alphabet, "") + '\n';
    return text;
}

} // namespace gridwright::formats
