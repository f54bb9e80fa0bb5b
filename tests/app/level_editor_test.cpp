#include "app/jump/edit/edit_view.h"
#include "app/jump/edit/plan_map_view.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"
#include "tests/support/jump_reference.h"

#include <QClipboard>

namespace gridwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class DrawingALevel : public WindowTest {
protected:
    using Rows = std::vector<std::string>;
    DrawingALevel() {
        paste("{\"*1#.\",\"..#.\",\"..#$\"}\n5\n9\n");
        press("Ctrl+1");
    }
    Rows rows() const { return jump::rowsOf(samples::levelOf(tab().entry())); }
};

TEST_F(DrawingALevel, FillStopsAtOtherTilesAndGoesRoundTheStart) {
    push("Charger (1–9, a–z, A–Z)");
    push("Fill");
    click({1, 0});
    EXPECT_EQ(rows(), (Rows{"*1#.", "55#.", "55#$"}));
    press("Ctrl+Z");
    EXPECT_FALSE(tab().isModified());
}

TEST_F(DrawingALevel, TurningTheWholeLevelChangesItsSize) {
    push("Turn the selection, or the level");
    EXPECT_EQ(rows(), (Rows{"..*", "..1", "###", "$.."}));
}

TEST_F(DrawingALevel, ASelectionIsMovedMirroredTurnedAndFilled) {
    push("Select, to move or copy");
    drag({{0, 0}, {0, 1}});
    drag({{0, 0}, {1, 0}});
    EXPECT_EQ(rows(), (Rows{"..#.", "*1#.", "..#$"}));
    push("Mirror the selection, or the level");
    EXPECT_EQ(rows(), (Rows{"..#.", "1*#.", "..#$"}));
    push("Turn the selection, or the level");
    EXPECT_EQ(rows(), (Rows{"..#.", "1.#.", "*.#$"}));
    drag({{0, 1}, {1, 1}});
    type("7");
    EXPECT_EQ(rows(), (Rows{".7#.", "17#.", "*.#$"}));
}

TEST_F(DrawingALevel, TheToolsHaveKeysAndAnOutlineIsHollow) {
    paste("{\"*....\",\".....\",\".....\",\"....$\"}\n9\n9\n");
    press("Ctrl+1");
    const auto takeUp = [this](const char* key, const QString& tool) {
        press(key);
        ASSERT_TRUE(QTest::qWaitFor([&] { return named(tool)->property("checked").toBool(); })) << key;
    };
    takeUp("Alt+3", "Outline");
    drag({{0, 1}, {2, 4}});
    EXPECT_EQ(rows(), (Rows{"*####", ".#..#", ".####", "....$"}));
    takeUp("Alt+4", "Rectangle");
    drag({{0, 1}, {2, 3}});
    EXPECT_EQ(rows()[1], ".####");
}

TEST_F(DrawingALevel, AKeyWithAltOrCtrlPaintsNothing) {
    board().setCursorCell({1, 0});
    for (const Qt::KeyboardModifier held : {Qt::AltModifier, Qt::MetaModifier, Qt::ControlModifier})
        QTest::sendKeyEvent(QTest::Click, &board(), Qt::Key_J, "j", held);
    QTest::sendKeyEvent(QTest::Click, &board(), Qt::Key_Y, "y", Qt::AltModifier);
    EXPECT_FALSE(tab().isModified());
    type("y");
    EXPECT_EQ(rows()[1], "y.#.");
}

TEST_F(DrawingALevel, ARegionIsCopiedCutAndPastedAtTheCursor) {
    push("Select, to move or copy");
    drag({{0, 0}, {0, 2}});
    press("Ctrl+C");
    click({2, 2});
    press("Ctrl+V");
    // It slides left to fit, the level keeps its own start, and the target is not covered.
    EXPECT_EQ(rows(), (Rows{"*1#.", "..#.", "..1$"}));
    press("Ctrl+Z");
    press("Escape");
    drag({{0, 0}, {0, 1}});
    press("Ctrl+X");
    EXPECT_EQ(rows()[0], "..#.");
    click({1, 0});
    press("Ctrl+V");
    EXPECT_EQ(rows(), (Rows{"..#.", "*1#.", "..#$"}));
    EXPECT_EQ(window().tabs().all<PuzzleTab>().size(), 1U);
}

TEST_F(DrawingALevel, WithNoSelectionThePuzzleIsStillCopiedWhole) {
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), nativeText(tab().entry()));
}

class FindingALevel : public WindowTest {
protected:
    void edit(const std::string& text) {
        paste(text);
        press("Ctrl+1");
    }
};

TEST_F(FindingALevel, TheVerdictSpeaksOnlyOfChargersThatAreThere) {
    edit("{\"*..$\"}\n5\n9\n");
    EXPECT_THAT(shown(), HasSubstr("There is no charger"));
    click({0, 1});
    type("3");
    EXPECT_THAT(shown(), HasSubstr("Par can be had with the charger."));
    EXPECT_THAT(shown(), Not(HasSubstr("nearest")));
}

TEST_F(FindingALevel, ItsIdeasAndIdleChargersAreNamedOnlyWhenAskedFor) {
    edit("{\"*2$..8\",\"1#####\"}\n6\n12\n");
    EXPECT_THAT(shown(), HasSubstr("Par takes an idea: past the flag"));
    EXPECT_THAT(shown(), HasSubstr("A2 is not needed."));
    EXPECT_THAT(viewAs<jump::EditView>().scene().idle, ElementsAre(Cell{1, 0}));
    push("Show the solution as I draw");
    EXPECT_THAT(shown(), Not(HasSubstr("past the flag")));
    EXPECT_FALSE(viewAs<jump::EditView>().showsAnswer());
    push("Ideas");
    EXPECT_TRUE(viewAs<jump::EditView>().showsAnswer());
}

TEST_F(FindingALevel, TheMapHoldsTheBestScoresAndAClickTakesItsAmounts) {
    edit("{\"*.5....$\",\"##.#####\",\"9..#####\"}\n3\n13\n");
    push("Ideas");
    EXPECT_THROW(named("Best plans by energy and time"), std::runtime_error);
    push("Map other E and T");
    auto* view = static_cast<jump::PlanMapView*>(named("Best plans by energy and time"));
    const jump::PlanMap map = view->map().value();
    EXPECT_GE(map.plans.size(), 3U);
    jump::Level level = samples::levelOf(tab().entry());
    for (const Cell point : cellsOf(map.points)) {
        level.energy = map.energies[point.row];
        level.seconds = map.seconds[point.column];
        ASSERT_EQ(map.points[point].par, reference::bestScore(level));
    }
    QTest::mouseClick(view, Qt::LeftButton, {}, view->centreOf({5, 22}).toPoint());
    press("Up");
    EXPECT_EQ(samples::levelOf(tab().entry()).energy, map.energies[6]);
    EXPECT_EQ(samples::levelOf(tab().entry()).seconds, map.seconds[22]);
    EXPECT_THAT(shown(), HasSubstr("charges at C1 and A3"));
    EXPECT_EQ(view->map().value().seconds, map.seconds) << "the map moved under the pointer";
}

} // namespace
} // namespace gridwright
