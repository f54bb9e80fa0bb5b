#include "solver/core/text.h"
#include "solver/formats/boards.h"

#include <algorithm>
#include <fmt/core.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet alphabet{{"", "W", "S", "T", "B", "L", "R", "C", "V"}, true};
constexpr int longestSkip = 26;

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
            if (ahead.peek() == ':' || ahead.peek() == ',' || ahead.peek() == ' ' || ahead.peek() == ';') return true;
            text = ahead;
        }
    }
    return false;
}

bool recognises(Scanner file) { return findId(file); }

void split(Scanner file, Chunks& chunks) {
    while (const auto line = file.nextLine()) {
        Scanner id = *line;
        if (findId(id))
            chunks.add({id, {}, {}});
        else if (std::ranges::count(line->rest(), ',') > 4 && std::ranges::count_if(line->rest(), isDigit) > 8)
            chunks.add({*line, {}, {}}); // A damaged ID, where other lines are taken for headings.
    }
}

Fleet readFleet(Scanner& text) {
    const int longest = text.numberUpTo(battleships::maxShipLength, "the longest ship");
    text.takeWhile(isLetter);
    Fleet fleet{};
    text.skip(Scanner::separators);
    const bool listed = text.peek() != ':';
    for (int length = 1; length <= longest; ++length, text.skip(Scanner::separators))
        addShips(fleet, length, listed ? text.number("a number of ships") : longest + 1 - length, text.line());
    return fleet;
}

Entry parse(const Chunk& chunk) {
    Scanner text(trimmed(chunk.text.rest(), " \"'`"), chunk.text.line());
    const int width = readSide(text, "the width");
    text.expect("x");
    const int height = readSide(text, "the height");
    text.expect("f");
    Puzzle puzzle = battleships::blankPuzzle(width, height, readFleet(text));
    text.expect(":");
    for (auto* counts : {&puzzle.columnCounts, &puzzle.rowCounts})
        for (int& count : *counts) {
            text.skip(Scanner::separators);
            if (text.atEnd()) text.fail(fmt::format("the ID is cut short: it needs {} counts", width + height));
            count = text.accept("-") ? battleships::hiddenCount : readCount(text);
        }
    text.skip(Scanner::separators);
    if (isDigit(text.peek())) text.fail(fmt::format("the ID has more than its {} counts", width + height));
    for (int cell = 0; !text.atEnd();) {
        const std::string_view token = text.take(firstCharacter(text.rest()).size());
        const bool skips = token[0] >= 'a' && token[0] <= 'z';
        const Given given = skips ? Given::None : alphabet.read(token, text.line());
        cell += skips ? token[0] - 'a' + 1 : 1;
        if (cell > puzzle.givens.size()) text.fail("the ID has more cells than its board");
        puzzle.givens[cell - 1] = given;
    }
    return {puzzle, {}, {}, {}};
}

} // namespace

const Reader boatsReader{Format::Boats, recognises, split, parse};

std::string writeBoats(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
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
        text += alphabet.write(given);
    }
    return text + '\n';
}

} // namespace gridwright::formats
