#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "tests/support/jump_reference.h"

#include <gtest/gtest.h>

namespace gridwright::jump {
namespace {

std::int64_t scoreWith(Level level, std::int64_t energy, std::int64_t seconds) {
    level.energy = energy;
    level.seconds = seconds;
    return reference::bestScore(level);
}

TEST(JumpAnalysis, HeatMapsAndTheCurveOverTimeAgreeWithTheReference) {
    Random random(3);
    for (int i = 0; i < 400; ++i) {
        const Level level = reference::randomLevel(random);
        const Wavefront wavefront = Wavefront::of(level).value();
        const std::vector<Stretch> history = wavefront.historyOf(*level.target);
        const auto expected = reference::energiesOver(level, 80);
        for (int second = 0; second < sizeOf(expected); ++second) {
            ASSERT_EQ(wavefront.at(second), expected[second]) << "level " << i << ", second " << second;
            ASSERT_EQ(energyAt(history, second), expected[second][*level.target]) << "level " << i;
        }
    }
}

TEST(JumpAnalysis, TheHeatMapIsExactAfterABillionSeconds) {
    Random random(4);
    for (int i = 0; i < 200; ++i) {
        Level level = reference::randomLevel(random);
        level.seconds = 1'000'000'000;
        ASSERT_EQ(Wavefront::of(level)->at(level.seconds)[*level.target], solve(level)->energy) << "level " << i;
    }
}

TEST(JumpAnalysis, RivalsAgreeWithTheReferenceAndEarnTheirScores) {
    Random random(5);
    for (int i = 0; i < 600; ++i) {
        const Level level = reference::randomLevel(random, 6, 25);
        const std::vector<Rival> rivals = rivalsOf(level).value();
        ASSERT_EQ(sizeOf(rivals), std::ranges::count_if(level.tiles, [](Tile tile) { return tile > 0; }));
        ASSERT_TRUE(std::ranges::is_sorted(rivals, std::greater(), &Rival::score));
        for (const Rival& rival : rivals) {
            ASSERT_EQ(rival.score, reference::rivalScore(level, rival.charger)) << "level " << i;
            ASSERT_EQ(reference::scoreOfRoute(level, routeOf(level, rival).value()).value_or(-1), rival.score)
                << "level " << i;
        }
    }
}

TEST(JumpAnalysis, TheCurveOverEnergyAgreesWithTheReferenceAndMarksTheFirstWin) {
    Random random(6);
    for (int i = 0; i < 200; ++i) {
        const Level level = reference::randomLevel(random, 6, 15);
        const std::vector<EnergyPoint> points = scoreByEnergy(level).value();
        ASSERT_EQ(points.empty(), scoreWith(level, 100'000, level.seconds) < 0) << "level " << i;
        for (int at = 0; at < sizeOf(points); ++at) {
            ASSERT_EQ(points[at].score, scoreWith(level, points[at].energy, level.seconds)) << "level " << i;
            const bool firstWin = at > 0 && points[at - 1].score < 0 && points[at].score >= 0;
            ASSERT_TRUE(!firstWin || points[at].energy == points[at - 1].energy + 1) << "level " << i;
        }
    }
}

TEST(JumpAnalysis, ALostLevelsThresholdsAreTheLeastThatWin) {
    Random random(7);
    std::set<Diagnosis::Cause> causes;
    for (int i = 0; i < 1500; ++i) {
        const Level level = reference::randomLevel(random, 7, 8);
        if (reference::bestScore(level) >= 0) continue;
        const Diagnosis found = diagnose(level, Wavefront::of(level).value()).value();
        causes.insert(found.cause);
        ASSERT_EQ(found.cause == Diagnosis::Cause::WalledOff, scoreWith(level, 100'000, 50) < 0) << "level " << i;
        ASSERT_EQ(found.leastEnergy.has_value(), scoreWith(level, 100'000, level.seconds) >= 0) << "level " << i;
        ASSERT_EQ(found.leastSeconds.has_value(), scoreWith(level, level.energy, 150) >= 0) << "level " << i;
        if (const auto energy = found.leastEnergy) {
            ASSERT_GE(scoreWith(level, *energy, level.seconds), 0);
            ASSERT_EQ(scoreWith(level, *energy - 1, level.seconds), -1);
        }
        if (const auto seconds = found.leastSeconds) {
            ASSERT_GE(scoreWith(level, level.energy, *seconds), 0);
            ASSERT_EQ(scoreWith(level, level.energy, *seconds - 1), -1);
        }
    }
    EXPECT_EQ(causes.size(), 4U);
}

TEST(JumpAnalysis, TheLossesOfAnyGameSumToParLessItsScore) {
    Random random(8);
    for (int i = 0; i < 400; ++i) {
        const Level level = reference::randomLevel(random, 4, 12);
        Route route;
        for (Position at = startOf(level); at.secondsLeft > 0; at = after(level, at, route.back())) {
            std::vector<Move> moves = legalJumps(level, at);
            moves.push_back({Action::Wait, 1});
            route.push_back(random.pick(moves));
        }
        const Review found = review(level, route).value();
        std::int64_t losses = 0;
        for (int move = 0; move < found.legalMoves(); ++move) {
            ASSERT_GE(found.lossOf(move), 0);
            losses += found.lossOf(move);
        }
        ASSERT_EQ(losses, reference::bestScore(level) - reference::scoreOfRoute(level, route).value_or(-1));
    }
}

TEST(JumpAnalysis, TheHarmlessWaitIsTheLongestThatKeepsTheOptimum) {
    Random random(9);
    for (int i = 0; i < 300; ++i) {
        Level level = reference::randomLevel(random, 5, 20);
        const std::int64_t par = reference::bestScore(level);
        if (par < 0) continue;
        const std::int64_t wait = longestHarmlessWait(level, startOf(level)).value();
        ASSERT_EQ(scoreWith(level, level.energy, level.seconds - wait), par);
        ASSERT_LT(scoreWith(level, level.energy, level.seconds - wait - 1), par);
    }
}

TEST(JumpAnalysis, PhasesNameTheStagesOfARoute) {
    const Level level = *levelFromRows({"*1.....9..$"}, 1, 30);
    std::vector<Phase::Kind> kinds;
    for (const Phase& phase : phasesOf(level, solve(level)->route))
        kinds.push_back(phase.kind);
    using enum Phase::Kind;
    EXPECT_EQ(kinds, (std::vector{Approach, TopUp, Travel, LongCharge, RunHome}));
    EXPECT_EQ(cheapestJump(61), 8);
}

TEST(JumpAnalysis, ReadsRoutesAsPeopleTypeThem) {
    const Route route{{Action::Right, 1}, {Action::Down, 2}, {Action::Wait, 7}};
    EXPECT_EQ(routeText(route), "R1 D2 W7");
    for (const char* text : {"R1 D2 W7", "r1,d2,w7\r\n", "right 1, down 2, wait 7",
                             R"([{"jump":"right","cells":1},{"jump":"down","cells":2},{"wait":7}])"})
        EXPECT_EQ(*parseRoute(text), route) << text;
    EXPECT_FALSE(parseRoute("R1 X2"));
    EXPECT_FALSE(parseRoute("W99999999999999999999999"));
}

} // namespace
} // namespace gridwright::jump
