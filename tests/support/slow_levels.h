#pragma once

#include "solver/jump/contest/grounds.h"

/// A search for the levels that cost a solver most.
namespace gridwright::slow {

/// A level in a few numbers, so that one change can alter its whole character.
struct Design {
    /// Chargers whose power goes evenly from one value to another along a part of the walk.
    struct Ramp {
        /// In thousandths of the walk.
        int from = 0;
        int to = 1000;
        int firstPower = 1;
        int lastPower = jump::maxPower;
        /// In every so many cells.
        int spacing = 1;
    };
    /// One cell that is made a wall, cleared or given a charger, after all else.
    struct Touch {
        int cell = 0;
        jump::Tile tile = jump::empty;
    };

    int side = 25;
    jump::Ground ground = jump::Ground::Open;
    int lane = 1;
    std::uint64_t seed = 0;
    /// In thousandths of the walk from the top left.
    int start = 0;
    int target = 1000;
    std::array<Ramp, 2> ramps;
    std::vector<Touch> touches;
    std::int64_t energy = 0;
    std::int64_t seconds = 1;
};

Design randomDesign(int side, Random& random);
/// It always has its start and its target.
jump::Level levelOf(const Design& design);

struct Found {
    jump::Level level;
    double cost = 0;
};

/// Tries a fifth of its levels at random, and spends the rest climbing from the costliest few: over the shape, the
/// chargers, the two ends, E and T. Returns the top of each climb, the costliest first.
std::vector<Found> climb(int side, int levels, std::uint64_t seed,
                         const std::function<double(const jump::Level&)>& costOf);

} // namespace gridwright::slow
