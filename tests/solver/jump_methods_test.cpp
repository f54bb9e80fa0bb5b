#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_ideas.h"
#include "gridwright/unstable/jump_judging.h"
#include "solver/core/cells.h"
#include "solver/jump/analysis/outlook.h"
#include "solver/jump/contest/table.h"
#include "solver/jump/floor.h"
#include "solver/jump/search.h"
#include "tests/support/idea_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"
#include "tests/support/slow_levels.h"

#include <gmock/gmock.h>

namespace gridwright::jump {
namespace {

using samples::described;

Searched searched(const Level& level, Method method = Method::Either) {
    return searchRoute(level.tiles, startOf(level), *level.target, {}, method).value();
}

Level slowSample(const std::string& name) {
    return samples::levelOf(samples::entriesOf("tests/samples/slow/" + name + ".gridwright").at(0));
}

/// Rising chargers on each kind of ground in turn.
Level rampedLevel(int round, int longestSide, std::int64_t mostSeconds, Random& random) {
    slow::Design design = slow::randomDesign(random.between(3, longestSide), random);
    design.ground = allGrounds.at(round % allGrounds.size());
    design.seconds = 1 + (design.seconds - 1) % mostSeconds;
    return slow::levelOf(design);
}

void expectEveryMethodToScore(const Level& level, std::int64_t score) {
    for (const Method method : {Method::Either, Method::Labels, Method::Sweep}) {
        const Solution solution = searched(level, method).solution;
        ASSERT_EQ(solution.energy, score) << "method " << static_cast<int>(method) << ": " << described(level);
        ASSERT_EQ(reference::scoreOfRoute(level, solution.route).value_or(-1), score) << described(level);
    }
}

TEST(JumpMethods, AgreeWithTheReferenceOnRisingChargersOnEveryGround) {
    Random random(1);
    int handedOver = 0;
    for (int round = 0; round < 600; ++round) {
        const Level level = rampedLevel(round, round % 5 == 0 ? 25 : 10, 300, random);
        ASSERT_NO_FATAL_FAILURE(expectEveryMethodToScore(level, reference::bestScore(level)));
        const Searched either = searched(level);
        handedOver += either.labels > 0 && either.sweptCells > 0 ? 1 : 0;
    }
    EXPECT_GT(handedOver, 10);
}

TEST(JumpMethods, AgreeWithTheReferenceOnRandomLevels) {
    Random random(2);
    for (int round = 0; round < 1500; ++round) {
        const Level level = reference::randomLevel(random, round % 10 == 0 ? 24 : 7, round % 7 == 0 ? 200 : 30);
        ASSERT_NO_FATAL_FAILURE(expectEveryMethodToScore(level, reference::bestScore(level)));
    }
}

TEST(JumpMethods, AgreeWithEachOtherAndTheWavefrontInLongGames) {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        Level level = rampedLevel(round, 14, 100, random);
        level.seconds <<= random.between(2, 32);
        const Wavefront wavefront = Wavefront::of(level).value();
        ASSERT_NO_FATAL_FAILURE(expectEveryMethodToScore(level, wavefront.at(level.seconds)[*level.target]));
    }
}

TEST(JumpMethods, AgreeOnEveryFamilyOfTheJudge) {
    for (int index = 0; index < contestCases; ++index) {
        const ContestCase test = contestCase(5, index).value();
        const Table table(test.level);
        ASSERT_EQ(table.scoreFrom(table.firstRow()), test.answer) << described(test.level);
        ASSERT_NO_FATAL_FAILURE(expectEveryMethodToScore(test.level, test.answer));
        // The reference plays every second, so a long game is cut to where the latest arrival has just come.
        Level shorter = test.level;
        shorter.seconds = std::min<std::int64_t>(shorter.seconds, test.family == Family::Heavy ? 100 : 1400);
        ASSERT_NO_FATAL_FAILURE(expectEveryMethodToScore(shorter, reference::bestScore(shorter)));
    }
}

TEST(JumpMethods, TheSweepHoldsTheDearestAndTheLongestOfTheLargestGrid) {
    Random random(4);
    Level level{groundOf(Ground::Serpentine, maxSide, maxSide, random), Cell{}, Cell{98, 0}, maxAmount, 99};
    // Fifty rows in one jump each, and the forty-nine turns between them.
    EXPECT_EQ(searched(level, Method::Sweep).solution.energy, maxAmount - 50 * 99 * 99 - 49 * 4);
    level.tiles[1] = 1;
    level.tiles[Cell{98, 1}] = maxPower;
    level.energy = 1;
    level.seconds = maxAmount;
    EXPECT_EQ(searched(level, Method::Sweep).solution.energy, searched(level, Method::Labels).solution.energy);
}

TEST(JumpMethods, LevelsThatDefeatTheLabelsAreHandedOverEarly) {
    for (const auto& [name, score] :
         {std::pair{"jump25-slow", 12'665}, {"jump100-ladder", 220'374}, {"jump100-spiral", 1'000'503'528}}) {
        const Level level = slowSample(name);
        const Searched found = searched(level);
        EXPECT_EQ(found.solution.energy, score);
        EXPECT_EQ(reference::scoreOfRoute(level, found.solution.route), score);
        EXPECT_LT(10 * found.labels, found.sweptCells) << name;
    }
}

TEST(JumpMethods, ABurstOfLabelsThatDiesOutWithTheStartingEnergyIsNotHandedOver) {
    std::vector<std::string> rows(21, std::string(25, '.'));
    for (int row = 1; row < 21; row += 2)
        rows[row] = row % 4 == 1 ? std::string(24, '#') + '.' : '.' + std::string(24, '#');
    rows[0].replace(0, 2, "$2");
    rows[8][12] = '*';
    rows[20][24] = 'X';
    const Level level = *levelFromRows(rows, 118, 1'000'000);
    const Searched searched = *searchRoute(level.tiles, startOf(level), *level.target, {});
    EXPECT_GT(searched.labels, 2000U);
    EXPECT_EQ(searched.sweptCells, 0U);
}

TEST(JumpMethods, NoLevelThatAClimbFindsPassesTheStatedWorstCase) {
    const auto shareOfTheLimit = [](const Level& level) {
        const auto cells = static_cast<std::int64_t>(cellsByWalk(level.tiles, *level.start).size());
        return static_cast<double>(searched(level, Method::Sweep).sweptCells) /
               static_cast<double>(cells * std::min(level.seconds, 4 * cells));
    };
    const slow::Found worst = slow::climb(13, 500, 1, shareOfTheLimit).front();
    EXPECT_LE(worst.cost, 1) << described(worst.level);
    EXPECT_GT(worst.cost, 0.5);
}

TEST(JumpMethods, TheLastStopIsMadeWithinThreeSecondsACell) {
    const Level level = *levelFromRows({"1...*...Z$"}, 3, 100);
    const Terrain terrain(level.tiles);
    const Floor floor(terrain, 4);
    EXPECT_EQ(floor.lastStopBy(3), 0);
    EXPECT_EQ(floor.lastStopBy(4), 4);
    const Level starved = *levelFromRows({"1..*....Z$"}, 3, 100);
    // Three steps back, eight seconds of charge, and eight steps on.
    EXPECT_EQ(Floor(Terrain(starved.tiles), 3).lastStopBy(3), 19);
}

TEST(JumpMethods, HeatMapsAndRivalsAgreeWithTheReferenceOnRisingChargers) {
    Random random(5);
    for (int round = 0; round < 120; ++round) {
        const Level level = rampedLevel(round, 7, 60, random);
        const Wavefront wavefront = Wavefront::of(level).value();
        const auto expected = reference::energiesOver(level, 250);
        for (int second = 0; second < sizeOf(expected); ++second)
            ASSERT_EQ(wavefront.at(second), expected[second]) << described(level) << ", second " << second;
        const std::vector<Rival> rivals = rivalsOf(level).value();
        for (const Rival& rival : rivals) {
            ASSERT_EQ(rival.score, reference::rivalScore(level, rival.charger)) << described(level);
            ASSERT_EQ(reference::scoreOfRoute(level, routeOf(level, rival).value()).value_or(-1), rival.score);
        }
    }
}

TEST(JumpMethods, AHeatMapThatIsReadOnIsTheOneThatIsReadAfresh) {
    Random random(7);
    for (int round = 0; round < 100; ++round) {
        const Level level = rampedLevel(round, 7, 60, random);
        const Wavefront wavefront = Wavefront::of(level).value();
        Wavefront::Reader reader(wavefront);
        std::int64_t second = 0;
        for (int look = 0; look < 80; ++look) {
            ASSERT_EQ(reader.at(second), wavefront.at(second)) << described(level) << ", second " << second;
            second = random.percent(8)   ? random.below(30)
                     : random.percent(8) ? second + (1 << random.below(30))
                                         : second + random.below(4);
        }
    }
}

TEST(JumpMethods, IdeasAgreeWithTheReferenceOnRisingChargers) {
    Random random(6);
    for (int round = 0; round < 90; ++round) {
        Level level = rampedLevel(round, 5, 16, random);
        level.energy %= 60;
        for (const Idea idea : allIdeas)
            ASSERT_EQ(bestWithout(idea, level)->energy, reference::bestScoreWithout(level, {idea}))
                << idOf(idea) << ' ' << described(level);
    }
}

TEST(JumpMethods, TheOutlookIsWhatLiesBeyondACellThatIsWalledUp) {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        const Level level = reference::randomLevel(random);
        const Terrain terrain(level.tiles);
        const Outlook outlook(terrain, level.tiles.indexOf(*level.start));
        for (const Cell cell : cellsByWalk(level.tiles, *level.start))
            for (int direction = 0, index = level.tiles.indexOf(cell); direction < 4; ++direction) {
                if (terrain.room(index, direction) == 0) continue;
                Grid<Tile> without = level.tiles;
                without[cell] = wall;
                int strongest = 0;
                for (const Cell beyond : cellsByWalk(without, without.cellAt(index + terrain.stride(direction))))
                    strongest = std::max<int>(strongest, without[beyond]);
                ASSERT_EQ(outlook.strongestAhead(index, direction), strongest) << described(level);
            }
    }
}

TEST(JumpMethods, PromptPricingLeavesOutOnlyWhatWouldTakeLong) {
    for (const char* name : {"jump25-slow", "jump25-explain"}) {
        const Level level = slowSample(name);
        const Ideas ideas = ideasOf(level, solve(level).value(), {}, Pricing::Prompt);
        EXPECT_THAT(ideas.unpriced, testing::IsEmpty()) << name;
        EXPECT_THAT(ideas.held, testing::SizeIs(3)) << name;
    }
    const Level hard = slowSample("hard-to-price");
    const Ideas prompt = ideasOf(hard, solve(hard).value(), {}, Pricing::Prompt);
    EXPECT_THAT(prompt.unpriced, testing::ElementsAre(Idea::PassBy));
    EXPECT_NE(prompt.find(Idea::Sprint), nullptr);
    EXPECT_NE(ideasOf(hard, solve(hard).value()).find(Idea::PassBy), nullptr);
}

} // namespace
} // namespace gridwright::jump
