#pragma once

#include "app/battleships/play/game.h"

namespace gridwright::battleships {

/// What a stroke draws with.
struct Tool {
    enum class Kind : std::uint8_t { Pen, Pencil, Colour };

    Kind kind = Kind::Pen;
    /// From 1.
    int colour = 0;

    bool operator==(const Tool&) const = default;
};

/// A drag across the board, which is one undo step. It changes the cells that are as its first was, and keeps to the
/// line in which it first moves.
class Stroke {
public:
    /// It clears if its first cell already has what is wanted. With a colour, anything but `Ship` clears.
    Stroke(const Game& game, Tool tool, Cell anchor, Mark wanted);
    /// A drag by the keyboard, which carries on whatever its first cell has. With `joins` it is part of the last step.
    static Stroke carryingOn(const Game& game, Tool tool, Cell anchor, bool joins);

    /// Returns whether that changed any cell.
    bool extendTo(Cell cell, Game& game);
    bool hasChanged() const { return m_hasChanged; }

private:
    /// A mark or a colour, as a number that is 0 for none.
    int valueAt(Cell cell) const;

    Tool m_tool;
    /// The board before the stroke, whose own marks would otherwise bring automatic water into its way.
    Marking m_start;
    Cell m_anchor;
    int m_from = 0;
    int m_to = 0;
    std::optional<Axis> m_axis;
    bool m_joins = false;
    bool m_hasChanged = false;
};

} // namespace gridwright::battleships
