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
    fail(translate("Solver", "unknown character %1; use one of %2").arg(excerpt(token), trimmed(known)), line);
}

char Alphabet::write(Given given) const {
    const std::string_view some = characters[static_cast<int>(given)];
    if (some.empty())
        throw CannotHold(translate("Solver", "the %1 format cannot hold a given ship cell of unknown shape"));
    return some[0];
}

int readSide(Scanner& text, const quantities::Dimension& what) {
    const int side = text.numberUpTo(maxSide, what);
    if (side == 0) text.fail(what.zero.arg(side, what.name));
    return side;
}

int readCount(Scanner& text) { return text.numberUpTo(maxSide, quantities::aCount); }

std::vector<int> readCounts(Scanner line) {
    std::vector<int> counts;
    for (std::string_view item = line.item(); !item.empty(); item = line.item()) {
        if (counts.size() == maxSide) line.fail(translate("Solver", "more counts than the limit of 40 lines"));
        Scanner count(item, line.line());
        counts.push_back(item == "-" || item == "?" ? hiddenCount : readCount(count));
        if (counts.back() != hiddenCount)
            count.expectEnd(translate("Solver", "expected the end of the count, but found %1"));
    }
    return counts;
}

void addShips(Fleet& fleet, std::int64_t length, std::int64_t ships, int line) {
    if (ships == 0) return;
    if (length < 1 || ships < 0)
        fail(translate("Solver", "a ship's length and the number of ships must be positive"), line);
    if (length > maxShipLength) fail(translate("Solver", "a ship is longer than the limit of 12"), line);
    if (ships + shipsIn(fleet) > maxShips) fail(translate("Solver", "the fleet is past the limit of 200 ships"), line);
    fleet[length] += static_cast<int>(ships);
}

void requireCounts(const std::vector<int>& counts, int wanted, Axis axis, int line) {
    if (sizeOf(counts) == wanted) return;
    const Message sentence = axis == Axis::Across
                                 ? translate("Solver", "%n counts for %1 rows", nullptr, sizeOf(counts))
                                 : translate("Solver", "%n counts for %1 columns", nullptr, sizeOf(counts));
    fail(sentence.arg(wanted), line);
}

Puzzle boardWith(std::vector<int> rowCounts, std::vector<int> columnCounts, const Fleet& fleet, int line) {
    if (rowCounts.empty()) fail(translate("Solver", "the row counts are missing"), line);
    if (columnCounts.empty()) fail(translate("Solver", "the column counts are missing"), line);
    if (rowCounts.size() > maxSide || columnCounts.size() > maxSide) fail(boardTooLarge, line);
    return {Grid<Given>(sizeOf(columnCounts), sizeOf(rowCounts)), std::move(rowCounts), std::move(columnCounts), fleet};
}

void readRow(Puzzle& puzzle, int row, Scanner line, const Alphabet& alphabet) {
    int column = 0;
    for (line.skip(Scanner::separators); !line.atEnd(); line.skip(Scanner::separators), ++column) {
        const Given given = alphabet.read(line.take(firstCharacter(line.rest()).size()), line.line());
        if (column < puzzle.width()) puzzle.givens[Cell{row, column}] = given;
    }
    if (column != puzzle.width())
        line.fail(translate("Solver", "row %1 has %n cells, but the board is %2 wide", nullptr, column)
                      .arg(row + 1, puzzle.width()));
}

void readGrid(Puzzle& puzzle, Scanner& text, const Alphabet& alphabet) {
    for (int row = 0; row < puzzle.height(); ++row) {
        const auto line = text.nextLine();
        if (!line)
            text.fail(translate("Solver", "the grid ends after %1 of its %n rows", nullptr, puzzle.height()).arg(row));
        readRow(puzzle, row, *line, alphabet);
    }
    const auto belongs = [&](char c) { return c == ' ' || c == ',' || isDigit(c) || alphabet.find(c); };
    if (const auto line = Scanner(text).nextLine(); line && std::ranges::all_of(line->rest(), belongs))
        line->fail(translate("Solver", "the grid has more than its %n rows", nullptr, puzzle.height()));
}

bool looksLikeRow(std::string_view line, const Alphabet& alphabet) {
    const auto cells = std::ranges::count_if(line, [&](char c) { return alphabet.find(c).has_value(); });
    const auto gaps = std::ranges::count_if(line, [](char c) { return contains(Scanner::separators, c); });
    return 2 * cells > sizeOf(line) - gaps;
}

void placeGiven(Puzzle& puzzle, std::int64_t row, std::int64_t column, int base, Given given, int line) {
    if (row < base || column < base || row - base >= puzzle.height() || column - base >= puzzle.width())
        fail(translate("Solver", "the hint at row %1, column %2 is off the board; they count from %3")
                 .arg(row, column, base),
             line);
    const Cell cell{static_cast<int>(row - base), static_cast<int>(column - base)};
    if (puzzle.givens[cell] != Given::None && puzzle.givens[cell] != given)
        fail(translate("Solver", "two different hints for %1").arg(cellName(cell)), line);
    puzzle.givens[cell] = given;
}

const Puzzle& boardOf(const Entry& entry) {
    const auto* puzzle = std::get_if<Puzzle>(&entry.puzzle);
    if (!puzzle) refuseGameOf(entry);
    return *puzzle;
}

void requireShownCounts(const Puzzle& puzzle) {
    if (contains(puzzle.rowCounts, hiddenCount) || contains(puzzle.columnCounts, hiddenCount))
        throw CannotHold(translate("Solver", "the %1 format cannot hold a hidden count"));
}

void requireClassic(const Puzzle& puzzle) {
    if (puzzle.width() != 10 || puzzle.height() != 10)
        throw CannotHold(translate("Solver", "the %1 format cannot hold a board other than 10 x 10"));
    if (puzzle.fleet != classicFleet)
        throw CannotHold(translate("Solver", "the %1 format cannot hold a fleet other than the classic one"));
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
