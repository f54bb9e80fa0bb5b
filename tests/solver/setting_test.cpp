#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/battleships/proof/rank.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

/// `Unrated` for a board that is not proper.
Rank rankIfProper(const Puzzle& puzzle) {
    const Verdict verdict = solve(puzzle);
    return verdict.status == Status::Unique ? rankOf(puzzle, *verdict.solution).value() : Rank::Unrated;
}

std::vector<Puzzle> withOneGivenLess(const Puzzle& puzzle) {
    std::vector<Puzzle> all;
    for (const Cell cell : cellsOf(puzzle.givens))
        if (puzzle.givens[cell] != Given::None) all.emplace_back(puzzle).givens[cell] = Given::None;
    return all;
}

TEST(Generator, MakesProperBoardsOfEachRankWithNoGivenToSpare) {
    for (const Rank rank : allRanks)
        for (const int hidden : {0, 3}) {
            const Puzzle puzzle = *generate({.rank = rank, .hiddenCounts = hidden}, 11);
            EXPECT_EQ(explain(puzzle).rank, rank);
            EXPECT_EQ(rankIfProper(puzzle), rank);
            EXPECT_EQ(std::ranges::count(puzzle.rowCounts, hiddenCount) +
                          std::ranges::count(puzzle.columnCounts, hiddenCount),
                      hidden);
            for (const Puzzle& barer : withOneGivenLess(puzzle))
                EXPECT_NE(rankIfProper(barer), rank);
        }
}

TEST(Generator, ASeedAlwaysMeansTheSamePuzzle) {
    const auto known = samples::entriesOf("tests/samples/seed-1.gridwright");
    EXPECT_EQ(*generate({Rank::Captain}, 1), samples::boardOf(known.at(0)));
    EXPECT_EQ(*jump::generate({jump::Difficulty::Hard}, 1), samples::levelOf(known.at(1)));
}

TEST(Generator, ExplainsImpossibleSettings) {
    EXPECT_THAT(generate({Rank::Seaman, 4, 4}, 1).error().message, testing::HasSubstr("fit"));
    EXPECT_THAT(generate({Rank::Admiral, 2, 2, {0, 1}}, 1).error().message, testing::HasSubstr("lower rank"));
    EXPECT_THAT(generate({.hiddenCounts = 21}, 1).error().message, testing::HasSubstr("20 counts"));
    EXPECT_FALSE(jump::generate({jump::Difficulty::Hard, 2, 1}, 1));
}

TEST(Generator, LevelsCanBeWonAndAboveEasyDefeatEverySimpleStrategy) {
    using enum jump::Difficulty;
    for (const jump::Difficulty difficulty : {Easy, Medium, Hard})
        for (int seed = 0; seed < 5; ++seed) {
            const jump::Level level = *jump::generate({difficulty}, seed);
            const jump::Grading grading = jump::grade(level).value();
            EXPECT_GE(grading.par, 0);
            EXPECT_EQ(grading.par, reference::bestScore(level));
            EXPECT_EQ(grading.difficulty(), difficulty);
            EXPECT_EQ(std::ranges::max(grading.scores) == grading.par, difficulty == Easy);
            EXPECT_LE(level.seconds, 100);
        }
}

TEST(Workshop, MakesUniqueAndStripsWhatIsSpare) {
    Random random(1);
    for (int i = 0; i < 150; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 4, 7);
        const Verdict verdict = solve(puzzle);
        if (!verdict.solution) continue;
        const Puzzle unique = *makeUnique(puzzle, *verdict.solution);
        ASSERT_EQ(reference::allSolutions(unique), std::vector{*verdict.solution});
        const Puzzle bare = *withoutSpareGivens(unique, *verdict.solution);
        ASSERT_EQ(solve(bare).status, Status::Unique);
        for (const Puzzle& barer : withOneGivenLess(bare))
            ASSERT_EQ(solve(barer).status, Status::Several);
    }
}

TEST(Workshop, AClashHasNoSolutionAndNoClueToSpare) {
    Random random(2);
    for (int clashes = 0; clashes < 40;) {
        const Puzzle puzzle = reference::randomBoard(random, 3, 5);
        if (solve(puzzle).status != Status::None) continue;
        ++clashes;
        const Clash clash = findClash(puzzle).value();
        Puzzle core = blankPuzzle(puzzle.width(), puzzle.height(), puzzle.fleet);
        for (const Line line : clash.counts)
            countOf(core, line) = countOf(puzzle, line);
        for (const Cell cell : clash.givens)
            core.givens[cell] = puzzle.givens[cell];
        ASSERT_EQ(solve(core).status, Status::None);
        std::vector<Puzzle> barer = withOneGivenLess(core);
        for (const Line line : clash.counts)
            countOf(barer.emplace_back(core), line) = hiddenCount;
        for (const Puzzle& each : barer)
            ASSERT_NE(solve(each).status, Status::None);
    }
}

} // namespace
} // namespace gridwright::battleships
