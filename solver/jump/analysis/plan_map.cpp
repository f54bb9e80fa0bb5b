#include "gridwright/unstable/jump_setting.h"

#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::jump {
namespace {

/// Rising values that include the present one: even steps around it, or if it is huge a spread of all sizes, as plans
/// then change only at the poor end.
std::vector<std::int64_t> axisThrough(std::int64_t present, std::int64_t least, int count) {
    constexpr std::int64_t largestSteppedSingly = 100;
    constexpr std::int64_t largestSteppedEvenly = 2000;
    const std::int64_t step = present <= largestSteppedSingly ? 1 : present / count;
    std::vector<std::int64_t> values{present};
    const auto most = static_cast<double>(std::min(2 * present, maxAmount));
    for (int i = 0; i < count; ++i)
        values.push_back(present <= largestSteppedEvenly
                             ? std::max(least, present - count / 2 * step) + i * step
                             : std::max<std::int64_t>(least + i, std::llround(std::pow(most, i / (count - 1.0))) - 1));
    sortUnique(values);
    return values;
}

} // namespace

Known<PlanMap> planMapOf(Level level, const Control& control) {
    constexpr int columns = 24;
    constexpr int rows = 14;
    PlanMap map{axisThrough(level.seconds, 1, columns), axisThrough(level.energy, 0, rows), {}, {}};
    map.points = {sizeOf(map.seconds), sizeOf(map.energies)};
    for (const Cell point : cellsOf(map.points)) {
        level.seconds = map.seconds[point.column];
        level.energy = map.energies[point.row];
        const auto best = solve(level, control.quiet());
        if (!best || control.shouldStop()) return notKnown;
        control.report(static_cast<double>(map.points.indexOf(point)) / map.points.size());
        if (best->energy < 0) continue;
        const std::vector<Position> positions = replay(level, startOf(level), best->route);
        std::vector<Cell> stops;
        for (const int stop : stopsOf(level, best->route))
            stops.push_back(positions[stop].cell);
        if (!contains(map.plans, stops)) map.plans.push_back(stops);
        map.points[point] = {best->energy, static_cast<int>(std::ranges::find(map.plans, stops) - map.plans.begin()),
                             ideasOf(level, *best, control.quiet()).decisive()};
    }
    if (control.shouldStop()) return notKnown;
    return map;
}

} // namespace gridwright::jump
