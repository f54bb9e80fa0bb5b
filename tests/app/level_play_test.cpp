#include "app/common/export/booklet/printable.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/step_list.h"
#include "app/jump/entry.h"
#include "app/jump/play/gauges.h"
#include "app/jump/play/play_view.h"
#include "app/jump/wording.h"
#include "tests/app/fixtures.h"

#include <QSlider>

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;

class PlayingJump : public WindowTest {
protected:
    PlayingJump() { play(samples::entriesIn("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n")[0]); }

    jump::LevelPlayView& view() const { return dynamic_cast<jump::LevelPlayView&>(tab().page().view()); }
    jump::Position position() const { return view().game().now(); }
    std::string route() const { return routeText(view().game().plan().route()); }
    QPoint pointOf(Cell cell) const { return board().boardLayout().centreOf(cell).toPoint(); }
    void hover(Cell cell) const {
        QMouseEvent move(QEvent::MouseMove, pointOf(cell), board().mapToGlobal(pointOf(cell)), {}, {}, {});
        QCoreApplication::sendEvent(&board(), &move);
        settle();
    }
    void turnWheel(int notches) const {
        QWheelEvent turn({}, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&board(), &turn);
        settle();
    }
    std::string preview() const {
        const jump::Prospect shown = view().scene().preview.value();
        return (shown.heading + ": " + shown.lines.first()).toStdString();
    }
    /// Its par is 306, by a stay of five seconds on the 9 where two would pay for the walk.
    void playFuelForSpeed() { playBuiltIn(":/library/campaign.gridwright", 18); }
};

TEST_F(PlayingJump, WinsAtPar) {
    click({0, 1});
    press("Down");
    type("7w");
    press("Up");
    EXPECT_EQ(position(), (jump::Position{{0, 1}, 13, 0}));
    EXPECT_THAT(shown(), HasSubstr("\n★★★\n"));
}

TEST_F(PlayingJump, RefusesAnImpossibleMoveAndLoses) {
    press("Down");
    EXPECT_THAT(shown(), HasSubstr("wall"));
    type("10w");
    EXPECT_THAT(shown(), HasSubstr("this game is lost"));
    EXPECT_THAT(shown(), HasSubstr("☆☆☆"));
}

TEST_F(PlayingJump, ResumesWithItsUndoHistory) {
    press("Right");
    press("Down");
    press("Ctrl+Z");
    restart();
    EXPECT_EQ(position(), (jump::Position{{0, 1}, 1, 9}));
    press("Ctrl+Y");
    EXPECT_EQ(position(), (jump::Position{{1, 1}, 0, 8}));
}

