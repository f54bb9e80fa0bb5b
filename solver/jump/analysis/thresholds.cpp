#include "gridwright/unstable/jump_analysis.h"

#include "solver/core/cells.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {
namespace {

EnergyPoint pointAt(Level level, std::int64_t energy, const Control& control) {
    level.energy = energy;
    const Solution solution = solve(level, control.quiet()).value_or(Solution{});
    const auto charger = mainChargerOf(level, solution.route);
    return {energy, solution.energy, charger ? level.tiles[*charger] : 0, charger};
}

/// What the best route costs when energy is no object; nothing if even that does not win.
std::optional<std::int64_t> ampleEnergy(Level level, const Control& control) {
    level.energy = maxAmount;
    const auto solution = solve(level, control.quiet());
    if (!solution || solution->energy < 0) return std::nullopt;
    std::int64_t spent = 0;
    for (const Move& move : solution->route)
        spent += move.action == Action::Wait ? 0 : move.amount * move.amount;
    return spent;
}

/// Appends the points after `low` up to `high`, halving the gap wherever its ends differ in kind.
void refine(const Level& level, EnergyPoint low, EnergyPoint high, std::vector<EnergyPoint>& points,
            const Control& control) {
    const bool alike = low.power == high.power && (low.score < 0) == (high.score < 0);
    if (alike || high.energy - low.energy == 1 || control.shouldStop()) return points.push_back(high);
    const EnergyPoint middle = pointAt(level, (low.energy + high.energy) / 2, control);
    refine(level, low, middle, points, control);
    refine(level, middle, high, points, control);
}

} // namespace

std::vector<EnergyPoint> scoreByEnergy(const Level& level, const Control& control) {
    const auto ample = ampleEnergy(level, control);
    if (!ample) return {};
    // Steps grow with the energy: plans change most at the poor end, and solving costs most at the rich one.
    const std::int64_t fineness = *ample <= 400 ? 12 : 2;
    std::vector points{pointAt(level, 0, control)};
    for (std::int64_t energy = 0; energy < *ample && !control.shouldStop();) {
        energy = std::min(*ample, energy + std::max<std::int64_t>(1, energy / fineness));
        refine(level, points.back(), pointAt(level, energy, control), points, control);
        control.report(static_cast<double>(energy) / static_cast<double>(*ample));
    }
    return control.shouldStop() ? std::vector<EnergyPoint>{} : points;
}

std::optional<Diagnosis> diagnose(const Level& level, const Wavefront& wavefront, const Control& control) {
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
    if (auto enough = ampleEnergy(level, control)) {
        for (std::int64_t tooLittle = level.energy; *enough - tooLittle > 1;) {
            const std::int64_t middle = (tooLittle + *enough) / 2;
            (pointAt(level, middle, control).score < 0 ? tooLittle : *enough) = middle;
        }
        diagnosis.leastEnergy = enough;
    }
    using Cause = Diagnosis::Cause;
    diagnosis.cause = diagnosis.leastSeconds  ? Cause::ShortOfTime
                      : diagnosis.leastEnergy ? Cause::ShortOfEnergy
                                              : Cause::ShortOfBoth;
    return control.shouldStop() ? std::nullopt : std::optional(diagnosis);
}

} // namespace gridwright::jump
