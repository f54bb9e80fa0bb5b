#include "tests/support/slow_levels.h"

#include "solver/core/cells.h"

#include <bit>

namespace gridwright::slow {
namespace {

using namespace jump;

constexpr int whole = 1000;

/// Each order of magnitude is as likely as the next.
std::int64_t amountUpTo(std::int64_t most, Random& random) {
    std::int64_t amount = most;
    for (int halvings = random.below(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most)))); halvings > 0;
         --halvings)
        amount /= 2;
    return std::max<std::int64_t>(1, amount * random.between(500, whole) / whole);
}

int shareAt(Random& random) { return random.percent(40) ? random.below(2) * whole : random.between(0, whole); }

Design::Ramp randomRamp(Random& random) {
    Design::Ramp ramp;
    ramp.from = shareAt(random);
    ramp.to = shareAt(random);
    if (random.percent(40)) ramp.firstPower = random.between(1, maxPower);
    if (random.percent(40)) ramp.lastPower = random.between(1, maxPower);
    if (random.percent(30)) ramp.spacing = random.between(2, 12);
    return ramp;
}

std::int64_t randomEnergy(int side, Random& random) {
    return random.percent(20) ? 1'000'000'000 : amountUpTo(std::int64_t{side} * side * side, random);
}

std::int64_t randomSeconds(int side, Random& random) {
    if (random.percent(50)) return random.between(1, 2 * side * side);
    return amountUpTo(random.percent(70) ? std::int64_t{8} * side * side : 1'000'000'000, random);
}

Design changed(Design design, Random& random) {
    const Design other = randomDesign(design.side, random);
    const auto nudge = [&](int& value, int reach, int least, int most) {
        value = std::clamp(value + random.between(-reach, reach), least, most);
    };
    const auto scale = [&](std::int64_t& amount) {
        const int reach = random.percent(50) ? 50 : 400;
        amount = amount * random.between(whole - reach, whole + reach) / whole;
        amount = std::clamp<std::int64_t>(amount + random.between(-1, 1), 1, maxAmount);
    };
    Design::Ramp& ramp = design.ramps.at(random.below(2));
    switch (random.below(14)) {
    case 0: std::tie(design.ground, design.lane, design.seed) = std::tie(other.ground, other.lane, other.seed); break;
    case 1: (random.percent(50) ? design.start : design.target) = other.target; break;
    case 2: nudge(random.percent(50) ? design.start : design.target, 100, 0, whole); break;
    case 3: ramp = other.ramps[0]; break;
    case 4: nudge(random.percent(50) ? ramp.from : ramp.to, 150, 0, whole); break;
    case 5: nudge(random.percent(50) ? ramp.firstPower : ramp.lastPower, 8, 1, maxPower); break;
    case 6: nudge(ramp.spacing, 2, 1, 20); break;
    case 7: design.energy = other.energy; break;
    case 8: design.seconds = other.seconds; break;
    case 9:
    case 10: scale(design.energy); break;
    case 11:
    case 12: scale(design.seconds); break;
    default:
        const int cell = random.below(design.side * design.side);
        const int tile = random.percent(50) ? random.between(wall, empty) : random.between(1, maxPower);
        design.touches.push_back({cell, static_cast<Tile>(tile)});
    }
    return design;
}

} // namespace

Design randomDesign(int side, Random& random) {
    Design design;
    design.side = side;
    design.ground = allGrounds.at(random.below(sizeOf(allGrounds)));
    design.lane = random.percent(50) ? 1 : random.between(2, 5);
    design.seed = random.next();
    design.start = random.percent(60) ? 0 : shareAt(random);
    design.target = shareAt(random);
    for (Design::Ramp& ramp : design.ramps)
        ramp = randomRamp(random);
    design.energy = randomEnergy(side, random);
    design.seconds = randomSeconds(side, random);
    return design;
}

Level levelOf(const Design& design) {
    Random random(design.seed);
    Level level{
        groundOf(design.ground, design.side, design.side, random, design.lane), {}, {}, design.energy, design.seconds};
    // Scattered walls could shut the corner in.
    level.tiles[1] = empty;
    const std::vector<Cell> walk = cellsByWalk(level.tiles);
    const auto indexAt = [&](int share) { return share * (sizeOf(walk) - 1) / whole; };
    for (const Design::Ramp& ramp : design.ramps) {
        const int cells = std::abs(indexAt(ramp.to) - indexAt(ramp.from));
        for (int along = 0; along <= cells; along += ramp.spacing)
            level.tiles[walk[indexAt(ramp.from) + (ramp.to < ramp.from ? -along : along)]] =
                static_cast<Tile>(ramp.firstPower + (ramp.lastPower - ramp.firstPower) * along / std::max(1, cells));
    }
    for (const Design::Touch& touch : design.touches)
        level.tiles[touch.cell] = touch.tile;
    const int start = indexAt(design.start);
    const int target = indexAt(design.target);
    level.start = walk[start];
    level.target = walk[target != start ? target : start > 0 ? start - 1 : 1];
    level.tiles[*level.start] = level.tiles[*level.target] = empty;
    return level;
}

std::vector<Found> climb(int side, int levels, std::uint64_t seed, const std::function<double(const Level&)>& costOf) {
    constexpr int climbs = 4;
    Random random(seed);
    std::vector<std::pair<double, Design>> tops;
    for (int tried = 0; tried < std::max(climbs, levels / 5); ++tried) {
        const Design design = randomDesign(side, random);
        tops.emplace_back(costOf(levelOf(design)), design);
    }
    std::ranges::stable_sort(tops, std::greater{}, &std::pair<double, Design>::first);
    tops.resize(climbs);
    std::vector<Found> found;
    for (auto& [cost, design] : tops) {
        for (int step = 0; step < levels / 5; ++step) {
            Design next = changed(design, random);
            if (random.percent(30)) next = changed(next, random);
            if (const double nextCost = costOf(levelOf(next)); nextCost > cost)
                std::tie(cost, design) = std::tie(nextCost, next);
        }
        found.push_back({levelOf(design), cost});
    }
    std::ranges::stable_sort(found, std::greater{}, &Found::cost);
    return found;
}

} // namespace gridwright::slow
