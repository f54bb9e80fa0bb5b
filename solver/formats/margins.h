#pragma once

#include <string>
#include <string_view>

namespace gridwright::formats {

/// Brings a puzzle out of a comment or a quoted mail: in each run of lines that start with the same mark, such as `//`
/// or `>`, of which one `holdsPuzzle`, the marks become spaces. Nothing moves.
std::string withoutMargins(std::string text, bool (*holdsPuzzle)(std::string_view line));

} // namespace gridwright::formats
