#include "vision/extent.h"

#include "vision/count_glyphs.h"
#include "vision/ruling.h"

namespace gridwright::vision {
namespace {

/// The lattice without its outermost line at whichever of two sides has characters in most of its cells.
std::optional<Lattice> withoutCharacters(const Pyramid& picture, const Lattice& lattice, std::array<Side, 2> sides) {
    std::optional<Lattice> best;
    double bestShare = 0.45;
    for (const Side side : sides) {
        const std::optional<Tier> tier = tierBeside(picture, lattice.moved(side, -1), side);
        if (!tier || tier->depth > 0.8) continue;
        const double share = 1 - static_cast<double>(std::ranges::count_if(tier->glyphs, &Glyph::empty)) /
                                     static_cast<double>(tier->glyphs.size());
        if (share <= bestShare) continue;
        bestShare = share;
        best = lattice.moved(side, -1);
    }
    return best;
}

class Contest {
public:
    Contest(const Pyramid& picture, const Lattice& first)
        : m_picture(picture), m_best(countsBeside(picture, first, true)) {}

    const Counted& best() const { return m_best; }
    /// Whether every line has a count, and they add up.
    bool isPerfect() const { return m_best.merit() > m_best.lattice.columns + m_best.lattice.rows; }
    void enter(const std::optional<Lattice>& lattice, double margin = 0) {
        if (!lattice) return;
        Counted counted = countsBeside(m_picture, *lattice, true);
        if (counted.merit() > m_best.merit() + margin) m_best = std::move(counted);
    }

private:
    const Pyramid& m_picture;
    Counted m_best;
};

bool hasNoCountAt(const Counted& counted, Side side) {
    const std::vector<SeenCount>& counts = countsRows(side) ? counted.columnCounts : counted.rowCounts;
    const SeenCount& count = isFirst(side) ? counts.front() : counts.back();
    return count.isSmudged || count.options.size() == 1;
}

} // namespace

std::optional<Counted> boardOn(const Pyramid& picture, const Lattice& grid) {
    Contest contest(picture, grid);
    if (!contest.isPerfect() && std::min(grid.columns, grid.rows) >= 5) {
        const std::optional<Lattice> narrower = withoutCharacters(picture, grid, {Side::Left, Side::Right});
        contest.enter(withoutCharacters(picture, narrower.value_or(grid), {Side::Above, Side::Below}));
        if (!contest.isPerfect()) contest.enter(narrower);
    }
    const bool isWhole = contest.best().lattice.corners() == grid.corners();
    // Text and other chance grids run on at every side.
    const std::vector<Side> runningOn = isWhole ? sidesRunningOn(picture, grid) : std::vector<Side>();
    for (const Side side : runningOn)
        if (runningOn.size() <= 2 || contest.best().merit() > 0) contest.enter(contest.best().lattice.moved(side, 1));
    if (contest.best().merit() <= 0) return std::nullopt;
    // A hidden count is as blank as no line at all, so a line is dropped only if the others then add up.
    for (const Side side : allSides)
        if (hasNoCountAt(contest.best(), side)) contest.enter(contest.best().lattice.moved(side, -1), 1.5);
    return contest.best();
}

} // namespace gridwright::vision
