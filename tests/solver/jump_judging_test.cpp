#include "gridwright/unstable/jump_analysis.h"
#include "solver/core/cells.h"
#include "solver/jump/contest/mistakes.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

#include <ranges>

namespace gridwright::jump {
namespace {

std::vector<ContestCase> seriesOf(std::uint64_t seed, int cases = contestCases) {
    std::vector<ContestCase> series;
    series.reserve(cases);
    for (int index = 0; index < cases; ++index)
        series.push_back(contestCase(seed, index).value());
    return series;
}

bool isWithinTheContest(const Level& level) {
    return !problemWith(level) && std::max(level.tiles.width(), level.tiles.height()) <= contestSide &&
           std::min(level.energy, level.seconds) >= 1 && std::max(level.energy, level.seconds) <= contestAmount;
}

TEST(ContestSeries, BeginsWithTheStatementsExamples) {
    const auto examples = samples::entriesOf("resources/library/examples.gridwright");
    for (int index = 0; index < 7; ++index) {
        EXPECT_EQ(contestCase(index, index)->level, samples::levelOf(examples.at(index)));
        EXPECT_EQ(contestCase(index, index)->answer, examples.at(index).statedEnergy);
    }
    EXPECT_EQ(familyOfCase(7), Family::Small);
    EXPECT_EQ(familyOfCase(contestCases), Family::Small);
}

TEST(ContestSeries, KeepsToTheContestsLimitsWithTheSmallLevelsFirst) {
    for (const std::uint64_t seed : {0, 2}) {
        const std::vector<ContestCase> series = seriesOf(seed, 3 * contestCases);
        for (const ContestCase& test : series) {
            ASSERT_TRUE(isWithinTheContest(test.level)) << testing::PrintToString(rowsOf(test.level));
            ASSERT_TRUE(test.family >= Family::Thin || test.level.tiles.size() <= 64);
        }
        EXPECT_TRUE(std::is_partitioned(series.begin(), series.begin() + contestCases,
                                        [](const ContestCase& test) { return test.family < Family::Thin; }));
    }
    EXPECT_NE(contestCase(1, 50)->level, contestCase(2, 50)->level);
}

TEST(ContestSeries, ReachesTheExtremesThatLevelsAtRandomDoNot) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        std::int64_t before = 0;
        std::int64_t after = 0;
        int stride = 0;
        for (const ContestCase& test : seriesOf(seed))
            for (const Phase& phase : phasesOf(test.level, solve(test.level)->route)) {
                if (test.level.seconds == contestAmount) stride = std::max(stride, phase.longestJump);
                if (phase.kind != Phase::Kind::LongCharge) continue;
                before = std::max(before, test.level.seconds - phase.from.secondsLeft);
                after = std::max(after, phase.to.secondsLeft);
            }
        EXPECT_GT(before, 950);
        EXPECT_GT(after, 380);
        EXPECT_EQ(stride, 11);
    }
}

TEST(ContestSeries, ShowsAnyOnePowerThatIsMissedOrMisread) {
    for (const std::uint64_t seed : {1, 2}) {
        std::vector<Tile> deciding;
        for (int index = 0; index < contestCases; ++index) {
            if (familyOfCase(index) != Family::Alphabet) continue;
            const ContestCase test = contestCase(seed, index).value();
            for (int cell = 0; cell < test.level.tiles.size(); ++cell) {
                const Tile power = test.level.tiles[cell];
                if (power <= 0) continue;
                deciding.push_back(power);
                for (const int misread : {0, power - 1, power + 1}) {
                    Level level = test.level;
                    level.tiles[cell] = static_cast<Tile>(misread > maxPower ? 0 : misread);
                    EXPECT_NE(solve(level)->energy, test.answer) << int{power} << " as " << misread;
                }
            }
        }
        std::ranges::sort(deciding);
        EXPECT_TRUE(std::ranges::equal(deciding, std::views::iota(1, maxPower + 1)));
    }
}

TEST(ContestSeries, HasALevelThatNeedsEachIdea) {
    std::vector<Idea> needed;
    for (const ContestCase& test : seriesOf(4))
        for (const Idea idea : allIdeas)
            if (test.family == Family::Ideas && bestWithout(idea, test.level)->energy < test.answer)
                needed.push_back(idea);
    sortUnique(needed);
    EXPECT_THAT(needed, testing::ElementsAreArray(allIdeas));
}

TEST(ContestSeries, NoLongGameNeedsMoreRowsThanIsTaught) {
    Stay most;
    for (const ContestCase& test : seriesOf(3, contestCases)) {
        const std::int64_t cells = test.level.tiles.size();
        if (test.level.seconds <= 4 * cells) continue;
        const Stay stay = longStayOf(test.level, phasesOf(test.level, solve(test.level)->route));
        EXPECT_LE(stay.before, 3 * cells);
        EXPECT_LE(stay.after, cells);
        most = {std::max(most.before, stay.before), std::max(most.after, stay.after)};
    }
    EXPECT_GT(most.before, 900);
    EXPECT_GT(most.after, 375);
}

