#pragma once

#include "vision/lattice.h"

/// Finding the characters that stand beside a grid.
namespace gridwright::vision {

/// The height of a digit in a glyph, and of the glyph, in pixels.
inline constexpr int digitHeight = 30;
inline constexpr int glyphHeight = 48;

/// The ink that stands at one line of the grid, from 0 to 1, cropped at the left and the right. Empty where there is
/// none, or only a dash or a dot.
using Glyph = cv::Mat1f;

/// A row of characters of one size along a side.
struct Tier {
    /// One for each line.
    std::vector<Glyph> glyphs;
    /// Of a character, and from the grid to its middle, in cells.
    double height = 0;
    double depth = 0;
};

std::optional<Tier> tierBeside(const Pyramid& picture, const Lattice& lattice, Side side);

} // namespace gridwright::vision
