// CSPLib problem 14's two layouts: Prolog facts, and the listing that they were made from.

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"
#include "solver/formats/left_out.h"

#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr Alphabet csplibAlphabet{{"", "w", "c", "t", "b", "l", "r", "m", ""}};
constexpr std::string_view titlePrefix = "Board ";

/// Moves to the next `problem(` outside a comment.
bool findFact(Scanner& text) {
    for (text.skipBlank(); !text.atEnd(); text.skipBlank()) {
        const Scanner start = text;
        const std::string_view name = text.name();
        if (name.empty()) text.take(1);
        text.skip(" ");
        if (!equalsWord(name, "problem") || text.peek() != '(') continue;
        if (const std::string_view ahead = text.rest().substr(0, 200);
            ahead.find('[') == std::string_view::npos && ahead.find(')') != std::string_view::npos)
            continue; // A heading, such as "Problem (hard)".
        text = start;
        return true;
    }
    return false;
}

/// A program may have a function of that name, but does not call it with a list of `length:number`.
bool holdsProlog(Scanner file) {
    for (; findFact(file); file.name()) {
        Scanner fleet(file.rest().substr(0, 400));
        fleet.take(fleet.rest().find('['));
        if (!fleet.accept("[")) continue;
        fleet.skipBlank();
        const bool hasLength = !fleet.takeWhile(isDigit).empty();
        fleet.skipBlank();
        if (fleet.peek() == (hasLength ? ':' : ']')) return true;
    }
    return false;
}

void splitProlog(Scanner file, Chunks& chunks) {
    for (Scanner text = file; findFact(text); text.name())
        chunks.startAt(text, file);
}

template <class ReadItem>
void readList(Scanner& text, ReadItem readItem) {
    text.skipCommas();
    text.expect("[");
    for (text.skipCommas(); !text.accept("]"); text.skipCommas())
        readItem();
}

Entry parseProlog(const Chunk& chunk) {
    Scanner text = chunk.text;
    const auto number = [&](const quantities::Quantity& what) {
        text.skipCommas();
        return text.number(what);
    };
    const auto counts = [&] {
        std::vector<int> list;
        readList(text, [&] {
            if (list.size() == battleships::maxSide) text.fail(boardTooLarge);
            list.push_back(readCount(text));
        });
        return list;
    };
    text.name();
    text.expect("(");
    const std::string_view id = trimmed(text.take(text.rest().find_first_of("[\n")), " ,'");
    Fleet fleet{};
    readList(text, [&] {
        const std::int64_t length = number(quantities::aShipLength);
        text.expect(":");
        addShips(fleet, length, number(quantities::aNumberOfShips), text.line());
    });
    const std::vector<int> rows = counts();
    Puzzle puzzle = boardWith(rows, counts(), fleet, chunk.text.line());
    readList(text, [&] {
        if (!isLetter(text.peek()))
            text.failExpecting(translate("Solver", "expected a hint such as c@[7,10], but found %1"));
        const Given given = csplibAlphabet.read(text.name(), text.line());
        text.expect("@");
        text.expect("[");
        const std::int64_t row = number(quantities::aRow);
        placeGiven(puzzle, row, number(quantities::aColumn), 1, given, text.line());
        text.expect("]");
    });
    text.expect(")");
    text.skip(" .");
    Entry entry{puzzle, {std::string(titlePrefix).append(id), {}, {}}, {}, {}};
    leaveOut(entry, text);
    return entry;
}

bool holdsListing(Scanner file) { return hasWord(file.rest(), "start-new-board"); }

/// Takes a label of several words, however they are parted.
bool acceptLabel(Scanner& line, std::initializer_list<std::string_view> words) {
    Scanner ahead = line;
    for (const std::string_view word : words) {
        if (!ahead.accept(word)) return false;
        ahead.skip(" ,;:");
    }
    line = ahead;
    return true;
}

void splitListing(Scanner file, Chunks& chunks) {
    bool named = false;
    for (Scanner text = file; const auto line = text.nextLine();) {
        Scanner words = *line;
        const bool names = acceptLabel(words, {"board", "id"});
        const bool starts = acceptLabel(words, {"start-new-board"});
        if (names || (starts && !named)) chunks.startAt(*line, file);
        if (names || starts) named = names;
    }
}

