#pragma once

#include "gridwright/jump.h"

#include <limits>

namespace gridwright::jump {

/// The rules as somebody may have read them. The defaults are the real ones.
struct Reading {
    int longestJump = maxSide;
    bool costsItsLength = false;
    bool crossesWalls = false;
    bool goesDiagonally = false;
    bool landingCharges = false;
    bool leavingCharges = false;
    bool allowsDebt = false;
    bool endsOnTarget = false;
    bool waitsOnlyOnChargers = false;
};

/// The contest's usual method under any reading: the best energy on each cell, a second at a time.
class Table {
public:
    /// By cell.
    using Row = std::vector<std::int64_t>;
    static constexpr std::int64_t nobody = std::numeric_limits<std::int64_t>::min() / 2;

    /// The level must outlive it.
    explicit Table(const Level& level, const Reading& reading = {});

    Row firstRow() const;
    /// The score after the level's last second, with one long stay in place of the seconds that cannot matter.
    std::int64_t scoreFrom(Row row) const;

private:
    struct Jump {
        int from = 0;
        int to = 0;
        int cost = 0;
        int gain = 0;
    };

    void addJumps(Cell from, Cell step);
    bool mayWaitOn(int cell) const;
    Row next(const Row& row) const;
    /// Everybody stays where they are.
    Row afterStay(Row row, std::int64_t seconds) const;

    const Level& m_level;
    Reading m_reading;
    std::vector<Jump> m_jumps;
    std::int64_t m_openCells = 0;
};

} // namespace gridwright::jump
