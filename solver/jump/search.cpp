#include "solver/jump/search.h"

#include "gridwright/unstable/jump_analysis.h"
#include "solver/jump/frontier.h"
#include "solver/jump/path.h"

#include <deque>
#include <stdexcept>

namespace gridwright::jump {
namespace {

/// Branch and bound over the frontier. Fares give both the upper bounds and the first routes to beat, and on most
/// levels those meet before any label is expanded.
class RouteSearch {
public:
    RouteSearch(const Grid<Tile>& tiles, const Position& from, Cell goal, const Control& control)
        : m_terrain(tiles), m_from(from), m_start(tiles.indexOf(from.cell)), m_goal(tiles.indexOf(goal)),
          m_control(control) {}

    std::optional<Searched> run() {
        if (!survey()) return Searched{};
        prepareBounds();
        if (m_control.shouldStop()) return std::nullopt;
        // A route with a second to spare never jumps further than the strongest charger makes worthwhile.
        const int longest = m_from.secondsLeft < m_walk ? maxSide : longestUsefulJump(m_strongest);
        Frontier frontier(m_terrain, {m_from.secondsLeft, longest, m_strongest}, *this);
        if (!frontier.run(m_start, m_from.energy, m_control)) return std::nullopt;
        if (m_bestEnd >= 0) m_best = bestRouteAlong(m_terrain, pathThrough(m_bestEnd), m_from);
        m_control.report(1);
        return Searched{std::move(m_best), m_trail.size()};
    }

    /// Whether a label can still beat the best route so far. Each bound is `Fares`' ceiling for one kind of future:
    /// - a label that holds the strongest power needs no other charger, so the direct fares at that price bound it;
    /// - any other either goes on to stand on a strongest charger, or never waits above the runner-up's power;
    /// - any price from the strongest power up gives a true ceiling, and the hurried one is the lowest found.
    /// Without runner-up fares, no route of that kind can reach the best score at all. Ties are cut, which is safe
    /// because `m_score` is always earned by a route in hand.
    bool admits(const Label& label) const {
        const std::int64_t left = m_from.secondsLeft - label.time;
        const auto bound = [&](const Fares& fares) {
            return label.energy + fares.price() * left - fares.cost(label.cell);
        };
        if (!m_jumpsToGoal.empty() && m_jumpsToGoal[label.cell] > left) return false;
        if (m_hurried && bound(*m_hurried) <= m_score) return false;
        if (label.power == m_strongest) return bound(*m_direct) > m_score;
        return bound(*m_byStrongest) > m_score || (m_byRunnerUp && bound(*m_byRunnerUp) > m_score);
    }

    int settle(const Label& label) {
        const int id = static_cast<int>(m_trail.size());
        m_trail.push_back({label.parent, label.cell});
        if (id % 4096 == 0) m_control.report(id / (id + 8.0 * m_terrain.size()));
        const std::int64_t left = m_from.secondsLeft - label.time;
        if (label.cell == m_goal) finish(id, label.energyAt(m_from.secondsLeft));
        if (label.power != m_strongest || m_direct->jumps(label.cell) > left) return id;
        finish(id, label.energyAt(m_from.secondsLeft) - m_direct->cost(label.cell));
        return -1;
    }

private:
    struct Landing {
        int parent;
        int cell;
    };

    /// Finds the two strongest powers that could be used. Returns false if the goal is plainly out of reach.
    bool survey() {
        const std::vector<int> walk = walkingDistances(m_terrain, m_start);
        m_walk = walk[m_goal];
        if (m_walk == unreachable) return false;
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
            if (power != m_strongest) m_runnerUp = std::max(m_runnerUp, std::min(power, m_strongest));
            m_strongest = std::max(m_strongest, power);
        }
        if (nearest == unreachable || nearest > m_from.energy) m_strongest = m_runnerUp = 0;
        return m_strongest > 0 || m_walk <= m_from.energy;
    }

