#pragma once

#include "gridwright/jump.h"

namespace gridwright::jump {

/// A stretch of a route with one purpose.
struct Phase {
    enum class Kind : std::uint8_t { Approach, TopUp, Travel, LongCharge, RunHome, Direct, Idle };

    Kind kind = Kind::Direct;
    int firstMove = 0;
    int moves = 0;
    Position from;
    Position to;
    /// The power charged at; for jumps, that of the last charger waited on, or 0.
    int power = 0;
    int shortestJump = 0;
    int longestJump = 0;

    std::int64_t seconds() const { return from.secondsLeft - to.secondsLeft; }
};

/// The route must be legal.
std::vector<Phase> phasesOf(const Level& level, const Route& route);

/// The charger of a route's long charge, if it has one.
std::optional<Cell> mainChargerOf(const Level& level, const Route& route);

/// The jump length that crosses open ground most cheaply when each second forgoes `power` energy.
int cheapestJump(int power);

} // namespace gridwright::jump
