#include "vision/hulls.h"

#include <opencv2/core/operations.hpp>

namespace gridwright::vision {
namespace {

/// A whole ship, or a piece of one that is drawn apart.
struct Hull {
    cv::Rect box;
    bool isRoundAtLeft = false;
    bool isRoundAtRight = false;
};

/// Ships that touch are parted where their outline is pinched.
std::vector<cv::Range> stretchesOf(const cv::Mat1b& shape) {
    cv::Mat1f thickness;
    cv::reduce(shape / 255, thickness, 0, cv::REDUCE_SUM, CV_32F);
    std::vector<cv::Range> stretches{{0, shape.cols}};
    const int apart = std::max(2, shape.rows / 2);
    for (int x = apart; x < shape.cols - apart; ++x) {
        const auto nearby = thickness.begin() + x;
        if (*nearby > 0.68 * shape.rows || std::min_element(nearby - apart, nearby + apart) != nearby) continue;
        stretches.back().end = x;
        stretches.emplace_back(x + 1, shape.cols);
    }
    return stretches;
}

std::vector<Hull> hullsIn(const cv::Mat1b& mask, double pitch) {
    cv::Mat1i labels;
    const std::vector<cv::Rect> boxes = blotsIn(mask, labels);
    std::vector<Hull> hulls;
    for (int label = 1; label < std::ssize(boxes); ++label) {
        const cv::Rect box = boxes[label];
        if (box.height < std::max(5.0, 0.14 * pitch) || box.height > 1.25 * pitch) continue;
        const cv::Mat1b blot = labels(box) == label;
        for (const cv::Range stretch : stretchesOf(blot)) {
            const cv::Mat1b shape = blot.colRange(stretch);
            const cv::Rect own = cv::boundingRect(shape);
            if (own.width < 0.6 * own.height || cv::countNonZero(shape) < 0.7 * own.area()) continue;
            const std::array<double, 4> corners = squarenessOf(shape);
            if (std::abs(corners[0] - corners[3]) > 0.7 || std::abs(corners[1] - corners[2]) > 0.7) continue;
            hulls.push_back({own + box.tl() + cv::Point(stretch.start, 0), corners[0] + corners[3] < 1,
                             corners[1] + corners[2] < 1});
        }
    }
    return hulls;
}

bool areOfOneDrawing(const Hull& one, const Hull& other) {
    const int height = std::max(one.box.height, other.box.height);
    const cv::Rect both = one.box | other.box;
    return std::abs(one.box.height - other.box.height) <= 1 + height / 6 &&
           both.width - one.box.width - other.box.width < 4 * height &&
           both.height - one.box.height - other.box.height < 2.5 * height;
}

/// Flat sides that face each other belong to one ship. Where no end is round, only the gaps tell.
std::vector<cv::Rect> shipsOf(std::vector<Hull> hulls) {
    std::ranges::stable_sort(hulls, {}, [](const Hull& hull) { return hull.box.x; });
    const double widestGap = std::ranges::any_of(hulls, &Hull::isRoundAtLeft) ? 0.8 : 0.35;
    std::vector<Hull> ships;
    for (const Hull& hull : hulls) {
        const auto continued = std::ranges::find_if(ships, [&](const Hull& ship) {
            return !ship.isRoundAtRight && !hull.isRoundAtLeft &&
                   std::abs(ship.box.y - hull.box.y) < hull.box.height / 2 &&
                   hull.box.x - ship.box.br().x < widestGap * hull.box.height;
        });
        if (continued == ships.end()) {
            ships.push_back(hull);
        } else {
            continued->box |= hull.box;
            continued->isRoundAtRight = hull.isRoundAtRight;
        }
    }
    std::vector<cv::Rect> boxes(ships.size());
    std::ranges::transform(ships, boxes.begin(), &Hull::box);
    return boxes;
}

} // namespace

std::vector<std::vector<cv::Rect>> squadronsIn(const cv::Mat1b& mask, double pitch) {
    constexpr std::size_t mostHulls = 2000;
    const std::vector<Hull> hulls = hullsIn(mask, pitch);
    if (hulls.empty() || hulls.size() > mostHulls) return {};
    std::vector<int> labels;
    std::vector<std::vector<Hull>> groups(cv::partition(hulls, labels, areOfOneDrawing));
    for (std::size_t index = 0; index < hulls.size(); ++index)
        groups[labels[index]].push_back(hulls[index]);
    std::vector<std::vector<cv::Rect>> squadrons(groups.size());
    std::ranges::transform(groups, squadrons.begin(), shipsOf);
    return squadrons;
}

} // namespace gridwright::vision
