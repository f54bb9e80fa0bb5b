#pragma once

#include "gridwright/unstable/battleships_parts.h"
#include "tests/support/board_formula.h"

#include <map>

namespace gridwright::reference {

/// Checks each part of each step of a proof, at every depth, and the details of every list.
///
/// A claim must follow from the marks, counts and shapes that it names, with the claims before it in its step; so the
/// conclusion follows only if the parts leave nothing out. Its numbers are counted again on the marks.
class PartChecker {
public:
    /// Changes the parts of a step before they are checked, to show that the check can fail.
    using Spoiler = std::function<void(std::vector<battleships::Part>&)>;

    explicit PartChecker(const battleships::Puzzle& puzzle, Spoiler spoil = {})
        : m_puzzle(puzzle), m_formula(puzzle), m_spoil(std::move(spoil)) {}

    /// What is wrong with the first faulty part; empty if nothing is.
    std::string faultIn(const std::vector<battleships::Step>& steps, battleships::Marks marks);

    struct Tally {
        /// By the index of their kind, the claims whose grounds can hold together, so that the check had force.
        std::map<std::size_t, int> checked;
        /// The others. Inside a case that fails, even a few marks may contradict one another.
        int vacuous = 0;
    };
    const Tally& tally() const { return m_tally; }

private:
    std::string faultInParts(const std::vector<battleships::Part>& parts, const battleships::Step& step,
                             const battleships::Marks& marks, BoardFormula::Facts& established);

    battleships::Puzzle m_puzzle;
    BoardFormula m_formula;
    Spoiler m_spoil;
    Tally m_tally;
};

} // namespace gridwright::reference
