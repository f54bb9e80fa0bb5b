#pragma once

#include "tests/support/board_formula.h"

#include <string>

namespace gridwright::reference {

/// Checks each step of a proof, at every depth, from its premises alone.
///
/// Inside a case that fails, a step's premises may already contradict one another, and then anything would follow from
/// them. So a conclusion counts as checked only if it follows from some of them that can hold together.
class ProofChecker {
public:
    struct Tally {
        int checked = 0;
        /// Conclusions that follow from their premises, but for which no such part of them was found.
        int vacuous = 0;
    };

    explicit ProofChecker(const battleships::Puzzle& puzzle) : m_puzzle(puzzle), m_formula(puzzle) {}

    /// What is wrong with the first faulty step; empty if nothing is. `marks` is taken through the steps.
    std::string faultIn(const std::vector<battleships::Step>& steps, battleships::Marks& marks);
    const Tally& tally() const { return m_tally; }

private:
    using Facts = BoardFormula::Facts;

    std::string faultInStep(const battleships::Step& step, const battleships::Marks& marks);
    std::string faultInCases(const battleships::Step& step, const battleships::Marks& marks, Facts& premises);
    bool follows(int conclusion, const Facts& premises);
    Facts factsOf(const std::vector<Cell>& ship, const std::vector<Cell>& water) const;

    battleships::Puzzle m_puzzle;
    BoardFormula m_formula;
    Tally m_tally;
};

} // namespace gridwright::reference
