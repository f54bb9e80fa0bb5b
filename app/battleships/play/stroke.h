#pragma once

#include "app/battleships/play/game.h"

namespace gridwright::battleships {

/// A drag across the board, which is one undo step. It changes the cells that are as its first was, and keeps to the
/// line in which it first moves.
class Stroke {
public:
    /// It clears marks if its first cell already has the one that is wanted.
    Stroke(const Game& game, Cell anchor, Mark wanted);

    /// Returns whether that changed any cell.
    bool extendTo(Cell cell, Game& game);
    bool hasChanged() const { return m_hasChanged; }

private:
    Cell m_anchor;
    Mark m_from;
    Mark m_to;
    std::optional<Axis> m_axis;
    bool m_hasChanged = false;
};

} // namespace gridwright::battleships
