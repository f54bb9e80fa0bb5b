#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/cody.h"
#include "solver/battleships/search/engine.h"
#include "solver/core/cells.h"
#include "tests/support/board_formula.h"
#include "tests/support/board_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>
#include <thread>

namespace gridwright::battleships {
namespace {

constexpr std::uint64_t mostListed = 1000;

/// One of the ways in which the bitboards can search.
struct Way {
    Instructions instructions;
    bool inAnyOrder;
};

/// The portable instructions are among them on every processor.
std::vector<Way> everyWay() {
    std::vector<Way> ways;
    for (const Instructions instructions : std::set{Instructions::Portable, quickestInstructions()})
        for (const bool inAnyOrder : {false, true})
            ways.push_back({instructions, inAnyOrder});
    return ways;
}

/// In the order in which they are met: by the bitboards, or with no way given by clause learning.
std::vector<Marks> firstSolutions(const Puzzle& puzzle, std::optional<Way> way, std::uint64_t most = mostListed) {
    std::vector<Marks> found;
    Enumeration walk{most, [&](const Marks& marks) { found.push_back(marks); }, way && way->inAnyOrder};
    if (way)
        searchBitboards(puzzle, walk, {}, {}, way->instructions);
    else
        searchClauses(puzzle, walk, {});
    return found;
}

std::vector<Marks> sorted(std::vector<Marks> solutions) {
    reference::sortMarks(solutions);
    return solutions;
}

std::uint64_t countedBy(Way way, const Puzzle& puzzle) {
    Enumeration walk{.onSolution = {}, .inAnyOrder = way.inAnyOrder};
    searchBitboards(puzzle, walk, {}, {}, way.instructions);
    return walk.found;
}

/// With the counts of a fleet that is laid at random, and that share of its cells given.
Puzzle plantedBoard(int width, int height, const Fleet& fleet, int percentGiven, Random& random) {
    Puzzle puzzle = blankPuzzle(width, height, fleet);
    const Marks planted = marksOf(puzzle, *randomArrangement(puzzle, random));
    for (const Line line : linesOf(puzzle))
        countOf(puzzle, line) = marksOn(planted, line, Mark::Ship);
    for (const Cell cell : cellsOf(planted))
        if (random.percent(percentGiven)) puzzle.givens[cell] = pieceOf(planted, cell);
    return puzzle;
}

bool obeysAllClues(reference::BoardFormula& formula, const Marks& marks) {
    std::vector<int> facts = formula.allClues();
    for (const Cell cell : cellsOf(marks))
        facts.push_back(marks[cell] == Mark::Ship ? formula.isShip(cell) : -formula.isShip(cell));
    return formula.canHold(facts);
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
        for (const Way way : everyWay()) {
            ASSERT_EQ(countedBy(way, puzzle), all.size()) << i;
            if (all.size() < mostListed) {
                ASSERT_EQ(sorted(firstSolutions(puzzle, way)), all) << i;
            }
        }
        const Count tallied = count(puzzle, {.tallyCells = true});
        for (const Cell cell : cellsOf(puzzle.givens))
            ASSERT_EQ(tallied.shipCells[cell],
                      std::ranges::count_if(all, [&](const Marks& marks) { return marks[cell] == Mark::Ship; }));
    }
    for (const Status status : {Status::None, Status::Unique, Status::Several})
        EXPECT_GT(seen[status], 100);
}

TEST(Search, TheLastSubmarinesAreCountedAsBruteForcePlacesThem) {
    Random random(5);
    std::uint64_t solutions = 0;
    for (int i = 0; i < 120; ++i) {
        const Puzzle puzzle = plantedBoard(7, 7, {0, 1 + i % 5, 3, 1}, i % 2 * 4, random);
        const std::size_t all = reference::allSolutions(puzzle).size();
        for (const Way way : everyWay())
            ASSERT_EQ(countedBy(way, puzzle), all) << i;
        solutions += all;
    }
    EXPECT_GT(solutions, 1000U);
}

TEST(Search, EveryWayCountsTheSameUpToTheLastLane) {
    Random random(6);
    const std::array<Fleet, 4> fleets{classicFleet, Fleet{0, 2, 4, 3, 2}, Fleet{0, 0, 1, 2, 0, 2},
                                      Fleet{0, 3, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2}};
    for (int i = 0; i < 120; ++i) {
        const int width = i % 3 == 0 ? 16 : random.between(12, 16);
        const Puzzle puzzle = plantedBoard(width, random.between(12, 16), fleets[i % 4], i % 4 == 1 ? 20 : 4, random);
        const std::uint64_t inOrder = countedBy({Instructions::Portable, false}, puzzle);
        ASSERT_GT(inOrder, 0U) << i;
        for (const Way way : everyWay())
            ASSERT_EQ(countedBy(way, puzzle), inOrder) << i;
    }
}

TEST(Search, OfSeveralSolutionsTheFirstTwoInTheFixedOrderAreShown) {
    Random random(7);
    int metOtherwise = 0;
    for (int i = 0; i < 100; ++i) {
        const Puzzle puzzle = plantedBoard(10, 10, classicFleet, i % 3, random);
        const std::vector<Marks> first = firstSolutions(puzzle, Way{Instructions::Portable, false}, 2);
        if (first.size() < 2) continue;
        const Verdict verdict = solve(puzzle);
        ASSERT_EQ((std::vector{verdict.solution.value(), verdict.another.value()}), first) << i;
        metOtherwise += firstSolutions(puzzle, Way{quickestInstructions(), true}, 2) != first;
    }
    EXPECT_GT(metOtherwise, 50);
}

TEST(Search, TheTwoEnginesListTheSameSolutions) {
    Random random(2);
    const std::vector<Way> ways = everyWay();
    int longLists = 0;
    for (int i = 0; i < 400; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 2, i % 8 == 0 ? 11 : 8);
        const std::array lists{sorted(firstSolutions(puzzle, ways[i / 8 % ways.size()])),
                               sorted(firstSolutions(puzzle, {}))};
        ASSERT_EQ(lists[0].size(), lists[1].size()) << "board " << i;
        if (lists[0].size() < mostListed) {
            ASSERT_EQ(lists[0], lists[1]) << "board " << i;
            longLists += lists[0].size() > 60 ? 1 : 0;
            continue;
        }
        // They come upon the solutions in different orders, so lists that were cut off are each checked alone.
        for (const std::vector<Marks>& list : lists) {
            ASSERT_EQ(std::ranges::adjacent_find(list), list.end()) << "board " << i;
            ASSERT_TRUE(std::ranges::all_of(list, [&](const Marks& marks) { return isSolution(puzzle, marks); }));
        }
    }
    EXPECT_GT(longLists, 5);
}

