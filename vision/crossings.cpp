#include "vision/crossings.h"

#include <span>

namespace gridwright::vision {
namespace {

constexpr int armReach = 6;
constexpr int leastPitch = 11;
constexpr int mostPitch = 70;

struct Crossing {
    cv::Point place;
    int strength = 0;
};

/// The slope is averaged along the line before its sign is dropped: dashes then add up, and noise and waves cancel.
cv::Mat1b edgesOf(const cv::Mat1b& grey, bool level) {
    cv::Mat slope;
    cv::Sobel(grey, slope, CV_16S, level ? 0 : 1, level ? 1 : 0);
    cv::blur(slope, slope, level ? cv::Size(5, 1) : cv::Size(1, 5));
    cv::Mat1b edges;
    cv::convertScaleAbs(slope, edges, 0.5);
    cv::blur(edges, edges, level ? cv::Size(1, 5) : cv::Size(5, 1));
    return edges;
}

/// The places from which four arms go out, from top to bottom.
std::vector<Crossing> crossingsIn(const cv::Mat1b& grey) {
    constexpr int faintest = 2;
    constexpr std::size_t most = 8000;
    const cv::Rect inner(armReach, armReach, grey.cols - 2 * armReach, grey.rows - 2 * armReach);
    if (inner.empty()) return {};
    const cv::Mat1b level = edgesOf(grey, true);
    const cv::Mat1b upright = edgesOf(grey, false);
    const cv::Mat across = level - upright;
    const cv::Mat down = upright - level;
    cv::Mat weakest = cv::min(across(inner + cv::Point(armReach, 0)), across(inner - cv::Point(armReach, 0)));
    weakest = cv::min(weakest, down(inner + cv::Point(0, armReach)));
    weakest = cv::min(weakest, down(inner - cv::Point(0, armReach)));
    cv::Mat1w strength;
    cv::boxFilter(weakest, strength, CV_16U, {3, 3}, {-1, -1}, false);
    cv::Mat1w highest;
    cv::dilate(strength, highest, cv::Mat1b::ones(9, 9));

    std::vector<Crossing> crossings;
    for (int y = 0; y < strength.rows; ++y)
        for (int x = 0; x < strength.cols; ++x) {
            if (strength(y, x) < faintest * 9 || strength(y, x) != highest(y, x)) continue;
            crossings.push_back({cv::Point(x, y) + inner.tl(), strength(y, x)});
            highest(cv::Rect(x - 4, y, 9, 5) & cv::Rect({}, highest.size())) = 0;
        }
    if (crossings.size() > most) {
        std::ranges::stable_sort(crossings, std::greater(), &Crossing::strength);
        crossings.resize(most);
        std::ranges::stable_sort(crossings, {}, [](const Crossing& crossing) { return crossing.place.y; });
    }
    return crossings;
}

/// Those near enough to be neighbours of `centre` in a grid, and not much fainter.
std::vector<cv::Point> around(std::span<const Crossing> crossings, const Crossing& centre) {
    const auto heightOf = [](const Crossing& crossing) { return crossing.place.y; };
    std::vector<cv::Point> offsets;
    for (auto other = std::ranges::lower_bound(crossings, centre.place.y - mostPitch, {}, heightOf);
         other != crossings.end() && other->place.y <= centre.place.y + mostPitch; ++other)
        if (std::abs(other->place.x - centre.place.x) <= mostPitch && other->strength * 3 >= centre.strength)
            offsets.push_back(other->place - centre.place);
    return offsets;
}

bool hasNear(const std::vector<cv::Point>& offsets, cv::Point2d wanted, double within) {
    return std::ranges::any_of(offsets, [&](cv::Point2d offset) { return cv::norm(offset - wanted) <= within; });
}

/// The shortest step, roughly in a direction, that leads to a crossing both forwards and backwards.
std::optional<cv::Point2d> stepAlong(const std::vector<cv::Point>& offsets, cv::Point2d direction) {
    std::optional<cv::Point2d> shortest;
    for (const cv::Point2d offset : offsets) {
        const double length = offset.dot(direction);
        if (length < leastPitch || std::abs(offset.cross(direction)) > 0.4 * length) continue;
        if (shortest && length >= shortest->dot(direction)) continue;
        if (hasNear(offsets, -offset, 1.5 + length / 14)) shortest = offset;
    }
    return shortest;
}

} // namespace

std::vector<Lattice> seedsOn(const Pyramid& picture, int level, double turn) {
    cv::Mat1b grey;
    cv::cvtColor(picture[level], grey, cv::COLOR_RGB2GRAY);
    cv::Matx33d toGrey = Pyramid::toLevel(level);
    if (turn != 0) {
        const cv::Matx23d turning = cv::getRotationMatrix2D_(cv::Point(grey.size() / 2), turn, 1);
        cv::warpAffine(grey.clone(), grey, turning, grey.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        toGrey = cv::Matx32d::eye() * turning * toGrey + cv::Matx33d::diag({0, 0, 1});
    }
    const std::vector<Crossing> crossings = crossingsIn(grey);

    std::vector<std::pair<int, Lattice>> found;
    for (const Crossing& centre : crossings) {
        const std::vector<cv::Point> offsets = around(crossings, centre);
        const auto across = stepAlong(offsets, {1, 0});
        const auto down = stepAlong(offsets, {0, 1});
        if (!across || !down) continue;
        const double shorter = std::min(cv::norm(*across), cv::norm(*down));
        if (std::max(cv::norm(*across), cv::norm(*down)) > 1.7 * shorter) continue;
        int diagonals = 0;
        for (const cv::Point2d diagonal : {*across + *down, *across - *down, *down - *across, -*across - *down})
            diagonals += hasNear(offsets, diagonal, 1.5 + shorter / 10);
        if (diagonals < 2) continue;
        const cv::Point2d origin = cv::Point2d(centre.place) - *across - *down;
        const cv::Matx33d basis(across->x, down->x, origin.x, across->y, down->y, origin.y, 0, 0, 1);
        found.emplace_back(diagonals * 100'000 + centre.strength, Lattice{toGrey.inv() * basis, 2, 2});
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<int, Lattice>::first);
    std::vector<Lattice> seeds(found.size());
    std::ranges::transform(found, seeds.begin(), &std::pair<int, Lattice>::second);
    return seeds;
}

} // namespace gridwright::vision
