#include "gridwright/unstable/jump_analysis.h"
#include "solver/core/cells.h"
#include "solver/jump/contest/mistakes.h"

#include <ranges>

namespace gridwright::jump {
namespace {

/// Nobody looks fewer seconds ahead than the grid is long. Below that, a horizon would explain any answer at all.
std::int64_t shortestHorizonOf(const Level& level) { return std::max(level.tiles.width(), level.tiles.height()); }

std::optional<std::int64_t> lastSecondExtrapolated(const Observation& seen) {
    const Level& level = seen.level;
    const std::vector<Stretch> scores = Wavefront::of(level)->historyOf(*level.target);
    // Within a stretch, all seconds but the first lead to the same answer.
    for (const Stretch& stretch : scores | std::views::reverse)
        for (const std::int64_t second : {stretch.from, stretch.from - 1})
            if (stretch.from < level.seconds && second >= shortestHorizonOf(level) &&
                energyAt(scores, second - 1) >= 0 &&
                energyAt(scores, second) +
                        (energyAt(scores, second) - energyAt(scores, second - 1)) * (level.seconds - second) ==
                    seen.got)
                return second;
    return std::nullopt;
}

bool explains(const Suspicion& suspicion, const Observation& seen) {
    return answerWith(suspicion.mistake, seen.level, suspicion.limit) == seen.got;
}

/// Any plan that is missed looks like this on some level, so it has to fit every answer. The last second may well
/// depend on the size of the grid, so each level is allowed its own.
std::optional<Suspicion> earlyExtrapolation(const Observation& wrong, std::span<const Observation> others,
                                            const Control& control) {
    const auto last = lastSecondExtrapolated(wrong);
    if (!last) return std::nullopt;
    Suspicion suspicion{Mistake::ExtrapolatesEarly, *last, 1, 1};
    for (const Observation& seen : others) {
        if (seen.level == wrong.level) continue;
        const std::int64_t longest = *last * std::max(1, 1 + (seen.level.tiles.size() - 1) / wrong.level.tiles.size());
        const bool fits = seen.got == seen.expected ? explains({suspicion.mistake, longest}, seen)
                                                    : lastSecondExtrapolated(seen).has_value();
        if (!fits || control.shouldStop()) return std::nullopt;
        suspicion.explained = ++suspicion.tried;
    }
    return suspicion;
}

std::vector<std::int64_t> powersOf(const Level& level) {
    std::vector<std::int64_t> powers;
    std::ranges::copy_if(level.tiles, std::back_inserter(powers), [](Tile tile) { return tile > 0; });
    sortUnique(powers);
    return powers;
}

/// A charger that it has once used rightly is not one that it cannot read.
bool refutes(const Observation& seen, const Suspicion& suspect) {
    return suspect.mistake == Mistake::MissesOnePower && seen.got == seen.expected;
}

/// The limits that are worth trying, the likeliest first.
std::vector<std::int64_t> limitsFor(Mistake mistake, const Observation& wrong) {
    std::vector<std::int64_t> limits;
    if (mistake == Mistake::ShortJumps) {
        for (std::int64_t length = shortestHorizonOf(wrong.level) - 2; length > 0; --length)
            limits.push_back(length);
    } else if (mistake == Mistake::MissesOnePower) {
        limits = powersOf(wrong.level);
    } else if (mistake == Mistake::StartsOnAnyCharger) {
        // Each unit deeper takes one from the score.
        limits = {1, std::max<std::int64_t>(1, 1 + answerWith(mistake, wrong.level, 1) - wrong.got)};
    } else if (constexpr int longGame = 100; wrong.level.seconds >= longGame &&
                                             (mistake == Mistake::OneSecondMore || mistake == Mistake::OneSecondLess)) {
        limits = {1, wrong.level.seconds};
    } else {
        limits = {1};
    }
    return limits;
}

std::vector<Suspicion> suspectsFor(const Observation& wrong, const Control& control) {
    std::vector<Suspicion> suspects;
    for (int number = 0; number < static_cast<int>(Mistake::ExtrapolatesEarly); ++number) {
        const auto mistake = static_cast<Mistake>(number);
        for (const std::int64_t limit : limitsFor(mistake, wrong))
            if (!control.shouldStop() && explains({mistake, limit}, wrong)) suspects.push_back({mistake, limit});
    }
    return suspects;
}

/// As many as a table can be filled for in a moment, the quickest first.
std::vector<const Observation*> witnessesAmong(std::span<const Observation> others, const Level& besides) {
    const auto workOf = [](const Observation* seen) {
        const std::int64_t cells = seen->level.tiles.size();
        return cells * std::min(seen->level.seconds, 4 * cells + maxPower);
    };
    std::vector<const Observation*> witnesses;
    for (const Observation& seen : others)
        if (seen.level != besides) witnesses.push_back(&seen);
    std::ranges::stable_sort(witnesses, {}, workOf);
    std::int64_t workLeft = 8'000'000;
    std::erase_if(witnesses, [&](const Observation* seen) { return (workLeft -= workOf(seen)) < 0; });
    return witnesses;
}

} // namespace

std::vector<Level> controlsFor(const Level& level) {
    std::vector<Level> controls;
    for (const std::int64_t power : powersOf(level)) {
        controls.push_back(*levelFromRows({"*.$"}, 2, 3));
        controls.back().tiles[1] = static_cast<Tile>(power);
    }
    return controls;
}

Known<std::optional<Suspicion>> likelyMistake(const Observation& wrong, std::span<const Observation> others,
                                              const Control& control) {
    const std::vector<const Observation*> witnesses = witnessesAmong(others, wrong.level);
    // A program may have a second mistake. But right answers say little, as most mistakes seldom show.
    const auto wrongAnswers = std::ranges::count_if(witnesses, [](auto* seen) { return seen->got != seen->expected; });
    int mostMisses = static_cast<int>(wrongAnswers / 4);
    std::optional<Suspicion> likeliest;
    for (Suspicion suspect : suspectsFor(wrong, control)) {
        int misses = 0;
        for (auto seen = witnesses.begin(); seen != witnesses.end() && misses <= mostMisses; ++seen) {
            if (control.shouldStop()) return notKnown;
            if (!explains(suspect, **seen)) misses += refutes(**seen, suspect) ? mostMisses + 1 : 1;
        }
        if (misses > mostMisses) continue;
        suspect.tried = sizeOf(witnesses) + 1;
        suspect.explained = suspect.tried - misses;
        likeliest = suspect;
        mostMisses = misses - 1;
    }
    if (!likeliest) likeliest = earlyExtrapolation(wrong, others, control);
    if (control.shouldStop()) return notKnown;
    return likeliest;
}

} // namespace gridwright::jump
