#include "vision/measures.h"

namespace gridwright::vision {

Colour medianOf(const std::vector<Colour>& colours) {
    Colour median;
    std::vector<float> values(colours.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(colours, values.begin(), [&](const Colour& colour) { return colour[channel]; });
        median[channel] = quantileOf(values, 0.5);
    }
    return median;
}

Colour medianOf(const cv::Mat3f& patch, const cv::Mat1b& mask) {
    std::vector<Colour> colours;
    for (int y = 0; y < patch.rows; ++y)
        for (int x = y % 2; x < patch.cols; x += 2)
            if (mask.empty() || mask(y, x)) colours.push_back(patch(y, x));
    return medianOf(colours);
}

cv::Mat1f distancesFrom(const cv::Mat3f& patch, const Colour& colour) {
    cv::Mat1f distances(patch.size());
    for (int y = 0; y < patch.rows; ++y)
        for (int x = 0; x < patch.cols; ++x)
            distances(y, x) = distanceBetween(patch(y, x), colour);
    return distances;
}

cv::Rect coreOf(cv::Size size, double share) {
    const cv::Point margin(cvRound(size.width * (1 - share) / 2), cvRound(size.height * (1 - share) / 2));
    return {margin, cv::Point(size) - margin};
}

std::array<double, 4> squarenessOf(const cv::Mat1b& shape, double hidden) {
    const cv::Rect box = cv::boundingRect(shape);
    // Each diagonal is walked outwards, so that a speck or the remains of a line in a corner do not count.
    std::array<double, 4> gaps{};
    for (int corner = 0; corner < 4; ++corner) {
        const auto isSet = [&](int across, int down) {
            return shape(corner >= 2 ? box.br().y - 1 - down : box.y + down,
                         corner == 1 || corner == 2 ? box.br().x - 1 - across : box.x + across) != 0;
        };
        int gap = std::max(0, std::min(box.width, box.height) - 2);
        while (gap > 0 && (isSet(gap / 2, (gap - 1) / 2) || isSet((gap - 1) / 2, gap / 2)))
            --gap;
        gaps[corner] = gap;
    }
    const double left = box.x == 0 ? hidden : 0;
    const double top = box.y == 0 ? hidden : 0;
    const double right = box.br().x == shape.cols ? hidden : 0;
    const double bottom = box.br().y == shape.rows ? hidden : 0;
    const double radius = std::min(box.width + left + right, box.height + top + bottom) / 2;
    const std::array cut{left + top, top + right, right + bottom, bottom + left};
    std::array<double, 4> squareness{};
    for (int corner = 0; corner < 4; ++corner)
        squareness[corner] = 1 - gaps[corner] / std::max(1.0, (2 - std::sqrt(2.0)) * radius - cut[corner] - 0.5);
    return squareness;
}

std::vector<cv::Rect> blotsIn(const cv::Mat1b& mask, cv::Mat1i& labels) {
    cv::Mat1i statistics;
    cv::Mat centres;
    std::vector<cv::Rect> boxes(cv::connectedComponentsWithStats(mask, labels, statistics, centres));
    for (int label = 1; label < std::ssize(boxes); ++label)
        boxes[label] = {statistics(label, cv::CC_STAT_LEFT), statistics(label, cv::CC_STAT_TOP),
                        statistics(label, cv::CC_STAT_WIDTH), statistics(label, cv::CC_STAT_HEIGHT)};
    return boxes;
}

cv::Mat1b withHolesFilled(const cv::Mat1b& mask) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    cv::Mat1b filled = mask.clone();
    cv::drawContours(filled, outlines, -1, 255, cv::FILLED);
    return filled;
}

} // namespace gridwright::vision
