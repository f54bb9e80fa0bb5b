#pragma once

#include <string_view>

namespace gridwright::formats {

/// The digits of a label that ends the text, alone on its line: `3)`, `Example 3:` or `-- Example 3`.
std::string_view labelEnding(std::string_view text);

} // namespace gridwright::formats
