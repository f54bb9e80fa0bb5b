#include "app/battleships/board_document.h"
#include "app/jump/level_document.h"
#include "gridwright/unstable/jump_rules.h"
#include "tests/app/fixtures.h"

#include <QLabel>
#include <QScrollBar>
#include <QSemaphore>
#include <QThreadPool>

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;
using Drawing = WindowTest;
using Solving = WindowTest;

TEST_F(Drawing, ALevelIsDrawnSolvedAndSteppedToItsEnd) {
    press("Ctrl+N");
    push("Draw a level");
    fill("Width", "3");
    fill("Height", "3");
    fill("Energy E", "2");
    fill("Seconds T", "10");
    drag({{1, 0}, {1, 1}});
    type("2");
    click({0, 0});
    type("*");
    press("Right");
    type("$");
    ASSERT_EQ(jump::rowsOf(samples::levelOf(tab().entry())), (std::vector<std::string>{"*$.", "#2.", "..."}));
    EXPECT_THAT(shown(), HasSubstr("\n13\n"));

    press("Ctrl+3");
    for (int move = 0; move < 4; ++move)
        press("Right");
    EXPECT_TRUE(QTest::qWaitFor([&] { return shown().find("Energy now: 13") != std::string::npos; })) << shown();
    EXPECT_THAT(shown(), HasSubstr("second 10 of 10"));
}

TEST_F(Drawing, ATalliedFleetSaysWhichFigureIsTheLength) {
    press("Ctrl+N");
    push("Draw a board");
    push("Type the clues");
    EXPECT_THAT(shown(), Not(HasSubstr("three ships of length 4")));
    fill("Fleet", "1 1 1 1 1");
    EXPECT_THAT(shown(), HasSubstr("three ships of length 4"));
}

