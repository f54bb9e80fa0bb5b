#include "gridwright/unstable/jump_analysis.h"

#include "solver/jump/frontier.h"

#include <map>

namespace gridwright::jump {

struct Wavefront::Recorder {
    static constexpr std::size_t mostArrivals = 20'000'000;

    Wavefront& front;

    bool isFull() const { return front.m_arrivals.size() >= mostArrivals; }
    static bool admits(const Label&) { return true; }
    int settle(const Label& label) {
        if (isFull()) return -1;
        front.m_ends.resize(label.time + 1, front.m_arrivals.size());
        front.m_arrivals.push_back(
            {static_cast<std::int32_t>(label.energy - front.m_energy), label.cell, label.charger});
        ++front.m_ends.back();
        return 0;
    }
};

std::int64_t energyAt(const std::vector<Stretch>& stretches, std::int64_t second) {
    const auto next = std::ranges::upper_bound(stretches, second, {}, &Stretch::from);
    return next == stretches.begin() ? -1 : (next - 1)->energy + (next - 1)->power * (second - (next - 1)->from);
}

Known<Wavefront> Wavefront::of(const Level& level, const Control& control) {
    Wavefront front;
    front.m_tiles = level.tiles;
    front.m_energy = level.energy;
    const Terrain terrain(level.tiles);
    Recorder recorder{front};
    if (!Frontier(terrain, {}, recorder).run(level.tiles.indexOf(*level.start), level.energy, control) ||
        recorder.isFull())
        return notKnown;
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
