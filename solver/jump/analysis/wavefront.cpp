#include "gridwright/unstable/jump_analysis.h"

#include "solver/jump/sweep.h"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

namespace gridwright::jump {

/// Sweeps until every route has made its last stop and has had time to go anywhere from there, noting each arrival that
/// beats a longer stay on the way of the one before. All that can come later is a stronger charger overtaking.
class Wavefront::Recorder {
public:
    Recorder(Wavefront& front, int start, const Control& control)
        : m_front(front), m_control(control), m_terrain(front.m_tiles), m_floor(m_terrain, start),
          m_sweep(m_floor, front.m_energy), m_lines(m_floor.size()) {}

    bool run() {
        m_lines[0] = {m_front.m_energy, 0, -1};
        note(0, 0, m_lines[0]);
        const int furthestWalk = m_floor.walkTo(m_floor.cellAt(m_floor.size() - 1));
        if (!sweepTo(std::max(m_floor.lastStopBy(m_front.m_energy), furthestWalk))) return false;
        int settled = m_sweep.second();
        std::vector<Overtaker> overtakers;
        for (int power = 1; power <= maxPower && !m_control.shouldStop(); ++power)
            settled = std::max(settled, m_sweep.second() + addOvertakers(power, overtakers));
        if (!sweepTo(settled)) return false;

        std::erase_if(overtakers, [&](const Overtaker& one) { return one.line.power <= m_lines[one.place].power; });
        const auto secondOf = [&](const Overtaker& one) {
            return std::max<std::int64_t>(settled, (one.line.power - 1 - one.line.atZero) / one.line.power);
        };
        std::ranges::stable_sort(overtakers, {}, secondOf);
        for (const Overtaker& one : overtakers)
            note(one.place, secondOf(one), one.line);
        return !m_control.shouldStop();
    }

private:
    /// The energy on a cell against time, if the stay on one charger takes up the difference.
    struct Line {
        std::int64_t atZero = -1;
        int power = 0;
        int charger = -1;

        std::int64_t at(std::int64_t second) const { return atZero + power * second; }
    };

    struct Overtaker {
        int place = 0;
        Line line;
    };

    bool sweepTo(int last) {
        constexpr std::size_t mostArrivals = 20'000'000;
        std::vector<Overtaker> arrivals;
        while (m_sweep.second() < last) {
            if (m_front.m_arrivals.size() >= mostArrivals || m_control.shouldStop()) return false;
            m_sweep.advance();
            const int second = m_sweep.second();
            arrivals.clear();
            for (int place = m_sweep.firstAlive(); place <= m_sweep.lastAlive(); ++place) {
                const std::int64_t energy = m_sweep.energyAt(place);
                if (energy <= m_lines[place].at(second)) continue;
                Line line = m_lines[m_floor.placeOf(m_sweep.origins().cellBefore(m_floor, place))];
                if (const int cell = m_floor.cellAt(place); m_terrain.power(cell) > line.power)
                    line = {0, m_terrain.power(cell), cell};
                line.atZero = energy - std::int64_t{line.power} * second;
                arrivals.push_back({place, line});
            }
            for (const auto& [place, line] : arrivals) {
                m_lines[place] = line;
                note(place, second, line);
            }
        }
        return true;
    }

    /// The best line of one power for each cell, by a stay from now on. Returns the most jumps that any of them takes.
    int addOvertakers(int power, std::vector<Overtaker>& overtakers) const {
        // Fares count up from 0, and no charger holds as much as this.
        const std::int64_t top = m_front.m_energy + std::int64_t{maxPower} * m_sweep.second();
        std::vector<Fares::Goal> chargers;
        for (int place = m_sweep.firstAlive(); place <= m_sweep.lastAlive(); ++place)
            if (m_terrain.power(m_floor.cellAt(place)) == power && m_sweep.energyAt(place) >= 0)
                chargers.push_back({m_floor.cellAt(place), top - m_sweep.energyAt(place)});
        if (chargers.empty()) return 0;
        const Fares fares(m_terrain, power, chargers);
        const std::vector<int> ends = fares.ends();
        int mostJumps = 0;
        for (int place = 0; place < m_floor.size(); ++place) {
            const int cell = m_floor.cellAt(place);
            const Line line{top - fares.cost(cell) - std::int64_t{power} * m_sweep.second(), power, ends[cell]};
            const Line& held = m_lines[place];
            if (power <= held.power && line.at(m_sweep.second()) <= held.at(m_sweep.second())) continue;
            overtakers.push_back({place, line});
            mostJumps = std::max(mostJumps, fares.jumps(cell));
        }
        return mostJumps;
    }

    void note(int place, std::int64_t second, const Line& line) {
        m_front.m_ends.resize(second + 1, m_front.m_arrivals.size());
        m_front.m_arrivals.push_back({static_cast<std::int32_t>(line.at(second) - m_front.m_energy),
                                      static_cast<std::int16_t>(m_floor.cellAt(place)),
                                      static_cast<std::int16_t>(line.charger)});
        ++m_front.m_ends.back();
    }

