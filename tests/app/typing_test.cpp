#include "app/common/theme.h"
#include "tests/app/fixtures.h"

namespace gridwright {
namespace {

using battleships::Given;
using battleships::hiddenCount;
using testing::HasSubstr;
using testing::Not;

class TypingFromPaper : public WindowTest {
protected:
    void begin(int side) {
        paste(nativeText({battleships::blankPuzzle(side, side, {0, 1, 1}), {}, {}, {}}));
        press("Ctrl+1");
        click({0, side});
    }
    battleships::Puzzle puzzle() const { return samples::boardOf(tab().entry()); }
    std::vector<int> firstRows(int rows) const {
        std::vector<int> counts = puzzle().rowCounts;
        counts.resize(rows);
        return counts;
    }
    /// Near the cell's corner, clear of any piece or number.
    QColor colourIn(Cell place) const {
        const QRectF rect = board().boardLayout().rectOf(place);
        return board().grab().toImage().pixelColor((rect.topLeft() + QPointF(9, 9)).toPoint());
    }
};

TEST_F(TypingFromPaper, CountsRunOnFromTheRowsIntoTheColumnsAndThenStop) {
    begin(10);
    type("31214?2303");
    type("1405112024");
    type("99");
    EXPECT_EQ(puzzle().rowCounts, std::vector({3, 1, 2, 1, 4, hiddenCount, 2, 3, 0, 3}));
    EXPECT_EQ(puzzle().columnCounts, std::vector({1, 4, 0, 5, 1, 1, 2, 0, 2, 4}));
    type("s");
    EXPECT_EQ(puzzle().givens[0], Given::Submarine);
}

TEST_F(TypingFromPaper, ColumnsThatAreTypedFirstRunOnIntoTheRows) {
    begin(3);
    click({3, 0});
    type("111 2,0,1 7");
    EXPECT_EQ(puzzle(), samples::board("fleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n"));
}

TEST_F(TypingFromPaper, DigitsNeverMergeAndAPlusAnnouncesTwo) {
    begin(15);
    EXPECT_THAT(shown(), HasSubstr("Twelve is typed +12"));
    QTest::keyClicks(&board(), "31214+12+1");
    press("Shift");
    QTest::keyClicks(&board(), "05");
    EXPECT_EQ(firstRows(9), std::vector({3, 1, 2, 1, 4, 12, 10, 5, hiddenCount}));
}

TEST_F(TypingFromPaper, ACountTooLargeIsRefusedAndAnUnfinishedOneDropped) {
    begin(12);
    type("+31");
    EXPECT_THAT(shown(), HasSubstr("Row 1 has only 12 cells, so its count cannot be 31."));
    type("+1");
    press("Escape");
    type("2+1");
    press("Down");
    press("Up");
    type("3");
    EXPECT_EQ(firstRows(3), std::vector({2, 3, hiddenCount}));
}

TEST_F(TypingFromPaper, BackspaceTakesBackWhatWasJustTyped) {
    begin(3);
    type("2019");
    press("Backspace");
    press("Backspace");
    EXPECT_EQ(puzzle(), samples::board("fleet: 2 1\n... 2\n... 0\n... ?\n? ? ?\n"));
    EXPECT_EQ(board().cursorCell(), (Cell{2, 3}));
    click({0, 3});
    press("Backspace");
    EXPECT_EQ(puzzle().rowCounts, std::vector({hiddenCount, 0, hiddenCount}));
}

TEST_F(TypingFromPaper, TheHeatMapShowsOnlyWhenItIsAskedFor) {
    begin(3);
    type("201111");
    ASSERT_THAT(shown(), HasSubstr("2 solutions"));
    EXPECT_EQ(colourIn({0, 1}), Theme::current().surface);
    push("How often each cell is ship");
    EXPECT_EQ(colourIn({0, 1}), Theme::current().hot);
    restart();
    EXPECT_EQ(colourIn({0, 1}), Theme::current().surface);
    push("Draw the answer");
    EXPECT_EQ(colourIn({0, 1}), Theme::current().hot);
}

TEST_F(TypingFromPaper, SumsThatDisagreeAreWhatIsMarked) {
    begin(3);
    type("201121");
    EXPECT_THAT(shown(), HasSubstr("The column counts add up to 4, but the fleet has 3 cells."));
    EXPECT_THAT(shown(), Not(HasSubstr("clash")));
    for (int line = 0; line < 3; ++line) {
        EXPECT_NE(colourIn({3, line}), Theme::current().surface);
        EXPECT_EQ(colourIn({line, 3}), Theme::current().surface);
    }
    EXPECT_FALSE(named("Fleet")->property("invalid").toBool());

    click({1, 3});
    type("1");
    EXPECT_THAT(shown(), HasSubstr("each add up to 4"));
    EXPECT_TRUE(named("Fleet")->property("invalid").toBool());
    fill("Fleet", "2 1 1");
    EXPECT_THAT(shown(), HasSubstr("clash"));
    EXPECT_FALSE(named("Fleet")->property("invalid").toBool());
}

} // namespace
} // namespace gridwright
