#include "solver/formats/topcoder.h"

#include "gridwright/unstable/files.h"
#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "solver/formats/codec.h"
#include "solver/formats/left_out.h"
#include "solver/formats/margins.h"
#include "solver/formats/string_lists.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridwright::formats {
namespace {

struct Value {
    std::int64_t number = 0;
    int line = 0;
};

struct Rows {
    std::vector<std::string> texts;
    std::vector<int> lines;

    void add(const Scanner& where) {
        if (texts.size() == jump::maxSide) where.fail(translate("Solver", "the grid is past the limit of 100 x 100"));
        texts.emplace_back();
        lines.push_back(where.line());
    }
    void extend(std::string_view more) {
        constexpr std::size_t longest = std::size_t{4} * jump::maxSide; // Leaves room for stray wide characters.
        if (texts.back().size() + more.size() > longest)
            fail(translate("Solver", "the grid is past the limit of 100 x 100"), lines.back());
        texts.back() += more;
    }
};

Entry entryOf(const Rows& rows, Value energy, Value seconds, const Chunk& chunk) {
    auto level = jump::levelFromRows(rows.texts, energy.number, seconds.number);
    if (!level) {
        const int amountLine = energy.number < 0 || energy.number > jump::maxAmount ? energy.line : seconds.line;
        fail(level.error().message, level.error().line > 0 ? rows.lines[level.error().line - 1] : amountLine);
    }
    if (const auto problem = jump::problemWith(*level)) chunk.text.fail(problem->message);
    return {std::move(*level), {std::string(chunk.title), {}, {}}, {}, {}};
}

Rows readList(Scanner& text) {
    Rows rows;
    const char closer = closerOf(text.take(1)[0]);
    for (bool newRow = true;;) {
        skipBetweenStrings(text);
        if (text.peek() == closer) break;
        if (text.accept(",")) {
            newRow = true;
            continue;
        }
        if (!isQuote(text.peek()))
            text.failExpecting(translate("Solver", "expected a quoted row or %2, but found %1"), {&closer, 1});
        const char quote = text.take(1)[0];
        if (std::exchange(newRow, false)) rows.add(text);
        rows.extend(trimmed(text.takeWhile([&](char c) { return c != quote && c != '\n'; })));
        if (text.peek() != quote) text.fail(translate("Solver", "a row's closing quote is missing"));
        text.take(1);
    }
    text.take(1);
    return rows;
}

/// The numbers of a case.
enum class Amount : std::uint8_t { Energy, Seconds, Answer };

Value readValue(Scanner& text, Amount amount) {
    const bool isAnswer = amount == Amount::Answer;
    const std::string_view letter = amount == Amount::Energy ? "E" : "T";
    const Scanner start = text;
    const Value value{isAnswer ? text.number(quantities::theAnswer) : text.number(quantities::named(letter)),
                      text.line()};
    const std::string_view suffix = text.name();
    Scanner after = text;
    after.skip(" ");
    const bool isSum = after.peek() == '*' && !after.rest().starts_with("*/");
    if (isSum || start.rest().starts_with("00") ||
        (!suffix.empty() && !equalsWord(suffix, "l") && !equalsWord(suffix, "ll")))
        start.failExpecting(
            isAnswer
                ? translate("Solver", "expected the answer as plain digits, without grouping or exponent, but found %1")
                : translate("Solver", "expected %2 as plain digits, without grouping or exponent, but found %1"),
            letter);
    return value;
}

/// The free-standing integers after a list of rows, up to the next example's label or the end of the call.
struct Tail {
    std::vector<Value> values;
    bool isCode = false;
    /// The name that came last before each value.
    std::vector<std::string_view> names;

    /// Whether the code gives T before E, and says so.
    bool isReversed() const {
        const auto isAny = [](std::string_view name, std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(words, [&](std::string_view word) { return equalsWord(name, word); });
        };
        return isAny(names[0], {"t", "time", "seconds"}) && isAny(names[1], {"e", "energy"});
    }

