#include "vision/patches.h"

namespace gridwright::vision {
namespace {

/// How far, in pixels, the part of a cell that is looked at keeps from the ink of its lines.
constexpr int clearance = 1;

/// How far the ink of a line reaches into the cells. The profile starts at the line's middle.
int reachOf(const std::vector<Colour>& profile) {
    std::vector<float> changes(profile.size());
    std::ranges::transform(profile, changes.begin(),
                           [&](const Colour& colour) { return distanceBetween(colour, profile[0]); });
    const float most = std::ranges::max(changes);
    for (int step = 1; step + 1 < std::ssize(changes); ++step)
        if (changes[step] > 0.4 * most && changes[step + 1] - changes[step] < 0.2 * changes[step]) return step;
    return 2;
}

/// For each column of cells, the pixels that are clear of the lines. A frame is often thicker than the rest.
std::vector<cv::Range> insidesOf(const cv::Mat3f& plate, int direction) {
    cv::Mat3f mean;
    cv::reduce(plate, mean, direction, cv::REDUCE_AVG);
    const int cells = static_cast<int>(mean.total()) / cellSide;
    std::vector<int> reaches;
    for (int cell = 0; cell < cells; ++cell)
        for (const bool isStart : {true, false}) {
            std::vector<Colour> profile(10);
            for (int step = 0; step < std::ssize(profile); ++step)
                profile[step] = mean(cell * cellSide + (isStart ? step : cellSide - 1 - step));
            reaches.push_back(reachOf(profile));
        }
    const int usual = quantileOf(reaches, 0.5);
    std::vector<cv::Range> insides;
    for (int cell = 0; cell < cells; ++cell) {
        const int before = cell == 0 ? std::max(usual, reaches.front()) : usual;
        const int after = cell == cells - 1 ? std::max(usual, reaches.back()) : usual;
        insides.emplace_back(cell * cellSide + before + clearance, (cell + 1) * cellSide - after - clearance);
    }
    return insides;
}

} // namespace

Grid<cv::Mat3f> patchesOf(const Pyramid& picture, const Lattice& lattice) {
    const cv::Mat3f plate = picture.straightened(lattice, cv::Rect(0, 0, lattice.columns, lattice.rows), cellSide);
    const std::vector<cv::Range> columns = insidesOf(plate, 0);
    const std::vector<cv::Range> rows = insidesOf(plate, 1);
    Grid<cv::Mat3f> patches(lattice.columns, lattice.rows);
    for (int index = 0; index < patches.size(); ++index) {
        const Cell cell = patches.cellAt(index);
        cv::GaussianBlur(plate(rows[cell.row], columns[cell.column]).clone(), patches[index], {3, 3}, 0.7);
    }
    return patches;
}

} // namespace gridwright::vision
