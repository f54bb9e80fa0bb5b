#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"

#include <fmt/core.h>

namespace gridwright::formats {
namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int noClue = -1;
constexpr int questionMark = -2;
constexpr int longestSkip = 20;
constexpr std::array cellValues{Given::Water, Given::Top,    Given::Bottom,   Given::Left,
                                Given::Right, Given::Middle, Given::Submarine};
constexpr std::string_view bentShips = "this puzzle has bent ships, and Gridwright's are straight";

/// Moves past the next `battleship/`.
bool findBody(Scanner& text) {
    for (;;) {
        text.take(findWord(text.rest(), "battleship"));
        if (!text.accept("battleship")) return false;
        if (!text.accept("_edit")) text.accept("_play");
        if (text.accept("/")) return true;
    }
}

/// Everything before the `?` of a link is the site's business.
bool findLinkBody(Scanner& line) {
    if (const std::size_t query = line.rest().find('?'); query != std::string_view::npos) {
        Scanner after = line;
        after.take(query);
        if (findBody(after)) return line = after, true;
    }
    Scanner start = line;
    return findBody(line) && !hasWord(start.upTo(line).rest(), "://");
}

bool recognises(Scanner file) {
    while (auto line = file.nextLine())
        if (line->peek() != '%' && findLinkBody(*line)) return true;
    return false;
}

void split(Scanner file, Chunks& chunks) {
    while (const auto line = file.nextLine()) {
        if (Scanner body = *line; findLinkBody(body))
            chunks.add({body, {}, {}});
        else if (hasWord(line->rest(), "://") && line->rest().find('?') != std::string_view::npos)
            chunks.add({Scanner({}, line->line()), {}, {}});
    }
}

std::string_view field(Scanner& text) {
    const std::string_view taken = text.take(text.rest().find('/'));
    text.accept("/");
    return taken;
}

int digitOf(Scanner& text, int base) {
    if (text.atEnd()) text.fail("the link is truncated");
    const std::size_t value = digits.substr(0, base).find(lower(text.peek()));
    if (value == std::string_view::npos)
        text.fail(fmt::format("unknown character {} in the link", excerpt(firstCharacter(text.rest()))));
    text.take(1);
    return static_cast<int>(value);
}

std::vector<int> readEntries(Scanner& text, int wanted) {
    std::vector<int> entries;
    while (sizeOf(entries) < wanted && !text.atEnd()) {
        if (text.accept(".")) {
            entries.push_back(questionMark);
        } else if (text.accept("-")) {
            const int high = digitOf(text, 16);
            entries.push_back(high * 16 + digitOf(text, 16));
        } else if (const int digit = digitOf(text, 36); digit < 16) {
            entries.push_back(digit);
        } else {
            entries.insert(entries.end(), digit - 15, noClue);
        }
    }
    entries.resize(wanted, noClue);
    return entries;
}

std::string pieceOf(int length) {
    std::string piece{digits[length], '1'};
    for (; length > 0; length -= 5)
        piece += digits[31 << (5 - std::min(length, 5)) & 31];
    return piece;
}

int readPiece(Scanner text, bool isLast) {
    const int width = digitOf(text, 36);
    const int height = digitOf(text, 36);
    const int length = std::max(width, height);
    if (std::min(width, height) != 1) text.fail(std::string(bentShips));
    const std::string bitmap = pieceOf(length).substr(2);
    const std::string_view found = text.rest().substr(0, text.rest().find_last_not_of('0') + 1);
    if (equalsWord(found, bitmap)) return length;
    text.fail(isLast && startsWithWord(bitmap, found) ? "the link is truncated in its fleet" : std::string(bentShips));
}

Fleet fleetUpTo(int longest) {
    Fleet fleet{};
    for (int length = 1; length <= longest; ++length)
        fleet[length] = longest + 1 - length;
    return fleet;
}

Fleet readFleet(Scanner text) {
    if (text.atEnd() || text.rest() == "/") text.fail("the link is truncated: its fleet is cut off");
    if (text.accept("/")) {
        const std::string_view preset = field(text);
        if (equalsWord(preset, "t") || equalsWord(preset, "p")) text.fail(std::string(bentShips));
        if (preset.size() != 1 || lower(preset[0]) < 'c' || lower(preset[0]) > 'e')
            text.fail(fmt::format("unknown fleet {}", excerpt(preset)));
        return fleetUpTo(lower(preset[0]) - 'c' + 3);
    }
    Fleet fleet{};
    const int ships = text.numberUpTo(battleships::maxShips, "the number of ships");
    text.accept("/");
    for (int ship = 0; ship < ships; ++ship) {
        if (text.atEnd()) text.fail(fmt::format("the link is truncated after {} of its {} ships", ship, ships));
        const Scanner piece(field(text), text.line());
        addShips(fleet, readPiece(piece, text.atEnd()), 1, text.line());
    }
    text.expectEnd("the link");
    return fleet;
}

Entry parse(const Chunk& chunk) {
    if (chunk.text.atEnd()) chunk.text.fail("this is not a complete link to a Battleships puzzle");
    const std::string_view link = chunk.text.rest();
    Scanner text(link.substr(0, link.find_first_of(" \"'`)>]&#")), chunk.text.line());
    while (!text.atEnd() && !isDigit(text.peek()))
        field(text);
    const auto side = [&](std::string_view what) {
        if (text.atEnd()) text.fail("the link is truncated before its size");
        const int value = readSide(text, what);
        if (!text.atEnd()) text.expect("/");
        return value;
    };
    const int width = side("the width");
    const int height = side("the height");
    Puzzle puzzle = battleships::blankPuzzle(width, height);
    if (text.atEnd()) return {puzzle, {}, {}, {}};

    Scanner body(field(text), text.line());
    puzzle.fleet = readFleet(text);
    const std::vector<int> counts = readEntries(body, width + height);
    for (int i = 0; i < width + height; ++i)
        (i < width ? puzzle.columnCounts[i] : puzzle.rowCounts[i - width]) =
            std::max(counts[i], battleships::hiddenCount);
    const std::vector<int> cells = readEntries(body, width * height);
    for (int cell = 0; cell < sizeOf(cells); ++cell) {
        const int value = cells[cell];
        if (value >= sizeOf(cellValues))
            text.fail(value <= 10 ? std::string(bentShips) : fmt::format("unknown cell value {}", value));
        if (value != noClue) puzzle.givens[cell] = value == questionMark ? Given::Ship : cellValues[value];
    }
    if (!body.atEnd()) text.fail("the link has more cells than its board");
    return {puzzle, {}, {}, {}};
}

std::string entriesText(const std::vector<int>& entries) {
    std::string text;
    int blanks = 0;
    for (std::size_t i = 0; i <= entries.size(); ++i) {
        const bool isBlank = i < entries.size() && entries[i] == noClue;
        if (blanks == longestSkip || (blanks > 0 && !isBlank)) text += digits[15 + std::exchange(blanks, 0)];
        if (isBlank)
            ++blanks;
        else if (i < entries.size())
            text += entries[i] == questionMark ? "." : fmt::format("{}{:x}", entries[i] > 15 ? "-" : "", entries[i]);
    }
    return text;
}

} // namespace

const Reader puzzLinkReader{Format::PuzzLink, recognises, split, parse};

std::string writePuzzLink(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    std::vector<int> counts = puzzle.columnCounts;
    append(counts, puzzle.rowCounts);
    std::vector<int> cells;
    for (const Given given : puzzle.givens) {
        const auto value = static_cast<int>(std::ranges::find(cellValues, given) - cellValues.begin());
        cells.push_back(given == Given::None ? noClue : given == Given::Ship ? questionMark : value);
    }
    std::string fleet = std::to_string(battleships::shipsIn(puzzle.fleet));
    for (int length = 1; length <= battleships::maxShipLength; ++length)
        for (int ship = 0; ship < puzzle.fleet[length]; ++ship)
            fleet += '/' + pieceOf(length);
    for (int longest = 3; longest <= 5; ++longest)
        if (puzzle.fleet == fleetUpTo(longest)) fleet = {'/', static_cast<char>('c' + longest - 3)};
    return fmt::format("https://puzz.link/p?battleship/{}/{}/{}{}/{}\n", puzzle.width(), puzzle.height(),
                       entriesText(counts), entriesText(cells), fleet);
}

} // namespace gridwright::formats
