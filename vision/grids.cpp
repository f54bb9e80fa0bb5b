#include "vision/grids.h"

#include "vision/crossings.h"
#include "vision/ruling.h"

namespace gridwright::vision {
namespace {

/// The cells of a grid that lie between corners, if those are near its crossings.
std::optional<Lattice> partOf(const Lattice& grid, const std::array<cv::Point2f, 4>& corners) {
    std::array<cv::Point2d, 4> places;
    std::ranges::transform(corners, places.begin(), [&](cv::Point2f corner) { return grid.placeOf(corner); });
    const cv::Point first(cvRound((places[0].x + places[3].x) / 2), cvRound((places[0].y + places[1].y) / 2));
    const cv::Point last(cvRound((places[1].x + places[2].x) / 2), cvRound((places[2].y + places[3].y) / 2));
    const cv::Size size(last - first);
    if (std::min(size.width, size.height) < 2 || std::max(size.width, size.height) > battleships::maxSide)
        return std::nullopt;
    const Lattice part = grid.over({first, size});
    for (int corner = 0; corner < 4; ++corner)
        if (cv::norm(part.corners()[corner] - corners[corner]) > part.pitch()) return std::nullopt;
    return part;
}

} // namespace

std::vector<Lattice> gridsIn(const Pyramid& picture, double turn, const Control& control) {
    constexpr std::size_t mostPixels = 9'000'000;
    constexpr int mostTries = 150;
    constexpr int leastSide = 4;
    constexpr int mostLooseFits = 4;
    std::vector<Lattice> grids;
    std::vector<Lattice> snug;
    for (int level = 0; level < picture.levels(); ++level) {
        if (picture[level].total() > mostPixels || control.shouldStop()) continue;
        int tries = 0;
        for (const Lattice& seed : seedsOn(picture, level, turn)) {
            const auto accountsForSeed = [&](const Lattice& grid) {
                return grid.contains(seed.middle()) && grid.pitch() < 1.4 * seed.pitch() &&
                       (grid.pitch() > 0.7 * seed.pitch() || std::min(grid.columns, grid.rows) >= 6);
            };
            if (std::ranges::any_of(snug, accountsForSeed) ||
                std::ranges::count_if(grids, accountsForSeed) >= mostLooseFits)
                continue;
            if (++tries > mostTries) break;
            const std::optional<Grown> grown = grownFrom(picture, seed, control);
            if (!grown || std::min(grown->lattice.columns, grown->lattice.rows) < leastSide) continue;
            grids.push_back(grown->lattice);
            if (grown->isSnug) snug.push_back(grown->lattice);
        }
    }
    return grids;
}

Lattice gridBetween(const Pyramid& picture, const std::array<cv::Point2f, 4>& corners, cv::Size size,
                    const Control& control) {
    // Seen from above, a grid is found at slants that are too steep in the picture itself.
    constexpr double side = 640;
    const Lattice whole = Lattice::between(corners, 1, 1);
    const cv::Rect2d surround(-0.1, -0.1, 1.2, 1.2);
    const cv::Matx33d fromAbove(1 / side, 0, surround.x + 0.5 / side, 0, 1 / side, surround.y + 0.5 / side, 0, 0, 1);
    std::vector<Lattice> grids = gridsIn(Pyramid(picture.straightened(whole, surround, side)), 0, control);
    std::ranges::stable_sort(grids, std::greater(),
                             [](const Lattice& grid) { return grid.columns * grid.rows * grid.pitch(); });
    for (Lattice& grid : grids) {
        grid.toPicture = whole.toPicture * fromAbove * grid.toPicture;
        const std::optional<Lattice> part = partOf(grid, corners);
        if (part && (size.empty() || size == cv::Size(part->columns, part->rows))) return fitted(picture, *part);
    }
    if (size.empty()) size = {10, 10};
    const Lattice asSet = Lattice::between(corners, size.width, size.height);
    const Lattice onLines = fitted(picture, asSet);
    for (int corner = 0; corner < 4; ++corner)
        if (!(cv::norm(onLines.corners()[corner] - corners[corner]) < asSet.pitch() / 2)) return asSet;
    return onLines;
}

} // namespace gridwright::vision
