#include "solver/formats/puzzlink.h"

#include "solver/battleships/fleets.h"
#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"

#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr std::string_view base36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int noClue = -1;
constexpr int questionMark = -2;
constexpr int longestLinkSkip = 20;
constexpr std::array cellValues{Given::Water, Given::Top,    Given::Bottom,   Given::Left,
                                Given::Right, Given::Middle, Given::Submarine};
constexpr Message bentShips = translate("Solver", "this puzzle has bent ships, and Gridwright's are straight");

bool isLinkCharacter(char c) { return isLetter(c) || isDigit(c) || contains(std::string_view("/.-:%"), c); }

std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto hexAt = [&](std::size_t at) {
            return at < text.size() ? base36.substr(0, 16).find(lower(text[at])) : base36.npos;
        };
        const bool isCode = text[0] == '%' && hexAt(1) >= 2 && hexAt(1) < 8 && hexAt(2) != base36.npos;
        plain += isCode ? static_cast<char>(hexAt(1) * 16 + hexAt(2)) : text[0];
        if (isCode) text.remove_prefix(2);
    }
    return plain;
}

/// Takes the next link's body off a line: what follows `battleship/`, or a whole saved file from its `pzprv3`.
std::optional<std::string_view> takeBody(Scanner& line) {
    bool isInPath = false;
    bool isInQuery = false;
    while (!line.atEnd()) {
        const std::string_view before = line.take(findWord(line.rest(), "battleship"));
        // Everything before the `?` of a link is the site's business.
        const std::size_t space = before.rfind(' ');
        const std::string_view word = before.substr(space + 1);
        if (space != std::string_view::npos) isInPath = isInQuery = false;
        if (const std::size_t mark = word.find_last_of('?'); hasWord(word, "://") || mark != std::string_view::npos) {
            isInQuery = mark != std::string_view::npos;
            isInPath = !isInQuery;
        }
        if (!line.accept("battleship")) break;
        if (!line.accept("_edit")) line.accept("_play");
        if (isInPath || !line.accept("/")) continue;
        const std::size_t version = findWord(word, "pzprv3");
        const bool isSavedFile = version != std::string_view::npos && word.size() - version <= 10;
        const std::string_view start = line.rest().substr(0, 40);
        Scanner size(start.substr(0, start.find(' ')));
        if (!isDigit(size.peek())) size.take(size.rest().find('/') + 1);
        // A folder may have the game's name.
        if (!isInQuery && (size.takeWhile(isDigit).empty() || !size.accept("/") || !isDigit(size.peek()))) continue;
        const std::string_view body =
            line.takeWhile([&](char c) { return isLinkCharacter(c) || (isSavedFile && (c == '+' || c == '#')); });
        if (isSavedFile) return std::string_view(word.data() + version, body.data() + body.size());
        // A sentence or some markup may close round a link.
        return body.substr(0, body.find_last_not_of(".-:_") + 1);
    }
    return std::nullopt;
}

/// A link that has been passed on inside another has its marks encoded.
bool isWrapped(const Scanner& line) { return hasWord(line.rest(), "battleship%2f"); }

bool recognisesLink(Scanner file) {
    while (auto line = file.nextLine())
        if (isWrapped(*line) || takeBody(*line)) return true;
    return false;
}

void splitLink(Scanner file, Chunks& chunks) {
    while (const auto line = file.nextLine()) {
        Scanner rest = isWrapped(*line) ? Scanner(chunks.keep(percentDecoded(line->rest()))) : *line;
        std::optional<std::string_view> last;
        while (const auto body = takeBody(rest)) {
            // Markup gives a link twice: as its text and as its target.
            if (body != last) chunks.add({Scanner(*body, line->line()), {}, {}});
            last = body;
        }
        if (!last && hasWord(line->rest(), "://") && line->rest().find('?') != std::string_view::npos)
            chunks.add({Scanner({}, line->line()), {}, {}});
    }
}

std::string_view field(Scanner& text) {
    const std::string_view taken = text.take(text.rest().find('/'));
    text.accept("/");
    return taken;
}

int digitOf(Scanner& text, int base) {
    if (text.atEnd()) text.fail(translate("Solver", "the link is truncated"));
    const std::size_t value = base36.substr(0, base).find(lower(text.peek()));
    if (value == std::string_view::npos)
        text.fail(translate("Solver", "unknown character %1 in the link").arg(excerpt(firstCharacter(text.rest()))));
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
    std::string piece{base36[length], '1'};
    for (; length > 0; length -= 5)
        piece += base36[31 << (5 - std::min(length, 5)) & 31];
    return piece;
}

Fleet readLinkFleet(Scanner text) {
    if (text.atEnd() || text.rest() == "/")
        text.fail(translate("Solver", "the link is truncated: its fleet is cut off"));
    if (text.accept("/")) return presetFleet(text);
    Fleet fleet{};
    const int ships = text.numberUpTo(battleships::maxShips, quantities::theNumberOfShips);
    text.accept("/");
    for (int ship = 0; ship < ships; ++ship) {
        if (text.atEnd())
            text.fail(translate("Solver", "the link is truncated after %1 of its %n ships", nullptr, ships).arg(ship));
        const Scanner piece(field(text), text.line());
        addShips(fleet, readPiece(piece, text.atEnd()), 1, text.line());
    }
    text.expectEnd(translate("Solver", "expected the end of the link, but found %1"));
    return fleet;
}

