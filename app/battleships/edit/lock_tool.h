#pragma once

#include "app/battleships/board_document.h"

namespace gridwright::battleships {

std::optional<Berth> shipOn(const std::vector<Berth>& ships, Cell cell);

/// Locks and unlocks. Each call is at most one undo step. A place is a cell, or the place of a count.
class LockTool {
    Q_DECLARE_TR_FUNCTIONS(battleships::LockTool)

public:
    explicit LockTool(BoardDocument& document) : m_document(document) {}

    /// What can be locked at a place, each as locks of its own: the count; or the given, and then the ship.
    std::vector<Locks> lockablesAt(Cell place, bool seesShips) const;
    Locks allGivens() const;
    Locks allShips() const;
    Locks allHiddenCounts() const;

    bool areLocked(const Locks& things) const;
    bool isAnyLocked(const Locks& things) const;
    void lock(const Locks& things);
    void unlock(const Locks& things);
    /// Unlocks them if all are locked, and otherwise locks them.
    void toggle(const Locks& things);
    /// Also gives away the partners of the givens, if the answer is settled. Returns what there is to tell.
    QString setSymmetry(Symmetry symmetry);

    /// For a screen reader to add to a place: ", locked", or nothing.
    QString noteOn(Cell place, bool seesShips) const;

private:
    BoardDocument& m_document;
};

} // namespace gridwright::battleships