TEST_F(PlayingJump, OnlyTheEndOfALongGameIsDrawnWhileItIsOn) {
    play(samples::entriesIn("{\"*$\"}\n1000\n1000\n")[0]);
    for (int move = 0; move < 301; ++move)
        QTest::keyClick(&board(), move % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
    EXPECT_EQ(view().scene().main.track->moves(), jump::Motion::longestTrail);
    EXPECT_EQ(view().scene().main.track->end(), (jump::Position{{0, 1}, 699, 699}));
    type("699w");
    EXPECT_EQ(view().scene().main.track->moves(), 302);
}

TEST_F(PlayingJump, AnEditedLevelDoesNotInheritTheRecord) {
    while (position().secondsLeft > 0)
        type("h");
    ASSERT_THAT(shown(), HasSubstr("★★☆"));
    press("Ctrl+1");
    fill("Seconds T", "11");
    press("Ctrl+2");
    EXPECT_THAT(shown(), Not(HasSubstr("Best:")));
}

/// Each test takes one level in so many.
constexpr int campaignShares = 12;
class PlayingTheCampaign : public PlayingJump, public testing::WithParamInterface<int> {};

TEST_P(PlayingTheCampaign, HintsReachParOnEveryLevel) {
    const auto entries = samples::entriesOf("resources/library/campaign.gridwright");
    for (int index = GetParam(); index < std::ssize(entries); index += campaignShares) {
        const formats::Entry& entry = entries[index];
        play(entry);
        for (int presses = 0; presses < 100 && position().secondsLeft > 0; ++presses)
            type("h");
        EXPECT_EQ(position(), (jump::Position{*samples::levelOf(entry).target, *entry.statedEnergy, 0}));
        press("Ctrl+W");
    }
}

INSTANTIATE_TEST_SUITE_P(Jump, PlayingTheCampaign, testing::Range(0, campaignShares));

TEST_F(PlayingJump, PointingShowsTheWayAndTheWheelChoosesItsPace) {
    play(samples::entriesIn("{\"*...#\",\"###..\",\"$....\"}\n30\n20\n")[0]);
    hover({2, 3});
    EXPECT_EQ(preview(), "5 jumps, 5 energy: Arrive with 25, and 15 seconds left");
    turnWheel(9);
    EXPECT_EQ(preview(), "2 jumps, 13 energy: Arrive with 17, and 18 seconds left");
    type("c");
    EXPECT_EQ(preview(), "3 jumps, 9 energy: Arrive with 21, and 17 seconds left");
    const auto* gauges = static_cast<jump::Gauges*>(named("Energy and time"));
    EXPECT_EQ(gauges->reading().energyAfter, 21);
    EXPECT_EQ(route(), "");
    click({2, 3});
    EXPECT_EQ(position(), (jump::Position{{2, 3}, 21, 17}));
    press("Ctrl+Z");
    EXPECT_EQ(route(), "");
    hover({1, 0});
    EXPECT_FALSE(view().scene().preview);
    EXPECT_THAT(shown(), HasSubstr("Unaided"));
}

TEST_F(PlayingJump, TheKeysAloneReachParByPlanning) {
    playFuelForSpeed();
    press("Right");
    type("5+");
    for (int cell = 0; cell < 13; ++cell)
        press("Shift+Right");
    type("qqqqq");
    press("Return");
    type("a");
    press("Down");
    EXPECT_EQ(view().game().score(), 306);
    EXPECT_THAT(shown(), HasSubstr("Unaided.\n★★★\n"));
    EXPECT_THAT(shown(), HasSubstr("Charge more than the trip needs"));
}

TEST_F(PlayingJump, AStayIsDraggedAfterLeavingInOneUndoStepAndTheRouteShowsWhereItFails) {
    playFuelForSpeed();
    click({0, 1});
    type("ww");
    click({0, 13});
    auto* slider = static_cast<QSlider*>(named("Length of the stay"));
    const auto at = [&](double share) { return QPoint(qRound(slider->width() * share), slider->height() / 2); };
    QTest::mousePress(slider, Qt::LeftButton, {}, at(0.17));
    QTest::mouseMove(slider, at(0.6));
    EXPECT_THAT(view().scene().failure.value().heading.toStdString(), HasSubstr("seconds too long"));
    QTest::mouseMove(slider, at(0.11));
    QTest::mouseRelease(slider, Qt::LeftButton, {}, at(0.11));
    settle();
    const jump::Prospect failure = view().scene().failure.value();
    EXPECT_EQ(failure.heading, "5 energy short in all");
    EXPECT_EQ(failure.cells.front(), (Cell{0, 8}));
    EXPECT_THAT(shown(), HasSubstr("Stay longer at B1"));
    restart();
    EXPECT_TRUE(view().game().plan().failingMove());
    press("Ctrl+Z");
    EXPECT_EQ(position(), (jump::Position{{0, 13}, 4, 2}));
}

TEST_F(PlayingJump, ABillionSecondsArePlayedWithoutTheSolver) {
    play(samples::entriesIn("{\"*.Z..$\"}\n2\n1000000000\n")[0]);
    click({0, 2});
    push("All the spare time (A)");
    hover({0, 5});
    turnWheel(2);
    EXPECT_EQ(preview(), "1 jump, 9 energy: Finish with 60,999,999,808");
    click({0, 5});
    EXPECT_EQ(route(), "R1 R1 W999999997 R3");
    EXPECT_THAT(shown(), HasSubstr("Unaided."));
    EXPECT_THAT(shown(), HasSubstr("\n★★★\n"));
}

TEST_F(PlayingJump, AFinishBelowParOffersAnotherTryAndKeepsTheCaptionBack) {
    const char* caption = "Charge more than the trip needs";
    playFuelForSpeed();
    EXPECT_THAT(shown(), Not(HasSubstr(caption)));
    click({0, 1});
    type("a");
    hover({1, 14});
    turnWheel(9);
    click({1, 14});
    EXPECT_THAT(shown(), HasSubstr("\n265 below par\n"));
    EXPECT_THAT(shown(), Not(HasSubstr(caption)));
    EXPECT_EQ(named("Try again")->property("role"), "primary");
    EXPECT_EQ(view().scene().second.track, nullptr);
    EXPECT_THAT(shown(), HasSubstr("2 stars at most for 24 h"));
    const auto places = [&] {
        return std::pair(named("Try again")->mapTo(&window(), QPoint()),
                         named("Show the best route")->mapTo(&window(), QPoint()));
    };
    const auto before = places();
    push("Give me a clue");
    EXPECT_EQ(places(), before);
    EXPECT_THAT(shown(), HasSubstr("Clue: "));
    EXPECT_THAT(shown(), Not(HasSubstr(caption)));
    EXPECT_THAT(shown(), HasSubstr("charge more than the next trip needs"));
    EXPECT_EQ(view().scene().second.track, nullptr);
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("Aided"));
    EXPECT_THAT(shown(), HasSubstr("this level gives 2 stars at most"));
}

