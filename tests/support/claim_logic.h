#pragma once

#include "gridwright/unstable/battleships_parts.h"
#include "tests/support/board_formula.h"

namespace gridwright::reference {

/// What a claim says, in terms that the clause solver can judge.
struct Statement {
    int fact = 0;
    /// What it may take from the board: no more than the cells, lines and ships that it names.
    BoardFormula::Facts grounds;
    bool usesEarlierClaims = false;
    /// Whether the numbers and lists that it tells its reader are those of the marks.
    bool countsRight = true;
};

Statement statementOf(BoardFormula& formula, const battleships::Puzzle& puzzle, const battleships::Marks& marks,
                      const battleships::Step& step, const battleships::claims::Any& claim);

} // namespace gridwright::reference
