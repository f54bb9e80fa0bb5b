#pragma once

#include "gridwright/core.h"

#include <string_view>

namespace gridwright::formats {

/// A file's bytes as UTF-8 with LF line ends and no byte-order mark. The file is UTF-16, or else UTF-8 in which any
/// other byte is Windows-1252.
Result<std::string> decode(std::string_view bytes);

/// A file that can be edited byte by byte, and turned back so that the rest is exactly as it was. UTF-16 becomes UTF-8,
/// and any other file stays as it is. It must be one that `decode` takes.
std::string narrowed(std::string_view bytes);
std::string inEncodingOf(std::string_view original, const std::string& narrow);

enum class Tabs : bool { AsSpaces, Kept };

/// Undoes what word processors and web pages do to plain text: odd spaces, curly quotes, typographic dashes,
/// full-width digits.
std::string tidy(std::string_view text, Tabs tabs = Tabs::AsSpaces);

} // namespace gridwright::formats