TEST_F(PlayingJump, AHintPromisesNoMoreStarsThanALookAtSolveHasLeft) {
    EXPECT_THAT(shown(), HasSubstr("2 stars at most for 24 h"));
    press("Ctrl+3");
    press("Ctrl+2");
    EXPECT_THAT(shown(), HasSubstr("1 star at most for 24 h"));
    EXPECT_THAT(shown(), Not(HasSubstr("2 stars at most for 24 h")));
}

TEST_F(PlayingJump, TheReviewBlamesTheDecisionAndPutsTheCostliestFirst) {
    play(samples::entriesIn("{\"*.1...$\"}\n9\n16\n")[0]);
    press("Right");
    type("w");
    press("Right");
    type("4w");
    click({0, 6});
    push("Wait it out here");
    type("b");
    const auto* decisions = static_cast<StepList*>(named("What it cost you"));
    ASSERT_EQ(decisions->rowCount(), 2);
    EXPECT_EQ(decisions->topLevelItem(0)->text(0), "At C1, you left 5 seconds early");
    EXPECT_EQ(decisions->topLevelItem(1)->text(0), "You idled for 1 second");
    EXPECT_EQ(view().scene().second.owner, Owner::Solver);
    EXPECT_THAT(shown(), Not(HasSubstr("Perfect")));
    EXPECT_THAT(shown(), Not(HasSubstr("Charging at")));
    EXPECT_FALSE(named("Try again")->visibleRegion().isEmpty());
    push("Back to my plan");
    EXPECT_THAT(shown(), HasSubstr("Charging at +1, on C1"));
    EXPECT_TRUE(named("Your plan")->isVisible());
    EXPECT_EQ(view().scene().second.track, nullptr);
}

TEST_F(PlayingJump, TheReviewNamesASlowTripBesideItsStayAndStressesThatStage) {
    play(samples::entriesIn("{\"*9..Z$\"}\n1\n12\n")[0]);
    press("Right");
    type("2w");
    for (int step = 0; step < 3; ++step)
        press("Right");
    type("5w");
    press("Right");
    type("b");
    EXPECT_EQ(static_cast<StepList*>(named("What it cost you"))->topLevelItem(0)->text(0),
              "You were slow to E1, and left B1 late");
    EXPECT_EQ(view().scene().main.stressed, std::pair(1, 5));
    EXPECT_EQ(view().scene().second.stressed, std::pair(1, 3));
}

TEST_F(PlayingJump, AClueNamesAnIdeaOnlyIfTheRouteLacksIt) {
    playFuelForSpeed();
    click({0, 1});
    type("ww");
    hover({0, 14});
    turnWheel(1);
    click({0, 14});
    type("a");
    click({1, 14});
    type("h");
    EXPECT_THAT(shown(), HasSubstr("charge more than the next trip needs"));
    click({0, 1});
    type("++");
    hover({0, 5});
    turnWheel(4);
    ASSERT_GT(view().game().score(), 0);
    EXPECT_THAT(shown(), HasSubstr("Look again at your stay on B1, and your pace from there to O1"));
}

