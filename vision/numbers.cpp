#include "vision/numbers.h"

#include "vision/digits.h"

namespace gridwright::vision {
namespace {

/// A wide glyph is cut where it has the least ink.
std::vector<Glyph> charactersOf(const Glyph& glyph, bool mayBeTwo) {
    if (glyph.empty()) return {};
    if (!mayBeTwo || glyph.cols < 0.75 * digitHeight) return {glyph};
    cv::Mat1f strongest;
    cv::reduce(glyph, strongest, 0, cv::REDUCE_MAX);
    cv::Mat1f total;
    cv::reduce(glyph, total, 0, cv::REDUCE_SUM);
    const cv::Range middle(glyph.cols / 4, glyph.cols * 5 / 8);
    cv::Point cut;
    cv::minMaxLoc(total.colRange(middle), nullptr, nullptr, &cut);
    cut.x += middle.start;
    if (strongest(cut) > 0.35 && glyph.cols < 1.33 * digitHeight) return {glyph};
    return {glyph.colRange(0, cut.x + 1), glyph.colRange(cut.x, glyph.cols)};
}

/// The reader does not expect one inside a number, so it is known by its dot. The stem of a 7 may be as thin, but a 7
/// has corners at the top.
double chanceOfQuestionMark(const Glyph& character) {
    const cv::Rect box = cv::boundingRect(character > 0.4);
    if (box.height < digitHeight * 0.7) return 0;
    const auto rowsOf = [&](double from, double to) {
        return character(box).rowRange(cvRound(box.height * from), cvRound(box.height * to));
    };
    cv::Mat1f strongest;
    cv::reduce(rowsOf(0.6, 0.88), strongest, 1, cv::REDUCE_MAX);
    double neck = 0;
    double dot = 0;
    cv::minMaxLoc(strongest, &neck);
    cv::minMaxLoc(rowsOf(0.82, 1), nullptr, &dot);
    const auto widthOf = [&](double from, double to) {
        return static_cast<double>(cv::boundingRect(rowsOf(from, to) > 0.4).width) / box.width;
    };
    if (widthOf(0.62, 1) > 0.65 || widthOf(0, 0.35) < 0.8) return 0;
    const bool isFlatTopped = widthOf(0, 0.09) > 0.86;
    return std::clamp(((isFlatTopped ? 0.45 : 0.92) - neck / dot) * 3, 0.0, 0.99);
}

cv::Mat1f likenessOf(const Glyph& character) {
    const cv::Moments moments = cv::moments(character);
    const double mass = std::max(1e-3, moments.m00);
    const cv::Matx23d centring(1, 0, 20 - moments.m10 / mass, 0, 1, 20 - moments.m01 / mass);
    cv::Mat1f likeness;
    cv::warpAffine(character, likeness, centring, {40, 40});
    cv::GaussianBlur(likeness, likeness, {}, 1.2);
    likeness -= cv::mean(likeness);
    cv::normalize(likeness, likeness);
    return likeness;
}

} // namespace

Numbers::Numbers(const std::vector<Glyph>& glyphs, int most) : m_most(most) {
    std::vector<Glyph> characters;
    for (const Glyph& glyph : glyphs) {
        const std::vector<Glyph> parts = charactersOf(glyph, most >= 10);
        characters.insert(characters.end(), parts.begin(), parts.end());
        m_lengths.push_back(static_cast<int>(parts.size()));
    }
    std::vector<Chances> chances = readDigits(characters);
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const double asked = chanceOfQuestionMark(characters[index]);
        for (double& chance : chances[index])
            chance *= 1 - asked;
        chances[index][questionMark] += asked;
        m_characters.push_back({likenessOf(characters[index]), chances[index]});
    }
}

std::array<double, 11> Numbers::costsOf(const Character& character, const std::vector<Character>& all) {
    Chances pooled{};
    Chances resemblance{};
    double weights = 0;
    for (const Character& other : all) {
        const double alike = character.likeness.dot(other.likeness);
        const double weight = std::exp((alike - 1) / 0.025);
        weights += weight;
        for (int digit = 0; digit < std::ssize(pooled); ++digit) {
            pooled[digit] += weight * other.chances[digit];
            resemblance[digit] = std::max(resemblance[digit], alike * other.chances[digit]);
        }
    }
    // The reader reports no chance below a hundredth. Among those, a digit that is drawn much like this is likelier.
    std::array<double, 11> costs{};
    for (int digit = 0; digit < std::ssize(costs); ++digit)
        costs[digit] = -std::log(pooled[digit] / weights + std::exp(-std::min(10.0, 15 - 10 * resemblance[digit])));
    return costs;
}

std::vector<SeenCount> Numbers::read(const Numbers* others) const {
    constexpr double illegible = 2.3;
    constexpr double missedOrImagined = 11;
    std::vector<Character> all = m_characters;
    if (others) all.insert(all.end(), others->m_characters.begin(), others->m_characters.end());
    std::vector<SeenCount> counts;
    auto character = m_characters.begin();
    for (const int length : m_lengths) {
        SeenCount& count = counts.emplace_back();
        if (length == 0) continue;
        const auto first = costsOf(*character++, all);
        const auto last = length == 2 ? costsOf(*character++, all) : first;
        count.options = {{battleships::hiddenCount, std::min(first[questionMark], missedOrImagined)}};
        for (int value = 0; value <= m_most; ++value) {
            double cost = std::min(first[value % 10], last[value % 10]);
            if (value >= 10 && length == 2) cost = first[value / 10] + last[value % 10];
            if ((value >= 10) != (length == 2)) cost += 6;
            count.options.push_back({value, cost});
        }
        count.isSmudged = std::ranges::min(count.options, {}, &Option<int>::cost).cost > illegible * length;
        if (count.isSmudged) count.options[0].cost = illegible * length;
        count.options = ranked(count.options);
    }
    return counts;
}

} // namespace gridwright::vision
