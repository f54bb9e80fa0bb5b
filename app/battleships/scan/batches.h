#pragma once

#include "vision/sighting.h"

namespace gridwright::battleships {

/// Cells that were drawn alike, and so by one hand: the setter's or a player's.
struct Batch {
    std::vector<Cell> cells;
    bool isShip = false;
    /// Whether it looks like a player's work.
    bool seemsPlayed = false;
    /// False where only a player draws like this, so that the rules may never make givens of it.
    bool mayBeGiven = true;
    /// Whether other cells of its kind, ship or water, are drawn in another way.
    bool hasRival = false;
};

/// Every cell that holds anything is in one.
std::vector<Batch> batchesOf(const vision::Sighting& sighting);

} // namespace gridwright::battleships
