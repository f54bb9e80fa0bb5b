#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// Each way to read a group of ships that is drawn near a board, the nearest first.
std::vector<Fleet> fleetsNear(const Pyramid& picture, const Lattice& lattice);

} // namespace gridwright::vision
