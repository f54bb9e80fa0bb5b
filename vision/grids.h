#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// Every grid whose lines are within about 15 degrees of `turn`. One may lie inside another, and not all are boards.
std::vector<Lattice> gridsIn(const Pyramid& picture, double turn, const Control& control);

/// The grid that a person means by rough corners. With an empty `size`, its lines are counted.
Lattice gridBetween(const Pyramid& picture, const std::array<cv::Point2f, 4>& corners, cv::Size size,
                    const Control& control);

} // namespace gridwright::vision
