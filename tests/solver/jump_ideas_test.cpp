#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/core/cells.h"
#include "tests/support/idea_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <future>
#include <gmock/gmock.h>
#include <map>
#include <set>

namespace gridwright::jump {
namespace {

using testing::ElementsAre;

Level levelOf(const std::vector<std::string>& rows, std::int64_t energy, std::int64_t seconds) {
    return *levelFromRows(rows, energy, seconds);
}

Ideas ideasIn(const Level& level) { return ideasOf(level, solve(level).value()); }

/// Returns the ideas that the level holds.
std::vector<Idea> checkAgainstReference(const Level& level) {
    SCOPED_TRACE(samples::described(level));
    const Solution best = solve(level).value();
    const Ideas ideas = ideasOf(level, best);
    std::vector<Idea> held;
    for (const Idea idea : allIdeas) {
        SCOPED_TRACE(idOf(idea));
        const std::int64_t expected = reference::bestScoreWithout(level, {idea});
        const Solution without = bestWithout(idea, level).value();
        EXPECT_EQ(without.energy, expected);
        EXPECT_EQ(ideas.find(idea) ? ideas.find(idea)->without.energy : ideas.par, expected);
        if (ideas.find(idea)) held.push_back(idea);
        if (best.energy >= 0) {
            EXPECT_EQ(!sightingOf(idea, level, best.route).empty(), reference::uses(level, best.route, idea));
        }
        if (expected < 0) continue;
        EXPECT_EQ(reference::scoreOfRoute(level, without.route), expected);
        EXPECT_FALSE(reference::uses(level, without.route, idea));
    }
    return held;
}

TEST(Ideas, EachPriceIsTheReferencesOnRandomLevels) {
    Random random(15);
    for (int round = 0; round < 600; ++round)
        checkAgainstReference(reference::randomLevel(random, 6, 20));
}

class EachIdea : public testing::TestWithParam<Idea> {};

TEST_P(EachIdea, HasTheReferencesPriceOnLevelsThatHoldIt) {
    // Few random levels hold the rarer ideas, so these begin from levels that do, with other amounts of energy and
    // time.
    const Idea idea = GetParam();
    Random random(16);
    int holding = 0;
    for (int seed = 0; seed < 3; ++seed) {
        const Level made = *generate({Difficulty::Expert, 8, 6, idea}, seed);
        for (int round = 0; round < 6; ++round) {
            Level level = made;
            level.energy += random.below(round + 1);
            level.seconds += random.between(-round, 2 * round);
            holding += contains(checkAgainstReference(level), idea) ? 1 : 0;
        }
    }
    EXPECT_GE(holding, 5) << idOf(idea);
}

TEST_P(EachIdea, IsDecisiveInAnExpertLevelThatIsMadeForIt) {
    const Idea idea = GetParam();
    EXPECT_THAT(ideasIn(*generate({Difficulty::Expert, 9, 7, idea}, 4)).decisive(), testing::Contains(idea));
}

INSTANTIATE_TEST_SUITE_P(Ideas, EachIdea, testing::ValuesIn(allIdeas));

TEST(Ideas, APriceGrowsByThePowerThatIsLeftHoweverLongTheLevel) {
    Level level = levelOf({"*9............Z", "##############$"}, 1, 60);
    const std::int64_t early = reference::bestScoreWithout(level, {Idea::Overcharge});
    level.seconds = maxAmount;
    EXPECT_EQ(ideasIn(level).find(Idea::Overcharge)->without.energy, early + 61 * (maxAmount - 60));
    EXPECT_EQ(bestWithout(Idea::Overshoot, levelOf({"*2$.8"}, 1, maxAmount))->energy, 2 * (maxAmount - 2) - 1);
}

TEST(Ideas, EachIsSeenWhereItHappens) {
    const auto cellsOfIdea = [](Idea idea, const Level& level) { return ideasIn(level).find(idea)->cells; };
    EXPECT_THAT(cellsOfIdea(Idea::Overcharge, levelOf({"*9............Z", "##############$"}, 1, 16)),
                ElementsAre(Cell{0, 1}, Cell{0, 14}));
    EXPECT_THAT(cellsOfIdea(Idea::Ladder, levelOf({"*2....5", "######.", "$.f...."}, 1, 22)),
                ElementsAre(Cell{0, 1}, Cell{0, 6}, Cell{2, 2}));
    EXPECT_THAT(cellsOfIdea(Idea::BackFirst, levelOf({"6.*.......$"}, 2, 12)), ElementsAre(Cell{0, 0}));
    EXPECT_THAT(cellsOfIdea(Idea::PassBy, levelOf({"*.1.Z$"}, 9, 6)), ElementsAre(Cell{0, 2}));
    EXPECT_THAT(cellsOfIdea(Idea::Refusal, levelOf({"*.5$.....6"}, 2, 9)), ElementsAre(Cell{0, 9}));
}

TEST(Ideas, AStoppedSearchLeavesThemUnpricedRatherThanAbsent) {
    const Level level = levelOf({"*.$..8"}, 6, 12);
    std::stop_source source;
    source.request_stop();
    const Ideas ideas = ideasOf(level, solve(level).value(), {source.get_token(), {}});
    EXPECT_THAT(ideas.held, testing::IsEmpty());
    EXPECT_THAT(ideas.unpriced, ElementsAre(Idea::Overshoot));
    EXPECT_FALSE(idleChargersOf(level, ideas).isKnown());
}

TEST(Ideas, AChargerPlaysAPartIfParOrAPriceDependsOnIt) {
    // The 2 is no part of the best route, but is what a route that stays short of the target would use.
    const Level level = levelOf({"*2$..8", "1#####"}, 6, 12);
    EXPECT_THAT(idleChargersOf(level, ideasIn(level)).value(), ElementsAre(Cell{1, 0}));
}

TEST(Ideas, ATopUpKnowsWhetherItIsMoreThanTheTripNeeds) {
    const auto surplusOn = [](const Level& level) { return phasesOf(level, solve(level)->route)[1].surplusSeconds; };
    EXPECT_EQ(surplusOn(levelOf({"*9............Z", "##############$"}, 1, 16)), 3);
    EXPECT_EQ(surplusOn(levelOf({"*1....#", "#####.#", "#$.9..#"}, 1, 26)), 0);
}

TEST(Ideas, TheManualListsEveryOne) {
    const std::string page = samples::bytesOf(samples::pathOf("docs/ideas.md"));
    for (const Idea idea : allIdeas)
        EXPECT_THAT(page, testing::HasSubstr("| `" + std::string(idOf(idea)) + "` |"));
}

TEST(ExpertLevels, EachTurnsOnTwoIdeasAndNoPairIsTheUsualOne) {
    constexpr int levels = 30;
    std::set<Idea> mix;
    std::map<std::pair<Idea, Idea>, int> pairings;
    // The mix can only be judged on all of them, and making them is nearly all the work.
    std::array<std::future<Level>, levels> made;
    for (int seed = 0; seed < levels; ++seed)
        made[seed] = std::async(std::launch::async, [seed] { return *generate({Difficulty::Expert}, seed); });
    for (int seed = 0; seed < levels; ++seed) {
        const Level level = made[seed].get();
        const Ideas ideas = ideasIn(level);
        EXPECT_EQ(grade(level)->difficultyWith(ideas), Difficulty::Expert);
        EXPECT_GE(ideas.decisive().size(), 2U);
        EXPECT_GT(std::ranges::count(level.tiles, wall), 0) << seed;
        for (const Idea idea : ideas.decisive()) {
            EXPECT_LT(10 * reference::bestScoreWithout(level, {idea}), 9 * reference::bestScore(level));
            mix.insert(idea);
            for (const Idea other : ideas.decisive())
                ++pairings[{idea, other}];
        }
    }
    EXPECT_GE(mix.size(), 5U);
    for (const auto& [pair, count] : pairings)
        EXPECT_TRUE(pair.first == pair.second || 3 * count <= levels) << idOf(pair.first) << idOf(pair.second);
}

TEST(ExpertLevels, WhatCannotBeMadeIsRefusedWithItsCause) {
    EXPECT_THAT(generate({Difficulty::Expert, 2, 1}, 1).error().message, testing::HasSubstr("choose a larger one"));
    EXPECT_THAT(generate({Difficulty::Expert, 41, 9}, 1).error().message, testing::HasSubstr("limit of 40 x 40"));
    EXPECT_THAT(generate({Difficulty::Hard, 11, 8, Idea::Ladder}, 1).error().message, testing::HasSubstr("expert"));
}

} // namespace
} // namespace gridwright::jump
