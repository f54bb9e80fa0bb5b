#pragma once

#include "gridwright/formats.h"

/// A pack is a native file with a title of its own, on a `//! pack:` line above its first puzzle.
namespace gridwright::formats {

/// The title, author and note of a pack, or nothing if this is not one. The start of the file is enough.
std::optional<About> packIn(std::string_view bytes);
Result<std::string> writePack(const About& about, std::span<const Entry> entries);

// These change a native file, and leave the rest of it byte for byte as it was, as `withPuzzleReplaced` does.

/// Makes it a pack, if it is not one.
Result<std::string> withPackAbout(std::string_view bytes, const About& about);
/// At the end.
Result<std::string> withPuzzlesAdded(std::string_view bytes, std::span<const Entry> entries);
/// Only the puzzles at these places, readable or not, in this order. The comments in a puzzle, under it and directly
/// above it go where it goes.
Result<std::string> withPuzzlesInOrder(std::string_view bytes, std::span<const int> places);

} // namespace gridwright::formats
