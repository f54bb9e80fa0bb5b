#pragma once

#include "solver/formats/scanner.h"

/// Lists of strings in a program or a statement, and which of them are Jump levels.
namespace gridwright::formats {

constexpr bool isQuote(char c) { return c == '"' || c == '\''; }
constexpr char closerOf(char opener) { return opener == '{' ? '}' : opener == '[' ? ']' : ')'; }
constexpr bool isLevelCharacter(char c) {
    return (isLetter(c) && c != '_') || isDigit(c) || c == '.' || c == '#' || c == '*' || c == '$';
}

/// Moves to the next bracket that opens a list of strings.
bool findStringList(Scanner& text);
/// Skips blanks, comments and the `+` that joins two strings.
void skipBetweenStrings(Scanner& text);

enum class Likeness : std::uint8_t {
    None,
    /// Among levels it is one that has been damaged, but it does not show that a file holds any.
    Rows,
    Level
};

/// That of the list which starts here.
Likeness likenessOf(Scanner list);

} // namespace gridwright::formats