TEST(Mistakes, EachIsCaughtByTheSmallLevelsAndToldFromTheOthers) {
    const std::vector<ContestCase> series = seriesOf(9, 38);
    for (int number = 0; number < static_cast<int>(Mistake::ExtrapolatesEarly); ++number) {
        const auto mistake = static_cast<Mistake>(number);
        std::vector<Observation> seen;
        const auto fails = [&](const Level& level) {
            seen.push_back({level, solve(level)->energy, answerWith(mistake, level)});
            return seen.back().got != seen.back().expected;
        };
        std::optional<Level> failing;
        for (const ContestCase& test : series)
            if (fails(test.level) && !failing) failing = test.level;
        ASSERT_TRUE(failing) << number;
        const Level small = shrunk(*failing, fails, Amounts::Least);
        ASSERT_TRUE(fails(small));
        EXPECT_LE(small.tiles.size(), 12) << number;
        const std::optional<Suspicion> likely = likelyMistake(seen.back(), seen).value();
        ASSERT_TRUE(likely) << number;
        EXPECT_EQ(likely->mistake, mistake);
        EXPECT_EQ(likely->explained, likely->tried);
    }
}

TEST(Mistakes, NoneIsNamedForAnAnswerThatItGivesByChance) {
    // This program is one short whenever E is odd, as it would be on this level if it played a second less.
    const auto observe = [](const Level& level) {
        const std::int64_t answer = solve(level)->energy;
        return Observation{level, answer, answer - level.energy % 2};
    };
    const Observation wrong = observe(*levelFromRows({"*1$"}, 1, 5));
    ASSERT_EQ(answerWith(Mistake::OneSecondLess, wrong.level), wrong.got);
    std::vector<Observation> seen;
    for (const ContestCase& test : seriesOf(1, 38))
        seen.push_back(observe(test.level));
    EXPECT_FALSE(likelyMistake(wrong, seen).value());
    EXPECT_FALSE(symptomOf(wrong, seen).value());
}

TEST(Mistakes, APowerIsBlamedOnlyIfItsPlainestLevelFailsToo) {
    const Level level = *levelFromRows({"*1.T$"}, 1, 100);
    const Observation wrong{level, solve(level)->energy, answerWith(Mistake::MissesOnePower, level, 55)};
    const auto blamesThePower = [&](std::int64_t missedPower) {
        // Many wrong answers would otherwise excuse the one that does not fit.
        std::vector<Observation> seen;
        for (Level longer = level; ++longer.seconds < 120;)
            seen.push_back({longer, solve(longer)->energy, answerWith(Mistake::MissesOnePower, longer, 55)});
        for (const Level& plain : controlsFor(level))
            seen.push_back({plain, solve(plain)->energy, answerWith(Mistake::MissesOnePower, plain, missedPower)});
        const std::optional<Suspicion> likely = likelyMistake(wrong, seen).value();
        return likely && likely->mistake == Mistake::MissesOnePower;
    };
    EXPECT_TRUE(blamesThePower(55));
    EXPECT_FALSE(blamesThePower(56));
}

TEST(Shrinking, LowersTheGridTheChargersAndBothAmounts) {
    const auto fails = [](const Level& level) {
        EXPECT_TRUE(isWithinTheContest(level));
        return level.energy >= 17 && level.seconds >= 1234 && std::ranges::max(level.tiles) >= 40;
    };
    const Level heavy = contestCase(1, 51)->level;
    ASSERT_EQ(heavy.tiles.size(), 625);
    const Level least = shrunk(heavy, fails, Amounts::Least);
    EXPECT_LE(least.tiles.size(), 4);
    EXPECT_EQ(std::ranges::count(least.tiles, empty), least.tiles.size() - 1);
    EXPECT_EQ(std::tuple(std::ranges::max(least.tiles), least.energy, least.seconds), std::tuple(40, 17, 1234));
    const Level round = shrunk(heavy, fails, Amounts::Round);
    EXPECT_EQ(std::pair(round.energy, round.seconds), std::pair(100L, 10'000L));
}

TEST(Shrinking, TakesEnergyAndTimeAwayWithTheCellsWhereTheyMustBeJustSo) {
    const auto isJustEnough = [](const Level& level) {
        return level.tiles.size() > 2 && level.energy == level.tiles.size() - 1 && level.seconds == level.energy;
    };
    EXPECT_EQ(shrunk(*levelFromRows({"*..................$"}, 19, 19), isJustEnough, Amounts::Least).tiles.size(), 3);
}

TEST(Shrinking, StopsWithTheLastLevelThatFailed) {
    std::stop_source stop;
    std::vector<Level> failed;
    const auto fails = [&](const Level& level) {
        EXPECT_FALSE(stop.stop_requested());
        if (level.tiles.size() < 100) return false;
        failed.push_back(level);
        if (failed.size() == 3) stop.request_stop();
        return true;
    };
    const Level level = shrunk(contestCase(1, 51)->level, fails, Amounts::Least, {stop.get_token(), {}});
    EXPECT_THAT(failed, testing::ElementsAre(testing::_, testing::_, level));
}

} // namespace
} // namespace gridwright::jump
