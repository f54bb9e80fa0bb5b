#include "vision/count_glyphs.h"

#include <set>

namespace gridwright::vision {
namespace {

/// A character's size and place, in cells: `depth` out from the grid, and `shift` from the middle of its line.
struct Character {
    int line = 0;
    double height = 0;
    double depth = 0;
    double shift = 0;
};

int linesOf(const Lattice& lattice, Side side) { return countsRows(side) ? lattice.rows : lattice.columns; }

cv::Point2d placeBeside(const Lattice& lattice, Side side, double along, double depth) {
    switch (side) {
    case Side::Left: return {-depth, along};
    case Side::Right: return {lattice.columns + depth, along};
    case Side::Above: return {along, -depth};
    case Side::Below: return {along, lattice.rows + depth};
    }
    return {};
}

/// All that could be a character at any threshold, dark or light, so that no background has to be known.
std::vector<Character> charactersBeside(const Pyramid& picture, const Lattice& lattice, Side side) {
    constexpr int scale = 48;
    constexpr double reach = 1.75;
    const int lines = linesOf(lattice, side);
    const cv::Rect2d area(placeBeside(lattice, side, 0, 0), placeBeside(lattice, side, lines, reach));
    cv::Mat1b strip;
    cv::cvtColor(picture.straightened(lattice, area, scale), strip, cv::COLOR_RGB2GRAY);
    cv::GaussianBlur(strip, strip, {3, 3}, 0.6);

    std::vector<Character> found;
    cv::Mat1i labels;
    for (int line = 0; line < lines; ++line) {
        const cv::Range range(line * scale, (line + 1) * scale);
        const cv::Mat1b slot = countsRows(side) ? strip.rowRange(range) : strip.colRange(range);
        double darkest = 0;
        double lightest = 0;
        cv::minMaxLoc(slot, &darkest, &lightest);
        if (lightest - darkest < 24) continue;
        for (const double share : {0.2, 0.35, 0.5, 0.65, 0.8})
            for (const int comparison : {cv::CMP_LT, cv::CMP_GT}) {
                cv::Mat1b mask;
                cv::compare(slot, darkest + share * (lightest - darkest), mask, comparison);
                for (const cv::Rect box : blotsIn(mask, labels)) {
                    if ((box & cv::Rect(1, 1, slot.cols - 2, slot.rows - 2)) != box) continue;
                    if (box.height < 0.14 * scale || box.height > scale || box.width > 0.92 * box.height) continue;
                    // The hole of a 0 or a 6 would pass for a character of the other colour.
                    if (box.width > 0.4 * box.height && cv::countNonZero(mask(box)) > 0.76 * box.area()) continue;
                    const cv::Point2d middle = cv::Point2d(box.tl() + box.br()) / (2 * scale);
                    const double out = countsRows(side) ? middle.x : middle.y;
                    const double shift = (countsRows(side) ? middle.y : middle.x) - 0.5;
                    if (std::abs(shift) > 0.3) continue;
                    found.push_back(
                        {line, static_cast<double>(box.height) / scale, isFirst(side) ? reach - out : out, shift});
                }
            }
    }
    return found;
}

/// The size and place that most lines agree on; of two such, the nearer and the taller.
std::optional<Character> usualOf(const std::vector<Character>& characters, Side side) {
    std::vector<Character> best;
    double bestScore = 0;
    for (const Character& model : characters) {
        std::vector<Character> alike;
        std::set<int> lines;
        for (const Character& other : characters) {
            const double off = countsRows(side) ? other.shift - model.shift : other.depth - model.depth;
            if (std::abs(other.height - model.height) > 0.02 + 0.13 * model.height) continue;
            if (std::abs(off) > 0.03 + 0.2 * model.height || std::abs(other.depth - model.depth) > 0.25) continue;
            alike.push_back(other);
            lines.insert(other.line);
        }
        const double score = static_cast<double>(lines.size()) * (1 + 0.6 * model.height - 0.35 * model.depth) +
                             0.02 * static_cast<double>(alike.size());
        if (score <= bestScore) continue;
        bestScore = score;
        best = alike;
    }
    if (best.empty()) return std::nullopt;
    const auto median = [&](double Character::* measure) {
        std::vector<double> values(best.size());
        std::ranges::transform(best, values.begin(), [&](const Character& one) { return one.*measure; });
        return quantileOf(values, 0.5);
    };
    return Character{0, median(&Character::height), median(&Character::depth), median(&Character::shift)};
}

/// A small character is mostly blur once it has been enlarged.
cv::Mat3f sharpened(const cv::Mat3f& patch, double enlargement) {
    if (enlargement < 1.5) return patch;
    cv::Mat3f blurred;
    cv::GaussianBlur(patch, blurred, {}, enlargement);
    return patch + 2.5 * (patch - blurred);
}

struct Ink {
    cv::Mat1f amount;
    float contrast = 0;
};

/// What has the colour of the character in the middle of a patch. A stroke through it in another colour fades out.
Ink inkIn(const cv::Mat3f& patch) {
    const cv::Rect core =
        cv::Rect(patch.cols / 2 - 14, (glyphHeight - digitHeight) / 2, 28, digitHeight) & cv::Rect({}, patch.size());
    cv::Mat1b surround = cv::Mat1b::zeros(patch.size());
    surround(cv::Rect(core.x - 6, core.y - 6, core.width + 12, core.height + 12) & cv::Rect({}, patch.size())) = 1;
    surround(core) = 0;
    const Colour paper = medianOf(patch, surround);
    const cv::Mat1f distances = distancesFrom(patch(core), paper);
    const float contrast = quantileOf(std::vector<float>(distances.begin(), distances.end()), 0.96);
    const Colour towardsInk = medianOf(patch(core), distances >= contrast * 0.9) - paper;
    const float length = std::max(1.0F, towardsInk.dot(towardsInk));
    Ink ink{cv::Mat1f(patch.size()), contrast};
    for (int y = 0; y < patch.rows; ++y)
        for (int x = 0; x < patch.cols; ++x) {
            const Colour change = patch(y, x) - paper;
            const float share = change.dot(towardsInk) / length;
            const float stray = static_cast<float>(cv::norm(change - share * towardsInk)) / std::sqrt(length);
            ink.amount(y, x) = std::clamp(share - std::max(0.0F, stray - 0.15F) * 1.5F, 0.0F, 1.0F);
        }
    return ink;
}

/// Drops the grid's frame, a ring round the count, and the neighbours.
Glyph isolated(const cv::Mat1f& ink) {
    cv::Mat1i labels;
    const std::vector<cv::Rect> boxes = blotsIn(ink > 0.42, labels);
    const cv::Rect band(0, (glyphHeight - digitHeight) / 2 + 2, ink.cols, digitHeight - 4);
    std::vector<int> order;
    for (int label = 1; label < std::ssize(boxes); ++label)
        if (!(boxes[label] & band).empty()) order.push_back(label);
    const auto awayOf = [&](int label) { return std::abs(boxes[label].x + boxes[label].br().x - ink.cols) / 2; };
    std::ranges::stable_sort(order, {}, awayOf);

    cv::Mat1b kept = cv::Mat1b::zeros(ink.size());
    cv::Rect whole;
    for (const int label : order) {
        const cv::Rect box = boxes[label];
        const bool isTall = box.height > 1.35 * digitHeight;
        const bool isCut = box.x == 0 || box.br().x == ink.cols;
        const bool isRing = isTall && cv::countNonZero(labels(cv::Rect(ink.cols / 2 - 6, 14, 12, 20)) == label) == 0;
        if (isRing || (isCut && awayOf(label) > 0.4 * ink.cols) || box.area() < 12) continue;
        const int gap = (whole | box).width - whole.width - box.width;
        if (whole.empty() ? awayOf(label) > digitHeight : gap > 0.55 * digitHeight) continue;
        if (!whole.empty() && gap > 0 && box.height < 0.6 * digitHeight) continue;
        kept.setTo(1, labels == label);
        whole |= box;
    }
    if (whole.height < 0.55 * digitHeight) return {};
    cv::dilate(kept, kept, cv::Mat1b::ones(5, 5));
    Glyph glyph = cv::Mat1f::zeros(ink.size());
    ink.copyTo(glyph, kept);
    return glyph.colRange(std::max(0, whole.x - 2), std::min(ink.cols, whole.br().x + 2)).clone();
}

} // namespace

std::optional<Tier> tierBeside(const Pyramid& picture, const Lattice& lattice, Side side) {
    const std::optional<Character> usual = usualOf(charactersBeside(picture, lattice, side), side);
    if (!usual) return std::nullopt;
    const double scale = digitHeight / usual->height;
    const cv::Size2d size(std::min(countsRows(side) ? 2.0 : 1.04, 2.8 * usual->height), glyphHeight / scale);
    std::vector<Ink> inks;
    std::vector<float> contrasts;
    for (int line = 0; line < linesOf(lattice, side); ++line) {
        const cv::Point2d middle = placeBeside(lattice, side, line + 0.5 + usual->shift, usual->depth);
        inks.push_back(inkIn(sharpened(picture.straightened(lattice, {middle - cv::Point2d(size) / 2, size}, scale),
                                       scale / lattice.pitch())));
        contrasts.push_back(inks.back().contrast);
    }
    const float faintest = std::max(12.0F, 0.14F * std::ranges::max(contrasts));
    std::vector<Glyph> glyphs(inks.size());
    std::ranges::transform(inks, glyphs.begin(),
                           [&](const Ink& ink) { return ink.contrast < faintest ? Glyph() : isolated(ink.amount); });
    return Tier{glyphs, usual->height, usual->depth};
}

} // namespace gridwright::vision
