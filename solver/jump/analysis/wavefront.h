#pragma once

#include "gridwright/jump.h"

#include <deque>

namespace gridwright::jump {

/// The best energy on one cell from second `from` until the next stretch begins: it rises by `power` a second.
struct Stretch {
    std::int64_t from = 0;
    std::int64_t energy = 0;
    int power = 0;
    std::optional<Cell> charger;
};

/// The energy that stretches give at a second; -1 before the first.
std::int64_t energyAt(const std::vector<Stretch>& stretches, std::int64_t second);

/// The best energy that each cell can hold at each second, for all time.
class Wavefront {
public:
    /// Nothing if it was stopped, or would outgrow its 160 MB.
    static std::optional<Wavefront> of(const Level& level, const Control& control = {});

    /// -1 where no route can be at that second.
    Grid<std::int64_t> at(std::int64_t second) const;
    /// For the target, this is the best score against T.
    std::vector<Stretch> historyOf(Cell cell) const;

private:
    struct Recorder;
    /// An undominated label, packed: the longest corridors have over ten million.
    struct Arrival {
        std::int32_t energyChange;
        std::int16_t cell;
        std::int16_t charger;
    };

    int powerOf(const Arrival& arrival) const { return arrival.charger < 0 ? 0 : m_tiles[arrival.charger]; }
    template <class Visit>
    void forEachUpTo(std::int64_t second, Visit visit) const;

    Grid<Tile> m_tiles;
    std::int64_t m_energy = 0;
    std::deque<Arrival> m_arrivals;
    /// By second, how many arrivals there are up to and including it.
    std::vector<std::size_t> m_ends;
};

} // namespace gridwright::jump
