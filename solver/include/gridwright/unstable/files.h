#pragma once

#include "gridwright/formats.h"

namespace gridwright::formats {

std::vector<Format> allFormats();

inline constexpr std::string_view nativeHeader = "gridwright 1\n";

/// As `read`, but a file in the bare layout is `Bare`, so that it can be written back as it was.
Result<Collection> readTellingBare(std::string_view bytes);

/// A statement's case is titled by its label, as "Example 3". This is the number in such a title.
std::optional<int> exampleNumberOf(const Entry& entry);

/// A file's text as the readers see it, in UTF-8.
Result<std::string> textOf(std::string_view bytes);

/// A file with one puzzle replaced; or in a native file added, if `index` is the number that it holds. All that is not
/// edited stays byte for byte: the other puzzles, readable or not, the comments, the encoding and the line ends. In a
/// native file that includes the puzzle's own unchanged lines. In another format it fails unless the puzzle stands
/// there just as Gridwright writes it.
Result<std::string> withPuzzleReplaced(std::string_view bytes, std::size_t index, const Entry& entry);

} // namespace gridwright::formats
