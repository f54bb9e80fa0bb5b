#pragma once

#include "vision/measures.h"

namespace gridwright::vision {

enum class Side : std::uint8_t { Left, Right, Above, Below };
inline constexpr std::array allSides{Side::Left, Side::Right, Side::Above, Side::Below};

constexpr bool countsRows(Side side) { return side == Side::Left || side == Side::Right; }
constexpr bool isFirst(Side side) { return side == Side::Left || side == Side::Above; }

/// A grid as a camera sees it. A place on it is counted in cells from its top left corner; in the picture, whole
/// numbers are the middles of pixels.
struct Lattice {
    cv::Matx33d toPicture;
    int columns = 0;
    int rows = 0;

    static Lattice between(const std::array<cv::Point2f, 4>& corners, int columns, int rows);

    cv::Point2d at(double across, double down) const;
    cv::Point2d placeOf(cv::Point2d pixel) const;
    bool contains(cv::Point2d pixel) const;
    cv::Point2d middle() const { return at(columns / 2.0, rows / 2.0); }
    std::array<cv::Point2f, 4> corners() const;
    /// The side of its middle cell, in pixels.
    double pitch() const;
    /// The same lines, with other cells for its own.
    Lattice over(cv::Rect cells) const;
    /// With one side moved out by some cells, or in.
    Lattice moved(Side side, int by) const;
    /// With its left side for its top.
    Lattice turned() const;
};

/// A picture at its own size, at half of that, and so on.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat3b& picture);

    int levels() const { return static_cast<int>(m_levels.size()); }
    const cv::Mat3b& operator[](int level) const { return m_levels[level]; }
    /// The smallest on which `length` pixels of the picture are still `wanted` or more.
    int levelFor(double length, double wanted) const;
    /// From the picture's pixels to a level's.
    static cv::Matx33d toLevel(int level);
    /// A part of the lattice's plane as seen from straight above. Past the picture's edge its last pixels go on.
    cv::Mat3b straightened(const Lattice& lattice, cv::Rect2d cells, double pixelsPerCell) const;

private:
    std::vector<cv::Mat3b> m_levels;
};

cv::Point2d mapped(const cv::Matx33d& transform, cv::Point2d point);

} // namespace gridwright::vision
