#pragma once

#include "gridwright/jump.h"

namespace gridwright::jump {

/// The best of the routes that wait at least a second on one charger, and on none that is stronger.
struct Rival {
    Cell charger;
    int power = 0;
    /// -1 if no such route ends on the target.
    std::int64_t score = -1;
    /// Enough to rebuild the route: when it comes to the charger, and in how many jumps it leaves for the target.
    int secondsBefore = 0;
    int jumpsAfter = 0;
};

/// One for each charger, best first. Nothing if stopped.
std::optional<std::vector<Rival>> rivalsOf(const Level& level, const Control& control = {});

/// Empty for a rival that scores -1, or if stopped.
Route routeOf(const Level& level, const Rival& rival, const Control& control = {});

/// The same walls, with only the chargers that pass a test.
template <class Test>
Grid<Tile> keepingChargers(Grid<Tile> tiles, Test keep) {
    for (int cell = 0; cell < tiles.size(); ++cell)
        if (tiles[cell] > 0 && !keep(cell)) tiles[cell] = empty;
    return tiles;
}

} // namespace gridwright::jump
