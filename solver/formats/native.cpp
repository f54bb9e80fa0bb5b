#include "solver/formats/native.h"

#include "gridwright/unstable/files.h"
#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"
#include "solver/formats/decode.h"
#include "solver/formats/left_out.h"
#include "solver/formats/native_locks.h"
#include "solver/formats/pack_head.h"

#include <fmt/format.h>
#include <map>

namespace gridwright::formats {
namespace {

constexpr Alphabet nativeAlphabet{{".", "~", "o", "^", "v", "<", ">", "#", "?"}};
constexpr std::array<std::string_view, 4> jumpKeys{"energy", "seconds", "best", ""};
constexpr std::array<std::string_view, 4> boardKeys{"fleet", "solution", "", ""};

std::string_view withoutComment(std::string_view plain) {
    return trimmed(plain.substr(0, plain.find("//")), Scanner::separators);
}

/// Also one that is mistyped, so that its puzzle is reported and does not run into its neighbour.
bool isHeading(std::string_view plain) {
    plain = withoutComment(plain);
    if (isFence(plain)) return false;
    return plain.starts_with('[') || (plain.ends_with(']') && !keyOf(plain));
}

bool isPuzzleKey(const std::optional<std::string>& key) {
    return key && !key->empty() && (contains(jumpKeys, *key) || contains(boardKeys, *key));
}

/// The word in a heading's brackets, and moves past them.
std::string_view takeHeading(Scanner& line) {
    if (!line.accept("[")) return {};
    line.skip(" ");
    const std::string_view word = line.name();
    line.skip(" ");
    return line.accept("]") ? word : std::string_view();
}

/// The version, if this is the line that declares it.
std::optional<std::string_view> versionIn(std::string_view line) {
    Scanner text(withoutComment(line));
    if (!text.accept("gridwright")) return std::nullopt;
    const std::string_view version = trimmed(text.rest(), Scanner::separators);
    return version.size() < text.rest().size() && isNumber(version) ? std::optional(version) : std::nullopt;
}

bool recognisesNative(Scanner file) {
    constexpr int linesOfPreamble = 200;
    bool hasHeading = false;
    for (int seen = 0; seen < linesOfPreamble; ++seen) {
        const auto line = file.nextLine();
        if (!line) break;
        const std::string plain = plainLine(line->rest().substr(0, 200));
        if (versionIn(plain)) return true;
        // With other words after it, "[Battleships]" is the tag of a post.
        const std::string_view word = trimmed(withoutComment(plain), "[] ");
        const bool isBracketed = isHeading(plain) && (equalsWord(word, "jump") || equalsWord(word, "battleships"));
        if (isBracketed || (hasHeading && keyOf(plain) == "seconds")) return true;
        hasHeading |= isHeading(plain);
    }
    return false;
}

/// Whether the next line that is no filler is one of a puzzle's own.
bool goesOnWithKey(Scanner text) {
    while (const auto line = text.nextLine())
        if (const std::string plain = plainLine(line->rest()); !isFiller(plain)) {
            const auto key = keyOf(plain);
            return isPuzzleKey(key) || key == "title" || key == "author" || key == "note";
        } else if (isFence(plain)) {
            break;
        }
    return false;
}

void splitNative(Scanner file, Chunks& chunks) {
    bool hasRows = false;
    Scanner afterLast = file;
    for (Scanner rest = file; const auto line = rest.nextLine(); afterLast = rest) {
        const std::string plain = plainLine(line->rest());
        if (const auto version = versionIn(plain)) {
            if (*version != "1")
                line->fail(translate("Solver", "format version %1 needs a newer Gridwright").arg(excerpt(*version)));
        } else if (isHeading(plain) || (chunks.all().empty() && isPuzzleKey(keyOf(plain)))) {
            chunks.startAt(*line, file);
            hasRows = false;
        } else if (hasRows && (isFence(plain) ? !goesOnWithKey(rest) : keyOf(plain) == "pack")) {
            // What follows is the rest of a message, or the head of a pack that was joined on.
            chunks.endAt(afterLast);
            hasRows = false;
        } else if (!isFiller(plain) && !keyOf(plain)) {
            hasRows = !chunks.all().empty();
        }
    }
}

/// A puzzle's `key: value` lines and its other lines.
class Section {
public:
    Section(Scanner text, std::span<const std::string_view> keys, int mostRows) : m_line(text.line()) {
        // Not nextLine(): a title may end in a comma.
        for (bool isAfterRow = false; !text.atEnd(); text.take(1)) {
            const int number = text.line();
            const std::string_view raw = text.take(text.rest().find('\n'));
            const std::string plain = plainLine(raw);
            isAfterRow &= !plain.empty() && !keyOf(raw);
            if (isFiller(plain)) continue;
            if (const auto key = keyOf(raw)) {
                addValue(*key, textAfterKey(raw), keys, number);
                continue;
            }
            if (sizeOf(rows) > mostRows)
                fail(translate("Solver", "the grid is past the limit of %n rows", nullptr, mostRows), number);
            rows.emplace_back(m_kept.emplace_back(withoutComment(plain)), number);
            followsRow.push_back(std::exchange(isAfterRow, true));
        }
    }