TEST_F(PlayingJump, HelpIsResumedWithItsGameButNeverComesOnInAnother) {
    pick("More help", "Ghost of the best route");
    pick("More help", "Coach");
    press("Right");
    restart();
    EXPECT_NE(view().scene().second.track, nullptr);
    EXPECT_THAT(shown(), HasSubstr("On course"));
    play(samples::entriesIn("{\"*2$\"}\n2\n6\n")[0]);
    click({0, 2});
    push("Wait it out here");
    push("Try again");
    EXPECT_EQ(view().scene().second.track, nullptr);
    click({0, 1});
    type("a");
    click({0, 2});
    EXPECT_THAT(shown(), HasSubstr("\n★★★\n"));
}

TEST_F(PlayingJump, AWayStaysInViewWhileItIsChargedFor) {
    playFuelForSpeed();
    press("Right");
    for (int cell = 0; cell < 12; ++cell)
        press("Shift+Right");
    EXPECT_EQ(preview(), "12 jumps, 12 energy: 12 energy short");
    type("q ");
    EXPECT_EQ(preview(), "11 jumps, 14 energy: 5 energy short");
    type("+");
    press("Return");
    EXPECT_EQ(position(), (jump::Position{{0, 13}, 4, 2}));
}

TEST_F(PlayingJump, AWayFromAStayWithTheSpareTimeSaysWhatItTakesFromIt) {
    play(samples::entriesIn("{\"*9....$\"}\n1\n6\n")[0]);
    click({0, 1});
    type("a");
    hover({0, 6});
    // Five steps would leave no time to charge, and four jumps leave a second.
    EXPECT_EQ(preview(), "4 jumps, 7 energy: Finish with 2");
    EXPECT_EQ(view().scene().preview->lines.last(), "Takes 4 s from the stay at B1, worth 36");
    click({0, 6});
    type("a");
    EXPECT_EQ(view().game().score(), 2);
    EXPECT_EQ(view().game().plan().spareLeg(), nullptr);
}

TEST_F(PlayingJump, AWayThatEndsTooLateForTheFlagSaysSo) {
    play(samples::entriesIn("{\"$*..\"}\n20\n2\n")[0]);
    hover({0, 3});
    EXPECT_THAT(view().scene().preview->lines, testing::ElementsAre("Arrive with 16, and 1 second left"));
    turnWheel(-1);
    EXPECT_EQ(view().scene().preview->lines.last(), "Too late for the flag, 1 jump away");
}

TEST_F(PlayingJump, AFinishedPlanIsReplannedFromAnyPartOfIt) {
    play(samples::entriesIn("{\"*2..$\",\".9...\"}\n1\n9\n")[0]);
    click({0, 1});
    type("a");
    click({0, 4});
    click({0, 2});
    push("Replan from here");
    EXPECT_EQ(route(), "R1 W8");
    press("Ctrl+Z");
    EXPECT_EQ(view().game().score(), 7);
}

TEST_F(PlayingJump, ACampaignLevelThatComesWithoutItsCaptionIsToldByItsIdea) {
    play(samples::entriesIn("{\"*9............Z\",\"##############$\"}\n1\n16\n")[0]);
    type("16wb");
    EXPECT_THAT(shown(), HasSubstr("Charge more on the +9 at B1"));
}

TEST_F(PlayingJump, TheCoachTheHelpAndTheBookletTellTheSameRules) {
    EXPECT_THAT(shown(), HasSubstr(jump::Wording::rulesInBrief().toStdString()));
    const GameInfo game = jump::infoOf(std::type_identity<jump::Level>());
    EXPECT_EQ(jump::primerOf(view().game().level()).rules, game.rulesInBrief + ' ' + game.moreRules);
    EXPECT_EQ(game.rulesInBrief, jump::Wording::rulesInBrief());
}

TEST_F(PlayingJump, NoClockIsInSight) {
    for (const GameClock* clock : view().findChildren<GameClock*>())
        EXPECT_FALSE(clock->isVisible());
    type("p");
    press("Right");
    EXPECT_EQ(route(), "R1");
}

} // namespace
} // namespace gridwright
