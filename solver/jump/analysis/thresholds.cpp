#include "gridwright/unstable/jump_analysis.h"

#include "solver/core/cells.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {
namespace {

Known<EnergyPoint> pointAt(Level level, std::int64_t energy, const Control& control) {
    level.energy = energy;
    const auto solution = solve(level, control.quiet());
    if (!solution) return notKnown;
    const auto charger = mainChargerOf(level, solution->route);
    return EnergyPoint{energy, solution->energy, charger ? level.tiles[*charger] : 0, charger};
}

/// What the best route costs when energy is no object; nothing if even that does not win.
Known<std::optional<std::int64_t>> ampleEnergy(Level level, const Control& control) {
    level.energy = maxAmount;
    const auto solution = solve(level, control.quiet());
    if (!solution) return notKnown;
    if (solution->energy < 0) return std::nullopt;
    std::int64_t spent = 0;
    for (const Move& move : solution->route)
        spent += move.action == Action::Wait ? 0 : move.amount * move.amount;
    return spent;
}

/// Adds the point for an energy, after any that it takes to halve the gap wherever its ends differ in kind. Returns
/// false if stopped.
bool addPoint(const Level& level, const Known<EnergyPoint>& high, std::vector<EnergyPoint>& points,
              const Control& control) {
    if (!high.isKnown()) return false;
    while (!points.empty()) {
        const EnergyPoint low = points.back();
        const bool alike = low.power == high->power && (low.score < 0) == (high->score < 0);
        if (alike || high->energy - low.energy == 1) break;
        if (!addPoint(level, pointAt(level, (low.energy + high->energy) / 2, control), points, control)) return false;
    }
    points.push_back(high.value());
    return true;
}

} // namespace

Known<std::vector<EnergyPoint>> scoreByEnergy(const Level& level, const Control& control) {
    const auto needed = ampleEnergy(level, control);
    if (!needed.isKnown()) return notKnown;
    std::vector<EnergyPoint> points;
    const std::optional<std::int64_t> ample = needed.value();
    if (!ample) return points;
    // Steps grow with the energy: plans change most at the poor end, and solving costs most at the rich one.
    const std::int64_t fineness = *ample <= 400 ? 12 : 2;
    for (std::int64_t energy = 0; addPoint(level, pointAt(level, energy, control), points, control);) {
        if (energy == *ample) return points;
        control.report(static_cast<double>(energy) / static_cast<double>(*ample));
        energy = std::min(*ample, energy + std::max<std::int64_t>(1, energy / fineness));
    }
    return notKnown;
}

Known<Diagnosis> diagnose(const Level& level, const Wavefront& wavefront, const Control& control) {
    Diagnosis diagnosis{Diagnosis::Cause::WalledOff, {}, {}, *level.start};
    const std::vector<int> walk = walkingDistances(Terrain(level.tiles), level.tiles.indexOf(*level.target));
    const auto distance = [&](Cell cell) {
        return std::pair(walk[level.tiles.indexOf(cell)],
                         std::abs(cell.row - level.target->row) + std::abs(cell.column - level.target->column));
    };
    const Grid<std::int64_t> reached = wavefront.at(level.seconds);
    for (const Cell cell : cellsOf(reached))
        if (reached[cell] >= 0 && distance(cell) < distance(diagnosis.furthest)) diagnosis.furthest = cell;
    if (distance(*level.start).first == unreachable) return diagnosis;

    if (const auto history = wavefront.historyOf(*level.target); !history.empty())
        diagnosis.leastSeconds = history[0].from;
    const auto ample = ampleEnergy(level, control);
    if (!ample.isKnown()) return notKnown;
    if (auto enough = ample.value()) {
        for (std::int64_t tooLittle = level.energy; *enough - tooLittle > 1;) {
            const std::int64_t middle = (tooLittle + *enough) / 2;
            const Known<EnergyPoint> point = pointAt(level, middle, control);
            if (!point.isKnown()) return notKnown;
            if (point->score < 0)
                tooLittle = middle;
            else
                enough = middle;
        }
        diagnosis.leastEnergy = enough;
    }
    using Cause = Diagnosis::Cause;
    diagnosis.cause = diagnosis.leastSeconds  ? Cause::ShortOfTime
                      : diagnosis.leastEnergy ? Cause::ShortOfEnergy
                                              : Cause::ShortOfBoth;
    return diagnosis;
}

} // namespace gridwright::jump
