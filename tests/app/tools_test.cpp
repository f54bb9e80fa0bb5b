#include "app/battleships/play/berths.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/play/recap.h"
#include "app/battleships/play/tray.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/app/fixtures.h"

#include <QJsonDocument>

namespace gridwright::battleships {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// On the built-in example, whose battleship lies on G3–G6, and whose row 2 is empty.
class FansTools : public WindowTest {
protected:
    FansTools() { playExample(); }

    const Game& game() const { return viewAs<BoardPlayView>().game(); }
    const Marking& now() const { return game().now(); }
    std::ptrdiff_t water() const { return std::ranges::count(now().marks, Mark::Water); }
    Tray& tray() const { return *static_cast<Tray*>(named("Fleet")); }
    void win() {
        const Marks answer = solve(game().puzzle()).solution.value();
        for (const Cell cell : cellsOf(answer))
            if (answer[cell] == Mark::Ship && now().marks[cell] != Mark::Ship) click(cell);
    }
};

TEST_F(FansTools, TheOppositeOfADraggedShipCrossesOffItsBerthAndMarksNoCell) {
    const Marks before = now().marks;
    type("t");
    drag({{7, 7}, {7, 4}});
    EXPECT_THAT(shown(), HasSubstr("Supposing: a ship lies on E8–H8"));
    restart();
    type("o");
    EXPECT_EQ(now().marks, before);
    EXPECT_TRUE(now().notes.isCrossed({{7, 4}, Axis::Across, 4}));
    win();
    EXPECT_THAT(shown(), HasSubstr("0 mistakes"));
}

TEST_F(FansTools, SeveralSupposedWaterCellsHaveNoOpposite) {
    type("t");
    drag({{2, 2}, {2, 4}}, Qt::RightButton);
    type("o");
    EXPECT_THAT(shown(), HasSubstr("No opposite to mark"));
    EXPECT_EQ(now().trials.size(), 1U);
}

TEST_F(FansTools, AutomaticWaterIsThereAtOnceAndGoesWithWhatItFollowsFrom) {
    pick("Options", "Fill in obvious water");
    const Marks atFirst = now().marks;
    EXPECT_EQ((atFirst[{1, 5}]), Mark::Water);
    click({4, 0});
    click({4, 6});
    EXPECT_GT(water(), std::ranges::count(atFirst, Mark::Water));
    click({4, 6});
    click({4, 0});
    EXPECT_EQ(now().marks, atFirst);
    type("c");
    EXPECT_THAT(shown(), HasSubstr("No mistakes"));
    restart();
    EXPECT_EQ(now().marks, atFirst);
    pick("Options", "Fill in obvious water");
    EXPECT_EQ(water(), 0);
}

TEST_F(FansTools, AutomaticWaterIsNoPartOfAMoveAndAHintIsNoGuess) {
    pick("Options", "Fill in obvious water");
    for (int hints = 0; hints < 200 && !game().isWon(); ++hints)
        type("heh");
    for (const JudgedMove& move : viewAs<BoardPlayView>().coach().review()) {
        EXPECT_EQ(move.worst().kind, Judgement::Kind::Deduced);
        EXPECT_TRUE(move.hinted);
        for (const auto& [cell, judgement] : move.marks)
            EXPECT_EQ(game().history()[move.state].isAutomatic[cell], 0);
    }
    EXPECT_EQ(sizeOf(viewAs<BoardPlayView>().coach().review()), game().hints());
}

TEST_F(FansTools, ShiftWithAnArrowCarriesOnTheMarkJustMadeAsOneMove) {
    board().setCursorCell({2, 2});
    type("ts");
    QTest::keyClick(&board(), Qt::Key_Right, Qt::ShiftModifier);
    QTest::keyRelease(&board(), Qt::Key_Shift);
    EXPECT_EQ((now().marks[{2, 2}]), Mark::Ship);
    EXPECT_EQ((now().marks[{2, 3}]), Mark::Ship);
    EXPECT_EQ(now().trials.at(0).berth, (Berth{{2, 2}, Axis::Across, 2}));
    press("Ctrl+Z");
    EXPECT_EQ((now().marks[{2, 2}]), Mark::Open);
}

TEST_F(FansTools, AShipFromTheTrayShowsItsBerthsAndIsCrossedOffOrLaid) {
    QTest::mouseClick(&tray(), Qt::LeftButton, {}, tray().rectOf(4).center().toPoint());
    EXPECT_THAT(shown(), HasSubstr("2 berths for a battleship"));
    click({3, 0}, Qt::RightButton);
    EXPECT_THAT(shown(), HasSubstr("1 berth for a battleship"));
    click({1, 1});
    EXPECT_THAT(shown(), HasSubstr("No battleship can cover B2"));
    press("Escape");
    board().setCursorCell({3, 6});
    type("4 ");
    EXPECT_THAT(finishedShips(now().marks), ElementsAre(Berth{{2, 6}, Axis::Down, 4}));
    EXPECT_EQ(tray().found()[4], 1);
}

TEST_F(FansTools, PencilAndColoursChangeNoMarkAndComeBack) {
    const Marks before = now().marks;
    type("d");
    drag({{2, 2}, {2, 3}});
    click({4, 4}, Qt::RightButton);
    type("kk");
    click({5, 5});
    restart();
    EXPECT_EQ(now().marks, before);
    EXPECT_EQ(now().notes.pencilled,
              (std::map<Cell, Mark>{{{2, 2}, Mark::Ship}, {{2, 3}, Mark::Ship}, {{4, 4}, Mark::Water}}));
    EXPECT_EQ(now().notes.coloured, (std::map<Cell, int>{{{5, 5}, 2}}));
    press("Ctrl+Z");
    EXPECT_TRUE(now().notes.coloured.empty());
}

TEST_F(FansTools, TheHoveredLinesAreLitAndACountCanShowWhatIsLeft) {
    const auto pictureOf = [this](Cell place) {
        return board().grab(board().boardLayout().rectOf(place).toRect()).toImage();
    };
    const QImage inLine = pictureOf({4, 8});
    const QImage elsewhere = pictureOf({5, 8});
    emit board().hovered(Cell{4, 4});
    EXPECT_NE(pictureOf({4, 8}), inLine);
    EXPECT_EQ(pictureOf({5, 8}), elsewhere);
    const QImage started = pictureOf({0, 10});
    const QImage untouched = pictureOf({2, 10});
    pick("Options", "Counts show how many are left");
    EXPECT_NE(pictureOf({0, 10}), started);
    EXPECT_EQ(pictureOf({2, 10}), untouched);
}

TEST_F(FansTools, AShipIsTickedOffOnceObviousWaterWouldCloseIt) {
    click({0, 4});
    EXPECT_EQ(tray().found()[2], 1);
    EXPECT_EQ(water(), 0);
}

TEST_F(FansTools, AnOverfullLineUnticksNoShipElsewhere) {
    click({0, 4});
    const Fleet ticked = tray().found();
    click({1, 9});
    EXPECT_THAT(shown(), HasSubstr("Row 2 has more ship cells"));
    EXPECT_EQ(tray().found(), ticked);
}

TEST_F(FansTools, TheOptionsStayWhereTheyAreWhenTheRemarkChanges) {
    const auto place = [this] { return named("Options")->mapToGlobal(QPoint()); };
    const QPoint before = place();
    click({1, 9});
    EXPECT_EQ(place(), before);
}

TEST(EvidentShips, AShipKeepsItsTickWhenItsOwnLinesOverflow) {
    const Puzzle puzzle = samples::board("fleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n");
    Marks marks = givenMarks(puzzle);
    marks[{0, 0}] = marks[{0, 1}] = Mark::Ship;
    EXPECT_EQ(shipsEvidentIn(puzzle, marks)[2], 1);
    marks[{2, 0}] = marks[{2, 1}] = Mark::Ship;
    EXPECT_EQ(shipsEvidentIn(puzzle, marks)[2], 2);
}

TEST(EvidentShips, AHintCountsNoShipThatItsOwnStepsHaveNotClosed) {
    Game game(samples::lessonOn(Technique::CasesWithinCases));
    std::optional<Step> step;
    while ((step = nextStep(game.puzzle(), game.now().marks))->cases.empty())
        Hint({Advice::Kind::Step, {*step}}, game).applyTo(game);
    Hint hint({Advice::Kind::Step, {*step}}, game);
    int pagesWithAnOpenShip = 0;
    for (; !hint.isTold(); hint.turnOn()) {
        const Marks& drawn = hint.page().scene.marks;
        const int closed = cellsIn(shipsFoundIn(game.puzzle(), drawn));
        EXPECT_LE(cellsIn(hint.shipsFound()), closed) << hint.page().sentence.toStdString();
        pagesWithAnOpenShip += cellsIn(shipsEvidentIn(game.puzzle(), drawn)) > closed ? 1 : 0;
    }
    EXPECT_GT(pagesWithAnOpenShip, 0);
}

TEST_F(FansTools, TheTrayFollowsTheReview) {
    win();
    EXPECT_EQ(tray().found(), classicFleet);
    press("Home");
    EXPECT_EQ(tray().found(), Fleet{});
}

TEST(ZoomedBoard, NoCountStandsInTheCorner) {
    const Puzzle puzzle = blankPuzzle(30, 30);
    for (int by = 0; by < 60; by += 7) {
        QPointF pan(by, by);
        const BoardLayout layout = BoardLayout::fit({0, 0, 600, 600}, shapeOf(puzzle), 2.5, &pan);
        QImage image(600, 600, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintBoard(painter, layout, Theme::light(), Scene(puzzle));
        const QImage corner =
            image.copy(QRectF(layout.window.bottomRight() + QPointF(10, 10), QPointF(599, 599)).toRect());
        QImage blank = corner;
        blank.fill(Qt::white);
        EXPECT_EQ(corner, blank) << by;
    }
}

TEST(OpenBerths, HoldEveryShipOfTheSolutionAndNoneThatBreaksARule) {
    Random random(5);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Puzzle puzzle = *generate({Rank::Ensign, 7, 7, {0, 3, 2, 2}, static_cast<int>(seed % 3)}, seed);
        const Marks solution = solve(puzzle).solution.value();
        Marks marks = givenMarks(puzzle);
        for (const Cell cell : cellsOf(marks))
            if (random.percent(25)) marks[cell] = solution[cell];
        for (const Berth& ship : finishedShips(solution))
            EXPECT_NE(contains(openBerths(puzzle, marks, ship.length), ship),
                      contains(finishedShips(closedByGivens(puzzle, marks)), ship));
        for (const Berth& berth : openBerths(puzzle, marks, 3))
            for (const Violation& broken : violations(puzzle, marksAfter(marks, guessOf(puzzle, berth))))
                EXPECT_TRUE(broken.breach == Breach::TooFewInLine || broken.breach == Breach::SurplusShip ||
                            broken.breach == Breach::WrongShape);
    }
}

TEST(StoredGames, ComeBackAsTheyWereWhateverWasDone) {
    Random random(2);
    const Puzzle puzzle = samples::lessonOn(Technique::Cap);
    for (int round = 0; round < 60; ++round) {
        Game game(puzzle);
        game.setAutomaticWater(round % 2 == 0);
        Hand hand(game);
        for (int move = 0; move < 30; ++move) {
            const Cell cell = random.pick(cellsOf(puzzle.givens));
            if (random.percent(12)) hand.suppose();
            if (random.percent(6)) hand.accept();
            if (random.percent(10)) hand.reject(random.percent(60));
            if (random.percent(15))
                hand.setTool(random.pick(std::vector<Tool>{{}, {}, {Tool::Kind::Pencil}, {Tool::Kind::Colour, 3}}));
            if (random.percent(15)) hand.pickShip(random.below(4));
            hand.press(cell, random.percent(50) ? Mark::Ship : Mark::Water);
            if (random.percent(40)) hand.drag(random.pick(cellsOf(puzzle.givens)));
            hand.release();
        }
        Game again = Game::fromJson(puzzle, game.toJson()).value();
        again.setAutomaticWater(round % 2 == 0);
        ASSERT_EQ(again.at(), game.at());
        for (int state = 0; state <= game.at(); ++state)
            ASSERT_TRUE(again.history()[state] == game.history()[state]) << round << ' ' << state;
    }
}

TEST(StoredGames, AStrokeThatVersion1SupposedIsStillTheWholeSupposition) {
    const QByteArray stored = R"({"at":3,"history":[{"cells":[],"trials":[[]]},
        {"cells":[[1,2,1],[2,2,1],[3,2,1],[7,1,1]],"trials":[[3,2]]},{"cells":[[20,2,1]],"trials":[[3,2]]}]})";
    Game game = Game::fromJson(blankPuzzle(5, 5), QJsonDocument::fromJson(stored).object()).value();
    game.reject(true);
    EXPECT_EQ(game.now().marks, Marks(5, 5));
    EXPECT_TRUE(game.now().notes.isCrossed({{0, 1}, Axis::Across, 3}));
}

TEST(Recaps, PutEachMoveAndItsTimeDownToATechnique) {
    Game game(samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n"));
    const auto move = [&](Cell cell, Mark mark, qint64 time) {
        game.mark({{cell, mark}});
        game.stampTime(time);
    };
    move({1, 0}, Mark::Ship, 1000);
    move({1, 0}, Mark::Water, 3000);
    game.countHint(Game::Told{Technique::LineForced, {{0, 0}}});
    move({0, 0}, Mark::Ship, 60'000);
    move({0, 1}, Mark::Ship, 64'000);
    const Recap recap = recapOf(game, judgeGame(game, {}).value());
    EXPECT_THAT(recap.tallies, ElementsAre(Recap::Tally{Technique::LineForced, 1, 1, 0, 61'000},
                                           Recap::Tally{Technique::LineFull, 1, 0, 1, 3000}));
    EXPECT_EQ(recap.toPractise, Technique::LineForced);
    EXPECT_EQ(recap.longestThought, 2);
}

} // namespace
} // namespace gridwright::battleships
