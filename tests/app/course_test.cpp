#include "app/common/store/progress.h"
#include "app/jump/course/course_stage.h"
#include "app/jump/entry.h"
#include "tests/app/fixtures.h"
#include "tests/support/jump_reference.h"

#include <QApplication>
#include <QComboBox>
#include <QSlider>

namespace gridwright::jump {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TheJumpCourse : public WindowTest {
protected:
    TheJumpCourse() {
        press("F3");
        push("Change this level");
    }
    Scene scene() const { return viewAs<CourseStage>().scene(); }
    void slide(const QString& name, int value) {
        dynamic_cast<QSlider&>(*named(name)).setValue(value);
        settle();
    }
    /// Steps without waiting for the animation.
    void stepTo(int step) {
        board().setFocus();
        press("Home");
        while (step-- > 0)
            press("Right");
    }
    void takeUp(const std::string& text) {
        paste(text);
        press("F3");
        named("The level")->setFocus();
        press("Down");
    }
    const QStringList pages{"1. The table",           "2. Too slow",   "3. Cost per cell", "4. One long stay",
                            "5. Arrivals (optional)", "6. The program"};
};

TEST_F(TheJumpCourse, TheTableFillsASecondAtATimeAndShowsItsWorking) {
    const auto rows = reference::energiesOver(scene().level, 7);
    for (const int second : {0, 2, 7}) {
        stepTo(second);
        EXPECT_EQ(scene().heat, rows[second]);
    }
    EXPECT_THAT(shown(), HasSubstr("the flag's entry is the answer: 7."));
    stepTo(2);
    EXPECT_THAT(shown(),
                HasSubstr("C1 at second 2: 3\nWait: 0 + 3 = 3, the best\nFrom B1: 3 − 1² = 2\nFrom A1: 4 − 2² = 0\n"));
    click({0, 4});
    EXPECT_THAT(shown(), HasSubstr("E1 at second 2: nobody\nFrom C1: 0 − 2² = −4, too dear"));
}

TEST_F(TheJumpCourse, ALevelIsEditedByMouseAndKeysAndKeptForNextTime) {
    push("Wall (#)");
    drag({{0, 3}, {0, 4}, {0, 5}});
    EXPECT_THAT(rowsOf(scene().level), ElementsAre("*.3##$"));
    press("End");
    EXPECT_THAT(shown(), HasSubstr("the answer: −1."));
    press("Ctrl+Z");
    board().setCursorCell({0, 1});
    type("Z");
    fill("Seconds", "9");
    push("2. Too slow");
    restart();
    EXPECT_THAT(shown(), HasSubstr("Why the table cannot reach"));
    push("Back");
    EXPECT_EQ(scene().level, *levelFromRows({"*Z3..$"}, 4, 9));
    push("Reset");
    EXPECT_EQ(scene().level, *levelFromRows({"*.3..$"}, 4, 7));
}

TEST_F(TheJumpCourse, WithTheToolsFoldedAwayAClickOnlyPicks) {
    push("Wall (#)");
    push("Change this level");
    EXPECT_THROW(named("Wall (#)"), std::runtime_error);
    click({0, 3});
    EXPECT_THAT(rowsOf(scene().level), ElementsAre("*.3..$"));
}

TEST_F(TheJumpCourse, TGoesUpToTheContestsLimit) {
    push("Next page");
    slide("T, in powers of ten", 9);
    EXPECT_THAT(shown(), HasSubstr("From second 8 on, the flag brings no news"));
    EXPECT_EQ(scene().main.track->end().energy, 8'999'999'934);
}

TEST_F(TheJumpCourse, ThePowerSetsTheCheapestJumpAndTheRouteFollows) {
    push("3. Cost per cell");
    EXPECT_THAT(shown(), HasSubstr("Jumps of 4 are cheapest\n(4² + 16) / 4 = 8 for each cell. The best route goes home "
                                   "by jumps of 4, 4, 4, 4.\n"));
    slide("The power p", 61);
    EXPECT_THAT(shown(), HasSubstr("(8² + 61) / 8 = 15.6 for each cell. The best route goes home by jumps of 8, 8.\n"));
    slide("The power p", 12);
    EXPECT_THAT(shown(), HasSubstr("Jumps of 3 and of 4 tie"));
}

TEST_F(TheJumpCourse, SecondsMovedFromTheLongStayLoseOrRunDry) {
    push("4. One long stay");
    EXPECT_THAT(shown(),
                HasSubstr("6 s on +2, and 5 s on +9\nThe best route scores 36\nWith T = 10⁹, all but 11 seconds"));
    slide("Seconds on the other charger", 8);
    EXPECT_THAT(
        shown(),
        HasSubstr("This scores 22\nMoving 2 s from the stronger charger loses 2\u00a0×\u00a0(9\u00a0−\u00a02) = 14."));
    EXPECT_EQ(scene().main.track->end().energy, 22);
    slide("Seconds on the other charger", 5);
    EXPECT_THAT(shown(), HasSubstr("It runs dry at F1"));
}

TEST_F(TheJumpCourse, DominatedArrivalsFallAway) {
    push("5. Arrivals (optional)");
    stepTo(3);
    EXPECT_THAT(shown(), HasSubstr("2 energy at second 3: kept"));
    EXPECT_THAT(shown(), HasSubstr("It dominates 1 kept arrival, which now falls away."));
    stepTo(4);
    EXPECT_THAT(shown(), HasSubstr("4 energy at second 4: dominated"));
    EXPECT_THAT(shown(), HasSubstr("The arrival of second 3 has 4 by second 4"));
    press("End");
    const Level level = scene().level;
    const Grid<std::int64_t> last = reference::energiesOver(level, 30)[30];
    EXPECT_THAT(shown(), HasSubstr("Of 6 in all, 2 are kept. At second 30 the highest line is at " +
                                   std::to_string(last[*level.target]) + ", which is the answer."));
    click({0, 3});
    press("End");
    EXPECT_THAT(shown(), HasSubstr(std::to_string(last[Cell{0, 3}]) + ", the last entry"));
}

TEST_F(TheJumpCourse, TheProgramSaysHowManyOfItsRowsAreNeeded) {
    push("6. The program");
    EXPECT_THAT(shown(),
                HasSubstr("N = 13 here. The best route needs 24 of the 39 rows before, and 1 of the 13 after."));
    fill("Seconds", "52");
    EXPECT_THAT(shown(), HasSubstr("every row is filled"));
    push("Test my program");
    EXPECT_EQ(window().tabs().current()->title(), "Test my program");
}

TEST_F(TheJumpCourse, TheKeyboardAloneTurnsThePagesAndReachesEveryControl) {
    std::vector<QWidget*> stops;
    for (int step = 0; step < 40; ++step) {
        press("Tab");
        stops.push_back(QApplication::focusWidget());
    }
    EXPECT_THAT(stops, testing::IsSupersetOf({named("1. The table"), named("The level"), named("Seconds")}));
    press("Alt+Right");
    press("End");
    EXPECT_EQ(scene().level.seconds, 1'000'000'000);
    press("Alt+Right");
    press("Right");
    EXPECT_THAT(shown(), HasSubstr("p = 17"));
    press("Alt+Right");
    press("Left");
    EXPECT_THAT(shown(), HasSubstr("It runs dry"));
    named("Next page")->setFocus();
    press("Return");
    press("Right");
    EXPECT_THAT(shown(), HasSubstr("arrival 1 of 6"));
    press("Alt+Left");
    EXPECT_THAT(shown(), HasSubstr("One long stay is enough"));
    window().resize(880, 540);
    settle();
    const auto top = [&] { return named("Seconds on the other charger")->mapTo(&window(), QPoint()).y(); };
    const int unscrolled = top();
    press("PgDown");
    EXPECT_LT(top(), unscrolled);
    const Level before = scene().level;
    press("Shift+Left");
    press("7");
    EXPECT_EQ(std::ranges::count(scene().level.tiles, 7), std::ranges::count(before.tiles, 7) + 1);
}

TEST_F(TheJumpCourse, TheReadersOwnLevelServesEveryPageAsACopyAndCountsAsALookAtTheAnswer) {
    const Level own = *levelFromRows({"*1..5", "###.$"}, 2, 30);
    takeUp(nativeText({own, {"Mine", {}, {}}, {}, {}}));
    for (const QString& page : pages) {
        push(page);
        EXPECT_EQ(scene().level, own);
    }
    EXPECT_TRUE(Progress(identityOf(own)).glance().record.aidedAt.contains(Aid::Answer));
    click({0, 1}, Qt::RightButton);
    EXPECT_EQ(samples::levelOf(window().tabs().openPuzzles().at(0)), own);
    restart();
    EXPECT_EQ(dynamic_cast<QComboBox&>(*named("The level")).currentText(), "Mine");
    EXPECT_THAT(rowsOf(scene().level), ElementsAre("*...5", "###.$"));
}

class TheCourseOnARandomLevel : public TheJumpCourse, public testing::WithParamInterface<int> {};

TEST_P(TheCourseOnARandomLevel, EveryPageBearsIt) {
    const int round = GetParam();
    Random random(round);
    Level level = reference::randomLevel(random, round % 4 == 0 ? 30 : 5);
    if (round % 3 == 0) level.seconds = maxAmount;
    if (round % 6 == 0) level.energy = maxAmount;
    takeUp(nativeText({level, {}, {}, {}}));
    for (const QString& page : pages) {
        push(page);
        board().setFocus();
        press("End");
        ASSERT_FALSE(window().grab().isNull());
        ASSERT_EQ(scene().level, level);
        ASSERT_THAT(shown(), testing::Not(HasSubstr("%")));
    }
}

INSTANTIATE_TEST_SUITE_P(Jump, TheCourseOnARandomLevel, testing::Range(0, 12));

} // namespace
} // namespace gridwright::jump
