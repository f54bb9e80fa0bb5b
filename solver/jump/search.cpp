#include "solver/jump/search.h"

#include "gridwright/unstable/jump_analysis.h"
#include "solver/jump/methods.h"

#include <stdexcept>

namespace gridwright::jump {

std::optional<Searched> searchRoute(const Grid<Tile>& tiles, const Position& from, Cell goal, const Control& control,
                                    Method method) {
    const Terrain terrain(tiles);
    Bounds bounds(terrain, from, tiles.indexOf(goal));
    if (!bounds.isInReach()) return Searched{};
    // On a small grid the fares cost next to nothing, and of equally good routes they find the plainer.
    constexpr int largestSmallGrid = 200;
    constexpr int longestShortGame = 16;
    if (method == Method::Either && from.secondsLeft <= longestShortGame && tiles.size() > largestSmallGrid &&
        !control.shouldStop()) {
        const Effort sweep = sweepWithoutBounds(bounds);
        return Searched{bounds.takeBest(), 0, sweep.steps};
    }
    bounds.prepare(control);
    if (control.shouldStop()) return std::nullopt;

    const Effort labels = method == Method::Sweep ? Effort{} : searchLabels(bounds, method == Method::Either, control);
    const Effort sweep = labels.isComplete ? Effort{true} : searchBySweep(bounds, control);
    if (!sweep.isComplete) return std::nullopt;
    control.report(1);
    return Searched{bounds.takeBest(), labels.steps, sweep.steps};
}

Known<Solution> bestRouteTo(const Level& level, Cell cell, std::int64_t second, const Control& control) {
    auto searched = searchRoute(level.tiles, {level.start.value(), level.energy, second}, cell, control);
    if (!searched) return notKnown;
    return std::move(searched->solution);
}

std::optional<Solution> solveFrom(const Level& level, const Position& from, const Control& control) {
    if (const auto problem = problemWith(level)) throw std::invalid_argument(problem->message);
    constexpr std::int64_t mostEnergy = (maxPower + 1) * maxAmount;
    if (!level.tiles.contains(from.cell) || level.tiles[from.cell] == wall || from.energy < 0 ||
        from.energy > mostEnergy || from.secondsLeft < 0 || from.secondsLeft > maxAmount)
        throw std::invalid_argument("the position cannot occur on this level");
    auto searched = searchRoute(level.tiles, from, *level.target, control);
    if (!searched) return std::nullopt;
    return std::move(searched->solution);
}

std::optional<Solution> solve(const Level& level, const Control& control) {
    return solveFrom(level, {level.start.value_or(Cell{}), level.energy, level.seconds}, control);
}

} // namespace gridwright::jump

// NOLINTNEXTLINE(performance-unnecessary-value-param, readability-convert-member-functions-to-static): as declared
long long JumpingOnTheGrid::maxEnergy(std::vector<std::string> grid, int E, int T) {
    const auto level = gridwright::jump::levelFromRows(grid, E, T);
    if (!level) throw std::invalid_argument(level.error().message);
    return gridwright::jump::solve(*level)->energy;
}
