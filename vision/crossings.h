#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// Patches of two cells by two whose lines cross as a grid's do, on one level of a picture, the clearest first. They
/// lie within about 15 degrees of `turn`, and have cells of 11 to 70 of that level's pixels.
std::vector<Lattice> seedsOn(const Pyramid& picture, int level, double turn);

} // namespace gridwright::vision
