#include "app/jump/play/plan_wording.h"
#include "app/jump/play/planner.h"
#include "solver/core/cells.h"
#include "tests/support/jump_reference.h"

#include <QJsonDocument>
#include <gmock/gmock.h>

namespace gridwright::jump {
namespace {

using testing::ElementsAre;

class Planning : public testing::Test {
protected:
    void play(const char* moves) {
        const Result<Route> route = parseRoute(moves);
        for (const Move& move : *route)
            planner.play(move);
    }
    std::string route() const { return routeText(game.plan().route()); }
    std::vector<std::string> legs() const {
        std::vector<std::string> names;
        for (const Leg& leg : game.plan().legs())
            names.push_back(PlanWording::nameOf(leg).toStdString());
        return names;
    }

    Game game{*levelFromRows({"*2....9..$"}, 1, 20)};
    Planner planner{game};
};

TEST_F(Planning, RepeatedMovesAreOneLegAndAChargerThatWasPassedCanStillBeStayedOn) {
    play("R1 W1 W2 R1 R1 R1 R1 R1 R1");
    EXPECT_THAT(legs(), ElementsAre("Go to B1 in 1 step", "Charge 3 s at B1", "Go to G1 in 5 steps", "No stay at G1",
                                    "Go to H1 in 1 step"));
    planner.lengthenStay(4);
    EXPECT_EQ(route(), "R1 W3 R1 R1 R1 R1 R1 W4 R1");
}

TEST_F(Planning, TheSpareStayGivesWayToEverythingElse) {
    play("R1 W3 R1 R1 R1 R1 R1");
    planner.toggleSpareTime();
    EXPECT_FALSE(game.isOver());
    planner.goTo({0, 9});
    EXPECT_EQ(game.score(), 1 + 9 * 8 - 3);
    planner.selectLegOn({0, 1});
    planner.lengthenStay(2);
    planner.quicken(1);
    planner.quicken(1);
    EXPECT_EQ(game.score(), 1 + 9 * 8 - 3);
    EXPECT_THAT(legs(), testing::Contains("Go to G1 in 3 jumps"));
}

TEST_F(Planning, AStayThatLosesTheSpareTimeKeepsWhatTheTripNeeds) {
    play("R1");
    planner.toggleSpareTime();
    planner.goTo({0, 6});
    planner.toggleSpareTime();
    EXPECT_EQ(route(), "R1 W3 R1 R1 R1 R1 R1 W11");
}

TEST_F(Planning, AWaitOnTheFlagFollowsAChangeBeforeIt) {
    play("R1 W3 R1 R1 R1 R1 R1 W1 R1 R1 R1 W7");
    planner.lengthenStay(2);
    EXPECT_EQ(route(), "R1 W3 R1 R1 R1 R1 R1 W3 R1 R1 R1 W5");
    EXPECT_TRUE(game.isOver());
}

TEST_F(Planning, AWayThatCannotBePaidForIsTakenOnlyIfAStayCouldMendIt) {
    Game bare(*levelFromRows({"*...$"}, 2, 9));
    Planner(bare).goTo({0, 4});
    EXPECT_EQ(bare.turns(), 0);
    planner.goTo({0, 6});
    EXPECT_EQ(game.plan().energyLacking(), 5);
    EXPECT_EQ(planner.selectedLeg()->to.cell, (Cell{0, 1}));
    planner.lengthenStay(3);
    EXPECT_EQ(game.now(), (Position{{0, 6}, 1, 11}));
}

TEST(Plans, WhateverIsDoneToOneItKeepsTheRulesAndComesBackFromItsFile) {
    Random random(8);
    int finishes = 0;
    for (int round = 0; round < 150; ++round) {
        const Level level = reference::randomLevel(random, 6, 25);
        Game game(level);
        Planner planner(game);
        std::vector<Route> turns{{}};
        for (int action = 0; action < 30; ++action) {
            const int before = game.turns();
            switch (random.below(7)) {
            case 0: planner.goTo(*level.target); break;
            case 1: planner.goTo(random.pick(cellsOf(level.tiles))); break;
            case 2: planner.play({static_cast<Action>(random.below(5)), 1}); break;
            case 3: planner.lengthenStay(random.between(-3, 3)); break;
            case 4: planner.toggleSpareTime(); break;
            case 5: planner.quicken(random.between(-2, 2)); break;
            default: planner.select(random.below(6)); break;
            }
            if (game.turns() > before) turns.push_back(game.plan().moves());
            const Route route = game.plan().route();
            ASSERT_EQ(replay(level, startOf(level), route).size(), route.size() + 1);
            ASSERT_LE(std::ranges::count(game.plan().moves(), allSpareTime), 1);
            if (game.score() < 0) continue;
            ++finishes;
            ASSERT_EQ(reference::scoreOfRoute(level, route), game.score());
        }
        const Game loaded = Game::fromJson(level, game.toJson()).value();
        for (int turn = 0; turn < sizeOf(turns); ++turn)
            ASSERT_EQ(loaded.planAfter(turn).moves(), turns[turn]);
    }
    EXPECT_GT(finishes, 200);
}

TEST(Plans, AStoredGameThatCannotBeIsRefused) {
    const Level level = *levelFromRows({"*2#$"}, 5, 9);
    for (const char* json :
         {R"({"turns":[{"kept":0,"then":"R2"}]})", R"({"turns":[{"kept":1,"then":"R1"}]})",
          R"({"turns":[{"kept":0,"then":"R1","spare":2}]})", R"({"turns":[],"at":1})",
          R"({"turns":[{"kept":0,"then":"R1","spare":1},{"kept":2,"then":"","spare":0}]})", R"({"route":"R1 W9"})"})
        EXPECT_FALSE(Game::fromJson(level, QJsonDocument::fromJson(json).object())) << json;
}

} // namespace
} // namespace gridwright::jump
