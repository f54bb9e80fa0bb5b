#include "solver/formats/decode.h"

#include "solver/core/message.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace gridwright::formats {
namespace {

/// ICU's name for the file's kind of UTF-16, or "UTF-8".
std::string encodingOf(std::string_view bytes) {
    // The detector gives this much to any bytes, and tells UTF-16 by its first few characters.
    constexpr int noEvidence = 10;
    const icu::StringPiece start(bytes.substr(0, 64));
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), start.length(), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count))
        if (std::string name = ucsdet_getName(match, &status);
            name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) > noEvidence)
            return name;
    return "UTF-8";
}

/// What ICU is to do with bytes that are not UTF-8.
void readAsWindows1252(const void*, UConverterToUnicodeArgs* target, const char* bytes, int32_t length,
                       UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    const icu::UnicodeString text(bytes, length, "windows-1252");
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(target, text.getBuffer(), text.length(), 0, status);
}

std::optional<std::string> toUtf8(std::string_view bytes) {
    const std::string encoding = encodingOf(bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), encoding == "UTF-8" ? readAsWindows1252 : UCNV_TO_U_CALLBACK_STOP,
                        nullptr, nullptr, nullptr, &status);
    const icu::StringPiece source(bytes);
    const icu::UnicodeString text(source.data(), source.length(), converter.getAlias(), status);
    if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
    if (status > U_ZERO_ERROR) return std::nullopt;
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

} // namespace

std::string narrowed(std::string_view bytes) {
    return encodingOf(bytes) == "UTF-8" ? std::string(bytes) : toUtf8(bytes).value();
}

std::string inEncodingOf(std::string_view original, const std::string& narrow) {
    const std::string encoding = encodingOf(original);
    if (encoding == "UTF-8") return narrow;
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(narrow);
    std::string wide(2 * static_cast<std::size_t>(text.length()), '\0');
    text.extract(0, text.length(), wide.data(), static_cast<uint32_t>(wide.size()), encoding.c_str());
    return wide;
}

Result<std::string> decode(std::string_view bytes) {
    const std::optional<std::string> raw = toUtf8(bytes);
    if (!raw || raw->find('\0') != std::string::npos)
        return Error{translate("Solver", "this is not a text file in UTF-8, UTF-16 or Windows-1252")};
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

std::string tidy(std::string_view text, Tabs tabs) {
    using Swap = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Swap, 28> swaps{{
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
        // Digits as an East Asian keyboard types them.
        {"\uff10", "0"},
        {"\uff11", "1"},
        {"\uff12", "2"},
        {"\uff13", "3"},
        {"\uff14", "4"},
        {"\uff15", "5"},
        {"\uff16", "6"},
        {"\uff17", "7"},
        {"\uff18", "8"},
        {"\uff19", "9"},
    }};
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool ordinary =
            text[0] == '\n' || (text[0] == '\t' && tabs == Tabs::Kept) || (text[0] >= ' ' && text[0] <= '~');
        const auto* swap =
            ordinary ? swaps.end()
                     : std::ranges::find_if(swaps, [&](const Swap& one) { return text.starts_with(one.first); });
        plain += swap == swaps.end() ? text.substr(0, 1) : swap->second;
        text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
    }
    return plain;
}

} // namespace gridwright::formats
