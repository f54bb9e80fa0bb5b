#include "solver/jump/bounds.h"

#include "solver/jump/path.h"

namespace gridwright::jump {

Bounds::Bounds(const Terrain& terrain, const Position& from, int goal)
    : m_terrain(terrain), m_from(from), m_start(terrain.tiles().indexOf(from.cell)), m_goal(goal) {
    m_isInReach = survey();
}

/// Finds the two strongest powers that could be used.
bool Bounds::survey() {
    const std::vector<int> walk = walkingDistances(m_terrain, m_start);
    m_walk = walk[m_goal];
    if (m_walk == unreachable) return false;
    m_openCells = m_terrain.size() - static_cast<int>(std::ranges::count(walk, unreachable));
    const bool rushed = m_from.secondsLeft < m_terrain.size();
    std::vector<int> jumpsFromStart;
    if (rushed) {
        m_jumpsToGoal = jumpDistances(m_terrain, m_goal);
        if (m_jumpsToGoal[m_start] > m_from.secondsLeft) return false;
        jumpsFromStart = jumpDistances(m_terrain, m_start);
    }
    int nearest = unreachable;
    for (int cell = 0; cell < m_terrain.size(); ++cell) {
        const int power = m_terrain.power(cell);
        if (power <= 0 || walk[cell] == unreachable) continue;
        if (rushed && jumpsFromStart[cell] + m_jumpsToGoal[cell] >= m_from.secondsLeft) continue;
        nearest = std::min(nearest, walk[cell]);
        m_furthestWalk = std::max(m_furthestWalk, walk[cell]);
        if (power != m_strongest) m_runnerUp = std::max(m_runnerUp, std::min(power, m_strongest));
        m_strongest = std::max(m_strongest, power);
    }
    if (nearest == unreachable || nearest > m_from.energy) m_strongest = m_runnerUp = 0;
    return m_strongest > 0 || m_walk <= m_from.energy;
}

void Bounds::prepare(const Control& control) {
    m_direct.emplace(m_terrain, m_strongest, m_goal);
    if (m_strongest > 0) {
        // Nobody can beat the first route from a cell whose fare is more than that route falls short of all there is.
        const auto tryFirstRoute = [this](const Fares& fares) {
            tryPath(wayFromStart(fares));
            return m_from.energy + m_strongest * m_from.secondsLeft - m_score;
        };
        m_byStrongest = Fares::byWayOfCharger(m_terrain, *m_direct, {m_start, tryFirstRoute});
        if (m_from.energy + m_runnerUp * m_from.secondsLeft > m_score) {
            m_byRunnerUp.emplace(m_terrain, m_runnerUp, m_goal);
            tryPath(wayFromStart(*m_byRunnerUp));
        }
    } else {
        tryPath(wayFromStart(*m_direct));
    }
    constexpr std::int64_t workWorthBounding = 20'000;
    if (m_direct->jumps(m_start) > m_from.secondsLeft && m_from.secondsLeft * m_terrain.size() > workWorthBounding)
        priceTheHurry(control);
}

void Bounds::prepareForLateStarts() {
    if (m_strongest > 0 && !m_byRunnerUp) m_byRunnerUp.emplace(m_terrain, m_runnerUp, m_goal);
    if (m_jumpsToGoal.empty()) m_jumpsToGoal = jumpDistances(m_terrain, m_goal);
}

/// When even the direct way takes too long, a second is worth more than any charger. The tightest ceiling comes from
/// the least price at which the cheapest way is quick enough.
void Bounds::priceTheHurry(const Control& control) {
    constexpr int dearestSecond = maxSide * maxSide / 2;
    int tooLow = m_strongest;
    int enough = 0;
    for (int price = 2 * tooLow + 2; price <= 2 * dearestSecond && price > tooLow && !control.shouldStop();) {
        Fares fares(m_terrain, price, m_goal);
        if (fares.jumps(m_start) <= m_from.secondsLeft) {
            enough = price;
            tryPath(dividedInto(m_terrain, wayFromStart(fares), m_from.secondsLeft));
            m_hurried = std::move(fares);
        } else {
            tooLow = price;
        }
        price = enough > 0 ? (tooLow + enough) / 2 : 2 * price;
    }
}

std::vector<int> Bounds::wayFromStart(const Fares& fares) const {
    std::vector<int> path{m_start};
    fares.extendToGoal(path);
    m_direct->extendToGoal(path);
    return path;
}

void Bounds::tryPath(const std::vector<int>& path) {
    Solution solution = bestRouteAlong(m_terrain, path, m_from);
    if (solution.energy < m_best.energy ||
        (solution.energy == m_best.energy && solution.route.size() >= m_best.route.size()))
        return;
    raiseScore(solution.energy);
    m_best = std::move(solution);
}

} // namespace gridwright::jump
