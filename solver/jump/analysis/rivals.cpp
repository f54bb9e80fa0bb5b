#include "gridwright/unstable/jump_analysis.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/jump/frontier.h"
#include "solver/jump/search.h"

namespace gridwright::jump {
namespace {

/// A guide that prunes nothing and hands each label to a function.
template <class Visit>
struct Watcher {
    Visit visit;

    static bool admits(const Label&) { return true; }
    int settle(const Label& label) {
        visit(label);
        return 0;
    }
};

/// A rival is a way to its charger, a stay, and a way on to the target. The cheapest two ways settle it unless energy
/// is short on the first, or time on either; only then are the frontiers searched.
class RivalSearch {
public:
    RivalSearch(const Level& level, const Control& control)
        : m_level(level), m_control(control), m_terrain(level.tiles), m_start(level.tiles.indexOf(*level.start)),
          m_target(level.tiles.indexOf(*level.target)), m_walkIn(walkingDistances(m_terrain, m_start)),
          m_walkOut(walkingDistances(m_terrain, m_target)), m_rivals(m_terrain.size()), m_rushed(m_terrain.size()) {}

    Known<std::vector<Rival>> run() {
        std::array<std::vector<int>, maxPower + 1> chargers;
        for (int cell = 0; cell < m_terrain.size(); ++cell)
            if (const int power = m_terrain.power(cell); power > 0) {
                m_rivals[cell] = {m_level.tiles.cellAt(cell), power};
                if (m_walkIn[cell] != unreachable && m_walkOut[cell] != unreachable) chargers[power].push_back(cell);
            }
        for (int power = 1; power <= maxPower && !m_control.shouldStop(); ++power) {
            if (!chargers[power].empty()) settlePower(power, chargers[power]);
            m_control.report(static_cast<double>(power) / maxPower);
        }
        settleRushed();
        if (m_control.shouldStop()) return notKnown;
        std::erase_if(m_rivals, [](const Rival& rival) { return rival.power == 0; });
        std::ranges::stable_sort(m_rivals, std::greater{},
                                 [](const Rival& rival) { return std::pair(rival.score, rival.power); });
        return std::move(m_rivals);
    }

private:
    /// A way to a charger that leaves too little time for the cheapest way on.
    struct Rushed {
        std::int32_t time;
        std::int32_t energyChange;
    };

    void settlePower(int power, const std::vector<int>& chargers) {
        const Fares in(m_terrain, power, m_start);
        const Fares out(m_terrain, power, m_target);
        const std::int64_t seconds = m_level.seconds;
        std::vector<bool> unsettled(m_terrain.size());
        int longestWalk = -1;
        for (const int cell : chargers) {
            const std::int64_t ideal = m_level.energy + power * seconds - in.cost(cell) - out.cost(cell);
            if (in.cost(cell) - std::int64_t{power} * in.jumps(cell) <= m_level.energy &&
                in.jumps(cell) + out.jumps(cell) < seconds) {
                offer(cell, ideal, in.jumps(cell), out.jumps(cell));
            } else if (ideal >= 0) {
                unsettled[cell] = true;
                longestWalk = std::max(longestWalk, m_walkIn[cell] + m_walkOut[cell]);
            }
        }
        if (longestWalk < 0) return;
        Watcher watcher{[&](const Label& label) {
            if (!unsettled[label.cell]) return;
            if (label.time + out.jumps(label.cell) < seconds) {
                offer(label.cell, label.energyAt(seconds) - out.cost(label.cell), label.time, out.jumps(label.cell));
            } else {
                m_rushed[label.cell].push_back({label.time, static_cast<std::int32_t>(label.energy - m_level.energy)});
                m_mostJumpsAfter = std::max(m_mostJumpsAfter, seconds - 1 - label.time);
            }
        }};
        const FrontierLimits limits{seconds - 1, longestWalk < seconds ? longestUsefulJump(power) : maxSide, power};
        Frontier(m_terrain, limits, watcher).run(m_start, m_level.energy, m_control);
    }

    /// Spreads back from the target, jump by jump, and pairs each way with the latest arrival that leaves time for it.
    void settleRushed() {
        Watcher watcher{[&](const Label& way) {
            const std::vector<Rushed>& arrivals = m_rushed[way.cell];
            const auto late = std::ranges::lower_bound(arrivals, m_level.seconds - way.time, {}, &Rushed::time);
            if (late == arrivals.begin()) return;
            const Rushed& arrival = *(late - 1);
            const std::int64_t stay = m_level.seconds - arrival.time - way.time;
            offer(way.cell,
                  m_level.energy + arrival.energyChange + m_terrain.power(way.cell) * stay - (maxAmount - way.energy),
                  arrival.time, way.time);
        }};
        Frontier(m_terrain, {m_mostJumpsAfter, maxSide, 0}, watcher).run(m_target, maxAmount, m_control);
    }

    void offer(int cell, std::int64_t score, int secondsBefore, int jumpsAfter) {
        Rival& rival = m_rivals[cell];
        if (score > rival.score) rival = {rival.charger, rival.power, score, secondsBefore, jumpsAfter};
    }

    const Level& m_level;
    const Control& m_control;
    Terrain m_terrain;
    int m_start;
    int m_target;
    std::vector<int> m_walkIn;
    std::vector<int> m_walkOut;
    std::vector<Rival> m_rivals;
    std::vector<std::vector<Rushed>> m_rushed;
    std::int64_t m_mostJumpsAfter = 0;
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
    const auto home = searchRoute(keepingChargers(level.tiles, [](int) { return false; }),
                                  {rival.charger, maxAmount, rival.jumpsAfter}, *level.target, control);
    if (!there || !home) return notKnown;
    Route route = there->solution.route;
    extend(route, {Action::Wait, level.seconds - rival.secondsBefore - rival.jumpsAfter});
    for (const Move& move : home->solution.route)
        extend(route, move);
    return route;
}

} // namespace gridwright::jump
