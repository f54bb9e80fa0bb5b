#include "app/battleships/lessons.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/solve/solve_view.h"
#include "tests/app/fixtures.h"

#include <QTreeWidget>

namespace gridwright::battleships {
namespace {

using testing::HasSubstr;
using testing::Not;

class Asking : public WindowTest {
protected:
    Asking() { play(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]); }
    const Game& game() const { return dynamic_cast<BoardPlayView&>(tab().page().view()).game(); }
};

TEST_F(Asking, WhyNotAShipRefutesItAndLeavesTheGameAsItWas) {
    push("Why not…?");
    drag({{0, 2}, {0, 1}});
    EXPECT_THAT(shown(), HasSubstr("Why not a destroyer on B1–C1?"));
    push("Next");
    EXPECT_THAT(shown(), HasSubstr("So this case fails."));
    push("‹ Back to my game");
    EXPECT_EQ(game().at(), 0);
    EXPECT_EQ(game().hints(), 1);
    press("Ctrl+3");
    EXPECT_THAT(shown(), Not(HasSubstr("Why not")));
}

TEST_F(Asking, WhyNotWorksByKeyboardInSolveAndReturnsToTheSamePlace) {
    press("Ctrl+3");
    type("pp");
    press("End");
    const std::string before = shown();
    type("n");
    press("Right");
    type("w");
    EXPECT_THAT(shown(), HasSubstr("Why not water at B1?"));
    press("End");
    EXPECT_THAT(shown(), HasSubstr("B1 is ship, because water there fails"));
    press("Escape");
    EXPECT_EQ(shown(), before);
}

TEST_F(Asking, ARightMarkIsNotArguedForFromTheMarksThatFollowedIt) {
    click({1, 0}, Qt::RightButton);
    click({0, 0});
    click({2, 0}, Qt::RightButton);
    for (const Qt::MouseButton guess : {Qt::LeftButton, Qt::RightButton}) {
        type("n");
        click({0, 0}, guess);
        EXPECT_THAT(shown(), HasSubstr("A1 had been decided already"));
        if (guess == Qt::LeftButton) push("Why must A1 be ship?");
        EXPECT_THAT(shown(), HasSubstr("Why not water at A1?"));
        EXPECT_EQ(board().describe({1, 0}), "water");
        EXPECT_EQ(board().describe({2, 0}), "open");
        press("Ctrl+2");
    }
}

TEST_F(Asking, AWrongMarkIsRefutedWithTheSoundMarksThatFollowedIt) {
    click({0, 2});
    click({2, 0}, Qt::RightButton);
    type("n");
    click({0, 2});
    EXPECT_THAT(shown(), HasSubstr("Why not ship at C1?"));
    EXPECT_EQ(board().describe({2, 0}), "water");
}

TEST_F(Asking, EscapeGoesBackOneQuestionAtATime) {
    click({0, 2});
    type("f");
    push("Why is C1 wrong?");
    press("Escape");
    EXPECT_THAT(shown(), HasSubstr("From your marks"));
    press("Escape");
    EXPECT_EQ(tab().page().mode(), Mode::Play);
}

TEST_F(Asking, SolveFromHereStartsFromThePlayersMarks) {
    click({0, 1});
    push("Solve from here");
    EXPECT_THAT(shown(), HasSubstr("From your marks"));
    EXPECT_EQ(board().describe({0, 1}), "ship");
    push("The whole proof");
    EXPECT_EQ(board().describe({0, 1}), "open");
}

TEST_F(Asking, AMistakeInTheReviewOpensItsRefutation) {
    click({0, 2});
    click({0, 2});
    drag({{0, 0}, {0, 1}});
    ASSERT_TRUE(game().isWon());
    click({0, 2});
    push("Why is C1 wrong?");
    press("Right");
    EXPECT_THAT(shown(), HasSubstr("Column C has 2 ship cells, but its count is 1."));
    press("Escape");
    EXPECT_THAT(shown(), HasSubstr("C1: a mistake"));
}

TEST_F(Asking, EachWrongMarkOfOneMoveCanBeAskedAbout) {
    drag({{2, 0}, {2, 1}});
    drag({{2, 0}, {2, 1}});
    drag({{0, 0}, {0, 1}});
    ASSERT_TRUE(game().isWon());
    click({2, 1});
    push("Why is B3 wrong?");
    EXPECT_THAT(shown(), HasSubstr("Why not ship at B3?"));
    press("Escape");
    click({2, 0});
    push("Why is A3 wrong?");
    EXPECT_THAT(shown(), HasSubstr("Why not ship at A3?"));
}

TEST_F(Asking, AReplyWithoutStepsOffersNoneAndMovesNothing) {
    press("Ctrl+3");
    const QSize size = board().size();
    type("n");
    click({0, 0});
    ASSERT_THAT(shown(), HasSubstr("That is right"));
    EXPECT_THAT(shown(), Not(HasSubstr("The argument")));
    EXPECT_THAT(shown(), Not(HasSubstr("step 0")));
    EXPECT_EQ(board().size(), size);
    push("Why must A1 be ship?");
    EXPECT_THAT(shown(), HasSubstr("The argument"));
}

TEST_F(Asking, TheModesStayInSightInTheSmallestWindow) {
    window().resize(window().minimumSize());
    settle();
    push("Solve");
    EXPECT_EQ(tab().page().mode(), Mode::Solve);
}

class ReadingAProof : public WindowTest {
protected:
    void open(Technique technique) {
        paste(nativeText(*lessonOn(technique)));
        press("Ctrl+3");
    }
    const ProofPlayer& player() const { return dynamic_cast<SolveView&>(tab().page().view()).player(); }
    QTreeWidget& outline() const { return *tab().page().view().findChild<QTreeWidget*>(); }
};

TEST_F(ReadingAProof, AListSaysWhyItIsCompleteAndTheStepGoesOnAfterwards) {
    open(Technique::Overlap);
    while (player().beat() < 0 || (player().page().question.isEmpty() && !player().isAtEnd()))
        press("Right");
    const QString list = player().page().sentence;
    type("q");
    EXPECT_THAT(shown(), HasSubstr("reason 1/"));
    push("‹ Back to the step");
    EXPECT_EQ(player().page().sentence, list);
}

TEST_F(ReadingAProof, GoingBackFromACellForgetsWhatWasSaidOfIt) {
    open(Technique::WhatIf);
    press("Right");
    const std::string before = shown();
    const Timeline& timeline = player().argument().timeline();
    click(timeline.sceneAt(timeline.size() - 1).decided.at(0));
    ASSERT_THAT(shown(), HasSubstr("This step decides"));
    push("‹ Back");
    EXPECT_EQ(shown(), before);
}

TEST_F(ReadingAProof, InsideACaseItsClaimIsStillToBeShownAndItsCellOnlySupposed) {
    open(Technique::WhatIf);
    while (player().page().trail.isEmpty())
        press("Right");
    QTreeWidgetItem* row = outline().currentItem();
    EXPECT_THAT(row->text(0).toStdString(), testing::StartsWith("To show: "));
    click(player().page().scene.decided.at(0));
    EXPECT_THAT(shown(), HasSubstr("is only supposed"));
    press("End");
    EXPECT_THAT(row->text(0).toStdString(), Not(HasSubstr("To show")));
}

TEST_F(ReadingAProof, TurningThePagePutsTheTreeAway) {
    open(Technique::WhatIf);
    type("t");
    ASSERT_FALSE(board().isVisible());
    push("Next");
    EXPECT_TRUE(board().isVisible());
}

TEST_F(ReadingAProof, ACaseOpensFromTheTreeAndFoldsItselfWhenItIsOver) {
    open(Technique::WhatIf);
    type("t");
    press("Right");
    press("Return");
    ASSERT_FALSE(player().page().trail.isEmpty());
    EXPECT_TRUE(board().isVisible());
    QTreeWidgetItem* row = outline().currentItem();
    EXPECT_TRUE(row->isExpanded());
    type("s");
    EXPECT_FALSE(row->isExpanded());
}

} // namespace
} // namespace gridwright::battleships
