#include "solver/battleships/techniques/position.h"

#include "solver/core/cells.h"
#include "solver/core/random.h"

namespace gridwright::battleships {

std::vector<Cell> cellsIn(Line line, Bits bits) {
    std::vector<Cell> cells;
    for (const int place : placesIn(bits))
        cells.push_back(cellOn(line, place));
    return cells;
}

std::vector<Cell> closersOf(const Berth& berth) {
    std::vector<Cell> cells{along(berth.first, berth.axis, -1), along(berth.first, berth.axis, berth.length)};
    if (berth.length == 1)
        for (const int side : {-1, 1})
            cells.push_back(along(berth.first, crossing(berth.axis), side));
    return cells;
}

Position::Position(const Marks& marks) : m_width(marks.width()), m_height(marks.height()), m_openCells(marks.size()) {
    for (const Axis axis : axes) {
        const int length = axis == Axis::Across ? m_width : m_height;
        for (Line line{axis, 0}; line.index < m_width + m_height - length; ++line.index) {
            m_open[line] = span(0, length);
            m_openCounts[line] = static_cast<std::uint8_t>(length);
        }
    }
    for (const Cell cell : cellsOf(marks))
        if (marks[cell] != Mark::Open) decide(cell, marks[cell]);
}

Marks Position::marks() const {
    Marks marks(m_width, m_height);
    for (const Cell cell : cellsOf(marks))
        marks[cell] = at(cell);
    return marks;
}

void Position::decide(Line line, Bits cells, Mark mark) {
    cells &= m_open[line];
    const bool isShip = mark == Mark::Ship;
    m_open[line] &= ~cells;
    if (isShip) m_ship[line] |= cells;
    for (const int place : placesIn(cells)) {
        const Line other{crossing(line.axis), place};
        m_open[other] &= ~bit(line.index);
        --m_openCounts[line];
        --m_openCounts[other];
        --m_openCells;
        const Cell cell = cellOn(line, place);
        m_hash ^= mix((cell.row * maxSide + cell.column) * 2 + (isShip ? 2 : 1));
        if (!isShip) continue;
        m_ship[other] |= bit(line.index);
        ++m_shipCounts[line];
        ++m_shipCounts[other];
    }
}

void Position::moor(const Berth& berth) {
    decide(lineOf(berth), bitsOf(berth), Mark::Ship);
    for (const int side : {-1, 0, 1})
        decide(shifted(lineOf(berth), side), widened(bitsOf(berth)), Mark::Water);
}

} // namespace gridwright::battleships
