#pragma once

#include "vision/lattice.h"

/// The lines of a grid, be they drawn, dashed, or only gaps between tiles.
namespace gridwright::vision {

struct Grown {
    Lattice lattice;
    /// Whether the lines lie close to it. If not, the edges of ships may have pulled it off faint ones.
    bool isSnug = false;
};

/// The lattice, moved onto the lines that are within a fifth of a cell of its own.
Lattice fitted(const Pyramid& picture, const Lattice& lattice);

/// The sides beyond which the lines seem to go on, if too faintly for the grid to have grown there.
std::vector<Side> sidesRunningOn(const Pyramid& picture, const Lattice& lattice);

/// The whole grid that a patch belongs to, or nothing if the patch is not part of one.
std::optional<Grown> grownFrom(const Pyramid& picture, const Lattice& seed, const Control& control);

} // namespace gridwright::vision
