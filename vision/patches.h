#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// Of a straightened cell, in pixels.
inline constexpr int cellSide = 48;

/// The inside of each cell, straightened, smoothed and clear of the grid's lines.
Grid<cv::Mat3f> patchesOf(const Pyramid& picture, const Lattice& lattice);

} // namespace gridwright::vision