/// "Duplicate the board" joins the lines of a saved file by slashes.
Entry parseDuplicate(const Scanner& link) try {
    std::string lines(link.rest());
    std::ranges::replace(lines, '/', '\n');
    lines = percentDecoded(lines);
    return parsePzprFile({Scanner(lines), {}, {}});
} catch (const Failure& failure) {
    link.fail(failure.error.message);
}

Entry parseLink(const Chunk& chunk) {
    if (chunk.text.atEnd()) chunk.text.fail(translate("Solver", "this is not a complete link to a Battleships puzzle"));
    if (startsWithWord(chunk.text.rest(), "pzprv3")) return parseDuplicate(chunk.text);
    Scanner text = chunk.text;
    Entry entry;
    while (!text.atEnd() && !isDigit(text.peek()))
        if (const std::string_view flag = field(text); startsWithWord(flag, "v:") || startsWithWord(flag, "v%3a"))
            entry.doubts = {translate(
                "Solver",
                "The setter added rules which the link does not hold; the board is read with the usual ones.")};
    const auto side = [&](const quantities::Dimension& what) {
        if (text.atEnd()) text.fail(translate("Solver", "the link is truncated before its size"));
        const int value = readSide(text, what);
        if (!text.atEnd()) text.expect("/");
        return value;
    };
    const int width = side(quantities::theWidth);
    const int height = side(quantities::theHeight);
    Puzzle& puzzle = entry.puzzle.emplace<Puzzle>(battleships::blankPuzzle(width, height));
    if (text.atEnd()) return entry;

    Scanner body(field(text), text.line());
    puzzle.fleet = readLinkFleet(text);
    const std::vector<int> counts = readEntries(body, width + height);
    for (int i = 0; i < width + height; ++i)
        (i < width ? puzzle.columnCounts[i] : puzzle.rowCounts[i - width]) =
            std::max(counts[i], battleships::hiddenCount);
    const std::vector<int> cells = readEntries(body, width * height);
    for (int cell = 0; cell < sizeOf(cells); ++cell) {
        if (cells[cell] != noClue)
            puzzle.givens[cell] = cells[cell] == questionMark ? Given::Ship : givenOfValue(cells[cell], text.line());
    }
    if (!body.atEnd()) text.fail(translate("Solver", "the link has more cells than its board"));
    return entry;
}

std::string entriesText(const std::vector<int>& entries) {
    std::string text;
    int blanks = 0;
    for (std::size_t i = 0; i <= entries.size(); ++i) {
        const bool isBlank = i < entries.size() && entries[i] == noClue;
        if (blanks == longestLinkSkip || (blanks > 0 && !isBlank)) text += base36[15 + std::exchange(blanks, 0)];
        if (isBlank)
            ++blanks;
        else if (i < entries.size())
            text += entries[i] == questionMark ? "." : fmt::format("{}{:x}", entries[i] > 15 ? "-" : "", entries[i]);
    }
    return text;
}

} // namespace

Given givenOfValue(std::int64_t value, int line) {
    constexpr int lastCorner = 10;
    if (value > lastCorner || value < 0) fail(translate("Solver", "unknown cell value %1").arg(value), line);
    if (value >= sizeOf(cellValues)) fail(bentShips, line);
    return cellValues[value];
}

int readPiece(Scanner text, bool isLast) {
    const int width = digitOf(text, 36);
    const int height = digitOf(text, 36);
    const int length = std::max(width, height);
    if (std::min(width, height) != 1) text.fail(bentShips);
    const std::string bitmap = pieceOf(length).substr(2);
    const std::string_view found = text.rest().substr(0, text.rest().find_last_not_of('0') + 1);
    if (equalsWord(found, bitmap)) return length;
    // Only a bitmap of the right length can be that of another shape.
    if (found.size() > bitmap.size())
        text.failExpecting(translate("Solver", "expected the end of a ship's code, but found %1"));
    text.fail(isLast && startsWithWord(bitmap, found) ? translate("Solver", "the link is truncated in its fleet")
                                                      : bentShips);
}

Fleet presetFleet(const Scanner& text) {
    const char preset = lower(text.peek());
    if (preset == 't' || preset == 'p') text.fail(bentShips);
    if (preset == 'z') return {};
    if (preset < 'c' || preset > 'e') text.fail(translate("Solver", "unknown fleet %1").arg(excerpt(text.rest())));
    return battleships::fleetUpTo(preset - 'c' + 3);
}

const Reader puzzLinkReader{.format = Format::PuzzLink,
                            .recognises = recognisesLink,
                            .split = splitLink,
                            .parse = parseLink,
                            .isCitable = true};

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
        if (puzzle.fleet == battleships::fleetUpTo(longest)) fleet = {'/', static_cast<char>('c' + longest - 3)};
    return fmt::format("https://puzz.link/p?battleship/{}/{}/{}{}/{}\n", puzzle.width(), puzzle.height(),
                       entriesText(counts), entriesText(cells), fleet);
}

} // namespace gridwright::formats
