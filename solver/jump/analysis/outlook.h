#pragma once

#include "solver/jump/terrain.h"

namespace gridwright::jump {

/// The strongest charger that lies ahead of a step, for a traveller who will not come back through the cell that it
/// leaves. That is less than the strongest of all only where the cell is the one way into a part of the level.
class Outlook {
public:
    /// Of the cells that are joined to `root`.
    Outlook(const Terrain& terrain, int root);

    int strongestAhead(int cell, int direction) const { return m_strongest[cell][direction]; }

private:
    std::vector<std::array<Tile, 4>> m_strongest;
};

} // namespace gridwright::jump
