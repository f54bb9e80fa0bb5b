#pragma once

#include "gridwright/unstable/jump_rules.h"
#include "gridwright/unstable/known.h"

/// The steps of the solver's methods, laid open for a course on them.
namespace gridwright::jump {

/// One way into an entry of the table of best energies.
struct Entrance {
    /// The same cell, for a wait.
    Cell from;
    std::int64_t before = 0;
    /// Below 0 if the jump cannot be paid for.
    std::int64_t after = 0;
};

/// Into a cell, from those that are alive in the row of a second earlier. The best comes first.
std::vector<Entrance> entrancesTo(const Level& level, const Grid<std::int64_t>& earlier, Cell cell);

/// The waits and jumps that are tried for one row of that table.
std::int64_t stepsForARow(const Level& level);

/// A route's long stay and another charger that it lands on, between which seconds can be moved.
class Trade {
public:
    /// Nothing if the route, which must be legal, waits on no charger or lands on no other.
    static std::optional<Trade> on(const Level& level, const Route& route);

    Cell longStay() const { return m_longStay; }
    Cell other() const { return m_other; }
    /// On both together, and on the other one in the route itself.
    std::int64_t seconds() const { return m_seconds; }
    std::int64_t secondsOnOther() const { return m_secondsOnOther; }
    /// The same jumps with that many seconds on the other charger. It may run out of energy.
    Route routeWith(std::int64_t secondsOnOther) const;

private:
    /// The route without the two stays, and the moves of that before which they come.
    Route m_rest;
    int m_longStayBefore = 0;
    int m_otherBefore = 0;
    Cell m_longStay;
    Cell m_other;
    std::int64_t m_seconds = 0;
    std::int64_t m_secondsOnOther = 0;
};

/// A label that the search offers a cell.
struct Arrival {
    std::int64_t second = 0;
    std::int64_t energy = 0;
    /// Of the strongest charger stood on so far, or 0.
    int power = 0;
    Route route{};
    /// The index of an earlier arrival that dominates it and is still kept, or else of the first later one that does.
    std::optional<int> beatenBy{};

    std::int64_t energyAt(std::int64_t later) const { return energy + power * (later - second); }
};

/// The first `most` different ones, in the order in which the search without its bounds makes them.
Known<std::vector<Arrival>> arrivalsAt(const Level& level, Cell cell, int most, const Control& control = {});

} // namespace gridwright::jump
