#include "vision/salience.h"

namespace gridwright::vision {
namespace {

/// The sharpest small thing in a patch. Uneven light and shadows have none. Compression leaves ripples along the
/// grid's lines, so what is near them counts for less.
float detailOf(const cv::Mat3f& patch) {
    cv::Mat3f coarse;
    cv::blur(patch, coarse, {9, 9}, {-1, -1}, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    const cv::Mat1f detail = distancesFrom(cv::Mat3f(patch - coarse), {});
    const auto mostIn = [&](double share) { return cv::norm(detail(coreOf(patch.size(), share)), cv::NORM_INF); };
    return static_cast<float>(std::max(mostIn(0.45), 0.6 * mostIn(0.7)));
}

/// How the very middle differs from what is round it. A faint dot shows in this when it is lost in the detail.
float dotIn(const cv::Mat3f& patch) {
    return distanceBetween(medianOf(patch(coreOf(patch.size(), 0.14))), medianOf(patch(coreOf(patch.size(), 0.5))));
}

/// Grain gives the empty cells every value up to some limit; what is drawn stands beyond a gap.
float grainOf(std::vector<float> values, float least, float most) {
    std::ranges::sort(values);
    auto top = values.begin() + std::ssize(values) / 10;
    while (top + 1 != values.end() && top[1] < std::min(most, 1.2F * *top + 0.8F))
        ++top;
    return std::clamp(1.25F * *top + 1.5F, least, 1.3F * most);
}

} // namespace

Salience salienceOf(const Grid<cv::Mat3f>& patches) {
    std::vector<float> details(patches.size());
    std::vector<float> dots(patches.size());
    std::ranges::transform(patches, details.begin(), detailOf);
    std::ranges::transform(patches, dots.begin(), dotIn);
    Salience salience{std::vector<float>(patches.size()), grainOf(details, 7, 15)};
    const float dotGrain = grainOf(dots, 8, 15);
    std::ranges::transform(details, dots, salience.cells.begin(),
                           [&](float detail, float dot) { return std::max(detail / salience.grain, dot / dotGrain); });
    return salience;
}

} // namespace gridwright::vision
