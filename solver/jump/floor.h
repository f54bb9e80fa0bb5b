#pragma once

#include "solver/jump/terrain.h"

#include <span>

namespace gridwright::jump {

/// The cells that can be walked to from one, nearest first, and the straight lines that they form. A cell's *place* is
/// its index in that order. Along a corridor, all that is alive at one second then lies in one range of places.
class Floor {
public:
    /// Three or more cells in a row or column, from wall to wall.
    struct Line {
        /// Into `linePlaces`.
        int begin = 0;
        int size = 0;
        /// The column of its first cell; or for a vertical line, `maxSide` more than the row.
        int firstCoordinate = 0;
        int lowestPlace = 0;
    };

    Floor(const Terrain& terrain, int start);

    const Terrain& terrain() const { return m_terrain; }
    int size() const { return static_cast<int>(m_cells.size()); }
    int cellAt(int place) const { return m_cells[place]; }
    /// -1 for a cell that cannot be walked to.
    int placeOf(int cell) const { return m_places[cell]; }
    int walkTo(int cell) const { return m_walk[cell]; }

    /// By direction. Where there is a wall, the place itself.
    const std::array<std::int16_t, 4>& neighbours(int place) const { return m_neighbours[place]; }
    /// The range that holds every landing of a jump from the range of places `[first, last]`.
    std::pair<int, int> landingsFrom(int first, int last) const {
        return {m_lowestLanding[first], m_highestLanding[last]};
    }
    /// Those whose lowest place is in `[first, last]`.
    std::span<const Line> linesFrom(int first, int last) const;
    const std::int16_t* linePlaces(const Line& line) const { return &m_linePlaces[line.begin]; }

    /// A second by which some best route has come to the last charger that it waits on, whatever its goal and its
    /// time. It is less than three for each cell.
    ///
    /// A route comes to its first stop without waiting, and single steps are the slowest way worth taking. It comes to
    /// any later stop with less energy than a second at the stop before gives, or it would have moved that second on.
    /// So it comes as early as anyone can: whoever came sooner would by then have more.
    int lastStopBy(std::int64_t energy) const;

private:
    void addLine(int firstCell, int direction);

    const Terrain& m_terrain;
    std::vector<int> m_walk;
    std::vector<std::int16_t> m_cells;
    std::vector<std::int16_t> m_places;
    std::vector<std::array<std::int16_t, 4>> m_neighbours;
    /// In order of their lowest places.
    std::vector<Line> m_lines;
    std::vector<std::int16_t> m_linePlaces;
    std::vector<int> m_lowestLanding;
    std::vector<int> m_highestLanding;
};

} // namespace gridwright::jump
