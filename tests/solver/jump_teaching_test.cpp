#include "gridwright/unstable/jump_teaching.h"
#include "solver/core/cells.h"
#include "tests/support/jump_reference.h"

#include <gmock/gmock.h>

namespace gridwright::jump {
namespace {

TEST(Teaching, TheBestEntranceIsTheReferencesEntry) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const Level level = reference::randomLevel(random);
        const auto rows = reference::energiesOver(level, 8);
        for (int second = 1; second < sizeOf(rows); ++second)
            for (const Cell cell : cellsOf(level.tiles)) {
                if (level.tiles[cell] == wall) continue;
                const std::vector<Entrance> ways = entrancesTo(level, rows[second - 1], cell);
                ASSERT_EQ(ways.empty() ? -1 : std::max<std::int64_t>(-1, ways[0].after), rows[second][cell]);
            }
    }
}

TEST(Teaching, ARowTakesAWaitAndEveryJumpOfEachOpenCell) {
    EXPECT_EQ(stepsForARow(*levelFromRows({"*.#$"}, 1, 1)), 3 + 2);
    EXPECT_EQ(stepsForARow({{25, 25}, {}, {}, 0, 1}), 625 * 49);
}

TEST(Teaching, EachSecondMovedFromTheLongStayLosesTheDifferenceInPower) {
    Random random(2);
    int trades = 0;
    for (int round = 0; round < 1500; ++round) {
        const Level level = reference::randomLevel(random);
        const Solution best = solve(level).value();
        const auto trade = Trade::on(level, best.route);
        if (!trade) continue;
        ++trades;
        const int difference = level.tiles[trade->longStay()] - level.tiles[trade->other()];
        ASSERT_EQ(trade->routeWith(trade->secondsOnOther()), best.route);
        for (std::int64_t seconds = 0; seconds <= trade->seconds(); ++seconds) {
            const auto score = reference::scoreOfRoute(level, trade->routeWith(seconds));
            ASSERT_TRUE(!score || *score == best.energy - (seconds - trade->secondsOnOther()) * difference);
            ASSERT_LE(score.value_or(-1), best.energy);
        }
    }
    EXPECT_GT(trades, 50);
}

TEST(Teaching, TheArrivalsThatAreKeptGiveACellsBestEnergyAtEverySecond) {
    Random random(3);
    int dominated = 0;
    for (int round = 0; round < 200; ++round) {
        const Level level = reference::randomLevel(random, 5, 20);
        const std::vector<Arrival> arrivals = arrivalsAt(level, *level.target, 10'000).value();
        const auto rows = reference::energiesOver(level, level.seconds);
        for (int second = 0; second < sizeOf(rows); ++second) {
            std::int64_t best = -1;
            for (const Arrival& arrival : arrivals)
                if (!arrival.beatenBy && arrival.second <= second) best = std::max(best, arrival.energyAt(second));
            ASSERT_EQ(best, rows[second][*level.target]);
        }
        for (const Arrival& arrival : arrivals) {
            Level until = level;
            until.seconds = arrival.second;
            ASSERT_EQ(reference::scoreOfRoute(until, arrival.route), arrival.energy);
            if (const auto index = &arrival - arrivals.data(); arrival.beatenBy && *arrival.beatenBy < index) {
                ASSERT_GT(arrivals[*arrival.beatenBy].beatenBy.value_or(sizeOf(arrivals)), index);
            }
            dominated += arrival.beatenBy ? 1 : 0;
        }
    }
    EXPECT_GT(dominated, 100);
}

} // namespace
} // namespace gridwright::jump