    Wavefront& m_front;
    const Control& m_control;
    Terrain m_terrain;
    Floor m_floor;
    Sweep m_sweep;
    /// By place, that of the latest arrival.
    std::vector<Line> m_lines;
};

std::int64_t energyAt(const std::vector<Stretch>& stretches, std::int64_t second) {
    const auto next = std::ranges::upper_bound(stretches, second, {}, &Stretch::from);
    return next == stretches.begin() ? -1 : (next - 1)->energy + (next - 1)->power * (second - (next - 1)->from);
}

Known<Wavefront> Wavefront::of(const Level& level, const Control& control) {
    Wavefront front;
    front.m_tiles = level.tiles;
    front.m_energy = level.energy;
    if (!Recorder(front, level.tiles.indexOf(*level.start), control).run()) return notKnown;
    return front;
}

template <class Visit>
void Wavefront::forEachUpTo(std::int64_t second, Visit visit) const {
    auto arrival = m_arrivals.begin();
    for (std::size_t time = 0, seen = 0; time < m_ends.size() && std::cmp_less_equal(time, second); ++time)
        for (; seen < m_ends[time]; ++seen, ++arrival)
            visit(*arrival, static_cast<std::int64_t>(time));
}

Grid<std::int64_t> Wavefront::at(std::int64_t second) const {
    Grid<std::int64_t> best(m_tiles.width(), m_tiles.height(), -1);
    forEachUpTo(second, [&](const Arrival& arrival, std::int64_t time) {
        best[arrival.cell] =
            std::max(best[arrival.cell], m_energy + arrival.energyChange + powerOf(arrival) * (second - time));
    });
    return best;
}

Wavefront::Reader::Reader(const Wavefront& wavefront)
    : m_wavefront(&wavefront), m_powers(wavefront.m_tiles.size()), m_intercepts(m_powers.size() * (maxPower + 1)) {}

Grid<std::int64_t> Wavefront::Reader::at(std::int64_t second) {
    const Wavefront& front = *m_wavefront;
    const auto interceptOf = [this](int cell, int power) -> std::int64_t& {
        return m_intercepts[power * m_powers.size() + cell];
    };
    if (second < m_second) {
        m_second = -1;
        std::ranges::fill(m_powers, 0);
    }
    for (std::int64_t time = m_second + 1; time <= second && time < std::ssize(front.m_ends); ++time) {
        const auto first = static_cast<std::ptrdiff_t>(time == 0 ? 0 : front.m_ends[time - 1]);
        const auto end = static_cast<std::ptrdiff_t>(front.m_ends[time]);
        for (const Arrival& arrival :
             std::ranges::subrange(front.m_arrivals.begin() + first, front.m_arrivals.begin() + end)) {
            const int power = front.powerOf(arrival);
            const std::uint64_t bit = std::uint64_t{1} << power;
            const std::int64_t intercept = front.m_energy + arrival.energyChange - power * time;
            std::int64_t& kept = interceptOf(arrival.cell, power);
            kept = (m_powers[arrival.cell] & bit) != 0 ? std::max(kept, intercept) : intercept;
            m_powers[arrival.cell] |= bit;
        }
    }
    m_second = second;

    Grid<std::int64_t> best(front.m_tiles.width(), front.m_tiles.height(), -1);
    for (int cell = 0; cell < best.size(); ++cell)
        for (std::uint64_t left = m_powers[cell]; left != 0; left &= left - 1) {
            const int power = std::countr_zero(left);
            const std::int64_t energy = interceptOf(cell, power) + power * second;
            if (energy < best[cell]) continue;
            best[cell] = energy;
            // No weaker line will catch this one up.
            m_powers[cell] = left;
        }
    return best;
}

std::vector<Stretch> Wavefront::historyOf(Cell cell) const {
    std::vector<Stretch> arrivals;
    forEachUpTo(maxAmount, [&, index = m_tiles.indexOf(cell)](const Arrival& arrival, std::int64_t time) {
        if (arrival.cell != index) return;
        arrivals.push_back({time, m_energy + arrival.energyChange, powerOf(arrival), {}});
        if (arrival.charger >= 0) arrivals.back().charger = m_tiles.cellAt(arrival.charger);
    });

    // The upper envelope of one line for each power, each replaced when a better arrival comes.
    std::map<int, Stretch> lines;
    std::vector<Stretch> history;
    auto pending = arrivals.begin();
    for (std::int64_t now = arrivals.empty() ? maxAmount + 1 : pending->from; now <= maxAmount;) {
        for (; pending != arrivals.end() && pending->from == now; ++pending)
            lines[pending->power] = *pending;
        const auto valueOf = [&](const Stretch& line) { return line.energy + line.power * (now - line.from); };
        Stretch best{now, -1, 0, {}};
        for (const auto& [power, line] : lines)
            if (valueOf(line) >= best.energy) best = {now, valueOf(line), power, line.charger};
        if (history.empty() || history.back().power != best.power || valueOf(history.back()) != best.energy)
            history.push_back(best);
        std::int64_t next = pending == arrivals.end() ? maxAmount + 1 : pending->from;
        for (const auto& [power, line] : lines)
            if (const int gain = power - best.power; gain > 0)
                next = std::min(next, now + (best.energy - valueOf(line) + gain - 1) / gain);
        now = next;
    }
    return history;
}

} // namespace gridwright::jump
