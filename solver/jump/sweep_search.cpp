#include "solver/jump/methods.h"
#include "solver/jump/sweep.h"

namespace gridwright::jump {
namespace {

/// The landings of whoever was best on a place after the last of these seconds.
std::vector<int> pathTo(const Floor& floor, int place, std::span<const Sweep::Origins> seconds) {
    std::vector<int> path{floor.cellAt(place)};
    for (auto origins = seconds.rbegin(); origins != seconds.rend(); ++origins)
        if (const int cell = origins->cellBefore(floor, floor.placeOf(path.back())); cell != path.back())
            path.push_back(cell);
    std::ranges::reverse(path);
    return path;
}

/// Sweeps to the end of a short game. In a long one it sweeps until the best route has come to its last stop; the rest
/// is one stay, and the cheapest way to the goal at that charger's price.
class SweepSearch {
public:
    explicit SweepSearch(Bounds& bounds)
        : m_bounds(bounds), m_terrain(bounds.terrain()), m_floor(m_terrain, bounds.start()),
          m_sweep(m_floor, bounds.from().energy, bounds.strongest()) {}

    Effort run(const Control& control) {
        m_bounds.prepareForLateStarts();
        for (int place = 0; place < m_floor.size(); ++place)
            m_chargers.at(powerAt(place)).push_back(place);
        const int seconds = secondsToSweep();
        Effort effort;
        while (m_sweep.second() < seconds && m_sweep.firstAlive() <= m_sweep.lastAlive()) {
            if (m_sweep.second() % 16 == 0) {
                if (control.shouldStop()) return effort;
                control.report(static_cast<double>(m_sweep.second()) / seconds);
            }
            m_sweep.advance();
            m_history.push_back(m_sweep.origins());
            effort.steps += m_sweep.lastAlive() - m_sweep.firstAlive() + 1;
            finishFromStrongest();
            m_sweep.narrow([&](int place) {
                return !m_bounds.admits(m_floor.cellAt(place), m_sweep.energyAt(place), m_sweep.second(),
                                        powerAt(place));
            });
        }
        if (m_bestFinish) finishBy(m_bounds.direct(), *m_bestFinish);
        if (const int goal = m_floor.placeOf(m_bounds.goal()); m_sweep.energyAt(goal) >= 0)
            finishBy(m_bounds.direct(), {goal, m_sweep.second()});
        if (seconds < m_bounds.from().secondsLeft) finishFromWeaker(control);
        effort.isComplete = !control.shouldStop();
        return effort;
    }

private:
    struct Visit {
        int place = 0;
        int second = 0;
    };

    std::int64_t secondsLeft() const { return m_bounds.from().secondsLeft - m_sweep.second(); }

    int powerAt(int place) const {
        const int power = m_terrain.power(m_floor.cellAt(place));
        return power <= m_bounds.strongest() ? power : 0;
    }

    int secondsToSweep() const {
        const int arrived = std::max(m_floor.lastStopBy(m_bounds.from().energy), m_bounds.walk());
        // No cheapest way has more jumps than the walk has steps.
        const std::vector<int> walkHome = walkingDistances(m_terrain, m_bounds.goal());
        int home = 0;
        for (int place = 0; place < m_floor.size(); ++place)
            if (powerAt(place) > 0) home = std::max(home, walkHome[m_floor.cellAt(place)]);
        const std::int64_t seconds = m_bounds.from().secondsLeft;
        return seconds < arrived + home ? static_cast<int>(seconds) : arrived;
    }

    /// The sooner the score is right, the more of the sweep is cut.
    void finishFromStrongest() {
        const Fares& direct = m_bounds.direct();
        for (const int place : m_chargers.at(direct.price())) {
            const int cell = m_floor.cellAt(place);
            const std::int64_t energy = m_sweep.energyAt(place);
            const std::int64_t score = energy + direct.price() * secondsLeft() - direct.cost(cell);
            if (energy < 0 || score <= m_bounds.score() || direct.jumps(cell) > secondsLeft()) continue;
            m_bounds.raiseScore(score);
            m_bestFinish = {place, m_sweep.second()};
        }
    }

    void finishFromWeaker(const Control& control) {
        Fares fares = m_bounds.direct();
        for (int power = m_bounds.strongest() - 1; power > 0 && !control.shouldStop(); --power) {
            std::vector<int>& chargers = m_chargers.at(power);
            std::erase_if(chargers, [&](int place) { return m_sweep.energyAt(place) < 0; });
            // A lower price lowers no jump's fare by a greater share than that of a single step. So this is a ceiling
            // with the fares of a higher price, and the score itself with those of this one.
            const auto scoreFrom = [&](int place) {
                return m_sweep.energyAt(place) + power * secondsLeft() -
                       fares.cost(m_floor.cellAt(place)) * (power + 1) / (fares.price() + 1);
            };
            const auto best = [&] { return std::ranges::max(chargers, {}, scoreFrom); };
            if (chargers.empty() || scoreFrom(best()) <= m_bounds.score()) continue;
            fares = Fares(m_terrain, power, m_bounds.goal());
            if (scoreFrom(best()) > m_bounds.score()) finishBy(fares, {best(), m_sweep.second()});
        }
    }

    void finishBy(const Fares& fares, Visit visit) {
        std::vector<int> path = pathTo(m_floor, visit.place, std::span(m_history).first(visit.second));
        fares.extendToGoal(path);
        m_bounds.tryPath(path);
    }

    Bounds& m_bounds;
    const Terrain& m_terrain;
    Floor m_floor;
    Sweep m_sweep;
    /// Places by their power, those of none included.
    std::array<std::vector<int>, maxPower + 1> m_chargers;
    std::vector<Sweep::Origins> m_history;
    std::optional<Visit> m_bestFinish;
};

} // namespace

Effort sweepWithoutBounds(Bounds& bounds) {
    const Floor floor(bounds.terrain(), bounds.start());
    Sweep sweep(floor, bounds.from().energy);
    std::vector<Sweep::Origins> history;
    while (sweep.second() < bounds.from().secondsLeft) {
        sweep.advance();
        history.push_back(sweep.origins());
    }
    if (const int goal = floor.placeOf(bounds.goal()); sweep.energyAt(goal) >= 0)
        bounds.tryPath(pathTo(floor, goal, history));
    return {true, history.size() * floor.size()};
}

Effort searchBySweep(Bounds& bounds, const Control& control) { return SweepSearch(bounds).run(control); }

} // namespace gridwright::jump
