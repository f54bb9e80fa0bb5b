#include "solver/jump/contest/mistakes.h"

#include "gridwright/unstable/jump_setting.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/jump/contest/table.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {
namespace {

constexpr int firstLetter = 10;
constexpr int firstCapital = 36;
constexpr int letterCount = firstCapital - firstLetter;

std::int64_t bestOf(const Level& level) { return solve(level)->energy; }

std::int64_t bestBy(const Level& level, const Reading& reading) {
    const Table table(level, reading);
    return table.scoreFrom(table.firstRow());
}

/// By the table, as a power may come out above the strongest that there is.
std::int64_t bestWithLettersOff(Level level, int smallLetters, int capitals) {
    for (int cell = 0; cell < level.tiles.size(); ++cell)
        if (Tile& tile = level.tiles[cell]; tile >= firstLetter)
            tile = static_cast<Tile>(tile + (tile < firstCapital ? smallLetters : capitals));
    return bestBy(level, {});
}

std::int64_t bestWithoutPower(Level level, std::int64_t power) {
    level.tiles = keepingChargers(level.tiles, [&](int cell) { return level.tiles[cell] != power; });
    return bestOf(level);
}

std::int64_t bestFrom(const Level& level, std::int64_t energy, std::int64_t seconds) {
    return solveFrom(level, {*level.start, energy, seconds})->energy;
}

std::int64_t bestAboveZero(const Level& level) {
    const std::int64_t spare = bestFrom(level, level.energy - 1, level.seconds);
    return spare < 0 ? -1 : spare + 1;
}

std::int64_t bestFromAnyCharger(const Level& level, std::int64_t depth) {
    const Table table(level);
    Table::Row row = table.firstRow();
    for (int cell = 0; cell < level.tiles.size(); ++cell)
        if (level.tiles[cell] > 0) row[cell] = -depth;
    return table.scoreFrom(row);
}

std::int64_t bestWithOneCharger(const Level& level) {
    Level bare = level;
    bare.tiles = withoutChargers(level.tiles);
    std::int64_t best = bestOf(bare);
    for (int cell = 0; cell < level.tiles.size(); ++cell) {
        if (level.tiles[cell] <= 0) continue;
        bare.tiles[cell] = level.tiles[cell];
        best = std::max(best, bestOf(bare));
        bare.tiles[cell] = empty;
    }
    return best;
}

std::int64_t extrapolated(const Level& level, std::int64_t last) {
    if (level.seconds <= last) return bestOf(level);
    const std::int64_t score = bestFrom(level, level.energy, last);
    return score < 0 ? -1 : score + (score - bestFrom(level, level.energy, last - 1)) * (level.seconds - last);
}

} // namespace

std::int64_t answerWith(Mistake mistake, const Level& level, std::int64_t limit) {
    switch (mistake) {
    case Mistake::ThirtyTwoBits: return static_cast<std::int32_t>(bestOf(level));
    case Mistake::ZeroForNoRoute: return std::max<std::int64_t>(0, bestOf(level));
    case Mistake::NoRouteForZero: return bestOf(level) == 0 ? -1 : bestOf(level);
    case Mistake::CapitalsAsSmallLetters: return bestWithLettersOff(level, 0, -letterCount);
    case Mistake::CasesSwapped: return bestWithLettersOff(level, letterCount, -letterCount);
    case Mistake::LettersFromNine: return bestWithLettersOff(level, -1, -1);
    case Mistake::LettersFromEleven: return bestWithLettersOff(level, 1, 1);
    case Mistake::CapitalsFromThirtyFive: return bestWithLettersOff(level, 0, -1);
    case Mistake::MissesOnePower: return bestWithoutPower(level, limit);
    case Mistake::OneSecondMore: return bestFrom(level, level.energy, level.seconds + (level.seconds >= limit ? 1 : 0));
    case Mistake::OneSecondLess: return bestFrom(level, level.energy, level.seconds - (level.seconds >= limit ? 1 : 0));
    case Mistake::ZeroIsDeath: return bestAboveZero(level);
    case Mistake::GoesIntoDebt: return bestBy(level, {.allowsDebt = true});
    case Mistake::CostsItsLength: return bestBy(level, {.costsItsLength = true});
    case Mistake::JumpsOverWalls: return bestBy(level, {.crossesWalls = true});
    case Mistake::JumpsDiagonally: return bestBy(level, {.goesDiagonally = true});
    case Mistake::LandingCharges: return bestBy(level, {.landingCharges = true});
    case Mistake::LeavingCharges: return bestBy(level, {.leavingCharges = true});
    case Mistake::EndsOnTheTarget: return bestBy(level, {.endsOnTarget = true});
    case Mistake::WaitsOnlyOnChargers: return bestBy(level, {.waitsOnlyOnChargers = true});
    case Mistake::StartsOnAnyCharger: return bestFromAnyCharger(level, limit);
    case Mistake::ShortJumps: return bestBy(level, {.longestJump = static_cast<int>(limit)});
    case Mistake::NeverCharges: return grade(level)->scores[Grading::Straight];
    case Mistake::StrongestChargerOnly: return grade(level)->scores[Grading::Strongest];
    case Mistake::NearestChargerOnly: return grade(level)->scores[Grading::Nearest];
    case Mistake::OneChargerOnly: return bestWithOneCharger(level);
    case Mistake::ExtrapolatesEarly: return extrapolated(level, limit);
    }
    noSuchValue();
}

} // namespace gridwright::jump
