#pragma once

#include "gridwright/proof.h"

#include <memory>

namespace CaDiCaL {
class Solver;
}

namespace gridwright::reference {

/// The rules of Battleships as clauses, in which each clue of one board can be switched on by itself. It shares no code
/// with the solvers. With no fact assumed, it says only that ships are straight and do not touch.
class BoardFormula {
public:
    /// A fact is a literal, so its negative says the opposite.
    using Facts = std::vector<int>;

    explicit BoardFormula(const battleships::Puzzle& puzzle);
    ~BoardFormula();

    int isShip(Cell cell) const;
    int countHolds(battleships::Line line) const;
    int shapeHolds(Cell given) const;
    int fleetHolds() const { return m_fleet; }
    /// Every clue of the board.
    Facts allClues() const;
    int allOf(const Facts& facts);
    int atLeast(const Facts& facts, int number) { return tally(facts, number).back(); }

    bool canHold(const Facts& facts);
    /// The arrangement by which `canHold` last said yes.
    battleships::Marks arrangement() const;

private:
    int fresh() { return ++m_variables; }
    bool isInModel(int fact) const;
    void add(const std::vector<int>& clause);
    /// For each number up to `most`, the fact that at least so many of the literals are true.
    std::vector<int> tally(const std::vector<int>& literals, int most);
    void requireExactly(int when, const std::vector<int>& literals, int number);
    int addShape(Cell cell, battleships::Given given);
    void addFleet();
    void addFleetTotal();

    battleships::Puzzle m_puzzle;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    int m_variables = 0;
    int m_true = 0;
    int m_fleet = 0;
    std::array<std::vector<int>, 2> m_counts;
    Grid<int> m_shapes;
    /// By variable, the values with which `canHold` last said yes.
    std::vector<bool> m_model;
};

} // namespace gridwright::reference
