#include "app/cli/commands.h"

#include "gridwright/unstable/files.h"
#include "gridwright/unstable/packs.h"

namespace gridwright::cli {

Exit convertCommand(const Request& request, formats::Format format) {
    Exit status = Exit::Answered;
    std::vector<Entry> entries;
    std::vector<Item> items = readItems(request.puzzles);
    for (std::size_t index = 0; index < items.size(); ++index) {
        Item& item = items[index];
        tellDoubts(items, index);
        const auto alone = item.entry ? formats::write(format, {&*item.entry, 1}) : item.entry.error();
        if (alone)
            entries.push_back(std::move(*item.entry));
        else
            status = complain(located(item.source, alone.error()));
    }
    if (entries.empty()) return status;
    for (const std::string& notice : formats::noticesOnWriting(format, entries))
        remark(notice);
    const About pack = format == formats::Format::Gridwright ? packOf(items) : About();
    const auto text = pack == About() ? formats::write(format, entries) : formats::writePack(pack, entries);
    return std::max(status, text ? print(*text) : complain(text.error().message));
}

} // namespace gridwright::cli