    std::optional<Scanner> find(std::string_view key) const {
        const auto found = m_values.find(std::string(key));
        return found == m_values.end() ? std::nullopt : std::optional(found->second);
    }

    std::int64_t number(std::string_view key) const {
        auto value = find(key);
        if (!value) fail(translate("Solver", "the level has no \"%1:\" line").arg(key), m_line);
        // A key has one value, so separators in it can only be grouping its digits.
        std::string digits(value->rest());
        const std::size_t last = digits.find_last_of(" ,_");
        if (last != std::string::npos && digits.size() - last == 4)
            std::erase_if(digits, [](char c) { return c == ' ' || c == ',' || c == '_'; });
        Scanner text(digits, value->line());
        const std::int64_t result = text.number(quantities::named(key));
        text.expectEnd(translate("Solver", "expected the end of the number, but found %1"));
        return result;
    }

    About about;
    std::vector<Scanner> rows;
    /// For each row, whether nothing but comments parts it from the one before.
    std::vector<bool> followsRow;

private:
    void addValue(const std::string& key, std::string_view value, std::span<const std::string_view> keys, int line) {
        std::string* text = key == "title" ? &about.title : key == "author" ? &about.author : nullptr;
        if (key == "note") text = &about.note;
        if (!text && (key.empty() || !contains(keys, key)))
            fail(translate("Solver", "unknown key %1").arg(excerpt(key)), line);
        if (!m_values.emplace(key, Scanner(m_kept.emplace_back(withoutComment(plainLine(value))), line)).second)
            fail(translate("Solver", "a second \"%1:\" line").arg(key), line);
        if (text) *text = value;
    }

