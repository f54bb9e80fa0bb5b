#include "gridwright/unstable/jump_analysis.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/jump/search.h"
#include "solver/jump/sweep.h"

#include <algorithm>

namespace gridwright::jump {
namespace {

/// A rival is a way to its charger, a stay, and a way on to the target. The cheapest two ways settle it unless energy
/// is short on the first, or time on either; only then are there sweeps. As `Floor::lastStopBy` shows, the way there is
/// the earliest of all, or one without a wait.
class RivalSearch {
public:
    RivalSearch(const Level& level, const Control& control)
        : m_level(level), m_control(control), m_terrain(level.tiles), m_target(level.tiles.indexOf(*level.target)),
          m_floor(m_terrain, level.tiles.indexOf(*level.start)), m_rivals(m_terrain.size()) {}

    Known<std::vector<Rival>> run() {
        std::array<std::vector<int>, maxPower + 1> chargers;
        for (int cell = 0; cell < m_terrain.size(); ++cell)
            if (const int power = m_terrain.power(cell); power > 0) {
                m_rivals[cell] = {m_level.tiles.cellAt(cell), power};
                if (m_floor.placeOf(cell) >= 0 && m_floor.placeOf(m_target) >= 0) chargers[power].push_back(cell);
            }
        bool canCharge = false;
        for (int power = 1; power <= maxPower && !m_control.shouldStop(); ++power) {
            canCharge |= std::ranges::any_of(chargers[power], [&](int cell) { return isWithinAWalk(cell); });
            if (canCharge && !chargers[power].empty()) arriveEarliest(power, settleByFares(power, chargers[power]));
            m_control.report(static_cast<double>(power) / maxPower);
        }
        arriveWithoutWaiting();
        hurryHome();
        if (m_control.shouldStop()) return notKnown;
        std::erase_if(m_rivals, [](const Rival& rival) { return rival.power == 0; });
        std::ranges::stable_sort(m_rivals, std::greater{},
                                 [](const Rival& rival) { return std::pair(rival.score, rival.power); });
        return std::move(m_rivals);
    }

private:
    struct Arrival {
        std::int32_t second = 0;
        std::int32_t energyChange = 0;
    };

    /// A charger that the fares left unsettled.
    struct Open {
        int cell = 0;
        int power = 0;
        int jumpsHome = 0;
        std::int64_t fareHome = 0;
        std::optional<Arrival> latest{};
        /// Those that leave too little time for the cheapest way home. Each is better than the one before.
        std::vector<Arrival> rushed{};
    };

    bool isWithinAWalk(int cell) const { return m_floor.walkTo(cell) <= m_level.energy; }

    /// Returns those that it adds to the open ones.
    std::span<Open> settleByFares(int power, const std::vector<int>& chargers) {
        const Fares in(m_terrain, power, m_floor.cellAt(0));
        const Fares out(m_terrain, power, m_target);
        const std::size_t before = m_open.size();
        for (const int cell : chargers) {
            const std::int64_t ideal = m_level.energy + power * m_level.seconds - in.cost(cell) - out.cost(cell);
            if (in.cost(cell) - std::int64_t{power} * in.jumps(cell) <= m_level.energy &&
                in.jumps(cell) + out.jumps(cell) < m_level.seconds)
                offer(cell, ideal, in.jumps(cell), out.jumps(cell));
            else if (ideal >= 0)
                m_open.push_back({cell, power, out.jumps(cell), out.cost(cell)});
        }
        return std::span(m_open).subspan(before);
    }

    /// Returns false once no second would be left to wait in, or if it is stopped.
    bool advance(Sweep& sweep) const {
        if (sweep.second() + 1 >= m_level.seconds || (sweep.second() % 16 == 0 && m_control.shouldStop())) return false;
        sweep.advance();
        return true;
    }