TEST_F(Drawing, ABoardIsDrawnSolvedAndSteppedToItsEnd) {
    press("Ctrl+N");
    push("Draw a board");
    push("Type the clues");
    fill("Width", "3");
    fill("Height", "3");
    fill("Fleet", "2 1");
    click({0, 3});
    type("201");
    click({3, 0});
    type("111");
    EXPECT_THAT(shown(), HasSubstr("2 solutions"));
    push("Submarine (S)");
    click({2, 2});
    EXPECT_THAT(shown(), HasSubstr("one solution"));
    press("Ctrl+Z");
    EXPECT_THAT(shown(), HasSubstr("2 solutions"));
    press("Ctrl+Y");
    ASSERT_EQ(samples::boardOf(tab().entry()), samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n"));

    press("Ctrl+3");
    press("Right");
    EXPECT_THAT(shown(), HasSubstr("Row 2"));
    press("End");
    EXPECT_THAT(board().describe({0, 0}).toStdString(), HasSubstr("left end"));
    click({1, 1});
    EXPECT_THAT(shown(), HasSubstr("Why B2 is water"));
    EXPECT_THAT(shown(), HasSubstr("Row 2"));
}

/// A board of 5 x 5 with a cruiser and two submarines, on which the answer is to be drawn.
class DrawingTheAnswer : public WindowTest {
protected:
    DrawingTheAnswer() {
        play({battleships::blankPuzzle(5, 5, {0, 2, 0, 1}), {}, {}, {}});
        press("Ctrl+1");
        push("Draw the answer");
    }
    const battleships::Draft& draft() const {
        return dynamic_cast<battleships::BoardDocument&>(tab().page().document()).state();
    }
    void lay(const QString& length, Cell cell) {
        board().setFocus();
        board().setCursorCell(cell);
        type(length);
        press("Space");
    }
};

TEST_F(DrawingTheAnswer, TheCountsFollowTheShipsAsTheyAreLaidTurnedAndMoved) {
    lay("3", {1, 1});
    EXPECT_EQ(draft().puzzle.rowCounts, std::vector({0, 3, 0, 0, 0}));
    EXPECT_THAT(shown(), HasSubstr("2 ships left to lay"));
    lay("1", {2, 3});
    EXPECT_THAT(shown(), HasSubstr("may not touch another"));
    board().setCursorCell({1, 1});
    type("r");
    EXPECT_EQ(draft().puzzle.columnCounts, std::vector({0, 3, 0, 0, 0}));
    drag({{1, 1}, {1, 0}});
    lay("1", {0, 4});
    lay("1", {4, 2});
    click({0, 4});
    EXPECT_EQ(samples::boardOf(tab().entry()),
              samples::board("fleet: 3 1 1\n....o 2\n..... 1\n..... 1\n..... 0\n..... 1\n3 0 1 0 1\n"));
    EXPECT_THAT(nativeText(tab().entry()), HasSubstr("solution: #...# #.... #.... ..... ..#.."));
}

TEST_F(DrawingTheAnswer, TheCountsFollowAFleetThatLosesAShipAndUndoWorksFromItsField) {
    lay("3", {1, 1});
    lay("1", {4, 4});
    const battleships::Draft before = draft();
    push("Size, fleet and title");
    fill("Fleet", "2 1");
    EXPECT_THAT(shown(), HasSubstr("A ship has been taken off the board."));
    EXPECT_EQ(draft().puzzle.rowCounts, std::vector({0, 0, 0, 0, 1}));
    press("Ctrl+Z");
    EXPECT_EQ(draft(), before);
}

TEST_F(DrawingTheAnswer, OnlyAShipThatReplacesTypedCountsSaysSo) {
    lay("1", {4, 4});
    EXPECT_THAT(shown(), Not(HasSubstr("in place of those")));
    push("Type the clues");
    click({0, 5});
    type("3");
    push("Draw the answer");
    lay("3", {2, 1});
    EXPECT_THAT(shown(), HasSubstr("in place of those that the board had"));
}

TEST_F(DrawingTheAnswer, APartlyLaidFleetSurvivesARestart) {
    lay("3", {1, 1});
    lay("1", {4, 4});
    const battleships::Draft before = draft();
    ASSERT_EQ(before.ships.size(), 2U);
    restart();
    EXPECT_EQ(draft(), before);
    EXPECT_THAT(shown(), HasSubstr("1 ship left to lay"));
    EXPECT_THAT(board().describe({1, 0}).toStdString(), HasSubstr("left end"));

    window().saver().saveTo(tab(), pathOf("draft.gridwright"), formats::Format::Gridwright);
    settle();
    EXPECT_THAT(shown(), HasSubstr("Saved, without the 2 ships laid so far"));
    restart();
    EXPECT_EQ(draft(), before);
    press("Ctrl+W");
    EXPECT_THAT(shown(), HasSubstr("That discards the 2 ships laid so far"));
}

TEST_F(Drawing, MakingUniqueIsOneUndoStep) {
    const std::string text = "gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n";
    paste(text);
    press("Ctrl+1");
    push("Make unique");
    EXPECT_THAT(shown(), HasSubstr("one solution"));
    press("Ctrl+Z");
    EXPECT_EQ(tab().entry().puzzle, samples::entriesIn(text)[0].puzzle);
}

TEST_F(Drawing, BadInputLeavesOpenWorkUntouched) {
    playExample();
    const std::string before = nativeText(tab().entry());
    paste("{\"*$.\",\n\"..\"}\n1\n1\n");
    EXPECT_THAT(shown(), HasSubstr("line 2"));
    EXPECT_EQ(nativeText(tab().entry()), before);
}

TEST_F(Solving, AnEditNeverLeavesAStaleAnswer) {
    paste("{\"*9$\"}\n1\n1000\n");
    auto& document = dynamic_cast<jump::LevelDocument&>(tab().page().document());
    const auto setSeconds = [&](std::int64_t seconds) {
        jump::Level level = document.level();
        level.seconds = seconds;
        document.edit(level);
    };
    ASSERT_THAT(shown(), HasSubstr("8,981"));
    setSeconds(100);
    EXPECT_THAT(shown(), Not(HasSubstr("8,981")));
    // The answer for 100 seconds, 881, is now on its way to the window. The next edit gets there first, and its own
    // work is held back, so that nothing could overwrite a stale answer.
    Job::pool().waitForDone();
    const int threads = Job::pool().maxThreadCount();
    for (int thread = 0; thread < threads; ++thread)
        Job::pool().reserveThread();
    QSemaphore gate;
    Job::pool().start([&gate] { gate.acquire(); });
    setSeconds(10);
    QCoreApplication::processEvents();
    EXPECT_THAT(shown(), Not(HasSubstr("881")));
    EXPECT_EQ(document.par(), std::nullopt);
    gate.release();
    for (int thread = 0; thread < threads; ++thread)
        Job::pool().releaseThread();
    settle();
    EXPECT_THAT(shown(), HasSubstr("\n71\n"));
}

TEST_F(Solving, ATypedRouteIsHeldAgainstTheOptimum) {
    paste("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n");
    press("Ctrl+3");
    push("Check");
    fill("Your answer", "R1 D1 W6 U1 W1");
    EXPECT_THAT(shown(), HasSubstr("The route scores 11."));
    EXPECT_THAT(shown(), HasSubstr("At B2, you left 1 second early."));
    fill("Your answer", "14");
    EXPECT_THAT(shown(), HasSubstr("too high"));
}

TEST_F(Solving, AnAnswerIsCheckedAgainstTheLevelAndNotAgainstAWhatIf) {
    paste("{\"*$.\",\"#2.\",\"...\"}\n2\n10\nReturns: 12\n");
    press("Ctrl+3");
    push("Check it");
    EXPECT_THAT(shown(), HasSubstr("too low"));
    push("What if");
    push("Best score against the time T");
    push("Rivals");
    ASSERT_THAT(shown(), HasSubstr("in place of its own"));
    push("Check");
    EXPECT_THAT(shown(), HasSubstr("too low, by 1"));
}

TEST_F(Solving, APanelHasOneScrollBarAtMostInALowWindow) {
    const auto scrollBars = [this] {
        return std::ranges::count_if(tab().view()->findChildren<QScrollBar*>(), &QWidget::isVisible);
    };
    window().resize(1024, 560);
    playBuiltIn(":/library/campaign.gridwright", 70);
    press("Ctrl+3");
    push("Why");
    EXPECT_EQ(scrollBars(), 1);
    play(samples::entriesIn(samples::bytesOf(samples::pathOf("tests/samples/seed-1.gridwright")))[0]);
    type("f");
    EXPECT_EQ(scrollBars(), 1);
}

TEST_F(Solving, UsersTextStaysText) {
    paste("gridwright 1\n[jump]\ntitle: <b>x</b>\nnote: <i>y</i>\nenergy: 1\nseconds: 1\n*$\n");
    press("Ctrl+2");
    ASSERT_THAT(shown(), HasSubstr("<i>y</i>"));
    for (const QLabel* label : window().findChildren<QLabel*>())
        EXPECT_TRUE(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
}

} // namespace
} // namespace gridwright
