#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// Draws a board's answer ship by ship, with the counts and givens following. Each call is at most one undo step.
/// One that cannot be done returns the reason. A ship that is moved by hand takes its lock and its locked givens along.
class AnswerTool {
    Q_DECLARE_TR_FUNCTIONS(AnswerTool)

public:
    explicit AnswerTool(BoardDocument& document) : m_document(document) {}

    /// The ships that lie on the board, the given ones among them, without one that is being carried.
    std::vector<Berth> mooredShips() const;
    Fleet placed() const;
    /// Adds the ships, with the water round them.
    void showOn(Scene& scene) const;
    const std::optional<Berth>& carried() const { return m_carried; }
    bool carriedFits() const;
    bool isCarrying() const { return m_length > 0; }

    /// Begins to carry a ship from the fleet, or the one that lies on a cell.
    QString takeFromFleet(int length);
    bool takeFromBoard(Cell cell);
    /// Begins to draw a ship, which reaches from this cell to wherever it is carried.
    void drawFrom(Cell cell);
    /// With no cell, the ship is off the board, and goes back to the fleet if it is dropped there.
    void carryTo(std::optional<Cell> cell);
    QString drop();
    void letGo();

    /// Turns the carried ship, or else the one on a cell.
    QString turn(Cell cell);
    QString remove(Cell cell);
    /// What is given away or hidden by hand is locked. A given comes and goes with its partners in the symmetry.
    /// These two are never refused, and return a notice of anything locked that they override.
    QString toggleGiven(Cell cell);
    QString toggleCount(Line line);

private:
    /// The draft without the locked givens that the carried ship takes along.
    Draft withLiftedFreed() const;
    Draft withCarriedDropped() const;
    bool isLeft(int length) const;
    bool carriedHasRoom() const;
    Locks locksAgainstCarried() const;
    Berth berthAt(Cell cell) const;

    BoardDocument& m_document;
    int m_length = 0;
    Axis m_axis = Axis::Across;
    /// Which of its cells the ship is held by.
    int m_grip = 0;
    std::optional<Cell> m_drawnFrom;
    std::optional<Berth> m_lifted;
    std::optional<Berth> m_carried;
};

} // namespace gridwright::battleships
