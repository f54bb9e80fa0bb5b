#include "app/battleships/lessons.h"
#include "app/battleships/play/play_view.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"

#include <QTest>

namespace gridwright {
namespace {

using battleships::Mark;
using testing::HasSubstr;

class PlayingBattleships : public WindowTest {
protected:
    /// It has two solutions.
    PlayingBattleships() {
        play(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n")[0]);
    }

    const battleships::Game& game() const {
        return dynamic_cast<battleships::BoardPlayView&>(tab().page().view()).game();
    }
    Mark at(Cell cell) const { return game().now().marks[cell]; }
};

TEST_F(PlayingBattleships, EitherSolutionWins) {
    drag({{0, 0}, {0, 1}, {1, 1}});
    click({2, 2});
    EXPECT_TRUE(game().isWon());
    EXPECT_THAT(shown(), HasSubstr("0 hints · 0 mistakes\n★★★\n"));
    press("Ctrl+Z");
    press("Ctrl+Z");
    ASSERT_FALSE(game().isWon());
    drag({{0, 1}, {0, 2}});
    click({2, 0});
    EXPECT_TRUE(game().isWon());
}

TEST_F(PlayingBattleships, PlayingAgainAtOnceKeepsTheWin) {
    play(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]);
    click({0, 0});
    // No event is handled between the winning mark and the button, so no review can have come back.
    QTest::mouseClick(&board(), Qt::LeftButton, {}, board().boardLayout().centreOf({0, 1}).toPoint());
    push("Play again");
    restart();
    EXPECT_FALSE(game().isWon());
    EXPECT_THAT(shown(), HasSubstr("Best: ★★★"));
}

TEST_F(PlayingBattleships, TheSecondHalfOfTheDoubleClickThatOpenedABoardIsNoMove) {
    const auto secondClick = [this] {
        const QPointF point = board().boardLayout().centreOf({0, 0});
        QMouseEvent event(QEvent::MouseButtonDblClick, point, board().mapToGlobal(point), Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&board(), &event);
    };
    secondClick();
    EXPECT_EQ(at({0, 0}), Mark::Open);
    click({0, 0}, Qt::RightButton);
    secondClick();
    EXPECT_EQ(at({0, 0}), Mark::Ship);
}

TEST_F(PlayingBattleships, AWrongGridDoesNotWinAndRewindsToBeforeTheMistake) {
    click({1, 3});
    click({0, 0});
    click({2, 1});
    click({0, 2});
    EXPECT_FALSE(game().isWon());
    type("c");
    EXPECT_THAT(shown(), HasSubstr("There is a mistake"));
    type("b");
    EXPECT_EQ(at({1, 1}), Mark::Water);
    EXPECT_EQ(at({0, 0}), Mark::Ship);
    EXPECT_EQ(at({2, 1}), Mark::Open);
}

TEST_F(PlayingBattleships, AHintNamesTheRuleThatIsBroken) {
    click({1, 0});
    type("h");
    EXPECT_THAT(shown(), HasSubstr("There is a mistake\nRow 2 has more ship cells than its count."));
}

TEST_F(PlayingBattleships, ThePlayerIsToldBeforeAndAfterWhatSolveCosts) {
    EXPECT_THAT(shown(), HasSubstr("a look at Solve ends an unaided game"));
    press("Ctrl+3");
    press("Ctrl+2");
    EXPECT_THAT(shown(), HasSubstr("With a look at the answer, this game can earn 1 star."));
}

TEST_F(PlayingBattleships, TrialsNestAndSurviveARestart) {
    type("t");
    click({2, 1});
    type("t");
    click({0, 0}, Qt::RightButton);
    restart();
    ASSERT_EQ(game().now().trials.size(), 2U);
    type("ro");
    EXPECT_EQ(at({0, 0}), Mark::Open);
    EXPECT_EQ(at({2, 1}), Mark::Water);
    for (int step = 0; step < 3; ++step)
        press("Ctrl+Z");
    EXPECT_EQ(at({2, 1}), Mark::Ship);
}

TEST_F(PlayingBattleships, HintsReachASolution) {
    using battleships::Technique;
    const auto lesson = [](Technique technique) { return *battleships::lessonOn(technique); };
    for (const formats::Entry& entry : {tab().entry(), lesson(Technique::HiddenCount), lesson(Technique::WhatIf),
                                        lesson(Technique::EitherWay), lesson(Technique::CasesWithinCases)}) {
        play(entry);
        for (int presses = 0; presses < 400 && !game().isWon(); ++presses)
            type("heh");
        EXPECT_TRUE(game().isWon()) << entry.about.title;
        if (entry.about.title.empty()) continue;
        for (const battleships::JudgedMove& move : judgeGame(game(), {}).value())
            EXPECT_EQ(move.worst().kind, battleships::Judgement::Kind::Deduced) << entry.about.title;
    }
}

} // namespace
} // namespace gridwright
