#include "solver/jump/contest/families.h"
#include "gridwright/unstable/jump_analysis.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/jump/contest/grounds.h"

#include <ranges>

namespace gridwright::jump {
namespace {

/// For the families that gain nothing from size, so that a run is soon over.
constexpr int middlingSide = 13;

/// A level in the making. Its *way* is its open cells in order of distance from one end, and a *step* is an index into
/// that.
class Site {
public:
    Site(Ground ground, int width, int height, Random& random) : m_random(random) {
        // Scattered walls may shut the first cell in.
        while (2 * sizeOf(m_way) < width * height / 2 + 2) {
            m_level.tiles = groundOf(ground, width, height, random);
            m_way = cellsByWalk(m_level.tiles, cellsByWalk(m_level.tiles).back());
        }
        if (ground == Ground::Stairs) wallUpSideWays();
        m_level.energy = 1;
        m_level.seconds = contestAmount;
    }
    Site(Ground ground, Random& random) : Site(ground, contestSide, contestSide, random) {}

    Level& level() { return m_level; }
    int length() const { return sizeOf(m_way); }
    int stepAt(int percent) const { return percent * (length() - 1) / 100; }

    void setEnds(int startStep, int targetStep) {
        m_level.start = m_way[startStep];
        m_level.target = m_way[targetStep != startStep ? targetStep : (startStep + 1) % length()];
    }
    void setEndsAtRandom() {
        const int start = m_random.below(length());
        setEnds(start, m_random.below(length()));
    }
    /// Nothing is laid on the start or the target, which must have been set.
    void lay(int step, int power) {
        if (const Cell cell = m_way[std::clamp(step, 0, length() - 1)]; cell != m_level.start && cell != m_level.target)
            m_level.tiles[cell] = static_cast<Tile>(power);
    }
    void strew(int chargers, int weakest, int strongest) {
        while (chargers-- > 0) {
            const int step = m_random.below(length());
            lay(step, m_random.between(weakest, strongest));
        }
    }
    /// Powers that rise along the way, from a step near its beginning.
    void layLadder(int rungs) {
        for (int rung = 0; rung < rungs; ++rung)
            lay(1 + rung * (length() - 3) / (rungs - 1), 1 + rung * (maxPower - 1) / (rungs - 1));
    }

private:
    /// Leaves one lane from end to end, on which a step is also a distance.
    void wallUpSideWays() {
        std::vector<Cell> lane{m_way.back()};
        while (lane.back() != m_way.front())
            lane.push_back(*std::ranges::find_if(m_way, [&](Cell cell) {
                return std::abs(cell.row - lane.back().row) + std::abs(cell.column - lane.back().column) == 1;
            }));
        m_level.tiles = {m_level.tiles.width(), m_level.tiles.height(), wall};
        for (const Cell cell : lane)
            m_level.tiles[cell] = empty;
        m_way = lane;
    }

