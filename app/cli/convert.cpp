#include "app/cli/commands.h"

namespace gridwright::cli {

Exit convertCommand(const Request& request, formats::Format format) {
    Exit status = Exit::Answered;
    std::vector<Entry> entries;
    for (Item& item : readItems(request.puzzles)) {
        const auto alone = item.entry ? formats::write(format, {&*item.entry, 1}) : item.entry.error();
        if (alone)
            entries.push_back(std::move(*item.entry));
        else
            status = complain(located(item.source, alone.error()));
    }
    if (entries.empty()) return status;
    const auto text = formats::write(format, entries);
    return std::max(status, text ? print(*text) : complain(text.error().message));
}

} // namespace gridwright::cli
