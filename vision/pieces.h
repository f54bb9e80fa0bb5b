#pragma once

#include "vision/measures.h"

namespace gridwright::vision {

/// The pieces of ship that a filled outline could be.
Options<Given> piecesOf(const cv::Mat1b& shape);

} // namespace gridwright::vision
