#include "app/battleships/scan/doubting.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/drawing/specimen.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using vision::Drawing;
using vision::Sighting;

constexpr double clear = 10;

vision::SeenCount clearly(int count) {
    vision::SeenCount seen{{{count, 0}}, false};
    for (int other = 0; count != hiddenCount && other <= 6; ++other)
        if (other != count) seen.options.push_back({other, clear});
    return seen;
}

vision::SeenCell clearly(Given given, int look = 1, Drawing drawing = Drawing::Solid) {
    if (given == Given::None) return {};
    if (given == Given::Water) return {{{given, 0}, {Given::None, clear}}, Drawing::Waves, look + 10};
    return {{{given, 0}, {Given::Ship, 7}}, drawing, look};
}

/// As a perfect picture would be seen.
Sighting sightingOf(const Puzzle& puzzle) {
    Sighting sighting;
    for (const int count : puzzle.rowCounts)
        sighting.rowCounts.push_back(clearly(count));
    for (const int count : puzzle.columnCounts)
        sighting.columnCounts.push_back(clearly(count));
    sighting.cells = {puzzle.width(), puzzle.height()};
    for (const Cell cell : cellsOf(puzzle.givens))
        sighting.cells[cell] = clearly(puzzle.givens[cell]);
    sighting.fleets = {puzzle.fleet};
    return sighting;
}

BoardScan scanOf(const Sighting& sighting) { return battleships::scanOf(sighting, choiceFor(sighting, {})); }

std::vector<std::string> textsOf(const BoardScan& scan) {
    std::vector<std::string> texts(scan.doubts.size());
    std::ranges::transform(scan.doubts, texts.begin(), [](const Doubt& doubt) { return doubt.text.toStdString(); });
    return texts;
}

/// Its solution is .#.#.. .#.#.. ...#.. .#...# ...... .##..#
class Rules : public testing::Test {
protected:
    const Puzzle board = samples::board("fleet: 3 2 2 1 1 1\n"
                                        ". ^ . ^ . . 2\n. . . . . . 2\n. . . . . . 1\n"
                                        ". o . . . . 2\n. . . . . . 0\n. < . . . . 3\n0 4 1 3 0 2\n");
    Sighting seen = sightingOf(board);

    BoardScan scan() const { return scanOf(seen); }
};

TEST_F(Rules, APlainReadingHasNoDoubt) {
    ASSERT_EQ(solve(board).status, Status::Unique);
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_THAT(textsOf(scan()), IsEmpty());
}

TEST_F(Rules, TheSumsChooseBetweenCloseCountsAndSaySo) {
    seen.rowCounts[5].options = {{5, 0}, {3, 3}};
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_THAT(textsOf(scan()),
                ElementsAre("The count of row 6 looks like 5, but was taken as 3, which fits the rules."));
    EXPECT_EQ(std::get<Line>(scan().doubts[0].about), (Line{Axis::Across, 5}));
}

TEST_F(Rules, ACloseCallIsADoubtEvenIfTheFirstReadingFits) {
    seen.cells[{3, 1}].options = {{Given::Submarine, 0}, {Given::Top, 1}};
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_THAT(textsOf(scan()), ElementsAre("B4 was read as a submarine, but could be a top end."));
}

TEST_F(Rules, ASmudgedCountIsWorkedOutAndDoubted) {
    seen.columnCounts[1] = {{{hiddenCount, 0}, {1, 5}}, true};
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_THAT(textsOf(scan()), ElementsAre(HasSubstr("column B could not be read, and was taken as 4")));
}

TEST_F(Rules, ALoneMissingCountIsDoubted) {
    seen.rowCounts[2] = {};
    EXPECT_EQ(scan().puzzle.rowCounts[2], hiddenCount);
    EXPECT_THAT(textsOf(scan()), ElementsAre(HasSubstr("No count was seen for row 3")));
}

TEST_F(Rules, SeveralMissingCountsAreDoubtedOnlyIfOthersAreFaint) {
    seen.rowCounts[2] = seen.rowCounts[4] = seen.columnCounts[0] = {};
    const auto doubtsARow = testing::Contains(HasSubstr("No count was seen for row 3"));
    EXPECT_THAT(textsOf(scan()), testing::Not(doubtsARow));
    seen.columnCounts[1].isSmudged = true;
    EXPECT_THAT(textsOf(scan()), doubtsARow);
}

TEST_F(Rules, AFleetThatIsNotDrawnIsInferredAndDoubted) {
    seen.fleets = {{0, 1, 1, 1}};
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_THAT(textsOf(scan()), ElementsAre(HasSubstr("taken to be 3, 2, 2, 1, 1, 1, the usual one")));
}

TEST_F(Rules, DiscsThatCannotAllBeSubmarinesAreShipOfUnknownShape) {
    for (const Cell cell : cellsOf(board.givens))
        if (board.givens[cell] != Given::None) seen.cells[cell] = clearly(Given::Submarine);
    const BoardScan read = scan();
    EXPECT_EQ(std::ranges::count(read.puzzle.givens, Given::Ship), 4);
    EXPECT_THAT(textsOf(read), testing::Contains(HasSubstr("ship of unknown shape")));
}