    Level m_level;
    std::vector<Cell> m_way;
    Random& m_random;
};

/// From 1 to the contest's limit, with each number of digits as likely as another.
std::int64_t anyAmount(Random& random) {
    int most = 10;
    for (int digits = random.below(9); digits > 0; --digits)
        most *= 10;
    return random.between(most / 10, most);
}

/// The least that wins, or the contest's limit.
std::int64_t leastWinning(Level level, std::int64_t Level::* amount) {
    return *std::ranges::partition_point(std::views::iota(std::int64_t{1}, contestAmount), [&](std::int64_t value) {
        level.*amount = value;
        return solve(level)->energy < 0;
    });
}

Ground groundFor(int round, std::initializer_list<Ground> grounds) { return grounds.begin()[round % grounds.size()]; }

Level thin(int round, Random& random) {
    const int across = round % 6 < 4 ? 1 : 2;
    Site site(Ground::Open, round % 2 == 0 ? contestSide : across, round % 2 == 0 ? across : contestSide, random);
    site.setEnds(0, site.length() - 1);
    if (round % 6 < 2) {
        // One jump from end to end, which takes all that there is.
        return {site.level().tiles, site.level().start, site.level().target, (contestSide - 1) * (contestSide - 1), 1};
    }
    site.setEndsAtRandom();
    site.strew(4, 1, maxPower);
    site.level().energy = random.between(1, 30);
    site.level().seconds = anyAmount(random);
    return site.level();
}

Level knifeEdge(int round, Random& random) {
    Site site(groundFor(round / 2, {Ground::Maze, Ground::Scattered, Ground::Spiral}), random);
    site.setEnds(0, site.length() - 1);
    site.strew(random.between(2, 6), 1, 12);
    Level& level = site.level();
    level.energy = leastWinning(level, &Level::energy);
    if (round / 2 % 3 > 0) level.seconds = leastWinning(level, &Level::seconds);
    std::int64_t& edge = round / 2 % 3 > 0 ? level.seconds : level.energy;
    edge = std::max<std::int64_t>(1, edge - round % 2);
    return level;
}

Level sprint(int round, Random& random) {
    Site site(groundFor(round, {Ground::Open, Ground::Serpentine, Ground::Spiral, Ground::Scattered}), random);
    site.setEnds(0, site.length() - 1);
    site.strew(8, 1, maxPower);
    Level& level = site.level();
    level.energy = random.between(20'000, static_cast<int>(contestAmount));
    level.seconds = leastWinning(level, &Level::seconds) + round % 3;
    return level;
}

Level outOfReach(int round, Random& random) {
    Site site(groundFor(round / 2, {Ground::Maze, Ground::Serpentine, Ground::Stairs}), middlingSide, middlingSide,
              random);
    const int gap = site.stepAt(random.between(40, 80));
    site.setEnds(0, round % 6 == 5 ? gap + 2 : gap / 2);
    site.lay(gap + 1, maxPower);
    site.lay(site.length() - 1, maxPower);
    if (round % 2 == 0) {
        site.level().energy = gap / 2 + random.between(0, 3);
    } else {
        for (int step = gap - 4; step <= gap; ++step)
            site.lay(step, wall);
        site.lay(1, random.between(1, 9));
        site.level().energy = anyAmount(random);
    }
    return site.level();
}

Level strides(int round, Random& random) {
    // Between them the two spirals have lanes of every length.
    Site site(Ground::Spiral, contestSide - round % 2, contestSide - round % 2, random);
    const bool isOutward = round / 2 % 2 == 0;
    site.setEnds(isOutward ? 0 : site.length() - 2, site.length() - 1);
    site.lay(1, round % 6 < 4 ? maxPower : random.between(2, maxPower));
    site.level().energy = isOutward ? 1 : contestAmount;
    return site.level();
}

Level twins(int round, Random& random) {
    Site site(groundFor(round, {Ground::Scattered, Ground::Maze, Ground::Open}), middlingSide, middlingSide + 2,
              random);
    site.setEndsAtRandom();
    const int power = random.between(3, maxPower);
    site.strew(random.between(6, 30), power - 1, power);
    site.strew(10, 1, power);
    site.level().energy = random.between(5, round % 2 == 0 ? 25 : 400);
    site.level().seconds = round % 3 == 2 ? random.between(8, 60) : contestAmount - random.below(100);
    return site.level();
}

Level ladder(int round, Random& random) {
    Site site(groundFor(round, {Ground::Serpentine, Ground::Stairs, Ground::Spiral, Ground::Maze}), random);
    site.setEnds(0, site.stepAt(round % 2 == 0 ? 100 : random.between(1, 99)));
    site.layLadder(round % 3 == 0 ? maxPower : random.between(4, 20));
    site.level().energy = random.between(1, round % 3 == 2 ? 300 : 3);
    if (round % 6 >= 3) site.level().seconds = random.between(600, 3000);
    return site.level();
}

Level hurry(int round, Random& random) {
    Site site(groundFor(round, {Ground::Serpentine, Ground::Spiral, Ground::Maze}), random);
    site.setEnds(0, site.length() - 1);
    site.lay(1, random.between(1, 9));
    site.strew(random.between(1, 8), 2, round % 2 == 0 ? 20 : maxPower);
    Level& level = site.level();
    level.energy = round % 2 == 0 ? random.between(500, 5000) : random.between(1, 30);
    level.seconds = leastWinning(level, &Level::seconds);
    level.seconds += random.between(1, 1 + static_cast<int>(level.seconds) / 4);
    return level;
}

/// The second from which the best score keeps rising at its last rate.
std::int64_t lastTakeoverOf(const Level& level) { return Wavefront::of(level)->historyOf(*level.target).back().from; }

Level overtaker(int round, Random& random) {
    Site site(groundFor(round, {Ground::Stairs, Ground::Serpentine, Ground::Maze}), random);
    const int power = round % 2 == 0 ? maxPower : random.between(2, maxPower);
    site.setEnds(0, 2);
    site.lay(1, power - 1);
    site.lay(site.length() - 1, power);
    site.level().energy = round % 4 < 2 ? 1 : anyAmount(random);
    // Far past any horizon, and yet too short for the stronger charger.
    if (round % 6 >= 3) site.level().seconds = std::max<std::int64_t>(1, lastTakeoverOf(site.level()) - 2);
    return site.level();
}

Level breakEven(int round, Random& random) {
    Site site(groundFor(round / 2, {Ground::Maze, Ground::Stairs, Ground::Scattered}), random);
    site.setEnds(0, site.stepAt(random.between(1, 60)));
    site.layLadder(random.between(3, 12));
    Level& level = site.level();
    level.energy = random.between(1, 50);
    level.seconds = std::max<std::int64_t>(1, lastTakeoverOf(level) + (round % 2 == 0 ? 1 : -1));
    return level;
}

/// A winding lane is the longest, but a single row is the longest for its number of cells.
Site laneFor(int round, Random& random) {
    if (round % 6 == 2) return {Ground::Open, contestSide, 1, random};
    return {groundFor(round, {Ground::Stairs, Ground::Serpentine, Ground::Spiral}), random};
}

/// Back to the weakest charger at one end with the last of the energy, and only then to a strong one at the other.
Level lateArrival(int round, Random& random) {
    Site site = laneFor(round, random);
    const int back = (site.length() - 2) / 2 - (round < 3 ? 0 : random.below(std::min(20, site.length() / 4)));
    site.setEnds(back, round % 2 == 0 ? 1 : site.length() - 2);
    site.lay(0, 1);
    site.lay(site.length() - 1, random.between(2, maxPower));
    site.level().energy = back;
    // Just time for all that and a short stay, where a program may change from one method to another.
    if (round % 6 >= 3) site.level().seconds = lastTakeoverOf(site.level()) + random.between(1, 300);
    return site.level();
}

Level longWayHome(int round, Random& random) {
    Site site = laneFor(round, random);
    site.setEnds(round % 2 == 0 ? 1 : site.length() - 2, site.length() - 1);
    if (round % 6 == 4) {
        site.level().energy = contestAmount;
    } else {
        site.lay(0, round % 6 < 3 ? 1 : random.between(2, maxPower));
        site.level().energy = site.length();
    }
    return site.level();
}

/// Whether the answer changes if any one charger is missed, or is read as one less or one more.
bool needsEveryPower(Level level) {
    const std::int64_t answer = solve(level)->energy;
    for (int cell = 0; cell < level.tiles.size(); ++cell) {
        const Tile power = level.tiles[cell];
        if (power <= 0) continue;
        for (const int misread : {0, power - 1, power == maxPower ? 0 : power + 1}) {
            level.tiles[cell] = static_cast<Tile>(misread);
            if (solve(level)->energy == answer) return false;
        }
        level.tiles[cell] = power;
    }
    return true;
}

/// Every sixth power, each with about as many single steps after it as one second there pays for.
Level alphabet(int round, Random& random) {
    constexpr int rounds = 6;
    const Site lane(Ground::Stairs, random);
    while (true) {
        std::vector<std::pair<int, int>> chargers;
        int step = 1;
        for (int power = 1 + round % rounds; power <= maxPower; power += rounds) {
            chargers.emplace_back(step, power);
            step += std::max(1, power - random.below(4));
        }
        Site site = lane;
        site.setEnds(0, step);
        for (const auto& [place, power] : chargers)
            site.lay(place, power);
        site.level().seconds = step + sizeOf(chargers) + random.between(10, 99);
        if (needsEveryPower(site.level())) return site.level();
    }
}

Level heavy(int round, Random& random) {
    Site site(groundFor(round, {Ground::Open, Ground::Open, Ground::Scattered, Ground::Maze, Ground::Scattered,
                                Ground::Serpentine}),
              random);
    site.setEndsAtRandom();
    for (int step = 0; step < site.length(); ++step)
        site.lay(step, round % 6 == 0   ? maxPower
                       : round % 6 == 1 ? 1 + step * maxPower / site.length()
                                        : random.between(0, maxPower));
    site.level().energy = round % 2 == 0 ? contestAmount : anyAmount(random);
    if (round % 6 >= 4) site.level().seconds = random.between(2000, 50'000'000);
    return site.level();
}

} // namespace

Level levelOf(Family family, int round, Random& random) {
    switch (family) {
    case Family::Example: return exampleLevel(round);
    case Family::Small: return smallLevel(round, random);
    case Family::Rules: return rulesLevel(round, random);
    case Family::Ideas: return ideasLevel(round, random);
    case Family::Thin: return thin(round, random);
    case Family::KnifeEdge: return knifeEdge(round, random);
    case Family::Sprint: return sprint(round, random);
    case Family::OutOfReach: return outOfReach(round, random);
    case Family::Strides: return strides(round, random);
    case Family::Twins: return twins(round, random);
    case Family::Ladder: return ladder(round, random);
    case Family::Hurry: return hurry(round, random);
    case Family::BreakEven: return breakEven(round, random);
    case Family::Overtaker: return overtaker(round, random);
    case Family::LateArrival: return lateArrival(round, random);
    case Family::LongWayHome: return longWayHome(round, random);
    case Family::Alphabet: return alphabet(round, random);
    case Family::Heavy: return heavy(round, random);
    }
    noSuchValue();
}

} // namespace gridwright::jump
