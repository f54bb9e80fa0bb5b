#include "solver/formats/margins.h"

#include <algorithm>
#include <vector>

namespace gridwright::formats {
namespace {

std::string_view markOf(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (line.starts_with("//")) return line.substr(0, line.find_first_not_of("/!"));
    if (line.starts_with("-- ") || line == "--") return line.substr(0, 2);
    if (line.starts_with('>')) return line.substr(0, line.find_first_not_of('>'));
    return line.substr(0, line.find_first_of("#%*") == 0 ? 1 : 0);
}

} // namespace

std::string withoutMargins(std::string text, bool (*holdsPuzzle)(std::string_view line)) {
    std::vector<std::size_t> starts;
    std::string runMark;
    bool isTelling = false;
    const auto endRun = [&] {
        for (const std::size_t start : starts)
            if (isTelling) text.replace(start, runMark.size(), runMark.size(), ' ');
        starts.clear();
        isTelling = false;
    };
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = std::min(text.find('\n', from), text.size());
        const std::string_view line = std::string_view(text).substr(from, end - from);
        from = end + 1;
        if (line.empty()) continue;
        const std::string_view mark = markOf(line);
        if (mark != runMark) {
            endRun();
            runMark = mark;
        }
        if (mark.empty()) continue;
        starts.push_back(static_cast<std::size_t>(mark.data() - text.data()));
        isTelling =
            isTelling || holdsPuzzle(line.substr(static_cast<std::size_t>(mark.data() - line.data()) + mark.size()));
    }
    endRun();
    return text;
}

} // namespace gridwright::formats
