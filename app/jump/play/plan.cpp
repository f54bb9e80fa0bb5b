#include "app/jump/play/plan.h"

#include "solver/core/cells.h"

namespace gridwright::jump {
namespace {

Route waitOf(std::int64_t seconds) { return seconds > 0 ? Route{{Action::Wait, seconds}} : Route(); }

void splice(Route& route, const Leg& leg, const Route& moves) {
    route.insert(route.erase(route.begin() + leg.firstMove, route.begin() + leg.endMove()), moves.begin(), moves.end());
}

} // namespace

Plan::Plan(const Level& level, Route moves)
    : m_moves(std::move(moves)), m_positions{{level.start.value_or(Cell{}), level.energy, level.seconds}},
      m_target(level.target) {
    std::int64_t spare = level.seconds;
    for (const Move& move : m_moves)
        spare -= secondsOf(move);
    for (Move move : m_moves) {
        if (move == allSpareTime) move.amount = std::max<std::int64_t>(0, spare);
        m_positions.push_back(after(level, end(), move));
        if (!m_failingMove && (end().energy < 0 || end().secondsLeft < 0)) m_failingMove = sizeOf(m_positions) - 2;
    }
    addLegs(level);
}

void Plan::addLegs(const Level& level) {
    Tile strongestStay = 0;
    for (int move = 0; move < sizeOf(m_moves); ++move) {
        const bool isStay = m_moves[move].action == Action::Wait;
        if (m_legs.empty() || m_legs.back().isStay != isStay) m_legs.push_back({isStay, move, 0, at(move), {}});
        Leg& leg = m_legs.back();
        ++leg.moves;
        leg.to = at(move + 1);
        leg.takesSpareTime |= m_moves[move] == allSpareTime;
        const Tile power = level.tiles[leg.to.cell];
        if (isStay) {
            leg.power = power;
            strongestStay = std::max(strongestStay, power);
        } else if (power > (move + 1 == sizeOf(m_moves) ? 0 : strongestStay)) {
            // Once it has been left, a charger is worth a line only if a stay there could do some good.
            m_legs.push_back({true, move + 1, 0, at(move + 1), at(move + 1), power});
        }
    }
}

std::int64_t Plan::energyLacking() const {
    return std::max<std::int64_t>(0, -std::ranges::min(m_positions, {}, &Position::energy).energy);
}

const Leg* Plan::stayThatCouldMend() const {
    if (!m_failingMove) return nullptr;
    const bool lacksEnergy = at(*m_failingMove + 1).energy < 0;
    const Leg* found = nullptr;
    for (const Leg& leg : m_legs) {
        if (!leg.isStay || leg.takesSpareTime || leg.firstMove > *m_failingMove) continue;
        if (lacksEnergy ? leg.power > (found ? found->power : 0) : leg.seconds() > 0) found = &leg;
    }
    return found;
}

const Leg* Plan::spareLeg() const {
    const auto found = std::ranges::find(m_legs, true, &Leg::takesSpareTime);
    return found == m_legs.end() ? nullptr : &*found;
}

std::optional<int> Plan::legOn(Cell cell) const {
    std::optional<int> trip;
    for (int leg = sizeOf(m_legs) - 1; leg >= 0; --leg) {
        if (m_legs[leg].isStay && m_legs[leg].to.cell == cell) return leg;
        for (int move = m_legs[leg].firstMove; !trip && move < m_legs[leg].endMove(); ++move) {
            const auto [first, last] = std::minmax(at(move).cell, at(move + 1).cell);
            if (first <= cell && cell <= last && (first.row == last.row || first.column == cell.column)) trip = leg;
        }
    }
    return trip;
}

std::int64_t Plan::secondsToSpare() const { return end().secondsLeft + (spareLeg() ? spareLeg()->seconds() : 0); }

Route Plan::route() const {
    Route route;
    for (int move = 0; move < m_failingMove.value_or(sizeOf(m_moves)); ++move)
        extend(route, m_moves[move] == allSpareTime
                          ? Move{Action::Wait, at(move).secondsLeft - at(move + 1).secondsLeft}
                          : m_moves[move]);
    return route;
}

Route Plan::withMore(const Route& more) const {
    Route moves = m_moves;
    append(moves, more);
    return moves;
}

Route Plan::replaced(const Leg& leg, const Route& moves) const {
    Route changed = m_moves;
    const Leg& last = m_legs.back();
    if (last != leg && last.isStay && last.to.cell == m_target && last.to.secondsLeft == 0 && !spareLeg())
        splice(changed, last, {allSpareTime});
    splice(changed, leg, moves);
    return changed;
}

Route Plan::withStay(const Leg& stay, std::int64_t seconds) const { return replaced(stay, waitOf(seconds)); }

Route Plan::withWay(const Leg& trip, const Route& way) const { return replaced(trip, way); }

std::int64_t Plan::leastSpareStay(int endMove) const {
    const Leg& spare = *spareLeg();
    if (spare.power == 0) return 0;
    std::int64_t least = spare.to.energy;
    for (int move = spare.endMove(); move <= endMove; ++move)
        least = std::min(least, at(move).energy);
    return std::max<std::int64_t>(0, spare.seconds() - std::max<std::int64_t>(0, least) / spare.power);
}

Route Plan::withSpareTimeAt(const Leg& stay) const {
    const Leg* earlier = spareLeg();
    const Leg& last = m_legs.back();
    // Sitting out the clock on the target is spare time too.
    if (!earlier && last.isStay && last.to.cell == m_target) earlier = &last;
    Route moves = m_moves;
    if (earlier && earlier->firstMove > stay.firstMove) splice(moves, *earlier, {});
    splice(moves, stay, {allSpareTime});
    if (earlier && earlier->firstMove < stay.firstMove) splice(moves, *earlier, waitOf(leastSpareStay(stay.firstMove)));
    return moves;
}

Route Plan::withoutWhatFollows(const Leg& leg) const {
    return {m_moves.begin(), m_moves.begin() + (leg.isStay ? leg.endMove() : leg.firstMove)};
}

Route Plan::withSpareTimeFreed() const {
    Route moves = m_moves;
    if (const Leg* spare = spareLeg()) splice(moves, *spare, waitOf(leastSpareStay(sizeOf(m_moves))));
    return moves;
}

} // namespace gridwright::jump
