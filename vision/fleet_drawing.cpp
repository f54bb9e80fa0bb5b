#include "vision/fleet_drawing.h"

#include "vision/digits.h"
#include "vision/hulls.h"

#include <set>

namespace gridwright::vision {
namespace {

/// Each cell adds the same to a ship's width, but how much depends on the drawing. Empty if no amount fits them all.
std::vector<int> lengthsOf(const std::vector<cv::Rect>& ships) {
    if (ships.size() < 3 || ships.size() > battleships::maxShips) return {};
    std::vector<int> heights(ships.size());
    std::ranges::transform(ships, heights.begin(), &cv::Rect::height);
    const double height = quantileOf(heights, 0.5);
    const double shortest = std::ranges::min(ships, {}, &cv::Rect::width).width;
    const double submarine = shortest < 1.5 * height ? shortest : height;
    std::vector<int> best;
    double leastMiss = 0.27;
    for (int hundredths = 75; hundredths <= 180; hundredths += 2) {
        std::vector<int> lengths;
        double miss = 0;
        for (const cv::Rect ship : ships) {
            const double length = 1 + (ship.width - submarine) / height * 100 / hundredths;
            lengths.push_back(std::clamp(cvRound(length), 1, battleships::maxShipLength));
            miss = std::max(miss, std::abs(length - lengths.back()));
        }
        const std::set<int> kinds(lengths.begin(), lengths.end());
        miss += 0.1 * static_cast<double>(*kinds.rbegin() - std::ssize(kinds));
        if (kinds.size() < 2 || miss >= leastMiss) continue;
        leastMiss = miss;
        best = lengths;
    }
    return best;
}

/// The nearest tall, narrow character on one side of a ship, as the 2 in "×2" or "2×".
Glyph numeralBeside(const cv::Mat1b& contrasts, cv::Rect ship, cv::Range across) {
    const cv::Rect area = cv::Rect(across.start, ship.y - ship.height / 2, across.size(), 2 * ship.height) &
                          cv::Rect({}, contrasts.size());
    if (area.empty()) return {};
    double strongest = 0;
    cv::minMaxLoc(contrasts(area), nullptr, &strongest);
    cv::Mat1i labels;
    std::vector<cv::Rect> boxes = blotsIn(contrasts(area) > std::max(20.0, 0.4 * strongest), labels);
    std::erase_if(boxes, [&](cv::Rect box) {
        return box.height < std::max(6, ship.height * 2 / 5) || box.width > 0.85 * box.height || box.y == 0 ||
               box.br().y == area.height;
    });
    if (boxes.empty()) return {};
    const int tallest = std::ranges::max(boxes, {}, &cv::Rect::height).height;
    std::erase_if(boxes, [&](cv::Rect box) { return box.height < 0.85 * tallest; });
    const cv::Rect box = std::ranges::min(boxes, {}, [&](cv::Rect one) { return ((one + area.tl()) | ship).width; });
    const cv::Rect around = cv::Rect(box.x - 1, box.y - 1, box.width + 2, box.height + 2) & cv::Rect({}, area.size());
    const double scale = static_cast<double>(digitHeight) / box.height;
    cv::Mat1f ink;
    cv::normalize(contrasts(area)(around), ink, 0, 1, cv::NORM_MINMAX, CV_32F);
    cv::resize(ink, ink, {}, scale, scale);
    const int above = (glyphHeight - ink.rows) / 2;
    cv::copyMakeBorder(ink, ink, above, glyphHeight - ink.rows - above, 0, 0, cv::BORDER_CONSTANT, 0);
    return ink;
}

/// Where each length is drawn once, with the number of such ships beside it.
std::optional<Fleet> multipliedFleetOf(const cv::Mat1b& contrasts, const std::vector<cv::Rect>& ships,
                                       const std::vector<int>& lengths, bool isAtRight) {
    const int reach = std::ranges::max(ships, {}, &cv::Rect::width).width + 3 * ships[0].height;
    std::vector<Glyph> numerals;
    for (const cv::Rect ship : ships) {
        numerals.push_back(numeralBeside(contrasts, ship,
                                         isAtRight ? cv::Range(ship.br().x + 2, ship.br().x + reach)
                                                   : cv::Range(ship.x - reach, ship.x - 2)));
        if (numerals.back().empty()) return std::nullopt;
    }
    Fleet fleet{};
    const std::vector<Chances> chances = readDigits(numerals);
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
        const auto* digit = std::max_element(chances[ship].begin(), chances[ship].begin() + questionMark);
        if (*digit < 0.3) return std::nullopt;
        fleet[lengths[ship]] = static_cast<int>(digit - chances[ship].begin());
    }
    return fleet;
}

/// How far each pixel is from the colour of the page round it.
cv::Mat1b contrastsIn(const cv::Mat3b& area, double pitch) {
    const double shrink = 6 / pitch;
    cv::Mat3b page;
    cv::resize(area, page, {}, shrink, shrink, cv::INTER_NEAREST);
    cv::medianBlur(page, page, 41);
    cv::resize(page, page, area.size());
    cv::absdiff(area, page, page);
    std::array<cv::Mat, 3> channels;
    cv::split(page, channels.data());
    return cv::max(channels[0], cv::Mat(cv::max(channels[1], channels[2])));
}

} // namespace

