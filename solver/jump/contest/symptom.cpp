#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_judging.h"

#include <algorithm>

namespace gridwright::jump {
namespace {

using Kind = Symptom::Kind;

/// An answer, with what the best route needs there.
struct Case {
    const Observation* seen = nullptr;
    Stay stay;
    std::int64_t mostEnergy = 0;
    std::int64_t longestJump = 0;

    bool isWrong() const { return seen->got != seen->expected; }
    bool isTooLow() const { return seen->got < seen->expected; }
};

Case caseOf(const Observation& seen, const Route& best) {
    const std::vector<Phase> phases = phasesOf(seen.level, best);
    Case made{&seen, longStayOf(seen.level, phases)};
    for (const Phase& phase : phases) {
        made.mostEnergy = std::max(made.mostEnergy, phase.to.energy);
        made.longestJump = std::max<std::int64_t>(made.longestJump, phase.longestJump);
    }
    return made;
}

using Cases = std::vector<Case>;
using Test = std::function<bool(const Case&)>;

bool holdsWhereWrong(const Cases& cases, const Test& test) {
    return std::ranges::all_of(cases, [&](const Case& one) { return !one.isWrong() || test(one); });
}

/// Tells whether a case needs more than any long game that was answered rightly.
template <class NeedOf>
Test beyondTheRightOnes(const Cases& cases, NeedOf needOf) {
    // Many programs play a short game out in full, and so are right there whatever it needs.
    constexpr std::int64_t longGame = 1'000'000;
    // Where there are several best routes, the one that is measured may need a little more than another.
    constexpr double leeway = 1.05;
    double most = 0;
    for (const Case& one : cases)
        if (!one.isWrong() && one.seen->level.seconds >= longGame) most = std::max(most, needOf(one));
    return [=](const Case& one) { return one.isTooLow() && needOf(one) * leeway > most; };
}

/// A program's horizon may be a constant, or grow with the sides or the area of the grid.
enum class Unit : std::uint8_t { One, Sides, Area };

Test beyondTheHorizon(const Cases& cases, std::int64_t Stay::* side, Unit unit) {
    return beyondTheRightOnes(cases, [=](const Case& one) {
        const Grid<Tile>& tiles = one.seen->level.tiles;
        // A shorter horizon would have failed sooner, and any other mistake could pass for one.
        constexpr int shortestHorizon = 10;
        if (one.stay.*side < shortestHorizon) return 0.0;
        const int units = unit == Unit::One ? 1 : unit == Unit::Sides ? tiles.width() + tiles.height() : tiles.size();
        return static_cast<double>(one.stay.*side) / units;
    });
}

std::optional<Symptom> shortHorizon(const Cases& cases) {
    const Case& shown = cases[0];
    for (const Unit unit : {Unit::One, Unit::Sides, Unit::Area}) {
        const Test isLate = beyondTheHorizon(cases, &Stay::before, unit);
        const Test isFar = beyondTheHorizon(cases, &Stay::after, unit);
        // Both of its horizons may be too short, and each level shows whichever it meets.
        if (!holdsWhereWrong(cases, [&](const Case& one) { return isLate(one) || isFar(one); })) continue;
        if (!isFar(shown)) return Symptom{Kind::HorizonBefore, shown.stay.before};
        if (!isLate(shown)) return Symptom{Kind::HorizonAfter, shown.stay.after};
        return Symptom{Kind::EitherHorizon, shown.stay.before, shown.stay.after};
    }
    return std::nullopt;
}

bool hasShortJumps(const Cases& cases) {
    constexpr int shortestLongJump = 5;
    return holdsWhereWrong(cases, beyondTheRightOnes(cases, [](const Case& one) {
                               return one.longestJump < shortestLongJump ? 0 : static_cast<double>(one.longestJump);
                           }));
}

bool isRounded(const Case& one) {
    constexpr std::int64_t exactInAFloat = 1 << 24;
    const std::int64_t error = one.mostEnergy / (exactInAFloat / 8);
    return one.mostEnergy > exactInAFloat && one.seen->got >= one.seen->expected - error &&
           one.seen->got <= one.seen->expected + error;
}

bool overflows(const Case& one) {
    constexpr std::int64_t nearlyThirtyTwoBits = 2'000'000'000;
    return one.mostEnergy >= nearlyThirtyTwoBits;
}

/// Nothing happens at that second of the game, so it is the program that changes its method there.
bool beginsInMidStay(const Cases& cases) {
    constexpr std::int64_t leastThreshold = 100;
    Level shorter = cases[0].seen->level;
    --shorter.seconds;
    const Stay& stay = cases[0].stay;
    return shorter.seconds >= std::max(leastThreshold, 4 * (stay.before + stay.after)) &&
           std::ranges::any_of(cases, [&](const Case& one) { return one.seen->level == shorter && !one.isWrong(); });
}

constexpr std::int64_t secondsPlayedForEachCell = 3;

bool gainsOnlyInLongGames(const Cases& cases) {
    constexpr int leastEvidence = 10;
    const Test isLong = [](const Case& one) {
        return one.seen->level.seconds > secondsPlayedForEachCell * one.seen->level.tiles.size();
    };
    return !cases[0].isTooLow() && holdsWhereWrong(cases, isLong) &&
           std::ranges::count_if(cases, std::not_fn(isLong)) >= leastEvidence;
}

} // namespace

Known<std::optional<Symptom>> symptomOf(const Observation& wrong, std::span<const Observation> others,
                                        const Control& control) {
    Cases cases;
    for (std::size_t index = 0; index <= others.size(); ++index) {
        const Observation& seen = index == 0 ? wrong : others[index - 1];
        const auto best = solve(seen.level, control.quiet());
        if (!best) return notKnown;
        cases.push_back(caseOf(seen, best->route));
    }
    std::optional<Symptom> symptom = shortHorizon(cases);
    if (!symptom && hasShortJumps(cases)) symptom = Symptom{Kind::JumpLength, cases[0].longestJump};
    if (holdsWhereWrong(cases, overflows))
        symptom = Symptom{Kind::Overflow};
    else if (holdsWhereWrong(cases, isRounded))
        symptom = Symptom{Kind::Rounding};
    if (!symptom && beginsInMidStay(cases)) symptom = Symptom{Kind::LongGames, wrong.level.seconds - 1};
    if (!symptom && gainsOnlyInLongGames(cases)) symptom = Symptom{Kind::LongWait, secondsPlayedForEachCell};
    return symptom;
}

} // namespace gridwright::jump
