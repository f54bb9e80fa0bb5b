#include "gridwright/unstable/files.h"
#include "solver/formats/decode.h"
#include "solver/formats/native.h"

#include <algorithm>

namespace gridwright::formats {
namespace {

/// The text with the writer's form of one puzzle exchanged for that of another, looking from the old one's line on.
std::optional<std::string> spliced(std::string text, Format format, std::size_t index, const Entry& old,
                                   const Entry& entry) try {
    const std::string before = writeOne(format, old, static_cast<int>(index));
    std::size_t from = 0;
    // A writer may put a line of its own above the one at which the reader takes the puzzle to start.
    for (int line = 3; line < old.line && from != std::string::npos; ++line)
        from = text.find('\n', from + 1);
    const std::size_t place = text.find(before, from);
    if (place == std::string::npos) return std::nullopt;
    return text.replace(place, before.size(), writeOne(format, entry, static_cast<int>(index)));
} catch (const CannotHold&) {
    return std::nullopt;
}

bool readsTheSame(const Result<Entry>& one, const Result<Entry>& other) {
    return one && other ? writeNative(*one, 0) == writeNative(*other, 0) : !one && !other;
}

/// Whether an edited file holds what the old one did, but for the one puzzle.
bool isFaithful(const std::string& edited, Collection expected, std::size_t index, const Entry& entry) {
    const Result<std::string> alone = write(expected.format, {&entry, 1});
    const Result<Collection> asStored = alone ? read(*alone) : alone.error();
    const Result<Collection> found = read(edited);
    if (!asStored || !found || !asStored->entries[0]) return false;
    if (index == expected.entries.size()) expected.entries.emplace_back(Error{});
    expected.entries[index] = asStored->entries[0];
    return std::ranges::equal(found->entries, expected.entries, readsTheSame);
}

} // namespace

Result<std::string> textOf(std::string_view bytes) { return decode(bytes); }

Result<std::string> withPuzzleReplaced(std::string_view bytes, std::size_t index, const Entry& entry) {
    Result<StoredCollection> file = readAsStored(bytes);
    if (!file) return file.error();
    if (file->isDrawn)
        return Error{translate("Solver", "Gridwright reads boards that are drawn in text, but does not write them")};
    if (index > file->entries.size()) return Error{translate("Solver", "the file no longer holds this puzzle")};
    const Entry* old = index < file->entries.size() && file->entries[index] ? &*file->entries[index] : nullptr;
    std::optional<std::string> edited;
    if (file->format == Format::Gridwright)
        edited = editNative(narrowed(bytes), index, old, entry);
    else if (old)
        edited = spliced(narrowed(bytes), file->format, index, *old, entry);
    if (edited) edited = inEncodingOf(bytes, *edited);
    if (edited && isFaithful(*edited, std::move(*file), index, entry)) return *edited;
    return Error{translate("Solver", "the puzzle cannot be replaced without writing the rest of the file afresh")};
}

} // namespace gridwright::formats