    void arriveEarliest(int power, std::span<Open> chargers) {
        if (chargers.empty()) return;
        std::vector<Open*> awaited;
        for (Open& charger : chargers)
            awaited.push_back(&charger);
        for (Sweep sweep(m_floor, m_level.energy, power); !awaited.empty() && advance(sweep);)
            std::erase_if(awaited, [&](Open* charger) { return arrive(*charger, sweep); });
    }

    void arriveWithoutWaiting() {
        int longestWalk = 0;
        for (const Open& charger : m_open)
            if (isWithinAWalk(charger.cell)) longestWalk = std::max(longestWalk, m_floor.walkTo(charger.cell));
        for (Sweep sweep(m_floor, m_level.energy, 0); sweep.second() < longestWalk && advance(sweep);)
            for (Open& charger : m_open)
                arrive(charger, sweep);
    }

    /// Returns whether the sweep is on the charger with more than an earlier arrival would have by now.
    bool arrive(Open& charger, const Sweep& sweep) {
        const std::int64_t energy = sweep.energyAt(m_floor.placeOf(charger.cell));
        const Arrival now{sweep.second(), static_cast<std::int32_t>(energy - m_level.energy)};
        if (energy < 0 || (charger.latest && now.energyChange - charger.latest->energyChange <=
                                                 charger.power * (now.second - charger.latest->second)))
            return false;
        charger.latest = now;
        const std::int64_t left = m_level.seconds - now.second;
        if (charger.jumpsHome < left)
            offer(charger.cell, energy + charger.power * left - charger.fareHome, now.second, charger.jumpsHome);
        else
            charger.rushed.push_back(now);
        return true;
    }

    /// Sweeps back from the target, and pairs each way with the latest arrival that leaves time for it.
    void hurryHome() {
        const auto isSettled = [](const Open& charger) { return charger.rushed.empty(); };
        std::erase_if(m_open, isSettled);
        if (m_open.empty()) return;
        const Floor floor(m_terrain, m_target);
        for (Sweep sweep(floor, maxAmount, 0); !m_open.empty() && advance(sweep); std::erase_if(m_open, isSettled))
            for (Open& charger : m_open) {
                const std::int64_t departure = m_level.seconds - sweep.second();
                if (charger.rushed.back().second >= departure) charger.rushed.pop_back();
                const std::int64_t kept = sweep.energyAt(floor.placeOf(charger.cell));
                if (charger.rushed.empty() || kept < 0) continue;
                const Arrival& arrival = charger.rushed.back();
                offer(charger.cell,
                      m_level.energy + arrival.energyChange + charger.power * (departure - arrival.second) -
                          (maxAmount - kept),
                      arrival.second, sweep.second());
            }
    }

    void offer(int cell, std::int64_t score, int secondsBefore, int jumpsAfter) {
        Rival& rival = m_rivals[cell];
        if (score > rival.score) rival = {rival.charger, rival.power, score, secondsBefore, jumpsAfter};
    }

    const Level& m_level;
    const Control& m_control;
    Terrain m_terrain;
    int m_target;
    Floor m_floor;
    std::vector<Rival> m_rivals;
    std::vector<Open> m_open;
};

} // namespace

Known<std::vector<Rival>> rivalsOf(const Level& level, const Control& control) {
    return RivalSearch(level, control).run();
}

Known<Route> routeOf(const Level& level, const Rival& rival, const Control& control) {
    if (rival.score < 0) return Route{};
    const auto there =
        searchRoute(keepingChargers(level.tiles, [&](int cell) { return level.tiles[cell] <= rival.power; }),
                    {*level.start, level.energy, rival.secondsBefore}, rival.charger, control);
    const auto home =
        searchRoute(withoutChargers(level.tiles), {rival.charger, maxAmount, rival.jumpsAfter}, *level.target, control);
    if (!there || !home) return notKnown;
    Route route = there->solution.route;
    extend(route, {Action::Wait, level.seconds - rival.secondsBefore - rival.jumpsAfter});
    for (const Move& move : home->solution.route)
        extend(route, move);
    return route;
}

} // namespace gridwright::jump
