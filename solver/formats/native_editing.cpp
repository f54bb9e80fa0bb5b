// Changes one puzzle of a native file, and of that puzzle only the lines that differ.
#include "solver/core/cells.h"
#include "solver/formats/decode.h"
#include "solver/formats/native.h"

#include <algorithm>

namespace gridwright::formats {
namespace {

struct RawLine {
    std::string_view text;
    std::string_view ending;

    std::string decoded() const {
        const Result<std::string> utf8 = decode(text);
        return utf8 ? *utf8 : std::string();
    }
};

/// Takes the first line off some bytes. Lines are counted as `decode` counts them.
RawLine takeLine(std::string_view& bytes) {
    const std::string_view text = bytes.substr(0, bytes.find_first_of("\r\n"));
    bytes.remove_prefix(text.size());
    const std::string_view ending = bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1);
    bytes.remove_prefix(ending.size());
    return {text, ending};
}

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
            else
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
        : m_out(out), m_ending(ending), m_new(entry) {}

    /// Writes the puzzle afresh, and after it the comments of the lines that it replaces.
    void rewrite(const std::vector<RawLine>& lines) {
        add(m_new.heading);
        for (const auto* part : {&m_new.keyLines, &m_new.rows})
            for (const std::string& line : *part)
                add(line);
        for (const RawLine& line : lines)
            if (isFillerLine(line))
                add(line);
            else
                keepCommentOf(line);
    }

    void revise(const std::vector<RawLine>& lines, const Written& old) {
        if (old.heading != m_new.heading) return rewrite(lines);
        add(lines.front());
        addNewKeys(lines, old);
        const bool sameShape = std::ranges::equal(old.rows, m_new.rows, {}, &std::string::size, &std::string::size);
        std::size_t row = 0;
        for (const RawLine& line : std::span(lines).subspan(1)) {
            const auto key = keyOf(line.decoded());
            if (isFillerLine(line) || (key && old.lineFor(*key) == m_new.lineFor(*key))) {
                add(line);
            } else if (key) {
                if (const std::string changed = m_new.lineFor(*key); !changed.empty())
                    add({changed + std::string(commentOn(line.text)), line.ending});
                else
                    keepCommentOf(line);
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
    Written m_new;
};

} // namespace

std::string editNative(std::string_view narrow, std::size_t index, const Entry* old, const Entry& entry) {
    const std::string text = *decode(narrow);
    Chunks chunks;
    nativeReader.split(Scanner(text), chunks);
    std::string_view rest = narrow;
    int lineNumber = 1;
    const auto takeLinesBefore = [&](std::size_t chunk) {
        std::vector<RawLine> lines;
        for (; !rest.empty() && (chunk >= chunks.all().size() || lineNumber < chunks.all()[chunk].text.line());
             ++lineNumber)
            lines.push_back(takeLine(rest));
        return lines;
    };
    std::string_view start = narrow;
    const std::string_view firstEnding = takeLine(start).ending;
    const std::string_view ending = firstEnding.empty() ? "\n" : firstEnding;

    takeLinesBefore(index);
    std::string out(narrow.substr(0, narrow.size() - rest.size()));
    const std::vector<RawLine> lines = takeLinesBefore(index + 1);
    if (lines.empty()) out.append(ending);
    SectionEditor editor(out, ending, entry);
    if (old)
        editor.revise(lines, Written(*old));
    else
        editor.rewrite(lines);
    return out.append(rest);
}

} // namespace gridwright::formats
