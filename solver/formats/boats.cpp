#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"

#include <algorithm>
#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet boatsAlphabet{{"", "W", "S", "T", "B", "L", "R", "C", "V"}, true};
constexpr int longestSkip = 26;

/// Whether `#` and a number come next, and end the word.
bool isSeed(Scanner text) {
    return text.accept("#") && !text.takeWhile(isDigit).empty() &&
           (text.atEnd() || text.peek() == ' ' || text.peek() == '\n');
}

/// Moves to the next `<width>x<height>f<length>`.
bool findId(Scanner& text) {
    while (!text.atEnd()) {
        text.takeWhile([](char c) { return !isDigit(c); });
        const Scanner start = text;
        text.takeWhile(isDigit);
        Scanner ahead = text;
        if (ahead.accept("x") && !ahead.takeWhile(isDigit).empty() && ahead.accept("f") && isDigit(ahead.peek())) {
            text = start;
            // A Jump row can spell the same, but it never goes on to a list of counts.
            ahead.takeWhile([](char c) { return isDigit(c) || isLetter(c); });
            if (contains(std::string_view(":, ;"), ahead.peek()) || isSeed(ahead)) return true;
            text = ahead;
        }
    }
    return false;
}

/// Without its colon, an ID has to be a line by itself: prose may name a size.
bool recognisesBoats(Scanner file) {
    while (const auto line = file.nextLine())
        if (Scanner id = *line;
            findId(id) && (id.rest().find_first_of(":#") != std::string_view::npos ||
                           (id.rest() == line->rest() && id.rest().find(',') != std::string_view::npos)))
            return true;
    return false;
}

void splitBoats(Scanner file, Chunks& chunks) {
    while (const auto line = file.nextLine()) {
        Scanner id = *line;
        bool hasId = findId(id);
        // A damaged ID, where other lines are taken for headings.
        if (!hasId && std::ranges::count(line->rest(), ',') > 4 && std::ranges::count_if(line->rest(), isDigit) > 8)
            chunks.add({*line, {}, {}});
        while (hasId) {
            Scanner next = id;
            next.takeWhile(isDigit);
            next.take(1);
            hasId = findId(next);
            chunks.add({id.upTo(next), {}, {}});
            id = next;
        }
    }
}

Fleet readFleet(Scanner& text) {
    const int longest = text.numberUpTo(battleships::maxShipLength, quantities::theLongestShip);
    text.takeWhile(isLetter);
    Fleet fleet{};
    text.skip(Scanner::separators);
    const bool listed = text.peek() != ':' && text.peek() != '#';
    for (int length = 1; length <= longest; ++length, text.skip(Scanner::separators))
        addShips(fleet, length, listed ? text.number(quantities::aNumberOfShips) : longest + 1 - length, text.line());
    return fleet;
}

Entry parseBoats(const Chunk& chunk) {
    Scanner text = chunk.text;
    const int width = readSide(text, quantities::theWidth);
    text.expect("x");
    const int height = readSide(text, quantities::theHeight);
    text.expect("f");
    Puzzle puzzle = battleships::blankPuzzle(width, height, readFleet(text));
    if (text.peek() == '#')
        text.fail(translate(
            "Solver",
            "this is a Boats random seed, from which only Boats can make the board; copy the game ID instead, "
            "from Game > Specific"));
    text.expect(":");
    for (auto* counts : {&puzzle.columnCounts, &puzzle.rowCounts})
        for (int& count : *counts) {
            text.skip(Scanner::separators);
            if (text.atEnd())
                text.fail(translate("Solver", "the ID is cut short: it needs %n counts", nullptr, width + height));
            count = text.accept("-") ? battleships::hiddenCount : readCount(text);
        }
    text.skip(Scanner::separators);
    if (isDigit(text.peek()))
        text.fail(translate("Solver", "the ID has more than its %n counts", nullptr, width + height));
    const std::string_view head = chunk.text.upTo(text).rest();
    const std::string_view word = text.take(text.rest().find(' '));
    // A sentence or some markup may close round the ID.
    const std::size_t end = std::min(word.find('<'), word.find_last_not_of("\"'`.,;:!?)]}>|*_~") + 1);
    Scanner cells(word.substr(0, end), text.line());
    for (int cell = 0; !cells.atEnd();) {
        const std::string_view token = cells.take(firstCharacter(cells.rest()).size());
        const bool skips = token[0] >= 'a' && token[0] <= 'z';
        const Given given = skips ? Given::None : boatsAlphabet.read(token, text.line());
        cell += skips ? token[0] - 'a' + 1 : 1;
        if (cell > puzzle.givens.size()) text.fail(translate("Solver", "the ID has more cells than its board"));
        puzzle.givens[cell - 1] = given;
    }
    Entry entry{puzzle, {}, {}, {}};
    if (end > 0 && head.find(' ') == head.size() - 1)
        entry.doubts.push_back(
            translate("Solver", "%1 stands apart from the game ID, but was read as its cells.").arg(excerpt(word)));
    if (std::ranges::any_of(text.rest(), isLetter))
        entry.doubts.push_back(
            translate("Solver", "%1 after the game ID was left out.").arg(excerpt(trimmed(text.rest()))));
    return entry;
}