TEST(Search, LargeBoardsHaveTheSolutionsThatThePlainFormulaHas) {
    Random random(3);
    std::map<Status, int> seen;
    for (const int side : {13, 14, 15, 16, 17, 20, 25})
        for (int i = 0; i < 4; ++i) {
            Puzzle puzzle = plantedBoard(side, side, usualFleet(side, side), 45, random);
            if (i == 0) std::ranges::rotate(puzzle.rowCounts, puzzle.rowCounts.begin() + 1);

            reference::BoardFormula formula(puzzle);
            std::vector<Marks> all;
            for (std::vector<int> facts = formula.allClues(); formula.canHold(facts);) {
                std::vector<int> ships;
                for (const Marks& found = all.emplace_back(formula.arrangement()); const Cell cell : cellsOf(found))
                    if (found[cell] == Mark::Ship) ships.push_back(formula.isShip(cell));
                facts.push_back(-formula.allOf(ships));
            }
            const Verdict verdict = solve(puzzle);
            ++seen[verdict.status];
            ASSERT_EQ(verdict.status, all.empty() ? Status::None : all.size() == 1 ? Status::Unique : Status::Several);
            ASSERT_TRUE(all.empty() || contains(all, verdict.solution.value())) << side;
            ASSERT_EQ(count(puzzle).solutions, all.size()) << side;
        }
    EXPECT_EQ(seen.size(), 3U);
}

TEST(Search, ThePlainFormulaAgreesWithBruteForce) {
    Random random(4);
    for (int i = 0; i < 200; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 1, 6);
        const std::vector<Marks> all = reference::allSolutions(puzzle);
        reference::BoardFormula formula(puzzle);
        ASSERT_EQ(formula.canHold(formula.allClues()), !all.empty()) << i;
        ASSERT_TRUE(all.empty() || contains(all, formula.arrangement())) << i;
        ASSERT_TRUE(all.empty() || obeysAllClues(formula, random.pick(all))) << i;
    }
}

TEST(Search, ALimitMakesACountALowerBound) {
    const Puzzle puzzle = blankPuzzle(3, 3, {0, 1});
    EXPECT_EQ(count(puzzle).solutions, 9U);
    const Count limited = count(puzzle, {4});
    EXPECT_EQ(limited.solutions, 4U);
    EXPECT_FALSE(limited.complete);
    // The last submarines add several solutions at once.
    Random random(8);
    const Puzzle classic = plantedBoard(10, 10, classicFleet, 0, random);
    for (std::uint64_t limit = 1; limit < 40; ++limit)
        EXPECT_EQ(count(classic, {limit}).solutions, limit);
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

TEST(Threads, SearchesThatShareACounterMeetEachSolutionOnce) {
    Random random(9);
    for (int i = 0; i < 40; ++i) {
        const Puzzle puzzle = plantedBoard(9, 9, {0, 4, i % 4, i % 3, 1}, i % 5, random);
        for (const Way way : everyWay()) {
            std::atomic<std::uint64_t> nextSubtree = 0;
            std::array<Enumeration, 2> walks;
            const auto search = [&](Enumeration& walk) {
                walk.inAnyOrder = way.inAnyOrder;
                searchBitboards(puzzle, walk, {}, {{}, &nextSubtree}, way.instructions);
            };
            std::thread helper([&] { search(walks[1]); });
            search(walks[0]);
            helper.join();
            ASSERT_EQ(walks[0].found + walks[1].found, countedBy(way, puzzle)) << i;
        }
    }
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
