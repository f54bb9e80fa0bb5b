#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"
#include "solver/formats/decode.h"
#include "solver/formats/left_out.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace gridwright::formats {
namespace {

using Json = nlohmann::json;

constexpr Alphabet puzzlekitAlphabet{{"-", "x", "o", "n", "s", "w", "e", "m", ""}};

bool isHeader(Scanner line) {
    int numbers = 0;
    for (std::string_view item = line.item(); !item.empty(); item = line.item(), ++numbers)
        if (!isNumber(item)) return false;
    return numbers >= 3;
}

/// The number of counts on a line that has nothing else, or 0.
int countsOn(std::optional<Scanner> line) {
    int counts = 0;
    for (std::string_view item; line && !(item = line->item()).empty(); ++counts)
        if (!isNumber(item) && item != "-" && item != "?") return 0;
    return counts;
}

/// Any table starts with a line of numbers. Here they also give the length of one of the next two lines.
bool opensPuzzlekitBoard(Scanner text) {
    auto header = text.nextLine();
    if (!header || !isHeader(*header)) return false;
    const std::int64_t height = Scanner(header->item()).number();
    const std::int64_t width = Scanner(header->item()).number();
    const int columns = countsOn(text.nextLine());
    const int rows = countsOn(text.nextLine());
    const auto cells = text.nextLine();
    const bool hasGrid =
        cells && looksLikeRow(cells->rest(), puzzlekitAlphabet) && std::ranges::none_of(cells->rest(), isDigit);
    if (columns == 0 || rows == 0) return false;
    if (hasGrid)
        return columns == width || rows == height || (columns == height && rows == width) ||
               std::max(width, height) > battleships::maxSide;
    return columns == width && rows == height && !cells;
}

bool recognisesPuzzlekit(Scanner file) {
    for (int seen = 0; seen < 50 && !file.atEnd(); ++seen, file.nextLine())
        if (opensPuzzlekitBoard(file)) return true;
    return false;
}

void splitPuzzlekit(Scanner file, Chunks& chunks) {
    for (Scanner text = file; const auto line = text.nextLine();) {
        if (!isHeader(*line)) continue;
        chunks.startAt(*line, file);
        text.nextLine();
        text.nextLine();
    }
}

Puzzle readHeader(Scanner& text) {
    Scanner line = text.nextLine().value_or(text);
    const int height = readSide(line, quantities::theNumberOfRows);
    line.skip(Scanner::separators);
    Puzzle puzzle = battleships::blankPuzzle(readSide(line, quantities::theNumberOfColumns), height, {});
    for (int length = 1; line.skip(Scanner::separators), !line.atEnd(); ++length)
        addShips(puzzle.fleet, length, line.number(quantities::aNumberOfShips), line.line());
    return puzzle;
}

Entry parsePuzzlekit(const Chunk& chunk) {
    Scanner text = chunk.text;
    Puzzle puzzle = readHeader(text);
    const auto counts = [&](int wanted, Axis axis) {
        const Scanner line = text.nextLine().value_or(text);
        std::vector<int> list = readCounts(line);
        requireCounts(list, wanted, axis, line.line());
        return list;
    };
    puzzle.columnCounts = counts(puzzle.width(), Axis::Down);
    puzzle.rowCounts = counts(puzzle.height(), Axis::Across);
    readGrid(puzzle, text, puzzlekitAlphabet);
    Entry entry{puzzle, {}, {}, {}};
    leaveOut(entry, text);
    return entry;
}

Entry parseMember(const Chunk& chunk) try {
    Entry entry = parsePuzzlekit({Scanner(chunk.text.rest()), {}, {}});
    entry.about.title = chunk.title;
    if (Scanner text(trimmed(chunk.solution)); !text.atEnd()) {
        Puzzle picture = readHeader(text);
        if (picture.width() != boardOf(entry).width() || picture.height() != boardOf(entry).height())
            text.fail(translate("Solver", "the solution is not the size of the problem"));
        readGrid(picture, text, puzzlekitAlphabet);
        entry.statedSolution = battleships::flooded(battleships::givenMarks(picture));
    }
    return entry;
} catch (const Failure& failure) {
    fail(translate("Solver", "in %1, line %2: %3").arg(excerpt(chunk.title), failure.error.line, failure.error.message),
         chunk.text.line());
}

/// Picks the puzzles out of a collection as it is parsed. A tree would lose their order, and cost far more memory.
class Collector final : public nlohmann::json_sax<Json> {
public:
    Collector(Scanner file, Chunks& chunks) : m_file(file), m_unread(file), m_chunks(chunks) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }

