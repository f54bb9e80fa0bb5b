#include "solver/jump/contest/table.h"

#include "solver/core/cells.h"

namespace gridwright::jump {

Table::Table(const Level& level, const Reading& reading) : m_level(level), m_reading(reading) {
    for (const Cell cell : cellsOf(level.tiles)) {
        if (level.tiles[cell] == wall) continue;
        ++m_openCells;
        if (reading.endsOnTarget && cell == level.target) continue;
        for (const int down : {-1, 0, 1})
            for (const int right : {-1, 0, 1})
                if ((down == 0) != (right == 0) || (reading.goesDiagonally && down != 0)) addJumps(cell, {down, right});
    }
}

void Table::addJumps(Cell from, Cell step) {
    const Grid<Tile>& tiles = m_level.tiles;
    for (int length = 1; length <= m_reading.longestJump; ++length) {
        const Cell to{from.row + length * step.row, from.column + length * step.column};
        if (!tiles.contains(to) || (tiles[to] == wall && !m_reading.crossesWalls)) return;
        if (tiles[to] == wall) continue;
        m_jumps.push_back({tiles.indexOf(from), tiles.indexOf(to), m_reading.costsItsLength ? length : length * length,
                           (m_reading.landingCharges ? tiles[to] : 0) + (m_reading.leavingCharges ? tiles[from] : 0)});
    }
}

bool Table::mayWaitOn(int cell) const { return m_level.tiles[cell] > 0 || !m_reading.waitsOnlyOnChargers; }

Table::Row Table::firstRow() const {
    Row row(m_level.tiles.size(), nobody);
    row[m_level.tiles.indexOf(*m_level.start)] = m_level.energy;
    return row;
}

Table::Row Table::next(const Row& row) const {
    Row after = afterStay(row, 1);
    const std::int64_t least = m_reading.allowsDebt ? nobody : 0;
    for (const Jump& jump : m_jumps)
        if (const std::int64_t left = row[jump.from] - jump.cost; left >= least)
            after[jump.to] = std::max(after[jump.to], left + jump.gain);
    return after;
}

Table::Row Table::afterStay(Row row, std::int64_t seconds) const {
    for (int cell = 0; cell < sizeOf(row) && seconds > 0; ++cell)
        if (row[cell] != nobody) row[cell] = mayWaitOn(cell) ? row[cell] + seconds * m_level.tiles[cell] : nobody;
    return row;
}

std::int64_t Table::scoreFrom(Row row) const {
    const std::int64_t before = 3 * m_openCells + maxPower;
    const std::int64_t stay = std::max<std::int64_t>(0, m_level.seconds - before - m_openCells);
    for (std::int64_t second = 0; second < m_level.seconds - stay; ++second)
        row = next(second == before ? afterStay(row, stay) : row);
    return std::max<std::int64_t>(-1, row[m_level.tiles.indexOf(*m_level.target)]);
}

} // namespace gridwright::jump
