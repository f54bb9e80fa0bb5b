#pragma once

#include "solver/jump/terrain.h"

#include <algorithm>

namespace gridwright::jump {

/// One question, the best route in hand for it, and ceilings on what any other could score. Fares give both the
/// ceilings and the first routes, and on most levels those meet at once.
class Bounds {
public:
    /// The goal may be any cell but a wall.
    Bounds(const Terrain& terrain, const Position& from, int goal);

    /// False if the goal is plainly out of reach. Then nothing else may be asked.
    bool isInReach() const { return m_isInReach; }
    /// Works out the ceilings, and tries the routes that they suggest.
    void prepare(const Control& control);
    /// Lets `admits` also be asked of a traveller who has charged already, and remembers no charger.
    void prepareForLateStarts();

    const Terrain& terrain() const { return m_terrain; }
    const Position& from() const { return m_from; }
    int start() const { return m_start; }
    int goal() const { return m_goal; }
    /// The fewest single steps to the goal.
    int walk() const { return m_walk; }
    /// The same to the furthest charger that could be used, or 0.
    int furthestWalk() const { return m_furthestWalk; }
    int openCells() const { return m_openCells; }
    /// Of the chargers that could be used, or 0.
    int strongest() const { return m_strongest; }
    /// The ways to the goal at that power.
    const Fares& direct() const { return *m_direct; }

    /// Whether a traveller who may wait at `power` can still beat `score`. Each ceiling is that of `Fares` for one kind
    /// of future:
    /// - one who holds the strongest power needs no other charger, so the direct fares at that price are the ceiling;
    /// - any other either goes on to stand on a strongest charger, or never waits above the runner-up's power;
    /// - any price from the strongest power up gives a true ceiling, and the hurried one is the lowest found.
    /// Without runner-up fares, no route of that kind can reach the best score at all. Ties are cut, which is safe
    /// because `score` is always earned by a route in hand.
    bool admits(int cell, std::int64_t energy, int second, int power) const {
        const std::int64_t left = m_from.secondsLeft - second;
        const auto ceiling = [&](const Fares& fares) { return energy + fares.price() * left - fares.cost(cell); };
        if (!m_jumpsToGoal.empty() && m_jumpsToGoal[cell] > left) return false;
        if (m_hurried && ceiling(*m_hurried) <= m_score) return false;
        if (power == m_strongest) return ceiling(*m_direct) > m_score;
        return ceiling(*m_byStrongest) > m_score || (m_byRunnerUp && ceiling(*m_byRunnerUp) > m_score);
    }

    std::int64_t score() const { return m_score; }
    /// For a score whose path will be given to `tryPath` before the best route is asked for.
    void raiseScore(std::int64_t score) { m_score = std::max(m_score, score); }
    /// Keeps the best route along these landings if none in hand is better, or as good and shorter.
    void tryPath(const std::vector<int>& path);
    Solution takeBest() { return std::move(m_best); }

private:
    bool survey();
    void priceTheHurry(const Control& control);
    std::vector<int> wayFromStart(const Fares& fares) const;

    const Terrain& m_terrain;
    Position m_from;
    int m_start;
    int m_goal;

    int m_walk = 0;
    int m_furthestWalk = 0;
    int m_openCells = 0;
    int m_strongest = 0;
    int m_runnerUp = 0;
    std::vector<int> m_jumpsToGoal;
    bool m_isInReach = false;
    std::optional<Fares> m_direct;
    std::optional<Fares> m_byStrongest;
    std::optional<Fares> m_byRunnerUp;
    std::optional<Fares> m_hurried;

    std::int64_t m_score = -1;
    Solution m_best;
};

} // namespace gridwright::jump
