#include "solver/jump/floor.h"

#include "solver/core/cells.h"

#include <numeric>

namespace gridwright::jump {

Floor::Floor(const Terrain& terrain, int start)
    : m_terrain(terrain), m_walk(terrain.size(), unreachable), m_places(terrain.size(), -1) {
    m_cells.reserve(terrain.size());
    m_neighbours.reserve(terrain.size());
    const auto add = [&](int cell, int walk) {
        m_places[cell] = static_cast<std::int16_t>(size());
        m_cells.push_back(static_cast<std::int16_t>(cell));
        m_walk[cell] = walk;
    };
    add(start, 0);
    for (int place = 0; place < size(); ++place) {
        const int cell = m_cells[place];
        auto& neighbours = m_neighbours.emplace_back();
        for (int direction = 0; direction < 4; ++direction) {
            const int next = terrain.room(cell, direction) > 0 ? cell + terrain.stride(direction) : cell;
            if (m_places[next] < 0) add(next, m_walk[cell] + 1);
            neighbours[direction] = m_places[next];
        }
    }

    m_lowestLanding.resize(size());
    std::iota(m_lowestLanding.begin(), m_lowestLanding.end(), 0);
    m_highestLanding = m_lowestLanding;
    for (const int cell : m_cells)
        for (const int direction : {Terrain::down, Terrain::right})
            if (terrain.room(cell, Terrain::opposite(direction)) == 0) addLine(cell, direction);
    std::ranges::sort(m_lines, {}, &Line::lowestPlace);
    for (int place = 1; place < size(); ++place) {
        m_highestLanding[place] = std::max(m_highestLanding[place], m_highestLanding[place - 1]);
        m_lowestLanding[size() - 1 - place] =
            std::min(m_lowestLanding[size() - 1 - place], m_lowestLanding[size() - place]);
    }
}

void Floor::addLine(int firstCell, int direction) {
    const int begin = sizeOf(m_linePlaces);
    const int cells = m_terrain.room(firstCell, direction) + 1;
    for (int along = 0; along < cells; ++along)
        m_linePlaces.push_back(m_places[firstCell + along * m_terrain.stride(direction)]);
    const auto places = std::span(m_linePlaces).subspan(begin);
    const auto [lowest, highest] = std::ranges::minmax(places);
    for (const int place : places) {
        m_lowestLanding[place] = std::min<int>(m_lowestLanding[place], lowest);
        m_highestLanding[place] = std::max<int>(m_highestLanding[place], highest);
    }
    if (cells < 3) return m_linePlaces.resize(begin);
    const Cell first = m_terrain.tiles().cellAt(firstCell);
    m_lines.push_back({begin, cells, direction == Terrain::right ? first.column : maxSide + first.row, lowest});
}

std::span<const Floor::Line> Floor::linesFrom(int first, int last) const {
    return {std::ranges::lower_bound(m_lines, first, {}, &Line::lowestPlace),
            std::ranges::upper_bound(m_lines, last, {}, &Line::lowestPlace)};
}

int Floor::lastStopBy(std::int64_t energy) const {
    const auto isCharger = [&](int cell) { return m_terrain.power(cell) > 0; };
    const auto nearest = std::ranges::find_if(m_cells, isCharger);
    if (nearest == m_cells.end() || m_walk[*nearest] > energy) return 0;
    const int power = m_terrain.power(*nearest);
    const std::vector<int> onward = walkingDistances(m_terrain, *nearest);
    int latest = 0;
    for (const int cell : m_cells) {
        if (!isCharger(cell)) continue;
        // One that is too far to walk to is reached, at the latest, by charging for the walk at the nearest.
        const int steps = m_walk[*nearest] + onward[cell];
        latest =
            std::max(latest, m_walk[cell] <= energy ? m_walk[cell]
                                                    : steps + (steps - static_cast<int>(energy) + power - 1) / power);
    }
    return latest;
}

} // namespace gridwright::jump
