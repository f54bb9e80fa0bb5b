#include "gridwright/unstable/jump_analysis.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"

namespace gridwright::jump {
namespace {

/// The last wait on the strongest charger that is waited on, or -1.
int longChargeOf(const Level& level, const Route& route, const std::vector<Position>& positions) {
    int found = -1;
    for (int i = 0, strongest = 1; i < sizeOf(route); ++i)
        if (route[i].action == Action::Wait && level.tiles[positions[i].cell] >= strongest) {
            strongest = level.tiles[positions[i].cell];
            found = i;
        }
    return found;
}

std::int64_t surplusOf(const Phase& topUp, const Route& route) {
    std::int64_t steps = 0;
    for (int move = topUp.firstMove + 1; move < sizeOf(route) && route[move].action != Action::Wait; ++move)
        steps += route[move].amount;
    return std::min(topUp.seconds(), (topUp.to.energy - steps) / topUp.power);
}

} // namespace

std::vector<Phase> phasesOf(const Level& level, const Route& route) {
    using Kind = Phase::Kind;
    const std::vector<Position> positions = replay(level, startOf(level), route);
    const int longCharge = longChargeOf(level, route, positions);
    std::vector<Phase> phases;
    for (int i = 0, power = 0; i < sizeOf(route); ++i) {
        const bool waits = route[i].action == Action::Wait;
        const bool charges = waits && level.tiles[positions[i].cell] > 0;
        if (charges) power = level.tiles[positions[i].cell];
        Kind kind = longCharge < 0   ? Kind::Direct
                    : i > longCharge ? Kind::RunHome
                    : power > 0      ? Kind::Travel
                                     : Kind::Approach;
        if (waits) kind = i == longCharge ? Kind::LongCharge : charges ? Kind::TopUp : Kind::Idle;
        if (waits || phases.empty() || phases.back().kind != kind)
            phases.push_back({kind, i, 0, positions[i], {}, power});
        Phase& phase = phases.back();
        ++phase.moves;
        phase.to = positions[i + 1];
        if (kind == Kind::TopUp) phase.surplusSeconds = surplusOf(phase, route);
        if (waits) continue;
        const int length = static_cast<int>(route[i].amount);
        for (int cells = 1; cells <= length; ++cells) {
            const Cell cell = stepped(positions[i].cell, route[i].action, cells);
            if (level.tiles[cell] > 0) phase.passed.push_back(cell);
            phase.overshoots |= stepped(cell, route[i].action, -1) == level.target;
        }
        phase.shortestJump = phase.moves == 1 ? length : std::min(phase.shortestJump, length);
        phase.longestJump = std::max(phase.longestJump, length);
    }
    return phases;
}

Stay longStayOf(const Level& level, const std::vector<Phase>& phases) {
    for (const Phase::Kind kind : {Phase::Kind::LongCharge, Phase::Kind::Idle})
        if (const auto stay = std::ranges::find(phases, kind, &Phase::kind); stay != phases.end())
            return {level.seconds - stay->from.secondsLeft, stay->to.secondsLeft};
    return {phases.empty() ? 0 : level.seconds, 0};
}

std::optional<Cell> mainChargerOf(const Level& level, const Route& route) {
    const std::vector<Position> positions = replay(level, startOf(level), route);
    const int longCharge = longChargeOf(level, route, positions);
    return longCharge < 0 ? std::nullopt : std::optional(positions[longCharge].cell);
}

int cheapestJump(int power) {
    // A cell costs k + power / k, which falls as long as k (k + 1) < power.
    int length = 1;
    while (length * (length + 1) < power)
        ++length;
    return length;
}

} // namespace gridwright::jump
