#pragma once

#include "vision/count_glyphs.h"

namespace gridwright::vision {

/// Thrown by the functions here.
struct NoTesseractData : std::exception {};

/// The chance that a character is each digit, and then that it is a question mark. What is left is for other things.
using Chances = std::array<double, 11>;
inline constexpr int questionMark = 10;

/// Loads the character reader, once. It throws std::runtime_error if that cannot be done.
void prepareDigits();

/// Each glyph must hold one character.
std::vector<Chances> readDigits(const std::vector<Glyph>& characters);

} // namespace gridwright::vision
