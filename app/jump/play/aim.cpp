#include "app/jump/play/aim.h"

namespace gridwright::jump {

void WayFinder::find(const Level& level, Cell from, Cell to, int jumps,
                     const std::function<void(const Route&)>& found) {
    constexpr double aFrame = 0.016;
    m_job.cancel();
    if (const Known<Route> way = wayBetween(level, from, to, jumps, Control().within(aFrame)); way.isKnown())
        return found(way.value());
    m_job.start([=](const Control& control) { return wayBetween(level, from, to, jumps, control); },
                [found](const Known<Route>& way) {
                    if (way.isKnown()) found(way.value());
                });
}

int quickened(int jumps, int notches, const Paces& paces) {
    constexpr int jumpsForEachStride = 20;
    return std::clamp(jumps - notches * std::max(1, jumps / jumpsForEachStride), paces.quickest, paces.cheapest);
}

void Aim::pointAt(std::optional<Cell> cell) {
    const Level& level = m_game.level();
    const bool canGo = m_game.isPlayable() && !m_game.isOver() && !m_game.plan().failingMove();
    if (cell && (!canGo || !level.tiles.contains(*cell) || level.tiles[*cell] == wall || cell == m_game.now().cell))
        cell.reset();
    if (std::exchange(m_cell, cell) == cell) return;
    m_paces = cell ? pacesBetween(level, m_game.now().cell, *cell) : std::nullopt;
    if (m_paces) {
        const std::int64_t inTime = m_game.plan().secondsToSpare();
        m_jumps = inTime < m_paces->quickest ? m_paces->cheapest
                                             : static_cast<int>(std::min<std::int64_t>(inTime, m_paces->cheapest));
    }
    findWay();
}

void Aim::quicken(int notches) {
    if (!m_paces) return;
    const int jumps = quickened(m_jumps, notches, *m_paces);
    if (std::exchange(m_jumps, jumps) != jumps) findWay();
}

void Aim::findWay() {
    m_outcome.reset();
    m_taker = {};
    job().cancel();
    emit changed();
    if (!m_paces) return;
    m_finder.find(m_game.level(), m_game.now().cell, *m_cell, m_jumps, [this](const Route& way) {
        m_way = way;
        m_outcome.emplace(m_game.level(), m_game.plan().withMore(way));
        emit changed();
        if (m_taker) takeWay(std::exchange(m_taker, {}));
    });
}

void Aim::takeWay(std::function<void(Route)> taker) {
    if (m_outcome)
        taker(m_way);
    else
        m_taker = std::move(taker);
}

} // namespace gridwright::jump