void readHint(Puzzle& puzzle, Scanner line) {
    constexpr std::array<std::string_view, 7> shapes{"water", "circle", "top", "bottom", "left", "right", "middle"};
    const std::int64_t row = line.number(quantities::aRow);
    line.skip(Scanner::separators);
    const std::int64_t column = line.number(quantities::aColumn);
    const std::string_view shape = line.item();
    if (std::ranges::none_of(shapes, [&](std::string_view known) { return equalsWord(shape, known); }))
        line.fail(translate("Solver", "unknown shape %1").arg(excerpt(shape)));
    placeGiven(puzzle, row, column, 0, csplibAlphabet.read(shape.substr(0, 1), line.line()), line.line());
}

/// Adds a line to the picture of the solution, if it looks like one.
bool readPicture(std::vector<battleships::Mark>& picture, int width, Scanner line) {
    const std::string_view cells = line.item();
    const bool fits = std::ranges::all_of(cells, [](char c) { return c == '.' || csplibAlphabet.find(c); });
    if (!fits || sizeOf(cells) != width || !isNumber(line.item())) return false;
    for (const char c : cells)
        picture.push_back(c == '.' || lower(c) == 'w' ? battleships::Mark::Water : battleships::Mark::Ship);
    return true;
}

/// What a listing says of how the board was made, and the counts under its picture.
bool isRemark(Scanner line) {
    return isNumber(line.rest()) || line.accept("nodes") || line.accept("solutions") || line.accept("displayboard");
}

Entry parseListing(const Chunk& chunk) {
    Entry entry;
    Puzzle puzzle;
    std::vector<battleships::Mark> picture;
    LeftOut leftOut;
    for (Scanner text = chunk.text; auto line = text.nextLine();) {
        if (acceptLabel(*line, {"board", "id"})) {
            entry.about.title = std::string(titlePrefix).append(line->rest());
        } else if (acceptLabel(*line, {"start-new-board"})) {
            const int height = readSide(*line, quantities::theNumberOfRows);
            line->skip(Scanner::separators);
            puzzle.givens = Grid<Given>(readSide(*line, quantities::theNumberOfColumns), height);
        } else if (acceptLabel(*line, {"hint"})) {
            readHint(puzzle, *line);
        } else if (acceptLabel(*line, {"placeship"})) {
            addShips(puzzle.fleet, line->number(quantities::aShipLength), 1, line->line());
        } else if (acceptLabel(*line, {"row", "tallies"})) {
            requireCounts(puzzle.rowCounts = readCounts(*line), puzzle.height(), Axis::Across, line->line());
        } else if (acceptLabel(*line, {"column", "tallies"})) {
            requireCounts(puzzle.columnCounts = readCounts(*line), puzzle.width(), Axis::Down, line->line());
        } else if (!readPicture(picture, puzzle.width(), *line) && !isRemark(*line)) {
            leftOut.addAll(*line);
        }
    }
    leftOut.tell(entry);
    if (!picture.empty() && sizeOf(picture) == puzzle.givens.size()) {
        entry.statedSolution.emplace(puzzle.width(), puzzle.height());
        for (int cell = 0; cell < sizeOf(picture); ++cell)
            (*entry.statedSolution)[cell] = picture[cell];
    }
    entry.puzzle = puzzle;
    return entry;
}

} // namespace

const Reader prologReader{Format::CspLib, holdsProlog, splitProlog, parseProlog};
const Reader cspLibTextReader{.format = Format::CspLib,
                              .recognises = holdsListing,
                              .split = splitListing,
                              .parse = parseListing,
                              .hasProse = true};

std::string writeProlog(const Entry& entry, int index) {
    const Puzzle& puzzle = boardOf(entry);
    requireShownCounts(puzzle);
    std::string fleet;
    for (int length = battleships::maxShipLength; length > 0; --length)
        if (puzzle.fleet[length] > 0)
            fleet += fmt::format("{}{}:{}", fleet.empty() ? "" : ",", length, puzzle.fleet[length]);
    std::string hints;
    for (const Cell cell : cellsOf(puzzle.givens))
        if (puzzle.givens[cell] != Given::None)
            hints += fmt::format("{}{}@[{},{}]", hints.empty() ? "" : ",", csplibAlphabet.write(puzzle.givens[cell]),
                                 cell.row + 1, cell.column + 1);
    const std::string& title = entry.about.title;
    const bool numbered = title.starts_with(titlePrefix) && isNumber(title.substr(titlePrefix.size()));
    return fmt::format("problem({},\n\t[{}],\n\t[{}],\n\t[{}],\n\t[{}]).\n",
                       numbered ? title.substr(titlePrefix.size()) : std::to_string(index + 1), fleet,
                       joined(puzzle.rowCounts, ","), joined(puzzle.columnCounts, ","), hints);
}

} // namespace gridwright::formats
