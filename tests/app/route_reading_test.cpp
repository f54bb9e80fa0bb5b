#include "app/common/widgets/step_list.h"
#include "app/jump/entry.h"
#include "app/jump/solve/solve_view.h"
#include "tests/app/command_line.h"

#include <QScrollArea>
#include <QScrollBar>
#include <cmath>

namespace gridwright::jump {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* fuelForSpeed = "{\"*9............Z\",\"##############$\"}\n1\n16\n";

class ReadingARoute : public WindowTest {
protected:
    void solveText(const std::string& text) {
        paste(text);
        press("Ctrl+3");
    }
    std::vector<std::string> rowsOf(const QString& list) const {
        std::vector<std::string> rows;
        for (const StepList* one : window().findChildren<StepList*>())
            for (int row = 0; one->isVisible() && one->accessibleName() == list && row < one->rowCount(); ++row)
                rows.push_back(one->topLevelItem(row)->text(0).toStdString());
        return rows;
    }
    void pick(const QString& list, int row) const {
        for (StepList* one : window().findChildren<StepList*>())
            if (one->isVisible() && one->accessibleName() == list)
                QTest::mouseClick(one->viewport(), Qt::LeftButton, {},
                                  one->visualItemRect(one->topLevelItem(row)).center());
        settle();
    }
    Scene scene() const { return viewAs<SolveView>().scene(); }
};

TEST_F(ReadingARoute, RepeatedMovesAreOneRowAndOneSlide) {
    solveText("{\"*1.....$\"}\n1\n20\n");
    EXPECT_THAT(rowsOf("Route"), ElementsAre("Right 1, to B1", "Charge 13 s at power 1", "Right 1, 6 times, to H1"));
    pick("Route", 2);
    EXPECT_THAT(shown(), HasSubstr("second 20 of 20"));
    const Walkthrough walkthrough = walkthroughOf(samples::levelOf(tab().entry()), {}, {});
    EXPECT_EQ(walkthrough.slides.back().heading, "3. Right 1, 6 times");
}

TEST_F(ReadingARoute, WhyNamesTheIdeaAndDrawsTheRouteWithoutIt) {
    solveText(fuelForSpeed);
    push("Why");
    EXPECT_THAT(rowsOf("Ideas"), ElementsAre("Charge for speed"));
    pick("Phases", 1);
    EXPECT_THAT(shown(), HasSubstr("3 seconds more than single steps would need"));
    EXPECT_THAT(shown(), HasSubstr("Idea: charge for speed, worth 179 (58%)."));
    EXPECT_THAT(shown(), Not(HasSubstr("and no more")));
    pick("Ideas", 0);
    EXPECT_EQ(scene().second.track->end().energy, 127);
}

TEST_F(ReadingARoute, WhyOwnsUpToAChargerThatIsPassedAndPutsAnOvershootWhereItHappens) {
    solveText("{\"*1$9\"}\n3\n12\n");
    push("Why");
    pick("Phases", 0);
    EXPECT_THAT(shown(), HasSubstr("It passes the charger at B1"));
    EXPECT_THAT(shown(), HasSubstr("Idea: past the flag"));
    pick("Phases", 2);
    EXPECT_THAT(shown(), Not(HasSubstr("Idea: past the flag")));
}

TEST_F(ReadingARoute, TheBestRouteAndThePlayersHaveTheSameOwnersAsInPlay) {
    solveText(fuelForSpeed);
    push("Check");
    fill("Your answer", "R1 W2 R1");
    EXPECT_EQ(scene().main.owner, Owner::Solver);
    EXPECT_EQ(scene().second.owner, Owner::Player);
}

TEST_F(ReadingARoute, AnUnwinnableLevelListsItsNearestMissAndWhatWouldWinIt) {
    solveText("{\"*.....$\"}\n3\n9\n");
    EXPECT_THAT(rowsOf("Route"), ElementsAre("Right 1, 3 times, to D1", "Wait 6 s"));
    EXPECT_THAT(shown(), HasSubstr("The nearest that one can get to the flag is D1."));
    push("Show the route with E = 6");
    EXPECT_THAT(rowsOf("Route"), ElementsAre("Right 1, 6 times, to G1", "Wait 3 s"));
    EXPECT_THAT(shown(), HasSubstr("This is the level with E = 6"));
    push("Dismiss");
    EXPECT_THAT(shown(), HasSubstr("Best if E = 6 and T = 9"));
}

TEST_F(ReadingARoute, TheBestRivalIsNotDrawnBesideItself) {
    solveText(fuelForSpeed);
    push("Rivals");
    pick("Rival plans", 0);
    EXPECT_EQ(scene().second.track, nullptr);
    pick("Rival plans", 1);
    EXPECT_NE(scene().second.track, nullptr);
}

TEST_F(ReadingARoute, NoListHasAScrollBarBesideThePanelsOwn) {
    solveText("{\"*1...3....6.....c......k.......z$\"}\n1\n60\n");
    push("Heat map of the best energies");
    int overflows = 0;
    for (const int height : {900, 640, 420}) {
        window().setFixedSize(1024, height);
        for (const char* page : {"Route", "Why", "Rivals"}) {
            push(page);
            const auto barsInSight = [&] {
                return std::ranges::count_if(viewAs<SolveView>().findChildren<QScrollBar*>(), &QWidget::isVisible);
            };
            EXPECT_TRUE(QTest::qWaitFor([&] { return barsInSight() <= 1; })) << page << " at " << height;
            overflows += viewAs<SolveView>().findChild<QScrollArea*>()->verticalScrollBar()->isVisible() ? 1 : 0;
        }
    }
    EXPECT_GT(overflows, 0);
}

TEST_F(ReadingARoute, TheHeatLegendSpeaksOfNumbersOnlyWhileTheyAreDrawn) {
    solveText("{\"*" + std::string(58, '.') + "$\"}\n1000000\n99\n");
    push("Heat map of the best energies");
    board().repaint();
    EXPECT_THAT(shown(), Not(HasSubstr("Numbers are")));
    board().zoomBy(10);
    board().repaint();
    EXPECT_THAT(shown(), HasSubstr("Numbers are gaps below the top."));
}

TEST(Charts, EnergyIsToScaleAndEachAxisHasItsValues) {
    const Level level = *levelFromRows({"*Z.....$"}, 1, 1'000'000'000);
    const Track track(level, solve(level)->route);
    const PlotData data = energyPlotOf({{&track, Owner::Solver}});
    EXPECT_GT(data.y.shareOf(track.end().energy), 0.999);
    EXPECT_THAT(data.x.ticks(), testing::IsSupersetOf({0, 1, 999'999'999, 1'000'000'000}));
    EXPECT_THAT(FoldedAxis({0, 294}, 294).ticks(), ElementsAre(294, 0, 100, 200));
}

QImage imageOf(const Scene& scene, BoardLayout& layout, int side) {
    layout = BoardLayout::fit(QRectF(0, 0, side, side), shapeOf(scene.level));
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Theme::light().surface);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLevel(painter, layout, Theme::light(), scene);
    return image;
}

TEST(LevelPainting, WallsAreOneMassAndALargeFloorHasNoPattern) {
    BoardLayout layout;
    const QImage small = imageOf(Scene(*levelFromRows({"*###", ".##$"}, 1, 1)), layout, 400);
    for (QPoint point = layout.centreOf({0, 1}).toPoint(); point.x() < layout.centreOf({1, 2}).x(); point += {1, 1})
        ASSERT_EQ(small.pixelColor(point), Theme::light().wall);
    const QImage large = imageOf(Scene({{maxSide, maxSide}, Cell{}, Cell{0, 1}, 1, 1}), layout, 700);
    for (QPoint point = layout.centreOf({10, 10}).toPoint(); point.x() < layout.centreOf({90, 90}).x(); point += {1, 1})
        ASSERT_EQ(large.pixelColor(point), Theme::light().tile);
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto brightnessOf = [](const QColor& colour) {
        const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(brightnessOf(one), brightnessOf(other)) / std::min(brightnessOf(one), brightnessOf(other));
}

TEST(LevelPainting, InTheDarkWallsAndChargersStandOutFromTheFloor) {
    const Theme& night = Theme::night();
    EXPECT_GE(contrastOf(night.wall, night.tile), 4.5);
    for (const QColor& charger : {night.weakCharger, night.strongCharger}) {
        EXPECT_GE(contrastOf(charger, night.tile), 4.5);
        EXPECT_GE(contrastOf(charger, night.chargerInk), 4.5);
    }
}

TEST(LevelPainting, TheWayOutAndTheWayHomeOverTheSameGroundLieApart) {
    Scene scene(*levelFromRows({"*$...9"}, 9, 20));
    scene.main =
        Runner::still(std::make_shared<const Track>(scene.level, *parseRoute("R1 R1 R1 R1 R1 W14 L4")), Owner::Player);
    BoardLayout layout;
    const QImage image = imageOf(scene, layout, 640);
    const auto colourAt = [&](qreal cellsDown) {
        return image.pixelColor((layout.centreOf({0, 2}) + QPointF(0.25, cellsDown) * layout.cell).toPoint());
    };
    EXPECT_EQ(colourAt(0.115), Theme::light().accent);
    EXPECT_EQ(colourAt(-0.115), Theme::light().accent);
    EXPECT_EQ(colourAt(0), Theme::light().tile);
}

using ExplainingALevel = CommandLine;

TEST_F(ExplainingALevel, ReportsEachIdeaWithTheBestScoreWithoutIt) {
    const QJsonArray ideas = run("explain --json -", fuelForSpeed).json()["ideas"].toArray();
    ASSERT_EQ(ideas.size(), 1);
    EXPECT_EQ(ideas[0]["idea"], "overcharge");
    EXPECT_EQ(ideas[0]["without"], 127);
    EXPECT_THAT(run("explain -", fuelForSpeed).out, HasSubstr(ideas[0]["text"].toString().toStdString()));
    EXPECT_THAT(run("explain --json -", "{\"*#$\"}\n1\n1\n").out, HasSubstr("\"ideas\":[]"));
}

TEST_F(ExplainingALevel, KeepsTheContestsWordForTheFlag) {
    for (const char* command : {"explain -", "explain --json -"})
        EXPECT_THAT(run(command, "{\"*.#$\"}\n1\n1\n").out,
                    HasSubstr("The nearest that one can get to the target is B1."));
}

TEST_F(ExplainingALevel, AnIdeaCanBeAskedOfTheGenerator) {
    const std::string made = run("generate jump --difficulty expert --idea back-first --seed 2").out;
    EXPECT_EQ(run("generate jump --idea back-first --seed 2").out, made);
    EXPECT_THAT(run("explain --json -", made).out, HasSubstr("\"idea\":\"back-first\""));
    for (const char* wrong : {"--idea luck", "--difficulty hard --idea ladder"}) {
        const Outcome refused = run(QString("generate jump ") + wrong);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, testing::ContainsRegex("ladder, long-way|only an expert level"));
    }
}

} // namespace
} // namespace gridwright::jump
