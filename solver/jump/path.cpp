#include "solver/jump/path.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"

#include <queue>

namespace gridwright::jump {
namespace {

/// A straight stretch, crossed in jumps whose lengths differ by at most one.
struct Leg {
    int stride = 0;
    int cells = 0;
    int jumps = 1;

    int cost(int parts) const {
        const int length = cells / parts;
        return parts * length * length + cells % parts * (2 * length + 1);
    }
    int saving() const { return jumps < cells ? cost(jumps) - cost(jumps + 1) : 0; }
};

} // namespace

Solution bestRouteAlong(const Terrain& terrain, const std::vector<int>& path, const Position& from) {
    std::vector<std::int64_t> waits(path.size());
    std::int64_t energy = from.energy;
    std::int64_t left = from.secondsLeft;
    int power = 0;
    std::size_t stay = path.size() - 1;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i > 0) {
            const std::int64_t length = terrain.jumpLength(path[i - 1], path[i]);
            energy -= length * length;
            --left;
        }
        if (energy < 0) {
            if (power == 0) return {};
            const std::int64_t seconds = (power - 1 - energy) / power;
            waits[stay] += seconds;
            energy += seconds * power;
            left -= seconds;
        }
        if (terrain.power(path[i]) > power) {
            power = terrain.power(path[i]);
            stay = i;
        }
    }
    if (left < 0) return {};
    waits[stay] += left;

    Solution solution{energy + left * power, {}};
    solution.route.reserve(path.size() + 2);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i > 0)
            solution.route.push_back(
                *jumpBetween(terrain.tiles().cellAt(path[i - 1]), terrain.tiles().cellAt(path[i])));
        extend(solution.route, {Action::Wait, waits[i]});
    }
    return solution;
}

std::vector<int> dividedInto(const Terrain& terrain, const std::vector<int>& path, std::int64_t jumps) {
    std::vector<Leg> legs;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const int length = terrain.jumpLength(path[i - 1], path[i]);
        const int stride = (path[i] - path[i - 1]) / length;
        if (legs.empty() || legs.back().stride != stride) legs.push_back({stride});
        legs.back().cells += length;
    }
    std::priority_queue<std::pair<int, int>> savings;
    for (int i = 0; i < sizeOf(legs); ++i)
        savings.emplace(legs[i].saving(), i);
    for (std::int64_t spare = jumps - sizeOf(legs); spare > 0 && !savings.empty() && savings.top().first > 0; --spare) {
        const int best = savings.top().second;
        savings.pop();
        ++legs[best].jumps;
        savings.emplace(legs[best].saving(), best);
    }
    std::vector<int> divided{path.front()};
    for (const Leg& leg : legs)
        for (int jump = 0; jump < leg.jumps; ++jump)
            divided.push_back(divided.back() + leg.stride * ((leg.cells + jump) / leg.jumps));
    return divided;
}

} // namespace gridwright::jump
