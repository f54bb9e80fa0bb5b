#include "vision/counts.h"

#include "vision/numbers.h"

namespace gridwright::vision {
namespace {

int valueOf(const SeenCount& count) { return count.options[0].value; }

bool isClose(const SeenCount& count) { return count.options.size() > 1 && count.options[1].cost < 2.2; }

int shownIn(const std::vector<SeenCount>& counts) {
    return static_cast<int>(std::ranges::count_if(counts, [](const SeenCount& count) { return valueOf(count) >= 0; }));
}

/// Whether they are the lines' numbers, rising or falling by one.
bool areLabels(const std::vector<SeenCount>& counts) {
    for (const int step : {1, -1}) {
        int steps = 0;
        for (std::size_t line = 1; line < counts.size(); ++line)
            steps += valueOf(counts[line - 1]) >= 0 && valueOf(counts[line]) - valueOf(counts[line - 1]) == step;
        if (steps >= 4 && steps * 10 >= 7 * (std::ssize(counts) - 1)) return true;
    }
    return false;
}

struct SideRead {
    Side side;
    Numbers numbers;
    /// The share of its lines that have a number, less what speaks against it.
    double merit = 0;
};

/// The better of an axis's two sides. The counts of the next board on a page may stand near the other one.
std::optional<SideRead> sideOf(const Pyramid& picture, const Lattice& lattice, bool forRows) {
    std::vector<std::pair<Side, Tier>> tiers;
    for (const Side side : forRows ? std::array{Side::Right, Side::Left} : std::array{Side::Below, Side::Above})
        if (auto tier = tierBeside(picture, lattice, side)) tiers.emplace_back(side, std::move(*tier));
    std::ranges::stable_sort(tiers, {}, [](const auto& tier) { return tier.second.depth; });

    std::optional<SideRead> best;
    for (const auto& [side, tier] : tiers) {
        const auto lines = static_cast<double>(tier.glyphs.size());
        const auto inked = std::ranges::count_if(tier.glyphs, [](const Glyph& glyph) { return !glyph.empty(); });
        const double distance = 0.4 * tier.depth;
        if (best && static_cast<double>(inked) / lines - distance <= best->merit) continue;
        const Numbers numbers(tier.glyphs, std::max(lattice.columns, lattice.rows));
        const std::vector<SeenCount> counts = numbers.read();
        const auto smudged = static_cast<int>(std::ranges::count_if(counts, &SeenCount::isSmudged));
        if (areLabels(counts) || shownIn(counts) <= 1.5 * smudged) continue;
        const double merit = (shownIn(counts) - 0.5 * smudged) / lines - distance;
        if (!best || merit > best->merit) best = SideRead{side, numbers, merit};
    }
    return best;
}

/// Where counts that could not be read are likely to stand.
bool isBusier(const Pyramid& picture, const Lattice& lattice, cv::Rect2d margin, cv::Rect2d other) {
    const auto spreadIn = [&](cv::Rect2d cells) {
        cv::Scalar spread;
        cv::meanStdDev(picture.straightened(lattice, cells, 12), cv::noArray(), spread);
        return cv::norm(spread);
    };
    return spreadIn(margin) > spreadIn(other);
}

} // namespace

double Counted::merit() const {
    const int rows = shownIn(rowCounts);
    const int columns = shownIn(columnCounts);
    const int lines = lattice.rows + lattice.columns;
    const int smudged = countIf(&SeenCount::isSmudged);
    if (std::min(rows, columns) < 2 || smudged * 3 > rows + columns || (rows + columns) * 10 < 3 * lines) return 0;
    if (std::max(lattice.rows, lattice.columns) > battleships::maxSide) return 0;
    const bool addsUp = rows + columns == lines && sumOf(rowCounts) == sumOf(columnCounts);
    const int close = countIf(isClose);
    return std::max(0.1,
                    (rows + columns) * (addsUp ? 1.25 : 1) - smudged - 0.3 * close - 0.1 * (lines - rows - columns));
}

bool Counted::isConvincing() const {
    const int unsure = countIf([](const SeenCount& count) { return count.isSmudged || isClose(count); });
    return merit() > 0 && unsure * 4 <= shownIn(rowCounts) + shownIn(columnCounts);
}

int Counted::countIf(const std::function<bool(const SeenCount&)>& holds) const {
    return static_cast<int>(std::ranges::count_if(rowCounts, holds) + std::ranges::count_if(columnCounts, holds));
}

Counted countsBeside(const Pyramid& picture, const Lattice& lattice, bool needsRows) {
    Counted counted{lattice, false, false, std::vector<SeenCount>(lattice.rows),
                    std::vector<SeenCount>(lattice.columns)};
    const std::optional<SideRead> rows = sideOf(picture, lattice, true);
    if (!rows && needsRows) return counted;
    const std::optional<SideRead> columns = sideOf(picture, lattice, false);
    const cv::Size2d size(lattice.columns, lattice.rows);
    if (!needsRows) {
        counted.hasRowCountsAtLeft =
            isBusier(picture, lattice, {-0.85, 0, 0.6, size.height}, {size.width + 0.25, 0, 0.6, size.height});
        counted.hasColumnCountsAbove =
            isBusier(picture, lattice, {0, -0.85, size.width, 0.6}, {0, size.height + 0.25, size.width, 0.6});
    }
    if (rows) {
        counted.hasRowCountsAtLeft = rows->side == Side::Left;
        counted.rowCounts = rows->numbers.read(columns ? &columns->numbers : nullptr);
    }
    if (columns) {
        counted.hasColumnCountsAbove = columns->side == Side::Above;
        counted.columnCounts = columns->numbers.read(rows ? &rows->numbers : nullptr);
    }
    const auto keepWithin = [](std::vector<SeenCount>& counts, int length) {
        for (SeenCount& count : counts) {
            count.isSmudged |= valueOf(count) > length;
            if (valueOf(count) > length) count.options[0].value = battleships::hiddenCount;
            std::erase_if(count.options, [&](const Option<int>& option) { return option.value > length; });
        }
    };
    keepWithin(counted.rowCounts, lattice.columns);
    keepWithin(counted.columnCounts, lattice.rows);
    return counted;
}

} // namespace gridwright::vision
