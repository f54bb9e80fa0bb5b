#pragma once

#include "gridwright/unstable/jump_rules.h"

namespace gridwright::jump {

/// In a plan, a wait that takes whatever time the other moves leave. There is at most one.
inline constexpr Move allSpareTime{Action::Wait, 0};

/// A stay, or the jumps between two stays. A charger that is landed on has a stay even if that takes no time.
struct Leg {
    bool isStay = false;
    int firstMove = 0;
    int moves = 0;
    Position from;
    Position to;
    /// That of a stay's charger, or 0.
    int power = 0;
    bool takesSpareTime = false;

    std::int64_t seconds() const { return from.secondsLeft - to.secondsLeft; }
    std::int64_t longestPossible() const { return std::max<std::int64_t>(0, from.secondsLeft); }
    int endMove() const { return firstMove + moves; }
    bool operator==(const Leg&) const = default;
};

/// A player's moves, and what comes of them. Walls never stop it, but energy and time may run out on the way; the
/// positions after that point go on below zero, to say by how much.
class Plan {
public:
    Plan(const Level& level, Route moves);

    const Route& moves() const { return m_moves; }
    /// From 0 to the number of moves.
    const Position& at(int move) const { return m_positions[move]; }
    const Position& end() const { return m_positions.back(); }
    const std::vector<Leg>& legs() const { return m_legs; }
    /// The first move for which energy or time is lacking.
    std::optional<int> failingMove() const { return m_failingMove; }
    /// The most energy that it lacks at any point, or 0.
    std::int64_t energyLacking() const;
    /// For a plan that fails: the last stay that could be shortened to find the time, or the strongest before the
    /// failure that could be lengthened to find the energy. Null if there is none.
    const Leg* stayThatCouldMend() const;
    const Leg* spareLeg() const;
    /// The latest stay on a cell, or else the latest trip that goes over it.
    std::optional<int> legOn(Cell cell) const;
    /// The seconds that more moves could take, those of the spare stay among them.
    std::int64_t secondsToSpare() const;
    /// The moves that can be made, with the length of the spare stay filled in and with waits joined.
    Route route() const;

    /// These give the moves of a changed plan. One that ended by waiting on the target goes on ending there in time.
    Route withMore(const Route& more) const;
    Route withStay(const Leg& stay, std::int64_t seconds) const;
    Route withWay(const Leg& trip, const Route& way) const;
    /// A stay that had the spare time keeps what it takes to get as far as the new one.
    Route withSpareTimeAt(const Leg& stay) const;
    /// Up to the end of a stay, or the beginning of a trip.
    Route withoutWhatFollows(const Leg& leg) const;
    /// With the spare stay as short as the whole plan allows.
    Route withSpareTimeFreed() const;

private:
    void addLegs(const Level& level);
    /// The shortest that the spare stay can be, if the moves before `endMove` are to be paid for.
    std::int64_t leastSpareStay(int endMove) const;
    Route replaced(const Leg& leg, const Route& moves) const;

    Route m_moves;
    std::vector<Position> m_positions;
    std::vector<Leg> m_legs;
    std::optional<int> m_failingMove;
    std::optional<Cell> m_target;
};

} // namespace gridwright::jump
