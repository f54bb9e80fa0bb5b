#pragma once

#include "gridwright/formats.h"

namespace gridwright::formats {

std::vector<Format> allFormats();

inline constexpr std::string_view nativeHeader = "gridwright 1\n";

/// A native file with one puzzle replaced. All else in it stays as it was, comments and unreadable puzzles included.
Result<std::string> replaceInNative(std::string_view bytes, std::size_t index, const Entry& entry);

} // namespace gridwright::formats