    explicit Tail(Scanner text) {
        char previous = '}';
        std::string_view name;
        for (int depth = 0; !text.atEnd() && values.size() < 3;) {
            const char c = text.peek();
            if (isDigit(c) || (c == '-' && text.rest().size() > 1 && isDigit(text.rest()[1]))) {
                const Value value = readValue(text, static_cast<Amount>(values.size()));
                if (text.peek() == ')' && previous == '\n') break;
                values.push_back(value);
                names.push_back(std::exchange(name, {}));
                previous = '0';
                continue;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth < 0 && values.size() >= 2) break;
            isCode |= values.size() < 2 && (c == ',' || c == ';' || c == '=');
            if (c != ' ' && (c != '\n' || previous != ',' || values.size() >= 2)) previous = c;
            if (c == '[')
                text.take(text.rest().find_first_of("]\n"));
            else if (text.rest().starts_with("//") || text.rest().starts_with("# "))
                text.take(text.rest().find('\n'));
            else if (isLetter(c))
                name = text.name();
            else
                text.take(1);
        }
    }
};

constexpr std::string_view exampleTitle = "Example ";
constexpr std::size_t longestLabel = 6;

/// Starts a chunk, titled by any label between it and the one before.
void startCase(const Scanner& here, const Scanner& file, Chunks& chunks) {
    const Scanner& last = chunks.all().empty() ? file : chunks.all().back().text;
    const std::string_view label = labelEnding(last.upTo(here).rest());
    chunks.startAt(here, file, label.empty() ? label : chunks.keep(std::string(exampleTitle) + std::string(label)));
}

Entry parseQuoted(const Chunk& chunk) {
    Scanner text = chunk.text;
    const Rows rows = readList(text);
    Scanner answer = text;
    answer.take(findWord(text.rest(), "returns"));
    answer.accept("returns");
    answer.skip(" :,;\n\"");
    const bool states = isDigit(answer.peek()) || answer.peek() == '-';
    const Tail tail(states ? text.upTo(answer) : text);
    if (tail.values.size() < 2)
        text.fail(tail.values.empty() ? translate("Solver", "E and T must follow the rows")
                                      : translate("Solver", "T must follow E"));
    if (states && tail.values.size() > 2)
        fail(translate("Solver", "more than two numbers before \"Returns\"; write E and T without grouping"),
             tail.values[2].line);
    const int energy = tail.isReversed() ? 1 : 0;
    Entry entry = entryOf(rows, tail.values[energy], tail.values[1 - energy], chunk);
    if (states) entry.statedEnergy = readValue(answer, Amount::Answer).number;
    if (!states && tail.isCode && tail.values.size() == 3) entry.statedEnergy = tail.values[2].number;
    return entry;
}

bool opensList(std::string_view line) {
    Scanner text(line);
    return findStringList(text) ||
           trimmed(line).find_last_of("{[(") + 1 == std::max<std::size_t>(1, trimmed(line).size());
}

bool holdsQuoted(Scanner file) {
    const std::string plain = withoutMargins(std::string(file.rest()), opensList);
    for (Scanner text(plain); findStringList(text); text.take(1))
        if (likenessOf(text) == Likeness::Level) return true;
    return false;
}

void splitQuoted(Scanner file, Chunks& chunks) {
    file = Scanner(chunks.keep(withoutMargins(std::string(file.rest()), opensList)));
    for (Scanner text = file; findStringList(text); text.take(1))
        if (likenessOf(text) != Likeness::None) startCase(text, file, chunks);
}

/// Whether the next lines are a number of rows and then that many rows with a start or a target among them.
bool opensBareCase(Scanner text) {
    auto header = text.nextLine();
    if (!header || !isNumber(header->rest())) return false;
    const std::int64_t height = header->number(quantities::theNumberOfRows);
    std::size_t width = 0;
    for (std::int64_t row = 0; row < std::min<std::int64_t>(height, jump::maxSide + 1); ++row) {
        const auto line = text.nextLine();
        if (!line || line->rest().starts_with("--")) break;
        if (line->rest().substr(0, 1000).find_first_of("*$") != std::string_view::npos)
            return row == 0 || line->rest().size() == width || width > 3;
        if (row == 0) width = line->rest().size();
        if (row == 1 && isNumber(line->rest()) && line->rest().size() != width) break;
    }
    return false;
}

/// A drawing may have a count on a line of its own, and `*` for ship; but it has gaps in its rows, and no `$`.
bool holdsBare(Scanner file) {
    if (file.rest().find_first_of("*$") == std::string_view::npos) return false;
    for (int seen = 0; seen < 50 && !file.atEnd(); ++seen, file.nextLine()) {
        if (!opensBareCase(file)) continue;
        Scanner text = file;
        std::string cells;
        for (std::int64_t left = std::min<std::int64_t>(text.nextLine()->number(), jump::maxSide + 1); left > 0; --left)
            cells += text.nextLine().value_or(text).rest().substr(0, 1000);
        const bool isWhole = contains(cells, '*') && contains(cells, '$');
        const auto energy = text.nextLine();
        if (isWhole ||
            (std::ranges::all_of(cells, isLevelCharacter) && energy && isDigit(energy->peek()) && text.nextLine()))
            return true;
    }
    return false;
}

void splitBare(Scanner file, Chunks& chunks) {
    for (Scanner text = file; !text.atEnd();) {
        const bool opens = opensBareCase(text);
        auto header = text.nextLine();
        if (!opens) continue;
        startCase(*header, file, chunks);
        // Rows may be all digits, so they and the line with E are never looked at as the start of a case.
        for (std::int64_t left = header->number(quantities::theNumberOfRows) + 1; left > 0; --left)
            if (const auto line = text.nextLine(); !line || line->rest().starts_with("--")) break;
    }
}

Entry parseBare(const Chunk& chunk) {
    Scanner text = chunk.text;
    const int height = text.nextLine()->numberUpTo(jump::maxSide, quantities::theNumberOfRows);
    Rows rows;
    while (sizeOf(rows.texts) < height) {
        const auto line = text.nextLine();
        if (!line)
            text.fail(translate("Solver", "the file ends after %1 of %n rows", nullptr, height).arg(rows.texts.size()));
        rows.add(*line);
        rows.extend(line->rest());
    }
    const auto next = [&](Amount amount) {
        text.skip(" ,;\n");
        return readValue(text, amount);
    };
    const Value energy = next(Amount::Energy);
    const Value seconds = next(Amount::Seconds);
    Entry entry = entryOf(rows, energy, seconds, chunk);
    text.skip(" ,;\n");
    if (isDigit(text.peek()) || text.rest().starts_with("-1")) entry.statedEnergy = next(Amount::Answer).number;
    text.skip(" ,;\n");
    if (isDigit(text.peek()))
        text.failExpecting(
            translate("Solver", "expected the end of the case, or another with its start and target, but found %1"));
    leaveOut(entry, text);
    return entry;
}

const jump::Level& wholeLevelOf(const Entry& entry) {
    const auto* level = std::get_if<jump::Level>(&entry.puzzle);
    if (!level) refuseGameOf(entry);
    if (!level->start || !level->target)
        throw CannotHold(translate("Solver", "the %1 format cannot hold a level without its start or target"));
    return *level;
}

} // namespace

