#pragma once

#include "vision/counts.h"

namespace gridwright::vision {

/// The board that a grid is, if it has counts. They have the last word on its extent: it is a line smaller where they
/// stand in cells of their own or stop short, and a line larger where they run on.
std::optional<Counted> boardOn(const Pyramid& picture, const Lattice& grid);

} // namespace gridwright::vision
