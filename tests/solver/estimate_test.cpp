#include "gridwright/unstable/battleships_estimate.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"

#include <cmath>
#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

/// With 2,500 samples a share's standard error is at most 0.01, and that of the total 2%.
void expectCloseToTheCount(const Puzzle& puzzle, const Count& exact) {
    const Estimate estimate = estimateSolutions(puzzle).value();
    const auto solutions = static_cast<double>(exact.solutions);
    EXPECT_NEAR(static_cast<double>(estimate.solutions) / solutions, 1, 0.08);
    for (const Cell cell : cellsOf(puzzle.givens)) {
        const double share = static_cast<double>(exact.shipCells[cell]) / solutions;
        const float estimated = estimate.shares[cell];
        EXPECT_NEAR(estimated, share, 0.045);
        EXPECT_TRUE((estimated > 0 && estimated < 1) || estimated == share) << "a wrong claim to be certain";
    }
}

TEST(Estimate, IsCloseOnSmallBoardsOfEveryKind) {
    Random random(1);
    for (int compared = 0; compared < 40;) {
        const Puzzle puzzle = reference::randomBoard(random, 4, 7);
        const Count exact = count(puzzle, {.tallyCells = true});
        if (exact.solutions < 2) continue;
        SCOPED_TRACE(++compared);
        expectCloseToTheCount(puzzle, exact);
    }
}

TEST(Estimate, IsCloseOnAClassicBoardWithoutItsGivens) {
    Puzzle puzzle = *generate({Rank::Captain}, 1);
    puzzle.givens = {puzzle.width(), puzzle.height()};
    puzzle.rowCounts[2] = puzzle.rowCounts[7] = hiddenCount;
    const Count exact = count(puzzle, {.tallyCells = true});
    ASSERT_GT(exact.solutions, 100U);
    expectCloseToTheCount(puzzle, exact);
}

TEST(Estimate, IsSymmetricalOnABlankBoardThatNobodyCouldCount) {
    const Estimate estimate = estimateSolutions(blankPuzzle(10, 10)).value();
    for (const Cell cell : cellsOf(estimate.shares))
        EXPECT_NEAR(estimate.shares[cell], (estimate.shares[{cell.column, 9 - cell.row}]), 0.05);
    EXPECT_GT(estimate.solutions, 1e15);
}

TEST(Estimate, IsWithheldWithoutEnoughSamples) {
    EXPECT_FALSE(estimateSolutions(blankPuzzle(10, 10), {.mostTries = Estimate::fewestSamples - 1}));
    EXPECT_FALSE(estimateSolutions(blankPuzzle(10, 10), {}, Control().within(0)));
    EXPECT_FALSE(estimateSolutions(blankPuzzle(3, 3, {0, 5}), {.mostTries = 1000}));
}

} // namespace
} // namespace gridwright::battleships
