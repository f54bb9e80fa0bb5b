// Changes one puzzle of a native file, and of that puzzle only the lines that differ.
#include "solver/core/cells.h"
#include "solver/formats/decode.h"
#include "solver/formats/native.h"
#include "solver/formats/native_locks.h"
#include "solver/formats/raw_line.h"

#include <algorithm>
#include <limits>

namespace gridwright::formats {
namespace {

/// A puzzle as the writer gives it.
struct Written {
    explicit Written(const Entry& entry) {
        const std::string text = writeNative(entry, 0);
        std::string_view rest = text;
        heading = takeLine(rest).text;
        while (!rest.empty()) {
            const std::string_view line = takeLine(rest).text;
            if (keyOf(line))
                keyLines.emplace_back(line);
            else if (!lockKeyOf(line))
                rows.emplace_back(line);
        }
    }
    /// Empty if there is no such line.
    std::string lineFor(const std::string& key) const {
        const auto found = std::ranges::find(keyLines, key, keyOf);
        return found == keyLines.end() ? std::string() : *found;
    }

    std::string heading;
    std::vector<std::string> keyLines;
    std::vector<std::string> rows;
};

/// A row with the changes from `before` to `after` made in its own spacing, or if that cannot be done, `after`.
std::string respelled(std::string_view row, const std::string& before, const std::string& after) {
    if (before == after) return std::string(row);
    if (!std::ranges::equal(before, after, [](char a, char b) { return (a == ' ') == (b == ' '); })) return after;
    std::string changed(row);
    std::size_t place = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i] == ' ') continue;
        place = changed.find_first_not_of(" \t,;|", place);
        // Two counts may be parted by nothing but their spacing, which a change between digit and other would upset.
        if (place == std::string::npos || changed[place] != before[i] || isDigit(before[i]) != isDigit(after[i]))
            return after;
        changed[place++] = after[i];
    }
    return changed;
}

class SectionEditor {
public:
    SectionEditor(std::string& out, std::string_view ending, const Entry& entry)
        : m_out(out), m_ending(ending), m_entry(entry), m_new(entry) {}

    /// Writes the puzzle afresh, and after it the comments of the lines that it replaces.
    void rewrite(const std::vector<RawLine>& lines) {
        add(m_new.heading);
        for (const std::string& line : m_new.keyLines)
            add(line);
        addNewLocks({});
        for (const std::string& line : m_new.rows)
            add(line);
        for (const RawLine& line : lines)
            if (isFillerLine(line) && !lockKeyIn(line))
                add(line);
            else
                keepCommentOf(line);
    }

    void revise(const std::vector<RawLine>& lines, const Written& old) {
        if (old.heading != m_new.heading) return rewrite(lines);
        add(lines.front());
        addNewKeys(lines, old);
        const bool sameShape = std::ranges::equal(old.rows, m_new.rows, {}, &std::string::size, &std::string::size);
        const std::set<LockKey> outdated = outdatedLocksIn(lines);
        std::set<LockKey> unwritten = outdated;
        std::size_t row = 0;
        for (const RawLine& line : std::span(lines).subspan(1)) {
            const auto key = keyOf(line.decoded());
            if (row == 0 && !key && !isFillerLine(line)) addNewLocks(lines);
            if (const auto lock = lockKeyIn(line); lock && outdated.contains(*lock)) {
                replace(line, unwritten.erase(*lock) > 0 ? lockLine(*lock, m_entry.locks) : std::string());
            } else if (isFillerLine(line) || (key && old.lineFor(*key) == m_new.lineFor(*key))) {
                add(line);
            } else if (key) {
                replace(line, m_new.lineFor(*key));
            } else if (sameShape) {
                const std::string_view comment = commentOn(line.text);
                const std::string_view cells = line.text.substr(0, line.text.size() - comment.size());
                add({respelled(cells, old.rows.at(row), m_new.rows.at(row)).append(comment), line.ending});
                ++row;
            } else {
                for (const std::string& fresh : std::span(m_new.rows).first(row++ == 0 ? m_new.rows.size() : 0))
                    add(fresh);
                keepCommentOf(line);
            }
        }
    }

private:
    static bool isFillerLine(const RawLine& line) { return isFiller(plainLine(line.decoded())); }

