#include "tests/support/jump_reference.h"

#include "solver/core/cells.h"

namespace gridwright::reference {
namespace {

using jump::Level;

/// In the order of `Action`.
constexpr std::array<Cell, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

bool isFloor(const Level& level, Cell cell) { return level.tiles.contains(cell) && level.tiles[cell] != jump::wall; }

void raise(std::int64_t& best, std::int64_t energy) { best = std::max(best, energy); }

Energies nowhere(const Level& level) { return {level.tiles.width(), level.tiles.height(), -1}; }

Energies aSecondLater(const Level& level, const Energies& now, int strongestWait = jump::maxPower) {
    Energies next = nowhere(level);
    for (const Cell cell : cellsOf(now)) {
        if (now[cell] < 0) continue;
        if (level.tiles[cell] <= strongestWait) raise(next[cell], now[cell] + level.tiles[cell]);
        for (const Cell way : ways)
            for (int k = 1; isFloor(level, {cell.row + k * way.row, cell.column + k * way.column}); ++k)
                raise(next[{cell.row + k * way.row, cell.column + k * way.column}], now[cell] - k * k);
    }
    return next;
}

Energies atStart(const Level& level) {
    Energies energies = nowhere(level);
    energies[*level.start] = level.energy;
    return energies;
}

} // namespace

std::vector<Energies> energiesOver(const Level& level, std::int64_t seconds) {
    std::vector<Energies> all{atStart(level)};
    for (std::int64_t second = 0; second < seconds; ++second)
        all.push_back(aSecondLater(level, all.back()));
    return all;
}

std::int64_t bestScore(const Level& level) { return energiesOver(level, level.seconds).back()[*level.target]; }

std::int64_t rivalScore(const Level& level, Cell charger) {
    const int power = level.tiles[charger];
    Energies before = atStart(level);
    Energies after = nowhere(level);
    for (std::int64_t second = 0; second < level.seconds; ++second) {
        after = aSecondLater(level, after, power);
        if (before[charger] >= 0) raise(after[charger], before[charger] + power);
        before = aSecondLater(level, before, power);
    }
    return after[*level.target];
}

std::optional<std::int64_t> scoreOfRoute(const Level& level, const jump::Route& route) {
    Cell cell = *level.start;
    std::int64_t energy = level.energy;
    std::int64_t seconds = 0;
    for (const auto& [action, amount] : route) {
        if (amount < 1) return std::nullopt;
        if (action == jump::Action::Wait) {
            energy += amount * level.tiles[cell];
            seconds += amount;
            continue;
        }
        const Cell way = ways.at(static_cast<int>(action));
        for (int k = 0; k < amount; ++k) {
            cell = {cell.row + way.row, cell.column + way.column};
            if (!isFloor(level, cell)) return std::nullopt;
        }
        energy -= amount * amount;
        ++seconds;
        if (energy < 0) return std::nullopt;
    }
    return cell == level.target && seconds == level.seconds ? std::optional(energy) : std::nullopt;
}

Level randomLevel(Random& random, int longestSide, int mostSeconds) {
    const int width = random.between(2, longestSide);
    Level level;
    level.tiles = {width, random.between(1, longestSide)};
    const int walls = random.below(40);
    const int chargers = random.below(45);
    const int strongest = random.percent(50) ? jump::maxPower : 6;
    std::vector<Cell> cells = cellsOf(level.tiles);
    random.shuffle(cells);
    level.start = cells[0];
    level.target = cells[1];
    for (std::size_t i = 2; i < cells.size(); ++i) {
        if (random.percent(walls))
            level.tiles[cells[i]] = jump::wall;
        else if (random.percent(chargers))
            level.tiles[cells[i]] = static_cast<jump::Tile>(random.between(1, strongest));
    }
    level.energy = random.below(random.percent(70) ? 8 : 120);
    level.seconds = random.between(1, mostSeconds);
    return level;
}

} // namespace gridwright::reference
