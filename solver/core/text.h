#pragma once

#include <string>
#include <string_view>

namespace gridwright {

/// The start of someone's text in quotes, short and printable, for an error message.
std::string excerpt(std::string_view text);

/// The bytes of the control character that UTF-8 text begins with, or 0. Terminals obey these: C0, DEL and C1.
std::size_t controlLength(std::string_view text);
/// The text with a space for each control character, except those in `kept`.
std::string withoutControls(std::string_view text, std::string_view kept = {});
/// The first character of UTF-8 text.
std::string_view firstCharacter(std::string_view text);

} // namespace gridwright
