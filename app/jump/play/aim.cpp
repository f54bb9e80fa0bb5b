#include "app/jump/play/aim.h"

#include "solver/core/cells.h"

namespace gridwright::jump {

namespace {

/// The cheapest way that a plan can pay for and that leaves `reserve` seconds; or failing that, one that is in time.
Known<Route> firstWayTo(Cell cell, const Paces& paces, int reserve, const Level& level, const Plan& plan,
                        const Control& control) {
    const auto wayIn = [&](int jumps) { return wayBetween(level, plan.end().cell, cell, jumps, control); };
    const auto cheapestIn = [&](std::int64_t seconds) {
        return static_cast<int>(std::min<std::int64_t>(seconds, paces.cheapest));
    };
    const std::int64_t inTime = plan.secondsToSpare();
    for (int jumps = cheapestIn(inTime - reserve); jumps >= paces.quickest; jumps = quickened(jumps, 1, paces)) {
        Known<Route> way = wayIn(jumps);
        if (!way.isKnown() || !Plan(level, plan.withMore(way.value())).failingMove()) return way;
        // Only a stay with the spare time gains energy from a quicker way.
        if (jumps == paces.quickest || !plan.spareLeg()) break;
    }
    return wayIn(inTime < paces.quickest ? paces.cheapest : cheapestIn(inTime));
}

} // namespace

void WayFinder::find(const std::function<Known<Route>(const Control&)>& search,
                     const std::function<void(const Route&)>& found) {
    constexpr double aFrame = 0.016;
    m_job.cancel();
    if (const Known<Route> way = search(Control().within(aFrame)); way.isKnown()) return found(way.value());
    m_job.start(search, [found](const Known<Route>& way) {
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
    m_jumpsHome = m_paces ? pacesBetween(level, *cell, *level.target).value_or(Paces()).quickest : 0;
    m_chosenJumps.reset();
    findWay();
}

void Aim::reconsider() {
    pointAt(m_cell);
    if (m_cell) findWay();
}

void Aim::quicken(int notches) {
    if (!m_paces) return;
    const int present = m_chosenJumps.value_or(m_outcome ? sizeOf(m_way) : m_paces->cheapest);
    m_chosenJumps = quickened(present, notches, *m_paces);
    if (m_chosenJumps != present) findWay();
}

void Aim::findWay() {
    m_outcome.reset();
    m_taker = {};
    job().cancel();
    emit changed();
    if (!m_paces) return;
    m_finder.find(
        [level = m_game.level(), plan = m_game.plan(), cell = *m_cell, paces = *m_paces, reserve = m_jumpsHome,
         jumps = m_chosenJumps](const Control& control) {
            return jumps ? wayBetween(level, plan.end().cell, cell, *jumps, control)
                         : firstWayTo(cell, paces, reserve, level, plan, control);
        },
        [this](const Route& way) {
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
