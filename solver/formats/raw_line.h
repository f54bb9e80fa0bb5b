#pragma once

#include "solver/formats/decode.h"

namespace gridwright::formats {

/// A line of a file that has been `narrowed`, in its own bytes.
struct RawLine {
    std::string_view text;
    std::string_view ending;

    std::string decoded() const {
        const Result<std::string> utf8 = decode(text);
        return utf8 ? *utf8 : std::string();
    }
};

/// Takes the first line off some bytes. Lines are counted as `decode` counts them.
inline RawLine takeLine(std::string_view& bytes) {
    const std::string_view text = bytes.substr(0, bytes.find_first_of("\r\n"));
    bytes.remove_prefix(text.size());
    const std::string_view ending = bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1);
    bytes.remove_prefix(ending.size());
    return {text, ending};
}

} // namespace gridwright::formats
