#include "solver/formats/left_out.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/native.h"
#include "solver/formats/topcoder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    const int unnamed = m_count - sizeOf(m_numbers);
    const std::string numbers = fmt::format("{}", fmt::join(m_numbers, ", "));
    const Message sentence =
        m_count == 1 ? translate("Solver", "Line %1 is no part of the puzzle, and was left out: %2.")
        : unnamed == 0
            ? translate("Solver", "Lines %1 are no part of the puzzle, and were left out; the first is %2.")
            : translate("Solver", "Lines %1 and %n more are no part of the puzzle, and were left out; the first is %2.",
                        nullptr, unnamed);
    if (m_count > 0) entry.doubts.push_back(sentence.arg(numbers, m_first));
    *this = {};
}

void LeftOut::tellAsMessage(std::vector<Result<Entry>>& entries) const {
    const int puzzles = sizeOf(entries);
    const Message sentence = translate("Solver",
                                       "The {puzzle was|puzzles were} picked out of a longer message. The words round "
                                       "{it|them}, such as %1, were left out.",
                                       nullptr, puzzles);
    const auto first = std::ranges::find_if(entries, [](const Result<Entry>& entry) { return !!entry; });
    if (m_count > 0 && first != entries.end()) (*first)->doubts.push_back(sentence.arg(m_first));
}

void leaveOut(Entry& entry, Scanner rest) {
    LeftOut leftOut;
    leftOut.addAll(rest);
    leftOut.tell(entry);
}

} // namespace gridwright::formats
