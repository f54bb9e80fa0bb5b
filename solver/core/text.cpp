#include "solver/core/text.h"

namespace gridwright {

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && length < 4 && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80)
        ++length;
    return text.substr(0, length);
}

std::size_t controlLength(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0xff; };
    if (byte(0) < ' ' || byte(0) == 0x7f) return 1;
    return byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) <= 0x9f ? 2 : 0;
}

std::string withoutControls(std::string_view text, std::string_view kept) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::size_t control = controlLength(text);
        plain += control > 0 && kept.find(text[0]) == std::string_view::npos ? ' ' : text[0];
        text.remove_prefix(control == 2 ? 2 : 1);
    }
    return plain;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 24;
    std::string quoted = "\"";
    for (int shown = 0; shown < longest && !text.empty(); ++shown) {
        const std::string_view character = firstCharacter(text);
        quoted += withoutControls(character);
        text.remove_prefix(character.size());
    }
    return quoted + (text.empty() ? "\"" : "...\"");
}

} // namespace gridwright
