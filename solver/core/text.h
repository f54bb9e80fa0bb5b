#pragma once

#include <string>
#include <string_view>

namespace gridwright {

/// The start of someone's text in quotes, short and printable, for an error message.
std::string excerpt(std::string_view text);

/// The first character of UTF-8 text.
std::string_view firstCharacter(std::string_view text);

} // namespace gridwright