/// The value of a saved game's first `KEY:length:value` line with this key.
std::optional<Scanner> savedValue(Scanner text, std::string_view key) {
    while (auto line = text.nextLine()) {
        if (!equalsWord(line->name(), key)) continue;
        line->skip(" :");
        line->takeWhile(isDigit);
        line->skip(" :");
        return line;
    }
    return std::nullopt;
}

bool opensSave(std::string_view line) { return startsWithWord(line, "savefile:"); }

bool holdsSave(Scanner file) { return hasWord(file.rest(), "savefile:") && savedValue(file, "game"); }

void splitSaves(Scanner file, Chunks& chunks) {
    for (Scanner text = file; const auto line = text.nextLine();)
        if (opensSave(line->rest())) chunks.startAt(*line, file);
}

Entry parseSave(const Chunk& chunk) {
    const auto game = savedValue(chunk.text, "game");
    if (game && !equalsWord(game->rest(), "boats"))
        game->fail(translate("Solver", "this is a saved game of %1; of that collection Gridwright reads only Boats")
                       .arg(excerpt(game->rest())));
    // PARAMS are those of the next game, which may have been changed since this one began.
    auto parameters = savedValue(chunk.text, "cparams");
    if (!parameters) parameters = savedValue(chunk.text, "params");
    const auto description = savedValue(chunk.text, "desc");
    if (!parameters || !description)
        chunk.text.fail(translate("Solver", "the saved game is cut short: it needs its PARAMS and DESC lines"));
    const std::string id = fmt::format("{}:{}", parameters->rest(), description->rest());
    Entry entry = parseBoats({Scanner(id, description->line()), {}, {}});
    if (savedValue(chunk.text, "move") || savedValue(chunk.text, "solve"))
        entry.doubts.push_back(translate("Solver", "The moves of the saved game were left out."));
    return entry;
}

} // namespace

const Reader boatsReader{.format = Format::Boats,
                         .recognises = recognisesBoats,
                         .split = splitBoats,
                         .parse = parseBoats,
                         .isCitable = true};
const Reader boatsSaveReader{Format::Boats, holdsSave, splitSaves, parseSave};

std::string writeBoats(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    constexpr int longestShip = 9;
    if (battleships::longestIn(puzzle.fleet) > longestShip)
        throw CannotHold(translate("Solver", "the %1 format cannot hold a ship longer than 9"));
    if (battleships::shipsIn(puzzle.fleet) == 0)
        throw CannotHold(translate("Solver", "the %1 format cannot hold an empty fleet"));
    if (std::min(puzzle.width(), puzzle.height()) < 2)
        throw CannotHold(translate("Solver", "the %1 format cannot hold a board with a side of 1"));
    const std::vector<int> ships = shipsByLength(puzzle.fleet);
    std::string text = fmt::format("{}x{}f{},{}:{},{},", puzzle.width(), puzzle.height(), ships.size(),
                                   joined(ships, ","), joined(puzzle.columnCounts, ","), joined(puzzle.rowCounts, ","));
    int blanks = 0;
    for (const Given given : puzzle.givens) {
        if (given == Given::None) {
            ++blanks;
            continue;
        }
        for (; blanks > 0; blanks -= std::min(blanks, longestSkip))
            text += static_cast<char>('a' + std::min(blanks, longestSkip) - 1);
        text += boatsAlphabet.write(given);
    }
    return text + '\n';
}

} // namespace gridwright::formats
