#include "gridwright/unstable/jump_rules.h"
#include "tests/app/fixtures.h"

#include <QAccessible>
#include <QLabel>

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
    EXPECT_THAT(shown(), HasSubstr("Row 2"));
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
    const std::string before = nativeText(tab().entry());
    paste("{\"*$.\",\n\"..\"}\n1\n1\n");
    EXPECT_THAT(shown(), HasSubstr("line 2"));
    EXPECT_EQ(nativeText(tab().entry()), before);
}

TEST_F(Solving, AnEditNeverLeavesAStaleAnswer) {
    paste("{\"*9$\"}\n1\n1000\n");
    press("Ctrl+3");
    ASSERT_THAT(shown(), HasSubstr("8,981"));
    press("Ctrl+1");
    click({0, 1});
    press("Ctrl+3");
    EXPECT_THAT(shown(), Not(HasSubstr("8,981")));
}

TEST_F(Solving, ATypedRouteIsHeldAgainstTheOptimum) {
    paste("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n");
    press("Ctrl+3");
    push("Check");
    fill("Your answer", "R1 D1 W6 U1 W1");
    EXPECT_THAT(shown(), HasSubstr("11"));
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
    ASSERT_THAT(shown(), HasSubstr("as chosen under What if"));
    push("Check");
    EXPECT_THAT(shown(), HasSubstr("too low, by 1"));
}

TEST_F(Solving, ABoardIsATableToAScreenReader) {
    QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(&board())->tableInterface();
    ASSERT_NE(table, nullptr);
    EXPECT_THAT(table->cellAt(0, 3)->text(QAccessible::Name).toStdString(), HasSubstr("left end"));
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
