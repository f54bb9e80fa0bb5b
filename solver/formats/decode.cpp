#include "solver/formats/decode.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iconv.h>
#include <optional>

namespace gridwright::formats {
namespace {

std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding) {
    const iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    const bool converted = bytes.empty() || iconv(converter, &in, &inLeft, &out, &outLeft) != std::size_t(-1);
    iconv_close(converter);
    if (!converted) return std::nullopt;
    text.resize(text.size() - outLeft);
    return text;
}

std::optional<std::string> asUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) return toUtf8(bytes, "UTF-16LE");
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with('\0')) return toUtf8(bytes, "UTF-16BE");
    auto text = toUtf8(bytes, "UTF-8");
    return text ? text : toUtf8(bytes, "WINDOWS-1252");
}

} // namespace

Result<std::string> decode(std::string_view bytes) {
    const std::optional<std::string> raw = asUtf8(bytes);
    if (!raw || raw->find('\0') != std::string::npos) return Error{"this is not a text file in UTF-8 or UTF-16"};
    std::string text;
    text.reserve(raw->size());
    for (std::string_view rest = *raw; !rest.empty();) {
        // Files that were joined together carry a byte-order mark in the middle, too.
        const std::size_t skipped = rest.starts_with("\xef\xbb\xbf") ? 3 : rest.starts_with("\r\n") ? 1 : 0;
        if (skipped == 0) text += rest[0] == '\r' ? '\n' : rest[0];
        rest.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return text;
}

std::string tidy(std::string_view text) {
    using Swap = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Swap, 18> swaps{{
        {"\t", " "},
        {"\f", " "},
        {"\x1a", ""},
        {"\u00a0", " "},
        {"\u2002", " "},
        {"\u2003", " "},
        {"\u2007", " "},
        {"\u2009", " "},
        {"\u202f", " "},
        {"\u3000", " "},
        {"\u200b", ""},
        {"\u2018", "'"},
        {"\u2019", "'"},
        {"\u2212", "-"},
        {"\u2013", "-"},
        {"\u201c", "\""},
        {"\u201d", "\""},
        {"\u2026", "..."},
    }};
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool ordinary = text[0] == '\n' || (text[0] >= ' ' && text[0] <= '~');
        const auto* swap =
            ordinary ? swaps.end()
                     : std::ranges::find_if(swaps, [&](const Swap& one) { return text.starts_with(one.first); });
        plain += swap == swaps.end() ? text.substr(0, 1) : swap->second;
        text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
    }
    return plain;
}

} // namespace gridwright::formats
