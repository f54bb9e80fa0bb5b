#include "gridwright/formats.h"
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/jump_analysis.h"
#include "solver/core/text.h"

#include <cstdlib>

/// Any bytes must be read or refused; and whatever a format agrees to write of them must read back the same.
/// Putting a puzzle back in its own place must change no byte, and a doubt must be fit to print.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridwright::formats;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    gridwright::jump::parseRoute(bytes);
    const auto collection = readAsStored(bytes);
    if (!collection || collection->entries.empty() || !collection->entries[0]) return 0;
    const Entry& entry = *collection->entries[0];
    for (const std::string& doubt : entry.doubts)
        if (doubt.empty() || gridwright::withoutControls(doubt) != doubt) std::abort();
    if (!collection->isDrawn) {
        const auto same = withPuzzleReplaced(bytes, 0, entry);
        if (same && collection->format == Format::Gridwright && *same != bytes) std::abort();
    }
    for (const Format format : allFormats()) {
        const auto text = write(format, {&entry, 1});
        if (!text) continue;
        const auto again = read(*text);
        if (!again || again->entries.size() != 1 || !again->entries[0] || again->entries[0]->puzzle != entry.puzzle)
            std::abort();
    }
    return 0;
}
