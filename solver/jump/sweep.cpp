#include "solver/jump/sweep.h"

#include <algorithm>

namespace gridwright::jump {

Sweep::Sweep(const Floor& floor, std::int64_t energy, int strongestCharger)
    : m_floor(floor), m_energy(energy),
      m_leastAlive(-static_cast<Packed>(std::min<std::int64_t>(energy, mostSpent)) * unit), m_waitGains(floor.size()),
      m_now(floor.size(), dead), m_next(floor.size()) {
    for (int place = 0; place < floor.size(); ++place) {
        const int power = floor.terrain().power(floor.cellAt(place));
        m_waitGains[place] = (power <= strongestCharger ? power * unit : 0) + waitCode;
    }
    m_now[0] = 0;
}

void Sweep::advance() {
    ++m_second;
    if (m_first > m_last) return;
    const auto [first, last] = m_floor.landingsFrom(m_first, m_last);
    Packed* const now = m_now.data();
    Packed* const next = m_next.data();
    for (int place = first; place <= last; ++place) {
        const auto& from = m_floor.neighbours(place);
        const Packed step =
            std::max(std::max(now[from[0]], now[from[1]] + 1), std::max(now[from[2]] + 2, now[from[3]] + 3));
        next[place] = std::max(now[place] + m_waitGains[place], step - unit + firstStepCode);
    }
    for (const Floor::Line& line : m_floor.linesFrom(first, m_last))
        jumpAlong(line);

    m_origins.m_firstPlace = first;
    m_origins.m_codes.resize(last - first + 1);
    std::uint8_t* const codes = m_origins.m_codes.data();
    const Packed leastAlive = m_leastAlive;
    for (int place = first, end = last + 1; place < end; ++place) {
        codes[place - first] = static_cast<std::uint8_t>(next[place]);
        now[place] = next[place] < leastAlive ? dead : next[place] & -unit;
    }
    m_first = first;
    m_last = last;
    narrow([](int) { return false; });
}

// From i, a jump to j leaves e(i) - (j - i)^2, which is e(i) - i^2 + 2ij, less the j^2 that all share. So each cell to
// jump from is a straight line in j, the slopes come in order, and the best for each j is on their upper envelope.
void Sweep::jumpAlong(const Floor::Line& line) {
    const std::int16_t* const places = m_floor.linePlaces(line);
    std::array<Packed, maxSide> heights;
    std::array<int, maxSide> froms;
    int count = 0;
    Packed before = m_now[places[0]];
    Packed here = before;
    for (int from = 0; from < line.size; ++from) {
        const Packed after = m_now[places[std::min(from + 1, line.size - 1)]];
        // Unless a neighbour has at least 4 less, a jump of two cells or more is as well made from the neighbour.
        if (here - std::min(before, after) > 3 * unit) {
            const Packed height = here - from * from * unit + line.firstCoordinate + from;
            while (count >= 2 && std::int64_t{height - heights[count - 1]} * (froms[count - 1] - froms[count - 2]) >=
                                     std::int64_t{heights[count - 1] - heights[count - 2]} * (from - froms[count - 1]))
                --count;
            heights[count] = height;
            froms[count++] = from;
        }
        before = std::exchange(here, after);
    }
    if (count == 0) return;
    for (int to = 0, best = 0; to < line.size; ++to) {
        const int slope = 2 * to * unit;
        Packed value = heights[best] + froms[best] * slope;
        for (; best + 1 < count && heights[best + 1] + froms[best + 1] * slope >= value; ++best)
            value = heights[best + 1] + froms[best + 1] * slope;
        m_next[places[to]] = std::max(m_next[places[to]], value - to * to * unit);
    }
}

int Sweep::Origins::cellBefore(const Floor& floor, int place) const {
    const int code = m_codes[place - m_firstPlace];
    if (code == waitCode) return floor.cellAt(place);
    if (code >= firstStepCode) return floor.cellAt(floor.neighbours(place)[code - firstStepCode]);
    const Grid<Tile>& tiles = floor.terrain().tiles();
    const Cell cell = tiles.cellAt(floor.cellAt(place));
    return tiles.indexOf(code < maxSide ? Cell{cell.row, code} : Cell{code - maxSide, cell.column});
}

} // namespace gridwright::jump
