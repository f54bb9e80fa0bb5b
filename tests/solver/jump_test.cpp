#include "gridwright/unstable/jump_rules.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::jump {
namespace {

using testing::HasSubstr;

TEST(Jump, AgreesWithTheReferenceAndEarnsItsScore) {
    Random random(1);
    int won = 0;
    for (int i = 0; i < 4000; ++i) {
        const Level level = reference::randomLevel(random, i % 10 == 0 ? 14 : 7, i % 7 == 0 ? 150 : 30);
        const Solution solution = solve(level).value();
        ASSERT_EQ(solution.energy, reference::bestScore(level)) << "level " << i;
        ASSERT_EQ(reference::scoreOfRoute(level, solution.route).value_or(-1), solution.energy) << "level " << i;
        ASSERT_EQ(solution.route.empty(), solution.energy < 0);
        won += solution.energy >= 0;
    }
    EXPECT_GT(won, 2000);
}

TEST(Jump, AgreesWithTheReferenceOnLargeLevels) {
    Random random(11);
    int largeWins = 0;
    for (int i = 0; i < 120; ++i) {
        Level level = reference::randomLevel(random, i % 6 == 0 ? maxSide : 30, 120);
        level.energy += random.below(200);
        const Solution solution = solve(level).value();
        ASSERT_EQ(solution.energy, reference::bestScore(level)) << "level " << i;
        ASSERT_EQ(reference::scoreOfRoute(level, solution.route).value_or(-1), solution.energy) << "level " << i;
        largeWins += solution.energy >= 0 && std::min(level.tiles.width(), level.tiles.height()) > 12 ? 1 : 0;
    }
    EXPECT_GT(largeWins, 20);
}

TEST(Jump, SolvesFromAnyPosition) {
    Random random(2);
    for (int i = 0; i < 1500; ++i) {
        const Level level = reference::randomLevel(random);
        Level moved = level;
        moved.start = level.tiles.cellAt(random.below(level.tiles.size()));
        moved.energy = random.below(20);
        moved.seconds = random.below(20);
        if (level.tiles[*moved.start] == wall) continue;
        const Solution solution = solveFrom(level, {*moved.start, moved.energy, moved.seconds}).value();
        ASSERT_EQ(solution.energy, reference::bestScore(moved)) << "level " << i;
    }
}

TEST(Jump, AnswersTheContestsExamplesThroughItsInterface) {
    auto examples = samples::entriesOf("resources/library/examples.gridwright");
    examples.resize(7);
    for (const formats::Entry& entry : examples) {
        const Level& level = samples::levelOf(entry);
        EXPECT_EQ(JumpingOnTheGrid().maxEnergy(rowsOf(level), level.energy, level.seconds), entry.statedEnergy);
    }
}

TEST(Jump, TakesTheLargestAmountsInAFewMoves) {
    const Level level = *levelFromRows({"*Z$"}, maxAmount, maxAmount);
    const Solution solution = solve(level).value();
    EXPECT_EQ(solution.energy, maxAmount + 61 * (maxAmount - 2) - 2);
    EXPECT_EQ(solution.route, (Route{{Action::Right, 1}, {Action::Wait, maxAmount - 2}, {Action::Right, 1}}));
}

TEST(Jump, NamesWhatIsWrongWithALevel) {
    const auto errorOf = [](const std::vector<std::string>& rows, std::int64_t energy = 1) {
        const Result<Level> level = levelFromRows(rows, energy, 1);
        return level ? problemWith(*level).value() : level.error();
    };
    EXPECT_EQ(errorOf({"*$", "."}).line, 2);
    EXPECT_THAT(errorOf({"*$*"}).message, HasSubstr("start"));
    EXPECT_THAT(errorOf({"*$!"}).message, HasSubstr("!"));
    EXPECT_THAT(errorOf({"*.."}).message, HasSubstr("target"));
    EXPECT_THAT(errorOf({"*$"}, maxAmount + 1).message, HasSubstr("limit"));
    EXPECT_THAT(errorOf({"*$" + std::string(99, '.')}).message, HasSubstr("100"));
    EXPECT_THROW(JumpingOnTheGrid().maxEnergy({"*."}, 1, 1), std::invalid_argument);
}

TEST(Jump, SaysWhyAMoveIsRefused) {
    const Level level = *levelFromRows({"*..$", "#..."}, 4, 3);
    const auto refusal = [&](Action action, int amount) { return refusalOf(level, startOf(level), {action, amount}); };
    EXPECT_EQ(refusal(Action::Right, 2), Refusal::None);
    EXPECT_EQ(refusal(Action::Right, 3), Refusal::NoEnergy);
    EXPECT_EQ(refusal(Action::Down, 1), Refusal::Wall);
    EXPECT_EQ(refusal(Action::Up, 1), Refusal::OffGrid);
    EXPECT_EQ(refusal(Action::Wait, 4), Refusal::NoTime);
}

} // namespace
} // namespace gridwright::jump
