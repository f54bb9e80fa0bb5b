#include "gridwright/unstable/jump_planning.h"

#include "solver/jump/search.h"
#include "solver/jump/terrain.h"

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
    auto searched = searchRoute(withoutChargers(level.tiles), {from, maxAmount, jumps}, to, control);
    if (!searched) return notKnown;
    return std::move(searched->solution.route);
}

Known<Continuation> bestWithLongerStay(const Level& level, const Position& from, int power, const Control& control) {
    // A second more on the earlier stay is as good as a second's wait here and now, at that power.
    Grid<Tile> tiles = level.tiles;
    const bool lengthens = power > 0 && power >= tiles[from.cell];
    if (lengthens) tiles[from.cell] = static_cast<Tile>(power);
    auto searched = searchRoute(tiles, from, level.target.value(), control);
    if (!searched) return notKnown;
    Continuation best{std::move(searched->solution)};
    if (Route& route = best.solution.route; lengthens && !route.empty() && route.front().action == Action::Wait) {
        best.addedSeconds = route.front().amount;
        route.erase(route.begin());
    }
    return best;
}

} // namespace gridwright::jump
