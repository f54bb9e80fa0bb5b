#pragma once

#include "gridwright/proof.h"

#include <string_view>

/// The lines of a text, as parts of drawn boards.
namespace gridwright::formats::drawn {

/// A run of digits, or one other character that is neither padding nor a separator.
struct Piece {
    /// 0 for digits.
    char32_t symbol = 0;
    std::string_view digits;
    /// Where it starts on the screen.
    int x = 0;
    /// The commas, semicolons and tabs before it on its line.
    int field = 0;

    bool isNumber() const { return symbol == 0; }
    int end() const { return x + std::max(1, static_cast<int>(digits.size())); }
    /// Any number of more than three digits comes back as 1000.
    int value() const;
};

struct TextLine {
    enum class Kind : std::uint8_t {
        Prose,
        /// A stroke of a frame, or the letters or numbers that name the columns.
        Rule,
        /// What is known to say nothing of a puzzle, such as a code fence or "3)".
        Divider,
        Row,
        Counts,
        Fleet
    };

    std::string_view text;
    int number = 0;
    Kind kind = Kind::Prose;
    /// For counts: whose its label says that they are, and the bytes that the label takes.
    std::optional<battleships::Axis> axis{};
    std::uint16_t labelLength = 0;
};

std::vector<Piece> piecesOf(const TextLine& line);
std::vector<Piece> withoutBars(std::vector<Piece> pieces);
int separatorsIn(const TextLine& line);
/// Whether it has nothing but numbers and the marks of hidden ones.
bool canBeCounts(const TextLine& line);

/// The lines that are not blank. One that holds two lists of counts comes as two. None is a `Fleet` yet.
std::vector<TextLine> linesIn(std::string_view text);
/// Whether a line is plainly one of counts.
bool isCounts(std::string_view line);

} // namespace gridwright::formats::drawn
