#pragma once

#include "app/battleships/scan/board_scan.h"
#include "tests/drawing/drawn_board.h"

namespace gridwright::drawing {

/// What a picture was drawn from.
struct Truth {
    battleships::Puzzle puzzle;
    /// The player's, where they are known.
    std::optional<battleships::Marks> marks;
};

struct Specimen {
    QImage picture;
    Truth truth;
};

/// From 6 to 11 cells a side, or to 15. Making the largest unique takes far longer than reading them.
enum class Sizes : std::uint8_t { Small, All };

/// A proper board with a usual fleet. A quarter hide counts, and some have spare givens.
battleships::Puzzle publishedBoard(Random& random, Sizes sizes = Sizes::Small);

/// As people begin: the lines that need no more ships, then some ships with the water round them.
battleships::Marks someMarksOn(const battleships::Puzzle& puzzle, Random& random);

/// A third are part played, if the style can show that.
Specimen specimenOf(const Style& style, int seed, bool isPhotographed, Sizes sizes = Sizes::Small);

/// All that a person would have to correct, or nothing.
std::string faultsOf(const battleships::BoardScan& scan, const Truth& truth);
/// Whether a doubt points at one of the faults, or at the board as a whole.
bool isWarnedOf(const battleships::BoardScan& scan, const Truth& truth);

} // namespace gridwright::drawing
