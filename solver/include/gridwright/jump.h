#pragma once

#include "gridwright/core.h"

#include <cstdint>
#include <optional>

namespace gridwright::jump {

inline constexpr int maxSide = 100;
inline constexpr int maxPower = 61;
/// The limit on both the starting energy and the duration.
inline constexpr std::int64_t maxAmount = 1'000'000'000'000;

/// A wall, an empty cell, or the power of a charger.
using Tile = std::int8_t;
inline constexpr Tile wall = -1;
inline constexpr Tile empty = 0;

/// A level that is still being drawn may lack its start or its target.
struct Level {
    Grid<Tile> tiles;
    std::optional<Cell> start;
    std::optional<Cell> target;
    std::int64_t energy = 0;
    std::int64_t seconds = 1;

    bool operator==(const Level&) const = default;
};

struct Position {
    Cell cell;
    std::int64_t energy = 0;
    std::int64_t secondsLeft = 0;

    bool operator==(const Position&) const = default;
};

enum class Action : std::uint8_t { Up, Down, Left, Right, Wait };

/// A jump of `amount` cells, which takes one second, or a wait of `amount` seconds.
struct Move {
    Action action = Action::Wait;
    std::int64_t amount = 1;

    bool operator==(const Move&) const = default;
};

using Route = std::vector<Move>;

/// The best final energy, and a route of exactly the seconds left that earns it; or -1 and no route.
struct Solution {
    std::int64_t energy = -1;
    Route route;
};

/// Builds a level from rows of `#`, `.`, `*`, `$` and charger characters. An error's line is the row to blame.
Result<Level> levelFromRows(const std::vector<std::string>& rows, std::int64_t energy, std::int64_t seconds);

/// What keeps a level from being played, if anything does.
std::optional<Error> problemWith(const Level& level);

/// Solves a level, in time that does not grow with its duration. Returns nothing if it was stopped.
/// Throws std::invalid_argument for a level that has a problem.
std::optional<Solution> solve(const Level& level, const Control& control = {});

/// The same from any position on the level, whose own start, energy and duration are then ignored.
std::optional<Solution> solveFrom(const Level& level, const Position& from, const Control& control = {});

} // namespace gridwright::jump

/// TopCoder's interface. Throws std::invalid_argument for a grid that is no level.
class JumpingOnTheGrid {
public:
    long long maxEnergy(std::vector<std::string> grid, int E, int T);
};
