#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_judging.h"
#include "solver/core/exhaustive.h"

#include <algorithm>

namespace gridwright::jump {
namespace {

using Need = Symptom::Need;

struct Case {
    const Observation* seen = nullptr;
    std::vector<Phase> phases;

    bool isWrong() const { return seen->got != seen->expected; }

    std::int64_t amountOf(Need need) const {
        const auto stay = std::ranges::find(phases, Phase::Kind::LongCharge, &Phase::kind);
        std::int64_t most = 0;
        for (const Phase& phase : phases)
            most = std::max(most, need == Need::Energy ? phase.to.energy : phase.longestJump);
        switch (need) {
        case Need::SecondsBeforeStay: return stay == phases.end() ? 0 : seen->level.seconds - stay->from.secondsLeft;
        case Need::SecondsAfterStay: return stay == phases.end() ? 0 : stay->to.secondsLeft;
        case Need::Energy:
        case Need::JumpLength: return most;
        }
        noSuchValue();
    }
};

/// Below this, nobody would have set a bound.
std::int64_t leastTellingAmountOf(Need need, const Level& level) {
    constexpr int shortestHorizon = 20;
    constexpr int shortestLongJump = 5;
    constexpr std::int64_t nearlyThirtyTwoBits = 2'000'000'000;
    if (need == Need::Energy) return nearlyThirtyTwoBits;
    if (need == Need::JumpLength) return shortestLongJump;
    return std::max({shortestHorizon, level.tiles.width(), level.tiles.height()});
}

/// `unitOf` is what a program's bound may be a multiple of.
template <class UnitOf>
bool separates(Need need, const std::vector<Case>& cases, UnitOf unitOf) {
    // Many programs play a short game out in full, and so are right there whatever it needs.
    constexpr std::int64_t longGame = 1'000'000;
    double leastWrong = std::numeric_limits<double>::max();
    double mostRight = 0;
    for (const Case& one : cases) {
        const Level& level = one.seen->level;
        const std::int64_t amount = one.amountOf(need);
        const double units = static_cast<double>(amount) / unitOf(level.tiles);
        if (one.isWrong() && amount < leastTellingAmountOf(need, level)) return false;
        if (one.isWrong() && need != Need::Energy && one.seen->got > one.seen->expected) return false;
        if (one.isWrong()) leastWrong = std::min(leastWrong, units);
        if (!one.isWrong() && level.seconds >= longGame) mostRight = std::max(mostRight, units);
    }
    // Where there are several best routes, the one that is measured may need a little more than another.
    constexpr double leeway = 1.05;
    return need == Need::Energy || mostRight < leastWrong * leeway;
}

bool separates(Need need, const std::vector<Case>& cases) {
    using Tiles = const Grid<Tile>&;
    return separates(need, cases, [](Tiles) { return 1; }) ||
           (need != Need::JumpLength &&
            (separates(need, cases, [](Tiles tiles) { return tiles.size(); }) ||
             separates(need, cases, [](Tiles tiles) { return tiles.width() + tiles.height(); })));
}

} // namespace

Known<std::optional<Symptom>> symptomOf(const Observation& wrong, std::span<const Observation> others,
                                        const Control& control) {
    std::vector<Case> cases{{&wrong, {}}};
    for (const Observation& seen : others)
        cases.push_back({&seen, {}});
    for (Case& one : cases) {
        const auto best = solve(one.seen->level, control.quiet());
        if (!best) return notKnown;
        one.phases = phasesOf(one.seen->level, best->route);
    }
    std::optional<Symptom> plainest;
    for (const Need need : {Need::Energy, Need::SecondsBeforeStay, Need::SecondsAfterStay, Need::JumpLength})
        if (const std::int64_t amount = cases[0].amountOf(need);
            (!plainest || amount > plainest->amount) && separates(need, cases))
            plainest = {need, amount};
    return plainest;
}

} // namespace gridwright::jump
