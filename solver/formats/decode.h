#pragma once

#include "gridwright/core.h"

#include <string_view>

namespace gridwright::formats {

/// A file's bytes as UTF-8 with LF line ends and no byte-order mark.
Result<std::string> decode(std::string_view bytes);

/// Undoes what word processors and web pages do to plain text: odd spaces, curly quotes, typographic dashes.
std::string tidy(std::string_view text);

} // namespace gridwright::formats