TEST_F(Rules, APlayersMarksAreNotGivensAndStayEvenIfWrong) {
    for (const Cell cell : cellsOn(board, {Axis::Across, 4}))
        seen.cells[cell] = clearly(Given::Water);
    seen.cells[{1, 5}] = clearly(Given::Submarine, 2, Drawing::Scribble);
    const BoardScan read = scan();
    EXPECT_EQ(read.puzzle, board);
    EXPECT_EQ((read.marks[{1, 5}]), Mark::Ship);
    EXPECT_EQ(marksOn(read.marks, {Axis::Across, 4}, Mark::Water), 6);
    EXPECT_THAT(textsOf(read), ElementsAre(HasSubstr("7 cells seemed to have been marked by a player")));
}

TEST_F(Rules, PiecesWithoutTheSignOfAGivenAreThePlayers) {
    for (const Cell cell : cellsOf(seen.cells))
        seen.cells[cell].hasPip = seen.cells[cell].drawing == Drawing::Solid;
    seen.cells[{3, 5}] = clearly(Given::Submarine, 2);
    EXPECT_EQ(scan().puzzle, board);
    EXPECT_EQ((scan().marks[{3, 5}]), Mark::Ship);
}

TEST_F(Rules, MarksThatBreakARuleAreDoubted) {
    for (const Cell cell : cellsOn(board, {Axis::Across, 4}))
        seen.cells[cell] = clearly(Given::Water);
    seen.cells[{1, 4}] = clearly(Given::Submarine, 2, Drawing::Scribble);
    EXPECT_THAT(textsOf(scan()), testing::Contains(HasSubstr("The marks on E2")));
}

TEST_F(Rules, ASideWithNoCountIsSaidToBeUnread) {
    seen.rowCounts.assign(6, {});
    EXPECT_THAT(textsOf(scan()), testing::Contains(HasSubstr("No count of a row could be read")));
}

TEST_F(Rules, AChequeredGroundIsNeitherGivensNorMarks) {
    for (const Cell cell : cellsOf(board.givens))
        if ((cell.row + cell.column) % 2 == 0 && board.givens[cell] == Given::None)
            seen.cells[cell] = clearly(Given::Water);
    const BoardScan read = scan();
    EXPECT_EQ(read.puzzle, board);
    EXPECT_EQ(read.marks, Marks(6, 6));
    EXPECT_THAT(textsOf(read), ElementsAre(HasSubstr("was ignored")));
}

TEST_F(Rules, CountsThatNothingReconcilesAreLeftAsReadWithTheirSums) {
    seen.rowCounts[0].options = {{4, 0}};
    for (vision::SeenCount& count : seen.rowCounts)
        count.options.resize(1);
    EXPECT_EQ(scan().puzzle.rowCounts[0], 4);
    EXPECT_THAT(textsOf(scan()), ElementsAre(HasSubstr("the rows add up to 12 and the columns to 10")));
}

TEST(RulesOnRandomBoards, NothingIsInventedOrAlteredToMakeABoardUnique) {
    int ambiguous = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Puzzle bare = drawing::publishedBoard(random);
        bare.givens = {bare.width(), bare.height()};
        if (solve(bare).status != Status::Several) continue;
        ++ambiguous;
        const BoardScan read = scanOf(sightingOf(bare));
        EXPECT_EQ(read.puzzle, bare) << seed;
        EXPECT_THAT(textsOf(read), testing::Contains(HasSubstr("more than one solution"))) << seed;
    }
    EXPECT_GT(ambiguous, 30);
}

TEST(RulesOnRandomBoards, TheMarksOfAPlayerWhoWentWrongDoNotMakeABoardUnique) {
    int tried = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Puzzle bare = drawing::publishedBoard(random);
        const Marks answer = *solve(bare).solution;
        bare.givens = {bare.width(), bare.height()};
        if (solve(bare).status != Status::Several) continue;
        ++tried;
        Sighting seen = sightingOf(bare);
        for (const Cell cell : cellsOf(answer))
            if (cell.row > 0)
                seen.cells[cell] =
                    answer[cell] == Mark::Water ? clearly(Given::Water) : clearly(Given::Ship, 2, Drawing::Scribble);
        // The top row is all ship, which no count allows.
        for (const Cell cell : cellsOn(bare, {Axis::Across, 0}))
            seen.cells[cell] = clearly(Given::Ship, 2, Drawing::Scribble);
        EXPECT_EQ(scanOf(seen).puzzle, bare) << seed;
    }
    EXPECT_GT(tried, 20);
}

TEST(RulesOnRandomBoards, AMisprintIsMendedRightlyOrLeftAsItStands) {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Puzzle board = drawing::publishedBoard(random);
        if (contains(board.rowCounts, hiddenCount)) continue;
        Puzzle misread = board;
        int& count = misread.rowCounts[random.below(board.height())];
        count = (count + random.between(1, 5)) % 6;
        if (misread == board) continue;
        const BoardScan read = scanOf(sightingOf(misread));
        EXPECT_THAT(read.doubts, testing::Not(IsEmpty())) << seed;
        if (std::ranges::max(board.rowCounts) > 6) continue;
        EXPECT_THAT(read.puzzle.rowCounts, testing::AnyOf(board.rowCounts, misread.rowCounts)) << seed;
    }
}

} // namespace
} // namespace gridwright::battleships