    void prepareBounds() {
        m_direct.emplace(m_terrain, m_strongest, m_goal);
        if (m_strongest > 0) {
            m_byStrongest = Fares::byWayOfCharger(m_terrain, *m_direct);
            tryPath(wayFromStart(*m_byStrongest));
            if (m_from.energy + m_runnerUp * m_from.secondsLeft > m_score) {
                m_byRunnerUp.emplace(m_terrain, m_runnerUp, m_goal);
                tryPath(wayFromStart(*m_byRunnerUp));
            }
        } else {
            tryPath(wayFromStart(*m_direct));
        }
        constexpr std::int64_t workWorthBounding = 20'000;
        if (m_direct->jumps(m_start) > m_from.secondsLeft && m_from.secondsLeft * m_terrain.size() > workWorthBounding)
            priceTheHurry();
    }

    /// When even the direct way takes too long, a second is worth more than any charger. The tightest bound comes
    /// from the least price at which the cheapest way is quick enough.
    void priceTheHurry() {
        constexpr int dearestSecond = maxSide * maxSide / 2;
        int tooLow = m_strongest;
        int enough = 0;
        for (int price = 2 * tooLow + 2; price <= 2 * dearestSecond && price > tooLow && !m_control.shouldStop();) {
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

    std::vector<int> wayFromStart(const Fares& fares) const {
        std::vector<int> path{m_start};
        fares.extendToGoal(path);
        m_direct->extendToGoal(path);
        return path;
    }

    void tryPath(const std::vector<int>& path) {
        Solution solution = bestRouteAlong(m_terrain, path, m_from);
        if (solution.energy < m_score || (solution.energy == m_score && solution.route.size() >= m_best.route.size()))
            return;
        m_score = solution.energy;
        m_best = std::move(solution);
    }

    void finish(int landing, std::int64_t score) {
        if (score <= m_score) return;
        m_score = score;
        m_bestEnd = landing;
    }

    std::vector<int> pathThrough(int landing) const {
        std::vector<int> path;
        for (; landing >= 0; landing = m_trail[landing].parent)
            path.push_back(m_trail[landing].cell);
        std::ranges::reverse(path);
        m_direct->extendToGoal(path);
        return path;
    }

    Terrain m_terrain;
    Position m_from;
    int m_start;
    int m_goal;
    const Control& m_control;

    int m_walk = 0;
    int m_strongest = 0;
    int m_runnerUp = 0;
    std::vector<int> m_jumpsToGoal;
    std::optional<Fares> m_direct;
    std::optional<Fares> m_byStrongest;
    std::optional<Fares> m_byRunnerUp;
    std::optional<Fares> m_hurried;

    std::int64_t m_score = -1;
    Solution m_best;
    int m_bestEnd = -1;
    std::deque<Landing> m_trail;
};

} // namespace

std::optional<Searched> searchRoute(const Grid<Tile>& tiles, const Position& from, Cell goal, const Control& control) {
    return RouteSearch(tiles, from, goal, control).run();
}

Known<Solution> bestRouteTo(const Level& level, Cell cell, std::int64_t second, const Control& control) {
    auto searched = searchRoute(level.tiles, {level.start.value(), level.energy, second}, cell, control);
    if (!searched) return notKnown;
    return std::move(searched->solution);
}

std::optional<Solution> solveFrom(const Level& level, const Position& from, const Control& control) {
    if (const auto problem = problemWith(level)) throw std::invalid_argument(problem->message);
    constexpr std::int64_t mostEnergy = (maxPower + 1) * maxAmount;
    if (!level.tiles.contains(from.cell) || level.tiles[from.cell] == wall || from.energy < 0 ||
        from.energy > mostEnergy || from.secondsLeft < 0 || from.secondsLeft > maxAmount)
        throw std::invalid_argument("the position cannot occur on this level");
    auto searched = searchRoute(level.tiles, from, *level.target, control);
    if (!searched) return std::nullopt;
    return std::move(searched->solution);
}

std::optional<Solution> solve(const Level& level, const Control& control) {
    return solveFrom(level, {level.start.value_or(Cell{}), level.energy, level.seconds}, control);
}

} // namespace gridwright::jump

// NOLINTNEXTLINE(performance-unnecessary-value-param, readability-convert-member-functions-to-static): as declared
long long JumpingOnTheGrid::maxEnergy(std::vector<std::string> grid, int E, int T) {
    const auto level = gridwright::jump::levelFromRows(grid, E, T);
    if (!level) throw std::invalid_argument(level.error().message);
    return gridwright::jump::solve(*level)->energy;
}
