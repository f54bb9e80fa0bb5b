#include "vision/pieces.h"

#include <complex>
#include <numeric>

namespace gridwright::vision {
namespace {

/// How much more of a shape lies along the axes than on the diagonals: 0 for a disc, and 0.43 for a diamond.
double pointednessOf(const cv::Mat1b& shape) {
    std::vector<cv::Point> points;
    cv::findNonZero(shape, points);
    const cv::Scalar middle = cv::mean(points);
    double fourfold = 0;
    double all = 1e-6;
    for (const cv::Point point : points) {
        const std::complex<double> place(point.x - middle[0], point.y - middle[1]);
        fourfold += (place * place * place * place).real();
        all += std::norm(place) * std::norm(place);
    }
    return fourfold / all;
}

} // namespace

Options<Given> piecesOf(const cv::Mat1b& shape) {
    std::array<double, 4> corners = squarenessOf(shape, 1);
    for (double& corner : corners)
        corner = std::max(corner, 0.1);
    const double mean = std::reduce(corners.begin(), corners.end()) / 4;
    // Some ends are only a little rounded, and blur rounds every corner, so two corners are judged by the other two.
    const double lean = std::max(std::abs(corners[0] + corners[1] - corners[2] - corners[3]),
                                 std::abs(corners[0] + corners[3] - corners[1] - corners[2])) /
                        2;
    for (double& corner : corners)
        corner = std::clamp(lean > 0.27 ? 0.48 + (corner - mean) * std::max(1.0, 0.5 / lean) : corner, 0.1, 0.85);
    const std::array<std::pair<Given, std::array<bool, 4>>, 6> pieces{{{Given::Submarine, {false, false, false, false}},
                                                                       {Given::Top, {false, false, true, true}},
                                                                       {Given::Bottom, {true, true, false, false}},
                                                                       {Given::Left, {false, true, true, false}},
                                                                       {Given::Right, {true, false, false, true}},
                                                                       {Given::Middle, {true, true, true, true}}}};
    Options<Given> shapes;
    for (const auto& [piece, isSquare] : pieces) {
        double cost = 0;
        for (int corner = 0; corner < 4; ++corner)
            cost += 8 * std::pow(corners[corner] - (isSquare[corner] ? 0.8 : 0.1), 2);
        shapes.push_back({piece, cost});
    }
    shapes = ranked(shapes);
    // A diamond stands for a middle piece, or for any piece. Blur makes it nearly a disc.
    if (shapes[0].value == Given::Submarine) {
        const double asDiamond = std::clamp((0.1 - pointednessOf(shape)) * 50, -6.0, 9.0);
        std::ranges::find(shapes, Given::Middle, &Option<Given>::value)->cost = asDiamond;
        shapes = ranked(shapes);
    }
    shapes.push_back({Given::Ship, shapes[0].value == Given::Middle ? 4.0 : 7.0});
    return ranked(shapes);
}

} // namespace gridwright::vision