    bool start_object(std::size_t) override {
        constexpr std::size_t deepest = 64;
        if (m_keys.size() == deepest)
            m_file.fail(translate("Solver", "the JSON is nested too deeply for a puzzle collection"));
        m_keys.emplace_back();
        return true;
    }
    bool key(string_t& name) override {
        m_keys.back() = name;
        return true;
    }
    bool string(string_t& value) override {
        if (inPuzzle() && equalsWord(m_keys[2], "problem")) m_problem = m_chunks.keep(tidy(withPlainLineEnds(value)));
        if (inPuzzle() && equalsWord(m_keys[2], "solution")) m_solution = m_chunks.keep(tidy(withPlainLineEnds(value)));
        return true;
    }
    bool end_object() override {
        if (inPuzzle()) {
            m_unread.take(findWord(m_unread.rest(), "\"problem\""));
            m_unread.take(1);
            m_chunks.add({Scanner(std::exchange(m_problem, {}), m_unread.line()), m_chunks.keep(m_keys[1]),
                          std::exchange(m_solution, {})});
        }
        m_keys.pop_back();
        return true;
    }
    bool parse_error(std::size_t position, const std::string&, const Json::exception&) override {
        m_file.take(position - 1);
        m_file.failExpecting(translate("Solver", "expected valid JSON, but found %1"));
    }

private:
    bool inPuzzle() const { return m_keys.size() == 3 && equalsWord(m_keys[0], "data"); }
    static std::string withPlainLineEnds(std::string text) {
        std::erase(text, '\r');
        return text;
    }

    Scanner m_file;
    Scanner m_unread;
    Chunks& m_chunks;
    std::vector<std::string> m_keys;
    std::string_view m_problem;
    std::string_view m_solution;
};

bool holdsCollection(Scanner file) {
    const auto hasKey = [&](std::string_view key) {
        return hasWord(file.rest(), fmt::format("\"{}\"", key)) ||
               hasWord(file.rest(), fmt::format("\u201c{}\u201d", key));
    };
    return hasKey("problem") && hasKey("data") && file.rest().find('{') != std::string_view::npos;
}

void splitCollection(Scanner file, Chunks& chunks) {
    file.take(file.rest().find('{'));
    const auto parses = [](Scanner text) { return Json::accept(text.rest(), true); };
    if (!parses(file)) file = Scanner(chunks.keep(tidy(file.rest())), file.line());
    Collector collector(file, chunks);
    Json::sax_parse(file.rest(), &collector, Json::input_format_t::json, false, true);
}

std::string headerOf(const Puzzle& puzzle) {
    return fmt::format("{} {} {}\n", puzzle.height(), puzzle.width(), joined(shipsByLength(puzzle.fleet), " "));
}

std::string gridOf(const Puzzle& puzzle) {
    std::string text;
    for (int row = 0; row < puzzle.height(); ++row)
        text += rowText(puzzle, row, puzzlekitAlphabet, " ") + '\n';
    return text;
}

std::string solutionOf(const Entry& entry) {
    if (!entry.statedSolution) return {};
    Puzzle picture = boardOf(entry);
    for (const Cell cell : cellsOf(picture.givens)) {
        const Given piece = battleships::pieceOf(*entry.statedSolution, cell);
        picture.givens[cell] = piece == Given::Water ? Given::None : piece == Given::Ship ? Given::Middle : piece;
    }
    return headerOf(picture) + gridOf(picture);
}

} // namespace

const Reader kitReader{.format = Format::PuzzleKit,
                       .recognises = recognisesPuzzlekit,
                       .split = splitPuzzlekit,
                       .parse = parsePuzzlekit,
                       .hasUnlabelledCounts = true};
const Reader kitCollectionReader{.format = Format::PuzzleKit,
                                 .recognises = holdsCollection,
                                 .split = splitCollection,
                                 .parse = parseMember,
                                 .wantsUntidied = true,
                                 .hasProse = true};

std::string writeKit(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    return fmt::format("{}{}\n{}\n{}", headerOf(puzzle), joined(puzzle.columnCounts, " "),
                       joined(puzzle.rowCounts, " "), gridOf(puzzle));
}

std::string writeKitCollection(std::span<const Entry> entries, const std::vector<std::string>& problems) {
    const auto quoted = [](std::string_view text) {
        return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    std::set<std::string> names;
    std::string members;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        std::string name = entries[i].about.title.empty() ? std::to_string(i + 1) : entries[i].about.title;
        while (!names.insert(name).second)
            name += fmt::format(" ({})", i + 1);
        members += fmt::format("{}\n  {}: {{\"problem\": {}, \"solution\": {}}}", i > 0 ? "," : "", quoted(name),
                               quoted(trimmed(problems[i])), quoted(trimmed(solutionOf(entries[i]))));
    }
    return fmt::format("{{\"data\": {{{}\n}}}}\n", members);
}

} // namespace gridwright::formats
