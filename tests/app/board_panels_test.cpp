#include "app/battleships/checking/check_view.h"
#include "app/battleships/edit/tool_runner.h"
#include "app/battleships/edit/workshop.h"
#include "app/battleships/fleet_text.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/solve/solve_view.h"
#include "app/battleships/wording.h"
#include "app/common/store/kept_picture.h"
#include "app/shell/picture_tab.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"
#include "tests/app/picture_samples.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace gridwright::battleships {
namespace {

using testing::HasSubstr;
using testing::Not;

class LargeDraft : public HomeTest {
protected:
    LargeDraft() {
        document.edit(std::get<Draft>(fillInTheRest(document.state(), 1)));
        workshop.setCopying(false);
        panel.setLayout(new QVBoxLayout);
        panel.layout()->addWidget(workshop.verdictCard());
        panel.layout()->addWidget(workshop.tools());
        panel.show();
    }
    bool hasEstimatedMap() const {
        Scene scene(document.puzzle());
        workshop.decorate(scene);
        return scene.isHeatEstimated && scene.heat.size() == scene.marks.size();
    }
    bool offers(const QString& text) const {
        return std::ranges::any_of(panel.findChildren<QPushButton*>(), [&](const QPushButton* one) {
            return one->text() == text && one->isVisible() && one->isEnabled();
        });
    }

    static constexpr int patience = 60'000;
    QWidget panel;
    BoardDocument document{{blankPuzzle(25, 25, usualFleet(25, 25)), {}, {}, {}}};
    ToolRunner runner{document};
    Workshop workshop{document, runner, {}, nullptr};
};

TEST_F(LargeDraft, ShowsItsAmbiguityWithoutASearch) {
    ASSERT_TRUE(QTest::qWaitFor([&] { return hasEstimatedMap() && document.verdict(); }, patience));
    EXPECT_EQ(document.verdict()->status, Status::Several);
    EXPECT_TRUE(offers("Make unique"));
}

TEST_F(LargeDraft, KeepsItsMapAndItsToolsWhenTheSearchIsStopped) {
    document.assessment().abandon();
    ASSERT_TRUE(QTest::qWaitFor([&] { return hasEstimatedMap(); }, patience));
    EXPECT_THAT(workshop.verdictCard()->findChildren<QLabel*>(),
                testing::Contains(testing::Property(&QLabel::text, QString("Stopped"))));
    EXPECT_TRUE(offers("Solve again"));
    EXPECT_TRUE(offers("Make unique"));
}

TEST(FleetText, KeepsToOneNotation) {
    EXPECT_EQ(fleetText({0, 2, 0, 1}), "3, 1, 1");
    EXPECT_EQ(fleetText({0, 5, 0, 1}), "3×1, 1×5");
}

class BoardPanels : public WindowTest {
protected:
    void open(const Puzzle& puzzle) { play({puzzle, {}, {}, {}}); }
    void bringPicture(const BoardScan& scan) {
        window().tabs().add(new PictureTab(new CheckView(scannerOf({scan})), *keepPicture(plainPicture()), {}));
        settle();
    }
    const Game& game() const { return viewAs<BoardPlayView>().game(); }
    const ProofPlayer& player() const { return viewAs<SolveView>().player(); }
    void winByHints() {
        for (int presses = 0; presses < 200 && !game().isWon(); ++presses)
            type("h");
    }
    /// In letters, as fonts differ: 250 pixels hold about this many of the usual size.
    void expectNarrowPanel(const char* where) const {
        const QWidget& panel = *viewAs<ModeView>().findChild<QScrollArea*>()->widget();
        EXPECT_LE(panel.minimumSizeHint().width(), std::max(250, 36 * panel.fontMetrics().averageCharWidth())) << where;
    }
};

TEST_F(BoardPanels, EnterGoesOnThroughAHintAndMarksNothing) {
    open(smallBoard());
    type("h");
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("Row 2 is full"));
    EXPECT_EQ(game().at(), 0);
}

TEST_F(BoardPanels, PlayFoldsItsToolsAndDropsTheRulesAfterAHint) {
    open(smallBoard());
    EXPECT_THROW(named("Suppose"), std::runtime_error);
    push("Pencil, colours and trials…");
    EXPECT_NO_THROW(named("Suppose"));
    EXPECT_THAT(shown(), HasSubstr("never touch"));
    type("hhh");
    EXPECT_THAT(shown(), Not(HasSubstr("never touch")));
    EXPECT_THAT(shown(), HasSubstr("can earn 2 stars. That leaves room for 2 mistakes or further hints."));
}