    static std::optional<LockKey> lockKeyIn(const RawLine& line) { return lockKeyOf(line.decoded()); }

    /// The keys whose lines would not give the new puzzle its locks. Unchanged locks are not enough to go by, as a lock
    /// that was left out for want of a given would come to life with one.
    std::set<LockKey> outdatedLocksIn(const std::vector<RawLine>& lines) const {
        std::string text;
        for (const RawLine& line : lines)
            if (lockKeyIn(line)) text += line.decoded() + '\n';
        Entry reread = m_entry;
        reread.locks = {};
        readLocks(Scanner(text), reread);
        std::set<LockKey> outdated;
        for (const LockKey key : allLockKeys)
            if (lockLine(key, reread.locks) != lockLine(key, m_entry.locks)) outdated.insert(key);
        return outdated;
    }

    void addNewLocks(const std::vector<RawLine>& lines) {
        for (const LockKey key : allLockKeys)
            if (const std::string fresh = lockLine(key, m_entry.locks);
                !fresh.empty() && std::ranges::count(lines, key, lockKeyIn) == 0)
                add(fresh);
    }

    /// With no text, only the line's comment stays.
    void replace(const RawLine& line, const std::string& text) {
        if (text.empty()) return keepCommentOf(line);
        add({text + std::string(commentOn(line.text)), line.ending});
    }

    void keepCommentOf(const RawLine& line) {
        if (const std::string_view comment = commentOn(line.text); !comment.empty())
            add({trimmed(comment, " \t"), line.ending});
    }

    void addNewKeys(const std::vector<RawLine>& lines, const Written& old) {
        for (const std::string& fresh : m_new.keyLines) {
            const auto key = keyOf(fresh);
            const auto hasKey = [&](const RawLine& line) { return keyOf(line.decoded()) == key; };
            if (old.lineFor(*key) != fresh && std::ranges::none_of(lines, hasKey)) add(fresh);
        }
    }

    void add(const RawLine& line) { m_out.append(line.text).append(line.ending); }
    void add(const std::string& text) { add({text, m_ending}); }

    std::string& m_out;
    std::string_view m_ending;
    const Entry& m_entry;
    Written m_new;
};

} // namespace

std::string editNative(std::string_view narrow, std::size_t index, const Entry* old, const Entry& entry) {
    const std::string text = *decode(narrow);
    Chunks chunks;
    nativeReader.split(Scanner(text), chunks);
    std::string_view rest = narrow;
    int lineNumber = 1;
    const auto takeLinesBefore = [&](int end) {
        std::vector<RawLine> lines;
        for (; !rest.empty() && lineNumber < end; ++lineNumber)
            lines.push_back(takeLine(rest));
        return lines;
    };
    Scanner section =
        index < chunks.all().size() ? chunks.all()[index].text : Scanner({}, std::numeric_limits<int>::max());
    std::string_view start = narrow;
    const std::string_view firstEnding = takeLine(start).ending;
    const std::string_view ending = firstEnding.empty() ? "\n" : firstEnding;

    takeLinesBefore(section.line());
    std::string out(narrow.substr(0, narrow.size() - rest.size()));
    const std::string_view whole = section.take(section.rest().size());
    const bool endsInALine = !whole.empty() && !whole.ends_with('\n');
    const std::vector<RawLine> lines = takeLinesBefore(section.line() + (endsInALine ? 1 : 0));
    if (lines.empty()) out.append(ending);
    SectionEditor editor(out, ending, entry);
    if (old)
        editor.revise(lines, Written(*old));
    else
        editor.rewrite(lines);
    return out.append(rest);
}

} // namespace gridwright::formats
