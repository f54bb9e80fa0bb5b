#include "app/battleships/learn/drill.h"
#include "app/battleships/learn/lesson_view.h"
#include "app/battleships/learn/practice_view.h"
#include "app/battleships/learn/rules_lesson.h"
#include "app/battleships/lessons.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/play/tray.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"

namespace gridwright::battleships {
namespace {

using testing::HasSubstr;
using testing::Not;

class Learning : public WindowTest {
protected:
    const Activity& activity() const { return *viewAs<ActivityView>().activity(); }
    const Game& game() const {
        const auto* taught = dynamic_cast<const ActivityView*>(window().tabs().current()->view());
        return taught ? taught->game() : viewAs<BoardPlayView>().game();
    }
    const Drill& drill() const { return dynamic_cast<const Drill&>(activity()); }
    Marks solution() const { return solve(game().puzzle()).solution.value(); }
    Fleet ticked() const { return static_cast<Tray*>(named("Fleet"))->found(); }
    void openLessonOn(Technique technique) {
        playBuiltIn(coursePath,
                    static_cast<int>(std::ranges::find(allTechniques(), technique) - allTechniques().begin()) + 1);
    }
    static Mark oppositeOf(Mark mark) { return mark == Mark::Ship ? Mark::Water : Mark::Ship; }
    void put(Cell cell, Mark mark) { click(cell, mark == Mark::Ship ? Qt::LeftButton : Qt::RightButton); }

    /// Presses Enter until the button says this, and once more.
    void readOnTo(const QString& last) {
        for (int pages = 0; activity().nextAction() != last; ++pages) {
            ASSERT_LT(pages, 400);
            ASSERT_FALSE(activity().page().sentence.isEmpty());
            press("Return");
        }
        press("Return");
    }

    void tryAWrongMarkAndReadWhy(Cell cell) {
        const Marks before = game().now().marks;
        put(cell, oppositeOf(solution()[cell]));
        EXPECT_EQ(game().now().marks, before);
        EXPECT_THAT(shown(), HasSubstr(cellName(cell) + " cannot be "));
        EXPECT_THAT(shown(), HasSubstr("Suppose " + cellName(cell) + " is "));
        const Fleet tickedBefore = ticked();
        push("Show me why");
        // The reason may suppose more ships, but takes no tick away.
        EXPECT_THAT(ticked(), testing::Pointwise(testing::Ge(), tickedBefore));
        readOnTo("Try again");
        EXPECT_EQ(ticked(), tickedBefore);
    }

    Cell answer() const { return ownCellsOf(drill().exercise().steps[0])[0]; }

    void findTheStep() {
        const Step& step = drill().exercise().steps[0];
        const Cell cell = answer();
        if (step.because.split == Split::Cell && step.technique != Technique::EitherWay) {
            put(cell, solution()[cell]);
            EXPECT_THAT(shown(), HasSubstr("so far that is a guess"));
            type("t");
            put(cell, oppositeOf(solution()[cell]));
            type("o");
        } else {
            put(cell, solution()[cell]);
        }
        EXPECT_THAT(shown(), HasSubstr("You found it!"));
    }

    void followTheGuidedTrial() {
        const auto markOutlined = [this](const Marks& wanted) {
            for (const Cell cell : activity().page().scene.highlights.targets)
                if (game().now().marks[cell] == Mark::Open) put(cell, wanted[cell]);
        };
        const Case& branch = drill().exercise().steps[0].cases[0];
        Marks supposed = marksAfter(game().now().marks, branch);
        for (const Step& step : branch.steps)
            supposed = marksAfter(supposed, step);
        EXPECT_THAT(shown(), HasSubstr("Press Suppose"));
        push("Suppose");
        markOutlined(supposed);
        push("Do opposite");
        EXPECT_THAT(shown(), HasSubstr("No rule is broken yet"));
        for (std::size_t step = 1; step < branch.steps.size(); ++step)
            markOutlined(supposed);
        EXPECT_THAT(shown(), HasSubstr("A rule is broken"));
        push("Do opposite");
        push("Now on my own");
    }

