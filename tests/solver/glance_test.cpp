#include "gridwright/unstable/battleships_glance.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/battleships_tools.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

Draft laidAtRandom(int side, std::uint64_t seed) {
    return std::get<Draft>(fillInTheRest({blankPuzzle(side, side, usualFleet(side, side)), {}, {}}, seed));
}

TEST(RoughShares, AreCertainOnlyWhereAllSolutionsAgree) {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Puzzle puzzle = reference::randomBoard(random, 3, 6);
        const Grid<float> shares = roughShares(puzzle);
        for (const Marks& solution : reference::allSolutions(puzzle)) {
            ASSERT_EQ(shares.size(), solution.size()) << round;
            for (const Cell cell : cellsOf(solution))
                ASSERT_TRUE(solution[cell] == Mark::Ship ? shares[cell] > 0 : shares[cell] < 1) << round;
        }
    }
}

TEST(RoughShares, AreNearTheCountedOnes) {
    double error = 0;
    double errorOfAFlatMap = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Puzzle puzzle = laidAtRandom(10, seed).puzzle;
        const Count all = count(puzzle, {.tallyCells = true});
        const Grid<float> shares = roughShares(puzzle);
        for (const Cell cell : cellsOf(shares)) {
            const double exact = static_cast<double>(all.shipCells[cell]) / static_cast<double>(all.solutions);
            error += std::abs(shares[cell] - exact);
            errorOfAFlatMap += std::abs(1.0 * cellsIn(puzzle.fleet) / shares.size() - exact);
        }
    }
    EXPECT_LT(error, errorOfAFlatMap / 3);
}

TEST(RoughShares, AddUpToTheCountsOfALargeBoard) {
    for (const int side : {25, maxSide}) {
        const Puzzle puzzle = laidAtRandom(side, 1).puzzle;
        const Grid<float> shares = roughShares(puzzle);
        for (const Line line : linesOf(puzzle)) {
            double sum = 0;
            for (const Cell cell : cellsOn(puzzle, line))
                sum += shares[cell];
            EXPECT_NEAR(sum, countOf(puzzle, line), 0.5) << side;
        }
    }
}

TEST(SolutionBySwap, IsAnotherSolutionAndIsFoundOnLargeBoards) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Draft draft = laidAtRandom(25, seed);
        const std::optional<Marks> second = solutionBySwap(draft.puzzle, draft.ships);
        ASSERT_TRUE(second) << seed;
        EXPECT_TRUE(isSolution(draft.puzzle, *second));
        EXPECT_NE(*second, marksOf(draft.puzzle, draft.ships));
    }
}

} // namespace
} // namespace gridwright::battleships
