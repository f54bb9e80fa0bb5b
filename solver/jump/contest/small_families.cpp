#include "solver/core/cells.h"
#include "solver/jump/contest/families.h"
#include "solver/jump/contest/mistakes.h"

namespace gridwright::jump {
namespace {

/// The ends of each run of characters, where a conversion goes wrong.
constexpr std::array<Tile, 6> edgePowers{1, 9, 10, 35, 36, 61};

Level drawn(int width, int height, Random& random) {
    Level level{{width, height}, {}, {}, 1, 1};
    std::vector<Cell> cells = cellsOf(level.tiles);
    random.shuffle(cells);
    level.start = cells[0];
    level.target = cells[1];
    const int walls = std::min(width, height) == 1 ? 0 : random.between(0, 35);
    const int chargers = random.between(10, 40);
    for (const Cell cell : std::span(cells).subspan(2)) {
        if (random.percent(walls))
            level.tiles[cell] = wall;
        else if (random.percent(chargers))
            level.tiles[cell] = static_cast<Tile>(random.between(1, random.percent(50) ? 9 : maxPower));
    }
    level.energy = random.between(1, random.percent(60) ? 5 : 40);
    level.seconds = random.between(1, random.percent(50) ? 10 : 40);
    return level;
}

/// The first that can be told from the others. The search is bounded, though every test here is met long before.
template <class Test>
Level firstThat(Test test, Random& random) {
    for (int tries = 20'000;; --tries) {
        const int height = random.between(1, 4);
        const Level level = drawn(random.between(3, height <= 2 ? 12 : 6), height, random);
        if (tries == 0 || test(level)) return level;
    }
}

} // namespace

Level exampleLevel(int round) {
    const std::array<Result<Level>, exampleCount> examples{
        levelFromRows({"*$.", "#1.", "..."}, 1, 1),
        levelFromRows({"*$.", "#.1", "..."}, 1, contestAmount),
        levelFromRows({"*$.", "#2.", "..."}, 2, 10),
        levelFromRows({"*$.", "#aA", "..."}, 2, 10),
        levelFromRows({"*..Z", "##..", "#...", "...$"}, 8, 4),
        levelFromRows({"#*#..", "####.", "ZZZZZ", "...$."}, contestAmount, contestAmount),
        levelFromRows({"#*#..", "#.##.", "ZZZZZ", "...$."}, 4, contestAmount)};
    return *examples.at(round);
}

Level smallLevel(int round, Random& random) {
    const int kind = round % smallRounds;
    if (kind < sizeOf(edgePowers)) {
        const Tile power = edgePowers.at(kind);
        // Programs change their method at some multiple of the cells, and go wrong just past it.
        const auto timed = [&](Level level) {
            level.seconds = (kind + 1) * level.tiles.size() + 1;
            return level;
        };
        const auto isNeeded = [&](const Level& drawing) {
            constexpr int leastCells = 8;
            const Level level = timed(drawing);
            const std::int64_t answer = solve(level)->energy;
            return level.tiles.size() >= leastCells && contains(level.tiles, power) &&
                   answerWith(Mistake::MissesOnePower, level, power) != answer &&
                   answerWith(Mistake::OneSecondMore, level) > answer;
        };
        return timed(firstThat(isNeeded, random));
    }
    const int longestSide = kind - 2;
    const int height = random.between(1, longestSide);
    Level level = drawn(random.between(2, longestSide), height, random);
    if (kind % 3 == 0) level.seconds = random.between(1, static_cast<int>(contestAmount));
    return level;
}

Level rulesLevel(int round, Random& random) {
    constexpr std::array<Mistake, rulesRounds> misreadings{
        Mistake::ZeroIsDeath,         Mistake::GoesIntoDebt,         Mistake::CostsItsLength,
        Mistake::JumpsOverWalls,      Mistake::JumpsDiagonally,      Mistake::EndsOnTheTarget,
        Mistake::WaitsOnlyOnChargers, Mistake::StartsOnAnyCharger,   Mistake::LandingCharges,
        Mistake::NearestChargerOnly,  Mistake::StrongestChargerOnly, Mistake::OneChargerOnly};
    const Mistake mistake = misreadings.at(round % rulesRounds);
    return firstThat(
        [&](const Level& level) {
            const std::int64_t answer = solve(level)->energy;
            return answer >= 0 && answerWith(mistake, level) != answer;
        },
        random);
}

Level ideasLevel(int round, Random& random) {
    const Idea idea = allIdeas.at(round % ideasRounds);
    return firstThat([&](const Level& level) { return bestWithout(idea, level)->energy < solve(level)->energy; },
                     random);
}

} // namespace gridwright::jump
