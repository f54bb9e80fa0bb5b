// The file that puzz.link saves.
#include "solver/core/text.h"
#include "solver/formats/puzzlink.h"

namespace gridwright::formats {
namespace {

bool opensFile(Scanner line) {
    if (!line.accept("pzprv3")) return false;
    line.skip(".0123456789");
    return line.atEnd();
}

bool recognisesPzprFile(Scanner file) {
    while (const auto line = file.nextLine())
        if (opensFile(*line)) return true;
    return false;
}

void splitPzprFile(Scanner file, Chunks& chunks) {
    for (Scanner text = file; const auto line = text.nextLine();)
        if (opensFile(*line)) chunks.startAt(*line, file);
}

Scanner lineOf(Scanner& text, const Message& ifMissing) {
    const auto line = text.nextLine();
    if (!line) text.fail(ifMissing);
    return *line;
}

Fleet readPzprFleet(Scanner& text) {
    Scanner line = lineOf(text, translate("Solver", "the saved file ends before its fleet"));
    if (!isDigit(line.peek())) return presetFleet(line);
    Fleet fleet{};
    for (int left = line.numberUpTo(battleships::maxShips, quantities::theNumberOfShips); left > 0; --left) {
        const Scanner piece = lineOf(text, translate("Solver", "the saved file ends before the end of its fleet"));
        addShips(fleet, readPiece(piece, false), 1, piece.line());
    }
    return fleet;
}

/// Row and column -1 hold the counts.
void readToken(Puzzle& puzzle, Cell cell, Scanner token) {
    const bool isCount = cell.row < 0 || cell.column < 0;
    // A count that the player has ticked off.
    if (isCount) token.accept("c");
    if (token.atEnd() || token.rest() == "." || (cell.row < 0 && cell.column < 0)) return;
    if (token.rest() == "-") {
        if (!isCount) puzzle.givens[cell] = Given::Ship;
        return;
    }
    if (isCount)
        (cell.row < 0 ? puzzle.columnCounts[cell.column] : puzzle.rowCounts[cell.row]) = readCount(token);
    else
        puzzle.givens[cell] = givenOfValue(token.number(quantities::aCell), token.line());
    token.expectEnd(translate("Solver", "expected the end of the number, but found %1"));
}

} // namespace

const Reader pzprFileReader{Format::PuzzLink, recognisesPzprFile, splitPzprFile, parsePzprFile};

Entry parsePzprFile(const Chunk& chunk) {
    Scanner text = chunk.text;
    text.nextLine();
    if (const Scanner game = lineOf(text, translate("Solver", "the saved file ends before its kind of puzzle"));
        !equalsWord(game.rest(), "battleship"))
        game.fail(translate("Solver", "this puzz.link file holds %1, and not Battleships").arg(excerpt(game.rest())));
    constexpr Message noSize = translate("Solver", "the saved file ends before its size");
    Scanner size = lineOf(text, noSize);
    const int height = readSide(size, quantities::theNumberOfRows);
    size = lineOf(text, noSize);
    const int width = readSide(size, quantities::theNumberOfColumns);
    Puzzle puzzle = battleships::blankPuzzle(width, height, readPzprFleet(text));
    for (int row = -1; row < height; ++row) {
        Scanner line = lineOf(text, translate("Solver", "the saved file ends before the end of its board"));
        for (int column = -1; column < width; ++column) {
            const std::string_view token = line.item();
            if (const int entries = width + 1; token.empty())
                line.fail(translate("Solver", "a line of the board needs %n entries", nullptr, entries));
            readToken(puzzle, {row, column}, Scanner(token, line.line()));
        }
        line.expectEnd(translate("Solver", "expected the end of the row, but found %1"));
    }
    Entry entry{puzzle, {}, {}, {}};
    for (int row = 0; row < height && entry.doubts.empty(); ++row)
        if (const auto marks = text.nextLine(); marks && marks->rest().find_first_of("#+") != std::string_view::npos)
            entry.doubts.push_back(translate("Solver", "The player's marks in the saved file were left out."));
    return entry;
}

} // namespace gridwright::formats
