#include "solver/core/text.h"

namespace gridwright {

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && length < 4 && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80)
        ++length;
    return text.substr(0, length);
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 24;
    std::string quoted = "\"";
    for (int shown = 0; shown < longest && !text.empty(); ++shown) {
        const std::string_view character = firstCharacter(text);
        const bool isControl = static_cast<unsigned char>(character[0]) < ' ' || character[0] == '\x7f';
        quoted += isControl ? " " : character;
        text.remove_prefix(character.size());
    }
    return quoted + (text.empty() ? "\"" : "...\"");
}

} // namespace gridwright
