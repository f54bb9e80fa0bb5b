#include "tests/support/obvious_plans.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "solver/jump/terrain.h"

#include <map>

namespace gridwright::reference {
namespace {

using jump::Level;

std::int64_t perfectScoreBy(const Level& level, const std::vector<Cell>& chargers) {
    // For each number of the chargers landed on, the most energy on each cell.
    using Energies = std::vector<Grid<std::int64_t>>;
    const Energies none(chargers.size() + 1, Grid<std::int64_t>(level.tiles.width(), level.tiles.height(), -1));
    Energies now = none;
    now[0][*level.start] = level.energy;
    for (std::int64_t second = 0; second < level.seconds; ++second) {
        Energies next = none;
        const auto offer = [&](std::size_t landed, Cell cell, std::int64_t energy) {
            if (landed < chargers.size() && cell == chargers[landed]) ++landed;
            next[landed][cell] = std::max(next[landed][cell], energy);
        };
        for (std::size_t landed = 0; landed < now.size(); ++landed)
            for (const Cell cell : cellsOf(level.tiles)) {
                const std::int64_t energy = now[landed][cell];
                if (energy < 0) continue;
                offer(landed, cell, energy + (landed > 0 && cell == chargers[landed - 1] ? level.tiles[cell] : 0));
                for (const jump::Action way : jump::directions)
                    for (std::int64_t length = 1; length * length <= energy; ++length) {
                        const Cell to = stepped(cell, way, static_cast<int>(length));
                        if (!level.tiles.contains(to) || level.tiles[to] == jump::wall) break;
                        offer(landed, to, energy - length * length);
                    }
            }
        now = std::move(next);
    }
    return now.back()[*level.target];
}

class Chooser {
public:
    Chooser(const Level& level, Skill skill) : m_level(level), m_skill(skill), m_terrain(level.tiles) {
        for (const Cell cell : cellsOf(level.tiles))
            if (level.tiles[cell] > 0 && steps(*level.start, cell) != jump::unreachable) m_chargers.push_back(cell);
        std::ranges::stable_sort(m_chargers, std::greater{}, [&](Cell cell) { return level.tiles[cell]; });
    }

    int steps(Cell from, Cell to) {
        std::vector<int>& walk = m_walks[from];
        if (walk.empty()) walk = jump::walkingDistances(m_terrain, m_level.tiles.indexOf(from));
        return walk[m_level.tiles.indexOf(to)];
    }

    std::int64_t scoreOf(const std::vector<Cell>& chargers) {
        if (m_skill == Skill::Perfect) return perfectScoreBy(m_level, chargers);
        jump::Position now{*m_level.start, m_level.energy, m_level.seconds};
        for (const Cell next : chargers) {
            const int power = m_level.tiles[now.cell];
            const int walk = steps(now.cell, next);
            for (; now.energy < walk && power > 0; now.energy += power)
                --now.secondsLeft;
            now = {next, now.energy - walk, now.secondsLeft - walk};
            if (now.energy < 0 || now.secondsLeft < 0) return -1;
        }
        Level bare = m_level;
        bare.tiles = jump::keepingChargers(bare.tiles, [&](int cell) { return bare.tiles.cellAt(cell) == now.cell; });
        return jump::solveFrom(bare, now).value().energy;
    }

    /// `stopsFor` gives the chargers on the way to one, and then that one.
    template <class Stops>
    std::int64_t toStrongestThatFinishes(Stops stopsFor) {
        for (const Cell goal : m_chargers)
            if (const std::int64_t score = scoreOf(stopsFor(goal)); score >= 0) return score;
        return scoreOf({});
    }

    std::vector<Cell> everyStopTo(Cell goal) {
        const Grid<jump::Tile>& power = m_level.tiles;
        std::vector<Cell> stops;
        for (Cell at = *m_level.start; at != goal; stops.push_back(at)) {
            std::vector<Cell> stronger = m_chargers;
            std::erase_if(stronger, [&](Cell cell) {
                return cell != goal && (power[cell] <= power[at] || power[cell] >= power[goal]);
            });
            at = std::ranges::min(stronger, {}, [&](Cell cell) { return steps(at, cell); });
        }
        return stops;
    }

    /// Of the weaker chargers in reach it stops at the one with the least `key`, and among equals at the strongest.
    template <class Key>
    std::vector<Cell> oneStopTo(Cell goal, Key key) {
        std::vector<Cell> inReach = m_chargers;
        std::erase_if(inReach, [&](Cell cell) {
            return steps(*m_level.start, cell) > m_level.energy || m_level.tiles[cell] >= m_level.tiles[goal];
        });
        if (inReach.empty()) return {goal};
        return {std::ranges::min(inReach, {}, key), goal};
    }

private:
    const Level& m_level;
    Skill m_skill;
    jump::Terrain m_terrain;
    /// The strongest first.
    std::vector<Cell> m_chargers;
    std::map<Cell, std::vector<int>> m_walks;
};

} // namespace

std::int64_t scoreBy(const Level& level, const std::vector<Cell>& chargers, Skill skill) {
    return Chooser(level, skill).scoreOf(chargers);
}

std::int64_t obviousScore(const Level& level, Skill skill) {
    Chooser chooser(level, skill);
    const Cell start = *level.start;
    const auto byOneStop = [&](auto key) {
        return chooser.toStrongestThatFinishes(
            [&](Cell goal) { return chooser.oneStopTo(goal, [&](Cell cell) { return key(cell, goal); }); });
    };
    return std::max(
        {chooser.toStrongestThatFinishes([](Cell goal) { return std::vector{goal}; }),
         chooser.toStrongestThatFinishes([&](Cell goal) { return chooser.everyStopTo(goal); }),
         byOneStop([&](Cell cell, Cell) { return chooser.steps(start, cell); }),
         byOneStop([&](Cell cell, Cell) { return -level.tiles[cell]; }),
         byOneStop([&](Cell cell, Cell goal) { return chooser.steps(start, cell) + chooser.steps(cell, goal); })});
}

} // namespace gridwright::reference
