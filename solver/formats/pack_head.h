#pragma once

#include "solver/formats/codec.h"

#include <array>

namespace gridwright::formats {

/// The lines above a native file's first puzzle that make it a pack.
struct PackHead {
    struct Field {
        std::string_view key;
        std::string About::* text;
    };
    static constexpr std::array<Field, 3> fields{
        {{"pack", &About::title}, {"author", &About::author}, {"note", &About::note}}};

    /// The place in `fields` of the key that a line has, with or without the `laterMark`.
    static std::optional<std::size_t> fieldOn(std::string_view line);

    About about;
    /// The number of each field's line, or 0.
    std::array<int, fields.size()> lines{};
};

/// From a decoded file and its chunks. Nothing if it has no `pack:` line.
std::optional<PackHead> packHeadOf(std::string_view text, const Chunks& chunks);
/// The text with those lines left blank, so that what else stands above the puzzles can be told of.
std::string withoutHead(std::string_view text, const PackHead& head);

} // namespace gridwright::formats
