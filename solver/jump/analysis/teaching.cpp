#include "gridwright/unstable/jump_teaching.h"

#include "gridwright/unstable/jump_ideas.h"
#include "solver/core/cells.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {

std::vector<Entrance> entrancesTo(const Level& level, const Grid<std::int64_t>& earlier, Cell cell) {
    std::vector<Entrance> entrances;
    if (earlier[cell] >= 0) entrances.push_back({cell, earlier[cell], earlier[cell] + level.tiles[cell]});
    for (const Action direction : directions)
        for (int length = 1;; ++length) {
            const Cell from = stepped(cell, direction, length);
            if (!level.tiles.contains(from) || level.tiles[from] == wall) break;
            if (earlier[from] >= 0) entrances.push_back({from, earlier[from], earlier[from] - length * length});
        }
    std::ranges::stable_sort(entrances, std::greater{}, &Entrance::after);
    return entrances;
}

std::int64_t stepsForARow(const Level& level) {
    const Terrain terrain(level.tiles);
    std::int64_t steps = 0;
    for (int cell = 0; cell < terrain.size(); ++cell)
        if (level.tiles[cell] != wall)
            steps += 1 + terrain.room(cell, 0) + terrain.room(cell, 1) + terrain.room(cell, 2) + terrain.room(cell, 3);
    return steps;
}

std::optional<Trade> Trade::on(const Level& level, const Route& route) {
    const std::vector<int> stops = stopsOf(level, route);
    if (stops.empty()) return std::nullopt;
    const std::vector<Position> positions = replay(level, startOf(level), route);
    const int longStay = stops.back();
    int other = stops.size() > 1 ? stops[stops.size() - 2] : -1;
    for (int move = 0; move < sizeOf(route) && other < 0; ++move)
        if (level.tiles[positions[move].cell] > 0 && positions[move].cell != positions[longStay].cell) other = move;
    if (other < 0) return std::nullopt;

    Trade trade;
    trade.m_longStay = positions[longStay].cell;
    trade.m_other = positions[other].cell;
    trade.m_secondsOnOther = route[other].action == Action::Wait ? route[other].amount : 0;
    trade.m_seconds = trade.m_secondsOnOther + route[longStay].amount;
    for (int move = 0; move < sizeOf(route); ++move) {
        if (move == longStay) trade.m_longStayBefore = sizeOf(trade.m_rest);
        if (move == other) trade.m_otherBefore = sizeOf(trade.m_rest);
        if (route[move].action != Action::Wait || (move != longStay && move != other))
            trade.m_rest.push_back(route[move]);
    }
    return trade;
}

Route Trade::routeWith(std::int64_t secondsOnOther) const {
    Route route;
    for (int move = 0; move < sizeOf(m_rest); ++move) {
        if (move == m_otherBefore) extend(route, {Action::Wait, secondsOnOther});
        if (move == m_longStayBefore) extend(route, {Action::Wait, m_seconds - secondsOnOther});
        extend(route, m_rest[move]);
    }
    return route;
}

} // namespace gridwright::jump
