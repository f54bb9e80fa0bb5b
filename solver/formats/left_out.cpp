#include "solver/formats/left_out.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/native.h"
#include "solver/formats/topcoder.h"

#include <fmt/format.h>

namespace gridwright::formats {

bool isFence(std::string_view line) {
    line = trimmed(line, " \t");
    constexpr std::array<std::string_view, 6> tags{"[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"};
    return line.starts_with("```") ||
           std::ranges::any_of(tags, [&](std::string_view tag) { return equalsWord(line, tag); });
}

std::optional<Scanner> nextLineOfSubstance(Scanner& text) {
    for (text.skipBlank(); const auto line = text.nextLine(); text.skipBlank()) {
        const std::string_view rest = line->rest();
        if (!isFiller(rest) && !rest.starts_with("# ") && !rest.starts_with("-- ") && !rest.starts_with('%'))
            return line;
    }
    return std::nullopt;
}

void LeftOut::add(std::string_view line, int number) {
    constexpr std::size_t mostNamed = 6;
    if (!m_numbers.empty() && m_numbers.back() == number) return;
    if (m_count++ == 0) m_first = excerpt(trimmed(line, " \t"));
    if (m_numbers.size() < mostNamed) m_numbers.push_back(number);
}

void LeftOut::addAll(Scanner text) {
    while (const auto line = nextLineOfSubstance(text))
        if (labelEnding(line->rest()).empty() && !trimmed(line->rest(), " \t=-").empty())
            add(line->rest(), line->line());
}

void LeftOut::tell(Entry& entry) {
    const std::string more =
        m_count > sizeOf(m_numbers) ? fmt::format(" and {} more", m_count - sizeOf(m_numbers)) : "";
    if (m_count == 1)
        entry.doubts.push_back(
            fmt::format("Line {} is no part of the puzzle, and was left out: {}.", m_numbers[0], m_first));
    else if (m_count > 1)
        entry.doubts.push_back(fmt::format("Lines {}{} are no part of the puzzle, and were left out; the first is {}.",
                                           fmt::join(m_numbers, ", "), more, m_first));
    *this = {};
}

void leaveOut(Entry& entry, Scanner rest) {
    LeftOut leftOut;
    leftOut.addAll(rest);
    leftOut.tell(entry);
}

} // namespace gridwright::formats
