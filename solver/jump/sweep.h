#pragma once

#include "solver/jump/floor.h"

namespace gridwright::jump {

/// The best energy on every cell, one second after another, from the first cell of a floor. A second takes time in
/// proportion to the number of cells, however long the jumps. It may run for four seconds for each cell of the largest
/// grid, which is all that any question needs.
class Sweep {
public:
    /// Chargers above `strongestCharger` count as empty cells.
    Sweep(const Floor& floor, std::int64_t energy, int strongestCharger = maxPower);

    void advance();
    int second() const { return m_second; }

    /// Every place that is alive is from the first to the last of these. None is if the first is the greater.
    int firstAlive() const { return m_first; }
    int lastAlive() const { return m_last; }
    /// -1 if nobody can be there now.
    std::int64_t energyAt(int place) const {
        return m_now[place] == dead ? -1 : m_energy + (m_now[place] >> originBits);
    }

    /// Gives up the places at both ends of that range for as long as they are hopeless.
    template <class IsHopeless>
    void narrow(IsHopeless isHopeless) {
        for (; m_first <= m_last && (m_now[m_first] == dead || isHopeless(m_first)); ++m_first)
            m_now[m_first] = dead;
        for (; m_first <= m_last && (m_now[m_last] == dead || isHopeless(m_last)); --m_last)
            m_now[m_last] = dead;
    }

    /// Where the best energy of each place came from in one second, in a byte for each.
    class Origins {
    public:
        /// The cell a second earlier of whoever was then best on a place. It is the same cell after a wait.
        int cellBefore(const Floor& floor, int place) const;

    private:
        friend Sweep;
        int m_firstPlace = 0;
        std::vector<std::uint8_t> m_codes;
    };
    /// Of the second that has just passed.
    const Origins& origins() const { return m_origins; }

private:
    /// The change of energy since the start, above a byte for its origin, so that one comparison carries both. The
    /// change is less than 2.5 million either way: 61 for each second, or the cost of a way with the fewest jumps,
    /// which is in no line twice.
    using Packed = std::int32_t;
    static constexpr int originBits = 8;
    static constexpr Packed unit = 1 << originBits;
    static constexpr int mostSpent = 2 * maxSide * maxSide * maxSide;
    static constexpr Packed dead = -3 * mostSpent * unit;
    /// An origin is a coordinate as in `Floor::Line`, or a single step from a direction, or a wait.
    static constexpr int firstStepCode = 2 * maxSide;
    static constexpr int waitCode = firstStepCode + 4;

    void jumpAlong(const Floor::Line& line);

    const Floor& m_floor;
    std::int64_t m_energy;
    Packed m_leastAlive;
    std::vector<Packed> m_waitGains;
    std::vector<Packed> m_now;
    std::vector<Packed> m_next;
    Origins m_origins;
    int m_second = 0;
    int m_first = 0;
    int m_last = 0;
};

} // namespace gridwright::jump
