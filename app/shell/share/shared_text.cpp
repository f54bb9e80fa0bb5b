#include "app/shell/share/shared_text.h"

#include "app/common/text.h"
#include "app/entries/sharing.h"
#include "gridwright/unstable/packs.h"

namespace gridwright {
namespace {

std::vector<Entry> sharedEntriesOf(std::span<const Entry> entries) {
    std::vector<Entry> shared;
    std::ranges::transform(entries, std::back_inserter(shared), sharedEntryOf);
    return shared;
}

} // namespace

Result<QString> linksTo(std::span<const Entry> entries) {
    const Result<std::string> links = formats::write(formats::Format::PuzzLink, sharedEntriesOf(entries));
    if (!links) return links.error();
    return qs(*links).trimmed();
}

Result<QString> sharedTextOf(std::span<const Entry> entries, const About& pack) {
    const std::vector<Entry> shared = sharedEntriesOf(entries);
    const Result<std::string> native = entries.size() > 1 && !pack.title.empty()
                                           ? formats::writePack(pack, shared)
                                           : formats::write(formats::Format::Gridwright, shared);
    if (!native) return native.error();
    // Mail breaks a long line at a space, and the rest of a note would then be read as a row of the grid.
    constexpr qsizetype longestMailLine = 68;
    QStringList lines = qs(*native).trimmed().split('\n');
    for (QString& line : lines)
        if (line.size() > longestMailLine) line.replace(' ', QChar::Nbsp);
    // Outside a code fence, chat takes stars and tildes for emphasis.
    return QString("```\n" + lines.join('\n') + "\n```\n");
}

} // namespace gridwright
