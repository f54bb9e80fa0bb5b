#include "gridwright/unstable/jump_planning.h"
#include "solver/core/cells.h"
#include "solver/jump/terrain.h"
#include "tests/support/jump_reference.h"

#include <gmock/gmock.h>

namespace gridwright::jump {
namespace {

using Kind = Decision::Kind;

TEST(Ways, EachPaceGivesTheCheapestWayInThatManyJumps) {
    Random random(3);
    int ways = 0;
    for (int round = 0; round < 300; ++round) {
        const Level level = reference::randomLevel(random, 8);
        Level bare = level;
        bare.tiles = withoutChargers(level.tiles);
        bare.energy = 1000;
        const auto energies = reference::energiesOver(bare, level.tiles.size());
        const auto paces = pacesBetween(level, *level.start, *level.target);
        ASSERT_EQ(paces.has_value(), energies.back()[*level.target] >= 0);
        if (!paces) continue;
        EXPECT_EQ(energies[paces->quickest - 1][*level.target], -1);
        EXPECT_EQ(energies[paces->cheapest][*level.target], energies.back()[*level.target]);
        for (int jumps = paces->quickest; jumps <= paces->cheapest; ++jumps, ++ways) {
            const Route way = wayBetween(level, *level.start, *level.target, jumps).value();
            bare.seconds = jumps;
            EXPECT_EQ(sizeOf(way), jumps);
            EXPECT_EQ(std::ranges::count(way, Action::Wait, &Move::action), 0);
            EXPECT_EQ(reference::scoreOfRoute(bare, way), energies[jumps][*level.target]);
        }
    }
    EXPECT_GT(ways, 400);
}

TEST(Ways, AStayThatMayBeLengthenedIsWorthTheBestOfAllItsLengths) {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        const Level level = reference::randomLevel(random, 6, 16);
        const auto walk = walkingDistances(Terrain(level.tiles), level.tiles.indexOf(*level.target));
        const Cell charger = random.pick(cellsOf(level.tiles));
        const int power = level.tiles[charger];
        if (power <= 0 || walk[level.tiles.indexOf(charger)] == unreachable) continue;
        const auto bestAfter = [&](std::int64_t added) {
            Level later = level;
            later.energy += power * added;
            later.seconds -= added;
            return reference::bestScore(later);
        };
        std::int64_t best = -1;
        for (std::int64_t added = 0; added <= level.seconds; ++added)
            best = std::max(best, bestAfter(added));
        const Continuation found = bestWithLongerStay(level, startOf(level), power).value();
        EXPECT_EQ(found.solution.energy, best);
        EXPECT_EQ(bestAfter(found.addedSeconds), best);
    }
}

TEST(Hindsight, TheLossesAddUpAndTheCostliestComesFirst) {
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        const Level level = reference::randomLevel(random, 6, 20);
        Route route;
        Position now = startOf(level);
        while (now.secondsLeft > 0) {
            std::vector<Move> moves = legalJumps(level, now);
            moves.insert(moves.end(), 2, {Action::Wait, 1});
            const Route best = solveFrom(level, now)->route;
            route.push_back(best.empty() || random.percent(25) ? random.pick(moves) : best[0]);
            now = after(level, now, route.back());
        }
        const Hindsight hindsight = hindsightOn(level, route).value();
        std::int64_t lost = 0;
        for (const Decision& decision : hindsight.decisions) {
            lost += decision.loss;
            EXPECT_EQ(decision.kind == Kind::WrongStop, decision.made.nextStop != decision.better.nextStop);
        }
        EXPECT_EQ(lost, reference::bestScore(level) - reference::scoreOfRoute(level, route).value_or(-1));
        EXPECT_TRUE(std::ranges::is_sorted(hindsight.decisions, std::greater{}, &Decision::loss));
        EXPECT_EQ(reference::scoreOfRoute(level, hindsight.best).value_or(-1), hindsight.par);
    }
}

TEST(Hindsight, OfTwoBestRoutesItGivesTheOneThatThePlayerBegan) {
    const Level level = *levelFromRows({"*5", "5$"}, 1, 6);
    EXPECT_EQ(routeText(hindsightOn(level, *parseRoute("R1 W1 D1 W3"))->best), "R1 W4 D1");
    EXPECT_EQ(routeText(hindsightOn(level, *parseRoute("D1 W1 R1 W3"))->best), "D1 W4 R1");
}

TEST(Hindsight, BlamesTheDecisionAndNotTheJumpsAfterIt) {
    const auto onlyFault = [](const std::vector<std::string>& rows, int energy, int seconds, const char* route) {
        const Hindsight hindsight = hindsightOn(*levelFromRows(rows, energy, seconds), *parseRoute(route)).value();
        EXPECT_EQ(hindsight.decisions.size(), 1U) << route;
        return hindsight.decisions.at(0);
    };
    const Decision early = onlyFault({"*.2...$"}, 2, 12, "R1 R1 W4 R1 R1 R1 R1 W2");
    EXPECT_EQ(early.kind, Kind::LeftEarly);
    EXPECT_EQ(early.made.from, (Cell{0, 2}));
    EXPECT_EQ(early.loss, 4);
    EXPECT_EQ(early.second, 2);
    EXPECT_EQ(onlyFault({"*1.9$"}, 1, 9, "R1 W4 R1 R1 W1 R1").kind, Kind::StayedLong);
    EXPECT_EQ(onlyFault({"*2$9"}, 1, 9, "R1 W7 R1").kind, Kind::WrongStop);
    EXPECT_EQ(onlyFault({"*2$9"}, 1, 9, "R1 W5 R1 W2").kind, Kind::WrongStop);
    // The stop costs 7 of 35, and takes the blame for the 24 that leaving early costs after it.
    const Decision stop = onlyFault({"4*5", "#$#"}, 3, 10, "L1 W1 R1 D1 W6");
    EXPECT_EQ(stop.loss, 31);
    EXPECT_EQ(stop.lostAfterwards, 24);
    EXPECT_EQ(onlyFault({"*9$"}, 1, 9, "W2 R1 W5 R1").kind, Kind::Idled);
    EXPECT_EQ(onlyFault({"*.9$"}, 9, 9, "R1 R1 W6 R1").kind, Kind::TooSlow);
    EXPECT_EQ(onlyFault({"*9.$"}, 1, 9, "R1 W6 R1 R1").kind, Kind::TooSlow);
    EXPECT_EQ(onlyFault({"*.$"}, 9, 2, "R2 W1").kind, Kind::TooQuick);
    EXPECT_EQ(onlyFault({"*...$"}, 20, 2, "R1 R3").kind, Kind::DearWay);
    EXPECT_EQ(onlyFault({"*.$"}, 9, 2, "R1 W1").kind, Kind::MissedTarget);
}

} // namespace
} // namespace gridwright::jump
