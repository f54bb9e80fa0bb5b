#include "tests/support/idea_reference.h"

#include "solver/core/cells.h"

#include <map>

namespace gridwright::reference {
namespace {

using jump::Idea;
using jump::Level;

/// In the order of `Action`.
constexpr std::array<Cell, 4> compass{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// All of a route's past that the forbidden ideas depend on. What none of them needs is left at its default.
struct Past {
    Cell cell;
    int power = 0;
    int stops = 0;
    Cell lastStop{};
    int cellsSinceStop = 0;
    int spentOnSpeed = 0;
    bool hasLeapt = false;
    bool hasPassedBy = false;

    auto operator<=>(const Past&) const = default;
};

class Umpire {
public:
    Umpire(const Level& level, std::vector<Idea> forbidden) : m_level(level), m_forbidden(std::move(forbidden)) {}

    Past first() const {
        return {.cell = *m_level.start, .lastStop = forbids(Idea::LongWay) ? *m_level.start : Cell{}};
    }
    bool isOpen(Cell cell) const { return m_level.tiles.contains(cell) && m_level.tiles[cell] != jump::wall; }

    /// These give nothing if the move uses a forbidden idea.
    std::optional<Past> afterWait(Past past) {
        if (m_level.tiles[past.cell] <= past.power) return past;
        const Cell start = *m_level.start;
        const Cell target = *m_level.target;
        if (past.hasLeapt || past.hasPassedBy || past.stops == 2 || (past.power > 0 && past.spentOnSpeed >= past.power))
            return std::nullopt;
        if (forbids(Idea::BackFirst) && past.power == 0 &&
            walk(target, past.cell) == walk(start, past.cell) + walk(start, target))
            return std::nullopt;
        return Past{.cell = past.cell,
                    .power = m_level.tiles[past.cell],
                    .stops = forbids(Idea::Ladder) ? past.stops + 1 : 0,
                    .lastStop = forbids(Idea::LongWay) ? past.cell : Cell{}};
    }

    std::optional<Past> afterJump(Past past, Cell way, int cells) {
        for (int k = 0; k < cells; ++k) {
            if (forbids(Idea::Overshoot) && past.cell == m_level.target) return std::nullopt;
            past.hasPassedBy |= forbids(Idea::PassBy) && m_level.tiles[past.cell] > past.power;
            past.cell = {past.cell.row + way.row, past.cell.column + way.column};
        }
        past.hasLeapt |= forbids(Idea::Sprint) && past.power == 0 && cells > 1;
        if (forbids(Idea::Overcharge))
            past.spentOnSpeed = std::min(past.power, past.spentOnSpeed + cells * (cells - 1));
        if (!forbids(Idea::LongWay)) return past;
        past.cellsSinceStop += cells;
        return past.cellsSinceStop > walk(past.lastStop, past.cell) ? std::nullopt : std::optional(past);
    }

    bool mayEnd(const Past& past) {
        return !forbids(Idea::Refusal) || std::ranges::none_of(cellsOf(m_level.tiles), [&](Cell cell) {
            return m_level.tiles[cell] > past.power && walk(*m_level.start, cell) >= 0;
        });
    }

private:
    bool forbids(Idea idea) const { return contains(m_forbidden, idea); }

    /// -1 if walls are in the way.
    int walk(Cell from, Cell to) {
        const auto [known, isNew] = m_walks.try_emplace(from, m_level.tiles.width(), m_level.tiles.height(), -1);
        Grid<int>& steps = known->second;
        if (!isNew) return steps[to];
        steps[from] = 0;
        std::vector<Cell> queue{from};
        for (std::size_t i = 0; i < queue.size(); ++i)
            for (const Cell way : compass)
                if (const Cell next{queue[i].row + way.row, queue[i].column + way.column};
                    isOpen(next) && steps[next] < 0) {
                    steps[next] = steps[queue[i]] + 1;
                    queue.push_back(next);
                }
        return steps[to];
    }

    const Level& m_level;
    std::vector<Idea> m_forbidden;
    std::map<Cell, Grid<int>> m_walks;
};

} // namespace

std::int64_t bestScoreWithout(const Level& level, const std::vector<Idea>& ideas) {
    Umpire umpire(level, ideas);
    std::map<Past, std::int64_t> now{{umpire.first(), level.energy}};
    for (std::int64_t second = 0; second < level.seconds; ++second) {
        std::map<Past, std::int64_t> next;
        const auto reach = [&](const std::optional<Past>& past, std::int64_t energy) {
            if (past) next[*past] = std::max(next[*past], energy);
        };
        for (const auto& [past, energy] : now) {
            reach(umpire.afterWait(past), energy + level.tiles[past.cell]);
            for (const Cell way : compass)
                for (int k = 1, cost = 1;
                     cost <= energy && umpire.isOpen({past.cell.row + k * way.row, past.cell.column + k * way.column});
                     ++k, cost = k * k)
                    reach(umpire.afterJump(past, way, k), energy - cost);
        }
        now = std::move(next);
    }
    std::int64_t best = -1;
    for (const auto& [past, energy] : now)
        if (past.cell == level.target && umpire.mayEnd(past)) best = std::max(best, energy);
    return best;
}

bool uses(const Level& level, const jump::Route& route, Idea idea) {
    Umpire umpire(level, {idea});
    std::optional<Past> past = umpire.first();
    for (const auto& [action, amount] : route) {
        past = action == jump::Action::Wait
                   ? umpire.afterWait(*past)
                   : umpire.afterJump(*past, compass.at(static_cast<int>(action)), static_cast<int>(amount));
        if (!past) return true;
    }
    return !umpire.mayEnd(*past);
}

} // namespace gridwright::reference