std::string_view labelEnding(std::string_view text) {
    text = trimmed(text);
    Scanner line(trimmed(text.substr(text.rfind('\n') + 1), " -"));
    const bool isNamed = line.accept("example");
    line.skip(" ");
    const std::string_view digits = line.takeWhile(isDigit);
    const bool isLabel = line.rest() == ")" || (isNamed && (line.atEnd() || line.rest() == ":"));
    return isLabel && digits.size() <= longestLabel ? digits : std::string_view();
}

const Reader quotedTopCoderReader{.format = Format::TopCoder,
                                  .recognises = holdsQuoted,
                                  .split = splitQuoted,
                                  .parse = parseQuoted,
                                  .hasProse = true};
const Reader bareTopCoderReader{Format::Bare, holdsBare, splitBare, parseBare};

std::optional<int> exampleNumberOf(const Entry& entry) {
    Scanner title(entry.about.title);
    if (title.take(exampleTitle.size()) != exampleTitle) return std::nullopt;
    const std::string_view digits = title.takeWhile(isDigit);
    if (digits.empty() || digits.size() > longestLabel || !title.atEnd()) return std::nullopt;
    return std::stoi(std::string(digits));
}

std::string writeTopCoder(const Entry& entry, int index) {
    const jump::Level& level = wholeLevelOf(entry);
    std::string rows;
    for (const std::string& row : jump::rowsOf(level))
        rows += fmt::format("{}\"{}\"", rows.empty() ? "" : ",\n ", row);
    std::string text =
        fmt::format("{})\n{{{}}}\n{}\n{}\n", exampleNumberOf(entry).value_or(index), rows, level.energy, level.seconds);
    if (entry.statedEnergy) text += fmt::format("Returns: {}\n", *entry.statedEnergy);
    return text;
}

std::string writeBare(const Entry& entry, int) {
    const jump::Level& level = wholeLevelOf(entry);
    return fmt::format("{}\n{}\n{}\n{}\n", level.tiles.height(), fmt::join(jump::rowsOf(level), "\n"), level.energy,
                       level.seconds);
}

} // namespace gridwright::formats