std::vector<Fleet> fleetsNear(const Pyramid& picture, const Lattice& lattice) {
    constexpr double widest = 1500;
    const double reach = 3 + 0.9 * std::max(lattice.columns, lattice.rows);
    std::vector<cv::Point2f> seen;
    for (const cv::Point2f corner : Lattice{cv::Matx33d::eye(), picture[0].cols, picture[0].rows}.corners())
        seen.emplace_back(lattice.placeOf(corner));
    cv::Rect2d cells(-reach, -reach, lattice.columns + 2 * reach, lattice.rows + 2 * reach);
    if (std::ranges::all_of(seen, [](cv::Point2f place) { return cv::norm(place) < 1000; }))
        cells &= cv::Rect2d(cv::boundingRect(seen) | cv::Rect(0, 0, lattice.columns, lattice.rows));
    const double pitch = std::min({lattice.pitch() * 1.5, 64.0, widest / std::sqrt(cells.area())});
    const cv::Rect board(cv::Point(-cells.tl() * pitch), cv::Size(cv::Size2d(lattice.columns, lattice.rows) * pitch));
    cv::Mat1b contrasts = contrastsIn(picture.straightened(lattice, cells, pitch), pitch);
    contrasts(board & cv::Rect({}, contrasts.size())) = 0;

    std::vector<std::pair<int, Fleet>> found;
    bool hasMultiplied = false;
    const auto gather = [&](const cv::Mat1b& mask, cv::Rect from, bool isUpright) {
        for (const std::vector<cv::Rect>& ships : squadronsIn(mask, pitch)) {
            const std::vector<int> lengths = lengthsOf(ships);
            if (lengths.empty()) continue;
            Fleet fleet{};
            cv::Rect both = from;
            for (std::size_t ship = 0; ship < ships.size(); ++ship) {
                ++fleet[lengths[ship]];
                both |= ships[ship];
            }
            found.emplace_back(both.width + both.height, fleet);
            if (!isUpright || std::ranges::max(fleet) > 1) continue;
            for (const bool isAtRight : {true, false}) {
                const auto multiplied =
                    hasMultiplied ? std::nullopt : multipliedFleetOf(contrasts, ships, lengths, isAtRight);
                if (multiplied) found.emplace_back(both.width + both.height, *multiplied);
                hasMultiplied |= multiplied.has_value();
            }
        }
    };
    // Ships that have been found are often greyed, and some are only outlined.
    for (const int threshold : {22, 55, 110}) {
        const cv::Mat1b plain = contrasts > threshold;
        for (cv::Mat1b mask : {plain, withHolesFilled(plain)}) {
            cv::morphologyEx(mask, mask, cv::MORPH_OPEN, cv::Mat1b::ones(3, 3));
            gather(mask, board, true);
            gather(mask.t(), {board.y, board.x, board.height, board.width}, false);
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<int, Fleet>::first);
    std::vector<Fleet> fleets;
    for (const auto& [distance, fleet] : found)
        if (std::ranges::find(fleets, fleet) == fleets.end()) fleets.push_back(fleet);
    return fleets;
}

} // namespace gridwright::vision
