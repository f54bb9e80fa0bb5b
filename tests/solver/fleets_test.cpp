#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "tests/support/board_reference.h"

#include <gmock/gmock.h>
#include <set>

namespace gridwright::battleships {
namespace {

TEST(Fleets, EachUsualOneComesFirstForItsCells) {
    const std::map<int, Fleet> usual{
        {10, {0, 3, 2, 1}},       {14, {0, 3, 2, 1, 1}},       {17, {0, 3, 2, 2, 1}},
        {20, classicFleet},       {34, {0, 4, 4, 3, 2, 1}},    {35, {0, 5, 4, 3, 2, 1}},
        {50, {0, 6, 5, 4, 3, 2}}, {56, {0, 6, 5, 4, 3, 2, 1}}, {84, {0, 7, 6, 5, 4, 3, 2, 1}}};
    for (const auto& [cells, fleet] : usual) {
        EXPECT_THAT(usualFleets(), testing::Contains(fleet));
        EXPECT_EQ(fleetsOfCells(cells, maxSide).at(0).fleet, fleet);
        EXPECT_EQ(fleetsOfCells(cells, maxSide).at(0).changes, 0);
    }
    EXPECT_TRUE(std::ranges::is_sorted(usualFleets(), {}, cellsIn));
}

TEST(Fleets, GuessesAreDistinctAndHaveTheCellsAndTheLengthsAskedFor) {
    for (int cells = 1; cells <= 60; ++cells) {
        std::set<Fleet> seen;
        for (const FleetGuess& guess : fleetsOfCells(cells, 6)) {
            EXPECT_EQ(cellsIn(guess.fleet), cells);
            EXPECT_LE(longestIn(guess.fleet), 6);
            EXPECT_TRUE(seen.insert(guess.fleet).second);
        }
        EXPECT_FALSE(seen.empty()) << cells;
    }
    EXPECT_TRUE(fleetsOfCells(0, 6).empty());
    EXPECT_TRUE(fleetsOfCells(1600, 40).empty());
}

TEST(Fleets, ATrialAgreesWithTheSolverOrGivesUpAtItsLimit) {
    Random random(5);
    for (int i = 0; i < 200; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 2, 7);
        EXPECT_EQ(solveWithin(puzzle, 1 << 24).status, solve(puzzle).status);
    }
    // There is no room for these, which only a long search shows.
    const Verdict stopped = solveWithin(blankPuzzle(12, 12, {0, 10, 8, 6, 4}), 10'000);
    EXPECT_EQ(stopped.status, Status::GaveUp);
    EXPECT_LT(stopped.work, 20'000U);
}

} // namespace
} // namespace gridwright::battleships