TEST_F(BoardPanels, TheResultSaysWhyItIsOneStarAndTheReviewRetellsAHint) {
    open(samples::lessonOn(Technique::LineFull));
    winByHints();
    ASSERT_GT(game().hints(), 3);
    EXPECT_THAT(shown(), HasSubstr("Two stars allow 3 hints and mistakes in all.\n★☆☆"));
    const JudgedMove& first = viewAs<BoardPlayView>().coach().review().at(0);
    ASSERT_FALSE(first.reason.isEmpty());
    click(first.marks[0].first);
    EXPECT_THAT(shown(), HasSubstr(first.reason.toStdString()));
}

TEST_F(BoardPanels, SolveGivesNoKeyIdeaAwayUnaskedAndEnterIsNext) {
    open(samples::lessonOn(Technique::WhatIf));
    press("Ctrl+3");
    EXPECT_TRUE(player().page().scene.highlights.targets.empty());
    const QString idea = player().argument().outline().rows()[player().argument().outline().keyIdeas()[0]].claim;
    const auto isListed = [&] {
        return !viewAs<SolveView>().findChild<QTreeWidget*>()->findItems(idea, Qt::MatchExactly).isEmpty();
    };
    EXPECT_FALSE(isListed());
    type("q");
    EXPECT_TRUE(isListed());
    EXPECT_FALSE(player().page().scene.highlights.targets.empty());
    press("Return");
    EXPECT_EQ(player().beat(), 0);
}

TEST_F(BoardPanels, TheReasonForACellBeginsWithItsFirstPart) {
    open(samples::lessonOn(Technique::StarvedLine));
    press("Ctrl+3");
    const Timeline& timeline = player().argument().timeline();
    int beat = 0;
    while (sizeOf(timeline.partsAt(beat)) < 2)
        ++beat;
    click(ownCellsOf(*timeline[beat].step)[0]);
    EXPECT_EQ(player().beat(), beat);
    EXPECT_EQ(player().page().part, 0);
}

TEST(Headlines, ThatPlaceAShipSpeakOfAllItsCells) {
    static const QRegularExpression placing(R"(^(A|The) \w+ is on (\w+)–(\w+)$)");
    int partlyMarked = 0;
    for (const Technique technique : allTechniques()) {
        const Puzzle puzzle = samples::lessonOn(technique);
        for (const Step& step : explain(puzzle).steps)
            if (const auto match = placing.match(headlineOf(puzzle, step)); match.hasMatch()) {
                const std::vector<Cell> cells = cellsOfHeadline(step);
                EXPECT_EQ(cellName(cells.front()), match.captured(2).toStdString());
                EXPECT_EQ(cellName(cells.back()), match.captured(3).toStdString());
                partlyMarked += cells.size() > step.ship.size() ? 1 : 0;
            }
    }
    EXPECT_GT(partlyMarked, 0);
}

TEST_F(BoardPanels, AStrokeDrawsAShipThatTheFleetHasLeft) {
    paste(nativeText({blankPuzzle(5, 5, {0, 0, 0, 1}), {}, {}, {}}));
    press("Ctrl+1");
    push("Draw the answer");
    const auto ships = [&] { return dynamic_cast<BoardDocument&>(tab().page().document()).state().ships; };
    drag({{0, 0}, {0, 1}});
    EXPECT_THAT(shown(), HasSubstr("No destroyer is left"));
    EXPECT_TRUE(ships().empty());
    drag({{3, 1}, {2, 1}, {1, 1}});
    EXPECT_EQ(ships(), (std::vector<Berth>{{{1, 1}, Axis::Down, 3}}));
    EXPECT_THROW(named("Width"), std::runtime_error);
    push("Size, fleet and title");
    EXPECT_NO_THROW(named("Width"));
}

TEST_F(BoardPanels, ACorrectionThatLeavesNoSolutionIsNamedAndCanBeUndone) {
    bringPicture(scanOf(smallBoard(), {{Doubt::TheFleet{}, "fleet"}}));
    EXPECT_THAT(shown(), Not(HasSubstr("Correct A1")));
    click({0, 0});
    EXPECT_THAT(shown(), HasSubstr("Correct A1"));
    type("w");
    EXPECT_THAT(shown(), HasSubstr("It had one until you changed A1."));
    push("Undo that");
    EXPECT_EQ(viewAs<CheckView>().check().board()->puzzle(), smallBoard());
}

TEST_F(BoardPanels, EachCanBeNarrow) {
    open(samples::lessonOn(Technique::WhatIf));
    for (const char* key : {"D", "3", "T", "R", "H", "H", "Escape", "N", "Escape", "Ctrl+3", "Q", "Right", "Ctrl+1"}) {
        press(key);
        expectNarrowPanel(key);
    }
    push("Draw the answer");
    expectNarrowPanel("the answer");
    open(smallBoard());
    winByHints();
    expectNarrowPanel("the review");
    bringPicture(scanOf(smallBoard()));
    expectNarrowPanel("a picture");
    press("K");
    expectNarrowPanel("its corners");
}

} // namespace
} // namespace gridwright::battleships
