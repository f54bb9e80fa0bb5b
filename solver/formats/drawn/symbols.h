#pragma once

#include "gridwright/battleships.h"

#include <string_view>

/// What the characters of a drawn board stand for.
namespace gridwright::formats::drawn {

/// Stands for a cell or a count that is drawn as nothing.
inline constexpr char32_t blank = U' ';
/// Stands for any upright stroke of a frame.
inline constexpr char32_t bar = U'|';

enum class Custom : std::uint8_t {
    /// People agree on the first meaning.
    Settled,
    /// The first meaning is the likeliest.
    Usual,
    /// One meaning is as likely as the next.
    Divided
};

/// Characters that are used alike.
struct Sign {
    std::u32string_view symbols;
    std::vector<battleships::Given> meanings;
    Custom custom = Custom::Settled;
    /// Signs with the same name here, such as U and D, change their meanings together.
    char pairing = 0;
};

/// Null for a character that means nothing on a board.
const Sign* signOf(char32_t symbol);
/// Whether it can stand in the place of a count.
bool hidesCount(char32_t symbol);
/// Says how a symbol was read, and that `other` would do as well if that is another meaning.
std::string doubtOfSymbol(char32_t symbol, battleships::Given meaning, battleships::Given other);
/// The character in quotes.
std::string quoted(char32_t symbol);

} // namespace gridwright::formats::drawn
