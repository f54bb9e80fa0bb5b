#include "solver/formats/boards.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"

#include <fmt/format.h>

namespace gridwright::formats {

using namespace battleships;

std::optional<Given> Alphabet::find(char character) const {
    for (std::size_t given = 0; given < characters.size(); ++given)
        for (const char known : characters[given])
            if (known == character || (!caseMatters && lower(known) == lower(character)))
                return static_cast<Given>(given);
    return std::nullopt;
}

Given Alphabet::read(std::string_view token, int line) const {
    if (const auto given = token.size() == 1 ? find(token[0]) : std::nullopt) return *given;
    std::string known;
    for (const std::string_view some : characters)
        if (!some.empty()) known += fmt::format(" {}", some[0]);
    fail(fmt::format("unknown character {}; use one of{}", excerpt(token), known), line);
}

char Alphabet::write(Given given) const {
    const std::string_view some = characters[static_cast<int>(given)];
    if (some.empty()) fail("a given ship cell of unknown shape");
    return some[0];
}

int readSide(Scanner& text, std::string_view what) {
    const int side = text.numberUpTo(maxSide, what);
    if (side == 0) text.fail(fmt::format("{} cannot be 0", what));
    return side;
}

int readCount(Scanner& text) { return text.numberUpTo(maxSide, "a count"); }

std::vector<int> readCounts(Scanner line) {
    std::vector<int> counts;
    for (std::string_view item = line.item(); !item.empty(); item = line.item()) {
        if (counts.size() == maxSide) line.fail("more counts than the limit of 40 lines");
        Scanner count(item, line.line());
        counts.push_back(item == "-" || item == "?" ? hiddenCount : readCount(count));
        if (counts.back() != hiddenCount) count.expectEnd("the count");
    }
    return counts;
}

void addShips(Fleet& fleet, std::int64_t length, std::int64_t ships, int line) {
    if (ships == 0) return;
    if (length < 1 || ships < 0) fail("a ship's length and the number of ships must be positive", line);
    if (length > maxShipLength) fail("a ship is longer than the limit of 12", line);
    if (ships + shipsIn(fleet) > maxShips) fail("the fleet is past the limit of 200 ships", line);
    fleet[length] += static_cast<int>(ships);
}

void requireCounts(const std::vector<int>& counts, int wanted, std::string_view lines, int line) {
    if (sizeOf(counts) != wanted) fail(fmt::format("{} counts for {} {}", counts.size(), wanted, lines), line);
}

Puzzle boardWith(std::vector<int> rowCounts, std::vector<int> columnCounts, const Fleet& fleet, int line) {
    if (rowCounts.empty() || columnCounts.empty())
        fail(fmt::format("the {} counts are missing", rowCounts.empty() ? "row" : "column"), line);
    if (rowCounts.size() > maxSide || columnCounts.size() > maxSide)
        fail("the board is past the limit of 40 x 40", line);
    return {Grid<Given>(sizeOf(columnCounts), sizeOf(rowCounts)), std::move(rowCounts), std::move(columnCounts), fleet};
}

void readRow(Puzzle& puzzle, int row, Scanner line, const Alphabet& alphabet) {
    int column = 0;
    for (line.skip(Scanner::separators); !line.atEnd(); line.skip(Scanner::separators), ++column) {
        const Given given = alphabet.read(line.take(firstCharacter(line.rest()).size()), line.line());
        if (column < puzzle.width()) puzzle.givens[Cell{row, column}] = given;
    }
    if (column != puzzle.width())
        line.fail(fmt::format("row {} has {} cells, but the board is {} wide", row + 1, column, puzzle.width()));
}

void readGrid(Puzzle& puzzle, Scanner& text, const Alphabet& alphabet) {
    for (int row = 0; row < puzzle.height(); ++row) {
        const auto line = text.nextLine();
        if (!line) text.fail(fmt::format("the grid ends after {} of its {} rows", row, puzzle.height()));
        readRow(puzzle, row, *line, alphabet);
    }
    const auto belongs = [&](char c) { return c == ' ' || c == ',' || isDigit(c) || alphabet.find(c); };
    if (const auto line = Scanner(text).nextLine(); line && std::ranges::all_of(line->rest(), belongs))
        line->fail(fmt::format("the grid has more than its {} rows", puzzle.height()));
}

bool looksLikeRow(std::string_view line, const Alphabet& alphabet) {
    const auto cells = std::ranges::count_if(line, [&](char c) { return alphabet.find(c).has_value(); });
    const auto gaps = std::ranges::count_if(line, [](char c) { return contains(Scanner::separators, c); });
    return 2 * cells > sizeOf(line) - gaps;
}

void placeGiven(Puzzle& puzzle, std::int64_t row, std::int64_t column, int base, Given given, int line) {
    if (row < base || column < base || row - base >= puzzle.height() || column - base >= puzzle.width())
        fail(fmt::format("the hint at row {}, column {} is off the board; they count from {}", row, column, base),
             line);
    const Cell cell{static_cast<int>(row - base), static_cast<int>(column - base)};
    if (puzzle.givens[cell] != Given::None && puzzle.givens[cell] != given)
        fail(fmt::format("two different hints for {}", cellName(cell)), line);
    puzzle.givens[cell] = given;
}

const Puzzle& boardOf(const Entry& entry) {
    const auto* puzzle = std::get_if<Puzzle>(&entry.puzzle);
    if (!puzzle) fail(nounOf(entry));
    return *puzzle;
}

void requireShownCounts(const Puzzle& puzzle) {
    if (contains(puzzle.rowCounts, hiddenCount) || contains(puzzle.columnCounts, hiddenCount)) fail("a hidden count");
}

void requireClassic(const Puzzle& puzzle) {
    if (puzzle.width() != 10 || puzzle.height() != 10) fail("a board other than 10 x 10");
    if (puzzle.fleet != classicFleet) fail("a fleet other than the classic one");
    requireShownCounts(puzzle);
}

std::string joined(const std::vector<int>& numbers, std::string_view separator) {
    std::string text;
    for (const int number : numbers) {
        if (!text.empty()) text += separator;
        text += number == hiddenCount ? "-" : std::to_string(number);
    }
    return text;
}

std::vector<int> shipsByLength(const Fleet& fleet) {
    return {fleet.begin() + 1, fleet.begin() + 1 + std::max(1, longestIn(fleet))};
}

std::string rowText(const Puzzle& puzzle, int row, const Alphabet& alphabet, std::string_view separator) {
    std::string text;
    for (int column = 0; column < puzzle.width(); ++column) {
        if (column > 0) text += separator;
        text += alphabet.write(puzzle.givens[Cell{row, column}]);
    }
    return text;
}

} // namespace gridwright::formats
