#pragma once

#include "vision/measures.h"

namespace gridwright::vision {

struct Salience {
    /// For each cell, how clearly something is drawn in it: under 1, it is no more than the picture's grain.
    std::vector<float> cells;
    /// The change of colour that grain and compression can make.
    float grain = 0;
};

Salience salienceOf(const Grid<cv::Mat3f>& patches);

} // namespace gridwright::vision
