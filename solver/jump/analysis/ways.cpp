#include "gridwright/unstable/jump_planning.h"

#include "solver/jump/analysis/watched_search.h"
#include "solver/jump/search.h"

namespace gridwright::jump {

std::optional<Paces> pacesBetween(const Level& level, Cell from, Cell to) {
    const Terrain terrain(level.tiles);
    const int first = level.tiles.indexOf(from);
    const int last = level.tiles.indexOf(to);
    const int steps = walkingDistances(terrain, first)[last];
    if (steps == unreachable) return std::nullopt;
    return Paces{jumpDistances(terrain, first)[last], steps};
}

Known<Route> wayBetween(const Level& level, Cell from, Cell to, int jumps, const Control& control) {
    auto searched =
        searchRoute(keepingChargers(level.tiles, [](int) { return false; }), {from, maxAmount, jumps}, to, control);
    if (!searched) return notKnown;
    return std::move(searched->solution.route);
}

Known<Continuation> bestWithLongerStay(const Level& level, const Position& from, int power, const Control& control) {
    const Terrain terrain(level.tiles);
    Watch blind;
    return bestUnseenBy(blind, Ceilings(terrain, level.tiles.indexOf(level.target.value()), control), from, power,
                        control);
}

} // namespace gridwright::jump