    int m_line;
    std::map<std::string, Scanner> m_values;
    std::deque<std::string> m_kept;
};

/// Nearly any word spells a row of chargers, so a stray line shows only by standing out among the rows.
std::vector<std::string> doubtsOfRows(const Section& section) {
    const std::vector<Scanner>& rows = section.rows;
    std::vector<std::vector<int>> groupings;
    for (Scanner row : rows)
        for (groupings.emplace_back(); !row.atEnd();)
            groupings.back().push_back(sizeOf(row.item()));
    const auto follows = [&](int row) { return row < sizeOf(rows) && section.followsRow[row]; };
    const auto following = std::ranges::count(section.followsRow, true);
    std::vector<std::string> doubts;
    for (int row = 0; row < sizeOf(rows) && rows.size() > 1; ++row) {
        const std::vector<int>& groups = groupings[row];
        const bool standsOut = std::ranges::count(groupings, groups) == 1;
        if (standsOut && groups.size() > 1 && std::ranges::max(groups) > 1)
            rows[row].fail(translate("Solver", "%1 is not spaced like the other rows; a comment starts with //")
                               .arg(excerpt(rows[row].rest())));
        const bool standsApart = following > 0 && following == sizeOf(rows) - 2 && !follows(row) && !follows(row + 1);
        if (standsApart || (standsOut && groups.size() > 1))
            doubts.push_back(translate("Solver", "Line %1 stands out from the grid, but was read as a row: %2.")
                                 .arg(rows[row].line(), excerpt(rows[row].rest())));
    }
    return doubts;
}

Entry parseJump(Scanner text) {
    const Section section(text, jumpKeys, jump::maxSide);
    const std::vector<std::string> doubts = doubtsOfRows(section);
    std::vector<std::string> rows;
    for (const Scanner& row : section.rows)
        std::erase_if(rows.emplace_back(row.rest()), [](char c) { return c == ' ' || c == ','; });
    const std::int64_t energy = section.number("energy");
    const std::int64_t seconds = section.number("seconds");
    auto level = jump::levelFromRows(rows, energy, seconds);
    if (!level && level.error().line > 0) section.rows[level.error().line - 1].fail(level.error().message);
    if (!level && rows.empty()) text.fail(level.error().message);
    if (!level)
        section.find(energy < 0 || energy > jump::maxAmount ? "energy" : "seconds")->fail(level.error().message);
    Entry entry{std::move(*level), section.about, {}, {}};
    entry.doubts = doubts;
    if (section.find("best")) entry.statedEnergy = section.number("best");
    return entry;
}

battleships::Marks parseSolution(Scanner text, const Puzzle& puzzle) {
    Puzzle picture = battleships::blankPuzzle(puzzle.width(), puzzle.height());
    for (int row = 0; row < puzzle.height(); ++row)
        readRow(picture, row, Scanner(text.item(), text.line()), {{"", ".", "", "", "", "", "", "", "#"}});
    text.expectEnd(translate("Solver", "expected the end of the solution, but found %1"));
    return battleships::givenMarks(picture);
}

Entry parseBoard(Scanner text) {
    Section section(text, boardKeys, battleships::maxSide);
    Fleet fleet = battleships::classicFleet;
    if (auto lengths = section.find("fleet"))
        for (fleet = {}; !lengths->atEnd(); lengths->skip(Scanner::separators))
            addShips(fleet, lengths->number(quantities::aShipLength), 1, lengths->line());
    if (section.rows.size() < 2)
        text.fail(translate("Solver", "the board needs its rows, and under them a line of column counts"));
    const Scanner last = section.rows.back();
    section.rows.pop_back();
    if (!isDigit(last.peek()) && last.peek() != '-' && last.peek() != '?')
        last.failExpecting(translate("Solver", "expected the column counts under the last row, but found %1"));
    Puzzle puzzle = boardWith(std::vector<int>(section.rows.size()), readCounts(last), fleet, last.line());
    for (int row = 0; row < puzzle.height(); ++row) {
        Scanner line = section.rows[row];
        // At the end of a row, `?` is a hidden count and no cell.
        const std::size_t count = line.rest().find_first_of("0123456789-");
        const std::string_view cells =
            line.take(count == std::string_view::npos && line.rest().ends_with('?') ? line.rest().size() - 1 : count);
        readRow(puzzle, row, Scanner(trimmed(cells, " |"), line.line()), nativeAlphabet);
        const std::vector<int> counts = readCounts(line);
        if (counts.size() != 1)
            line.fail(translate("Solver", "row %1 must end in one count, or - to hide it").arg(row + 1));
        puzzle.rowCounts[row] = counts[0];
    }
    Entry entry{puzzle, section.about, {}, {}};
    if (const auto solution = section.find("solution")) entry.statedSolution = parseSolution(*solution, puzzle);
    return entry;
}

Entry parseNative(const Chunk& chunk) {
    Scanner text = chunk.text;
    const std::string line = plainLine(text.nextLine()->rest());
    Scanner heading(line, chunk.text.line());
    const std::string_view game = takeHeading(heading);
    if (!equalsWord(game, "jump") && !equalsWord(game, "battleships"))
        chunk.text.failExpecting(translate("Solver", "expected [jump] or [battleships], but found %1"));
    Entry entry = equalsWord(game, "jump") ? parseJump(text) : parseBoard(text);
    readLocks(text, entry);
    if (const std::string_view rest = trimmed(withoutComment(heading.rest())); !rest.empty())
        entry.doubts.push_back(
            translate("Solver", "%1 after the heading on line %2 was left out.").arg(excerpt(rest), heading.line()));
    return entry;
}

std::string aboutText(const About& about) {
    std::string text;
    for (auto [key, value] : {std::pair{"title", about.title}, {"author", about.author}, {"note", about.note}}) {
        std::ranges::replace_if(value, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
        if (const auto kept = trimmed(value, " \t"); !kept.empty()) text += fmt::format("{}: {}\n", key, kept);
    }
    return text;
}

std::string sectionOf(const jump::Level& level, const Entry& entry) {
    std::string text =
        fmt::format("[jump]\n{}energy: {}\nseconds: {}\n", aboutText(entry.about), level.energy, level.seconds);
    if (entry.statedEnergy) text += fmt::format("best: {}\n", *entry.statedEnergy);
    for (const std::string& row : jump::rowsOf(level))
        text += row + '\n';
    return text;
}

std::string sectionOf(const Puzzle& puzzle, const Entry& entry) {
    std::string text = fmt::format("[battleships]\n{}fleet: {}\n", aboutText(entry.about),
                                   joined(battleships::lengthsIn(puzzle.fleet), " "));
    if (const auto& solution = entry.statedSolution) {
        text += "solution:";
        for (const Cell cell : cellsOf(*solution))
            text += fmt::format("{}{}", cell.column == 0 ? " " : "",
                                (*solution)[cell] == battleships::Mark::Ship ? '#' : '.');
        text += '\n';
    }
    for (const LockKey key : allLockKeys)
        if (const std::string line = lockLine(key, entry.locks); !line.empty()) text += line + '\n';
    const bool wide = std::ranges::max(puzzle.columnCounts) > 9;
    for (int row = 0; row < puzzle.height(); ++row)
        text += fmt::format("{}  {}\n", rowText(puzzle, row, nativeAlphabet, wide ? "  " : " "),
                            joined({puzzle.rowCounts[row]}, ""));
    std::string counts;
    for (const int count : puzzle.columnCounts)
        counts += fmt::format("{:<{}}", joined({count}, ""), wide ? 3 : 2);
    return text.append(trimmed(counts)) + '\n';
}

} // namespace

const Reader nativeReader{Format::Gridwright, recognisesNative, splitNative, parseNative, true};

std::string writeNative(const Entry& entry, int) {
    return std::visit([&](const auto& puzzle) { return sectionOf(puzzle, entry); }, entry.puzzle);
}

std::string plainLine(std::string_view line) { return std::string(trimmed(tidy(line), Scanner::separators)); }

bool isFiller(std::string_view plain) {
    return plain.empty() || plain.starts_with("//") || versionIn(plain) || isFence(plain);
}

std::string_view commentOn(std::string_view line) {
    const auto key = keyOf(line);
    const std::size_t start = line.find("//", lockKeyOf(line) ? line.find(':') : 0);
    if (start == std::string_view::npos || key == "title" || key == "author" || key == "note") return {};
    return line.substr(start == 0 ? 0 : line.find_last_not_of(" \t", start - 1) + 1);
}

int commentsIn(std::string_view nativeText) {
    int comments = 0;
    for (Scanner text(nativeText); const auto line = text.nextLine();)
        comments += commentOn(line->rest()).empty() || PackHead::fieldOn(line->rest()) ? 0 : 1;
    return comments;
}

std::string textAfterKey(std::string_view line) {
    constexpr std::string_view noBreak = "\u00a0";
    std::string text(line.substr(line.find(':') + 1));
    if (text.starts_with(noBreak))
        for (std::size_t at = 0; at != std::string::npos; at = text.find(noBreak, at))
            text.replace(at, noBreak.size(), " ");
    return std::string(trimmed(text, " \t"));
}

std::optional<std::string> keyOf(std::string_view line) {
    const std::size_t colon = line.substr(0, line.find("//")).find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    std::string key = plainLine(line.substr(0, colon));
    std::ranges::transform(key, key.begin(), lower);
    return key;
}

std::optional<std::string> markedKeyOf(std::string_view line) {
    if (line.find(laterMark) == std::string_view::npos) return std::nullopt;
    const std::string plain = plainLine(line);
    return plain.starts_with(laterMark) ? keyOf(std::string_view(plain).substr(laterMark.size())) : std::nullopt;
}

} // namespace gridwright::formats
