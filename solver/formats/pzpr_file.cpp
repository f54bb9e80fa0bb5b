// The file that puzz.link saves.
#include "solver/core/text.h"
#include "solver/formats/puzzlink.h"

#include <fmt/format.h>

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

Scanner lineOf(Scanner& text, std::string_view what) {
    const auto line = text.nextLine();
    if (!line) text.fail(fmt::format("the saved file ends before {}", what));
    return *line;
}

Fleet readPzprFleet(Scanner& text) {
    Scanner line = lineOf(text, "its fleet");
    if (!isDigit(line.peek())) return presetFleet(line);
    Fleet fleet{};
    for (int left = line.numberUpTo(battleships::maxShips, "the number of ships"); left > 0; --left) {
        const Scanner piece = lineOf(text, "the end of its fleet");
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
        puzzle.givens[cell] = givenOfValue(token.number("a cell"), token.line());
    token.expectEnd("the number");
}

} // namespace

const Reader pzprFileReader{Format::PuzzLink, recognisesPzprFile, splitPzprFile, parsePzprFile};

Entry parsePzprFile(const Chunk& chunk) {
    Scanner text = chunk.text;
    text.nextLine();
    if (const Scanner game = lineOf(text, "its kind of puzzle"); !equalsWord(game.rest(), "battleship"))
        game.fail(fmt::format("this puzz.link file holds {}, and not Battleships", excerpt(game.rest())));
    Scanner size = lineOf(text, "its size");
    const int height = readSide(size, "the number of rows");
    size = lineOf(text, "its size");
    const int width = readSide(size, "the number of columns");
    Puzzle puzzle = battleships::blankPuzzle(width, height, readPzprFleet(text));
    for (int row = -1; row < height; ++row) {
        Scanner line = lineOf(text, "the end of its board");
        for (int column = -1; column < width; ++column) {
            const std::string_view token = line.item();
            if (token.empty()) line.fail(fmt::format("a line of the board needs {} entries", width + 1));
            readToken(puzzle, {row, column}, Scanner(token, line.line()));
        }
        line.expectEnd("the row");
    }
    Entry entry{puzzle, {}, {}, {}};
    for (int row = 0; row < height && entry.doubts.empty(); ++row)
        if (const auto marks = text.nextLine(); marks && marks->rest().find_first_of("#+") != std::string_view::npos)
            entry.doubts.emplace_back("The player's marks in the saved file were left out.");
    return entry;
}

} // namespace gridwright::formats
