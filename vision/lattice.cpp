#include "vision/lattice.h"

namespace gridwright::vision {

cv::Point2d mapped(const cv::Matx33d& transform, cv::Point2d point) {
    const cv::Vec3d result = transform * cv::Vec3d(point.x, point.y, 1);
    return {result[0] / result[2], result[1] / result[2]};
}

Lattice Lattice::between(const std::array<cv::Point2f, 4>& corners, int columns, int rows) {
    const auto own = Lattice{cv::Matx33d::eye(), columns, rows}.corners();
    return {cv::getPerspectiveTransform(own.data(), corners.data()), columns, rows};
}

cv::Point2d Lattice::at(double across, double down) const { return mapped(toPicture, {across, down}); }

cv::Point2d Lattice::placeOf(cv::Point2d pixel) const { return mapped(toPicture.inv(), pixel); }

bool Lattice::contains(cv::Point2d pixel) const { return cv::Rect2d(0, 0, columns, rows).contains(placeOf(pixel)); }

std::array<cv::Point2f, 4> Lattice::corners() const {
    return {at(0, 0), at(columns, 0), at(columns, rows), at(0, rows)};
}

double Lattice::pitch() const {
    const cv::Point2d across = at(columns / 2.0 + 1, rows / 2.0) - middle();
    const cv::Point2d down = at(columns / 2.0, rows / 2.0 + 1) - middle();
    return std::sqrt(std::abs(across.cross(down)));
}

Lattice Lattice::over(cv::Rect cells) const {
    return {toPicture * cv::Matx33d(1, 0, cells.x, 0, 1, cells.y, 0, 0, 1), cells.width, cells.height};
}

Lattice Lattice::moved(Side side, int by) const {
    const cv::Size growth = countsRows(side) ? cv::Size(by, 0) : cv::Size(0, by);
    return over({isFirst(side) ? -cv::Point(growth) : cv::Point(), cv::Size(columns, rows) + growth});
}

Lattice Lattice::turned() const { return {toPicture * cv::Matx33d(0, 1, 0, -1, 0, rows, 0, 0, 1), rows, columns}; }

Pyramid::Pyramid(const cv::Mat3b& picture) : m_levels{picture} {
    constexpr int smallestSide = 64;
    while (std::min(m_levels.back().cols, m_levels.back().rows) >= 2 * smallestSide) {
        const cv::Mat3b last = m_levels.back();
        const cv::Size half(last.cols / 2, last.rows / 2);
        cv::resize(last(cv::Rect({}, half * 2)), m_levels.emplace_back(), half, 0, 0, cv::INTER_AREA);
    }
}

int Pyramid::levelFor(double length, double wanted) const {
    int level = 0;
    while (level + 1 < levels() && length / (2 << level) >= wanted)
        ++level;
    return level;
}

cv::Matx33d Pyramid::toLevel(int level) {
    const double scale = 1.0 / (1 << level);
    return {scale, 0, (scale - 1) / 2, 0, scale, (scale - 1) / 2, 0, 0, 1};
}

cv::Mat3b Pyramid::straightened(const Lattice& lattice, cv::Rect2d cells, double pixelsPerCell) const {
    const int level = levelFor(lattice.pitch(), pixelsPerCell * 0.75);
    const double step = 1 / pixelsPerCell;
    const cv::Matx33d toPlace(step, 0, cells.x + step / 2, 0, step, cells.y + step / 2, 0, 0, 1);
    const bool enlarges = lattice.pitch() < pixelsPerCell * 0.75;
    cv::Mat3b straight;
    cv::warpPerspective(m_levels[level], straight, toLevel(level) * lattice.toPicture * toPlace,
                        cv::Size(cvRound(cells.width * pixelsPerCell), cvRound(cells.height * pixelsPerCell)),
                        (enlarges ? cv::INTER_CUBIC : cv::INTER_LINEAR) | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return straight;
}

} // namespace gridwright::vision
