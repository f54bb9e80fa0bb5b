#pragma once

#include "vision/opencv.h"
#include "vision/sighting.h"

#include <algorithm>

namespace gridwright::vision {

/// Red, green and blue, from 0 to 255.
using Colour = cv::Vec3f;

inline float lightnessOf(const Colour& colour) { return colour.dot({0.3F, 0.59F, 0.11F}); }
/// From 0 to 255, which is the distance of black from white.
inline float distanceBetween(const Colour& one, const Colour& other) {
    return std::sqrt((one - other).dot(one - other) / 3);
}

/// The value that this share of the values do not exceed; 0 if there are none.
template <class T>
T quantileOf(std::vector<T> values, double share) {
    if (values.empty()) return {};
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// Channel by channel.
Colour medianOf(const std::vector<Colour>& colours);
/// With no mask, of the whole patch.
Colour medianOf(const cv::Mat3f& patch, const cv::Mat1b& mask = {});
cv::Mat1f distancesFrom(const cv::Mat3f& patch, const Colour& colour);

/// The middle of a patch, with this share of its width and of its height.
cv::Rect coreOf(cv::Size size, double share);

/// How square a shape's corners are, clockwise from the top left: 1 for a right angle, 0 for a half circle's, and less
/// for a point's. The shape may be `hidden` pixels larger on each side that the mask's edge cuts off.
std::array<double, 4> squarenessOf(const cv::Mat1b& shape, double hidden = 0);

/// The boxes of a mask's connected parts, by their label. Label 0 is the background, and has an empty box.
std::vector<cv::Rect> blotsIn(const cv::Mat1b& mask, cv::Mat1i& labels);
cv::Mat1b withHolesFilled(const cv::Mat1b& mask);

/// Sorts them, and makes the cheapest free.
template <class T>
Options<T> ranked(Options<T> options) {
    std::ranges::stable_sort(options, {}, &Option<T>::cost);
    const double least = options.front().cost;
    for (Option<T>& option : options)
        option.cost -= least;
    return options;
}

} // namespace gridwright::vision
