#pragma once

#include "app/battleships/board_document.h"

namespace gridwright::battleships {

/// Draws a board's answer ship by ship, with the counts and givens following. Each call is at most one undo step.
/// One that cannot be done returns the reason. A ship that is moved by hand takes its lock and its locked givens along.
class AnswerTool {
    Q_DECLARE_TR_FUNCTIONS(AnswerTool)

public:
    explicit AnswerTool(BoardDocument& document) : m_document(document) {}

    /// The ships that lie on the board, without one that is being carried.
    std::vector<Berth> mooredShips() const;
    Fleet placed() const;
    const std::optional<Berth>& carried() const { return m_carried; }
    bool carriedFits() const;
    bool isCarrying() const { return m_length > 0; }

    /// Begins to carry a ship from the fleet, or the one that lies on a cell.
    QString takeFromFleet(int length);
    bool takeFromBoard(Cell cell);
    /// With no cell, the ship is off the board, and goes back to the fleet if it is dropped there.
    void carryTo(std::optional<Cell> cell);
    QString drop();
    void letGo();

    /// Turns the carried ship, or else the one on a cell.
    QString turn(Cell cell);
    void remove(Cell cell);
    /// What is given away or hidden by hand is locked. A given comes and goes with its partners in the symmetry.
    void toggleGiven(Cell cell);
    void toggleCount(Line line);

private:
    /// The draft without the locked givens that the carried ship takes along.
    Draft withLiftedFreed() const;
    Draft withCarriedDropped() const;
    bool carriedHasRoom() const;
    Locks locksAgainstCarried() const;
    Berth berthAt(Cell cell) const;

    BoardDocument& m_document;
    int m_length = 0;
    Axis m_axis = Axis::Across;
    /// Which of its cells the ship is held by.
    int m_grip = 0;
    std::optional<Berth> m_lifted;
    std::optional<Berth> m_carried;
};

} // namespace gridwright::battleships
