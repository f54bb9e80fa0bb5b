#pragma once

#include "vision/measures.h"

namespace gridwright::vision {

/// The boxes of the ships that lie across in a mask, in groups that stand together and are of one height. `pitch` is
/// the side of a cell of the board.
std::vector<std::vector<cv::Rect>> squadronsIn(const cv::Mat1b& mask, double pitch);

} // namespace gridwright::vision
