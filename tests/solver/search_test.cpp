#include "solver/battleships/cody.h"
#include "solver/battleships/search/engine.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

constexpr std::uint64_t mostListed = 60;

/// Nothing if there are more than `mostListed`.
std::optional<std::vector<Marks>> listedBy(bool bitboards, const Puzzle& puzzle) {
    std::vector<Marks> found;
    Enumeration walk{mostListed + 1, [&](const Marks& marks) { found.push_back(marks); }};
    bitboards ? searchBitboards(puzzle, walk, {}) : searchClauses(puzzle, walk, {});
    reference::sortMarks(found);
    return found.size() > mostListed ? std::nullopt : std::optional(found);
}

TEST(Search, AgreesWithBruteForce) {
    Random random(1);
    std::map<Status, int> seen;
    for (int i = 0; i < 1500; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, i % 4 == 0 ? 1 : 4, 7);
        const std::vector<Marks> all = reference::allSolutions(puzzle);
        const Verdict verdict = solve(puzzle);
        ++seen[verdict.status];
        ASSERT_EQ(verdict.status, all.empty() ? Status::None : all.size() == 1 ? Status::Unique : Status::Several) << i;
        ASSERT_TRUE(all.empty() || contains(all, verdict.solution.value())) << i;
        ASSERT_TRUE(all.size() < 2 || (contains(all, verdict.another.value()) && verdict.another != verdict.solution));
        ASSERT_EQ(count(puzzle).solutions, all.size()) << i;
        const Count tallied = count(puzzle, {.tallyCells = true});
        for (const Cell cell : cellsOf(puzzle.givens))
            ASSERT_EQ(tallied.shipCells[cell],
                      std::ranges::count_if(all, [&](const Marks& marks) { return marks[cell] == Mark::Ship; }));
    }
    for (const Status status : {Status::None, Status::Unique, Status::Several})
        EXPECT_GT(seen[status], 100);
}

TEST(Search, TheTwoEnginesListTheSameSolutions) {
    Random random(2);
    for (int i = 0; i < 400; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 2, i % 8 == 0 ? 11 : 8);
        ASSERT_EQ(listedBy(true, puzzle), listedBy(false, puzzle)) << "board " << i;
    }
}

TEST(Search, ALimitMakesACountALowerBound) {
    const Puzzle puzzle = blankPuzzle(3, 3, {0, 1});
    EXPECT_EQ(count(puzzle).solutions, 9U);
    const Count limited = count(puzzle, {4});
    EXPECT_EQ(limited.solutions, 4U);
    EXPECT_FALSE(limited.complete);
}

TEST(Search, RefusesAMalformedBoard) {
    Puzzle puzzle = blankPuzzle(4, 4);
    puzzle.rowCounts.pop_back();
    EXPECT_THROW(solve(puzzle), std::invalid_argument);
}

TEST(Search, AnswersTheCodyExampleInItsRing) {
    const formats::Entry example = samples::entriesOf("resources/library/examples.gridwright").back();
    const Puzzle& puzzle = samples::boardOf(example);
    Matrix m(12, std::vector<int>(12));
    Matrix b = m;
    for (const Cell cell : cellsOf(puzzle.givens)) {
        m[cell.row + 1][cell.column + 1] = std::ranges::find(codyCodes, puzzle.givens[cell]) - codyCodes.begin();
        b[cell.row + 1][cell.column + 1] = example.statedSolution.value()[cell] == Mark::Ship;
    }
    EXPECT_EQ(m[1][4], 5);
    EXPECT_EQ(*solveCody(m, {0, 2, 0, 2, 2, 2, 3, 2, 3, 0, 4, 0}, {0, 4, 0, 3, 1, 3, 1, 4, 0, 1, 3, 0}), b);
    EXPECT_FALSE(solveCody(m, {0, 2}, {0, 4}));
}

TEST(Threads, ALongCountIsTheSameOnSeveral) {
    const Puzzle puzzle = blankPuzzle(7, 6, {0, 1, 2, 2});
    const Count alone = count(puzzle);
    const Count shared = count(puzzle, {.threads = 4});
    EXPECT_TRUE(shared.complete);
    EXPECT_EQ(shared.solutions, alone.solutions);
    EXPECT_GT(shared.helperTime.count(), 0);
}

} // namespace
} // namespace gridwright::battleships