    void finishTheBoard() {
        const Marks answer = solution();
        for (const Cell cell : cellsOf(answer))
            if (answer[cell] == Mark::Ship && game().now().marks[cell] == Mark::Open) click(cell);
    }
};

TEST_F(Learning, ANewcomerGoesFromTheFirstStartThroughTheRulesToTheNextLesson) {
    push("First lesson");
    tryAWrongMarkAndReadWhy({1, 2});
    put({3, 3}, Mark::Water);
    EXPECT_THAT(shown(), HasSubstr("one thing at a time"));
    click({1, 6});
    drag({{0, 1}, {5, 1}}, Qt::RightButton);
    for (int step = 3; step < 7; ++step) {
        EXPECT_THAT(shown(), HasSubstr("Step " + std::to_string(step) + " of 7"));
        const RulesLesson::Task task = dynamic_cast<const RulesLesson&>(activity()).task();
        tryAWrongMarkAndReadWhy(task.cells[0]);
        for (const Cell cell : task.cells)
            put(cell, task.mark);
    }
    auto* tray = static_cast<Tray*>(named("Fleet"));
    const QPoint berth = tray->mapFromGlobal(board().mapToGlobal(board().boardLayout().centreOf({2, 5}).toPoint()));
    QTest::mousePress(tray, Qt::LeftButton, {}, tray->rectOf(2).center().toPoint());
    QTest::mouseMove(tray, berth);
    QTest::mouseRelease(tray, Qt::LeftButton, {}, berth);
    settle();
    EXPECT_THAT(shown(), HasSubstr("Now finish the board"));
    finishTheBoard();
    EXPECT_THAT(shown(), HasSubstr("Lesson complete!"));
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("Lesson 2 of 25"));
    EXPECT_EQ(window().tabs().count(), 2);
}

TEST_F(Learning, TheFirstLessonGivesNoReasonThatTakesALaterOne) {
    push("First lesson");
    const Marks before = game().now().marks;
    put({2, 2}, Mark::Ship);
    EXPECT_EQ(game().now().marks, before);
    EXPECT_THAT(shown(), HasSubstr("C3 cannot be ship"));
    EXPECT_THAT(shown(), HasSubstr("It takes a later lesson to see why"));
    EXPECT_THAT(shown(), Not(HasSubstr("Show me why")));
}

TEST_F(Learning, ASecondClickOnHintDoesNotSkipToItsEnd) {
    window().opener().showPractice("overlap");
    settle();
    const auto placeOf = [this](const char* name) {
        return QRect(named(name)->mapToGlobal(QPoint()), named(name)->size());
    };
    const QRect hint = placeOf("Hint");
    push("Hint");
    EXPECT_FALSE(placeOf("Skip to the end").intersects(hint));
    push("Skip to the end");
    EXPECT_TRUE(activity().reading()->isTold());
}

TEST_F(Learning, TheTrayCountsTheShipsThatAnArgumentSupposes) {
    openLessonOn(Technique::EitherWay);
    const int atFirst = cellsIn(ticked());
    int most = atFirst;
    while (activity().nextAction() != "My turn") {
        press("Return");
        most = std::max(most, cellsIn(ticked()));
    }
    EXPECT_GT(most, atFirst);
}

class EachLesson : public Learning, public testing::WithParamInterface<Technique> {};

INSTANTIATE_TEST_SUITE_P(Course, EachLesson, testing::ValuesIn(allTechniques().begin(), allTechniques().end()),
                         [](const testing::TestParamInfo<Technique>& tested) {
                             return samples::testNameOf(tested.param);
                         });

TEST_P(EachLesson, IsShownThenFoundAfterAWrongTryAndThenFinished) {
    openLessonOn(GetParam());
    EXPECT_THAT(shown(), HasSubstr(textOf(GetParam()).lesson.toStdString()));
    press("Return");
    EXPECT_EQ(activity().reading()->steps()[0].technique, GetParam());
    readOnTo("My turn");
    if (GetParam() == Technique::WhatIf) followTheGuidedTrial();

    EXPECT_EQ(game().puzzle(), samples::lessonOn(GetParam()));
    tryAWrongMarkAndReadWhy(answer());
    findTheStep();
    const Marks found = game().now().marks;
    press("Return");
    EXPECT_EQ(viewAs<BoardPlayView>().game().now().marks, found);
    finishTheBoard();
    EXPECT_THAT(shown(), HasSubstr("Lesson complete!"));
    press("Ctrl+H");
    EXPECT_EQ(named("Battleships course")->accessibleDescription(), "1 of 25 · ★ 3");
}

TEST_F(Learning, ATrueMarkThatIsNotTheStepIsTakenBackAndAHintLeadsToIt) {
    playBuiltIn(coursePath, 1);
    readOnTo("My turn");
    const Marks before = game().now().marks;
    put({0, 0}, solution()[{0, 0}]);
    EXPECT_THAT(shown(), HasSubstr("Line full does not show that here"));
    EXPECT_EQ(game().now().marks, before);
    type("h");
    EXPECT_THAT(shown(), HasSubstr("Look at "));
    readOnTo("Finish the board");
    EXPECT_NE(game().now().marks, before);
}

TEST_F(Learning, ABoardThatIsUnderWayComesBackAsAGameAndItsLessonCanBeRetaken) {
    playBuiltIn(coursePath, 1);
    push("Skip to the board");
    click({0, 0});
    restart();
    EXPECT_EQ((viewAs<BoardPlayView>().game().now().marks[{0, 0}]), Mark::Ship);
    push("Take the lesson again");
    EXPECT_THAT(shown(), HasSubstr("Lesson 2 of 25"));
}

TEST_F(Learning, PracticeGoesOnAndOnAndKeepsTheScore) {
    window().opener().showPractice("overlap");
    settle();
    for (int position = 0; position < 4; ++position) {
        EXPECT_EQ(drill().exercise().technique, Technique::Overlap);
        if (position == 1) tryAWrongMarkAndReadWhy(answer());
        findTheStep();
        push("Next position");
    }
    EXPECT_THAT(shown(), HasSubstr("3 of 4"));
    restart();
    EXPECT_EQ(window().tabs().current()->title(), "Practice: Overlap");
    press("Ctrl+H");
    EXPECT_EQ(named("Practise: Overlap")->accessibleDescription(), "3 of 4 at first try");
}

TEST_F(Learning, TheReviewOffersPracticeOnWhatWasHinted) {
    play({samples::lessonOn(Technique::Overlap), {}, {}, {}});
    while (nextStep(game().puzzle(), game().now().marks)->technique != Technique::Overlap) {
        const Step step = *nextStep(game().puzzle(), game().now().marks);
        for (const Cell cell : step.ship)
            put(cell, Mark::Ship);
        for (const Cell cell : step.water)
            put(cell, Mark::Water);
    }
    type("heh");
    for (auto step = nextStep(game().puzzle(), game().now().marks); !game().isWon();
         step = nextStep(game().puzzle(), game().now().marks))
        put(ownCellsOf(*step)[0], step->ship.empty() ? Mark::Water : Mark::Ship);
    EXPECT_THAT(shown(), HasSubstr("Technique\ntime\nfound\nhinted\nmissed"));
    push("Your moves");
    EXPECT_THAT(shown(), HasSubstr("Pick a move"));
    EXPECT_THAT(shown(), Not(HasSubstr("hinted")));
    push("Summary");
    push("Practise this: Overlap");
    EXPECT_EQ(drill().exercise().technique, Technique::Overlap);
    EXPECT_THAT(shown(), Not(HasSubstr("hinted")));
}

} // namespace
} // namespace gridwright::battleships
