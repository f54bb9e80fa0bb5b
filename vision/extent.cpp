#include "vision/extent.h"

#include "vision/count_glyphs.h"
#include "vision/ruling.h"

namespace gridwright::vision {
namespace {

/// Those of two sides whose outermost cells mostly hold characters.
std::vector<Side> sidesWithCharacters(const Pyramid& picture, const Lattice& lattice, std::vector<Side> sides) {
    std::erase_if(sides, [&](Side side) {
        const std::optional<Tier> tier = tierBeside(picture, lattice.moved(side, -1), side);
        return !tier || tier->depth > 0.8 ||
               std::ranges::count_if(tier->glyphs, &Glyph::empty) * 100 > 55 * std::ssize(tier->glyphs);
    });
    return sides;
}

class Contest {
public:
    Contest(const Pyramid& picture, const Lattice& first)
        : m_picture(picture), m_best(countsBeside(picture, first, true)) {}

    const Counted& best() const { return m_best; }
    /// Whether every line has a count, and they add up.
    bool isPerfect() const { return m_best.merit() > m_best.lattice.columns + m_best.lattice.rows; }
    void enter(const Lattice& lattice, double margin = 0) {
        Counted counted = countsBeside(m_picture, lattice, true);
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
        const std::vector<Side> across = sidesWithCharacters(picture, grid, {Side::Left, Side::Right});
        const std::vector<Side> down = sidesWithCharacters(picture, grid, {Side::Above, Side::Below});
        for (const Side side : across)
            for (const Side other : down)
                if (!contest.isPerfect()) contest.enter(grid.moved(side, -1).moved(other, -1));
        for (const std::vector<Side>& sides : {across, down})
            for (const Side side : sides)
                if (!contest.isPerfect()) contest.enter(grid.moved(side, -1));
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
