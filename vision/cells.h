#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// What each cell holds, judged beside all the others.
Grid<SeenCell> cellsOf(const Pyramid& picture, const Lattice& lattice);

} // namespace gridwright::vision
