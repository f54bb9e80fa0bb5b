#pragma once

#include "app/shell/shelf.h"

namespace gridwright {

/// Where a list holds the puzzle with this native text, as far as its format can; `likely` is tried first.
std::optional<int> placeOnShelf(const Shelf& shelf, const std::string& text, int likely);

/// Writes a file of these puzzles alone. On failure the old file is as it was.
std::optional<Error> storeAll(std::span<const Entry> entries, const QString& path, formats::Format format);

/// Puts `entry` in place of the puzzle that read as `oldText` in the file as it is now, and keeps the others. Refuses
/// if another program has changed that puzzle, or if any of the others would be lost.
Result<Source> storeInPlace(const Entry& entry, const std::string& oldText, Source source);

/// What a file dialog calls a format, and the extension of its files.
QString descriptionOf(formats::Format format);
QString extensionOf(formats::Format format);

} // namespace gridwright
