#pragma once

#include "gridwright/jump.h"

#include <array>
#include <string_view>

namespace gridwright::jump {

inline constexpr std::array directions{Action::Up, Action::Down, Action::Left, Action::Right};

enum class Refusal : std::uint8_t { None, NoTime, OffGrid, Wall, NoEnergy };

std::optional<Tile> tileOf(char character);
char characterOf(Tile tile);
std::vector<std::string> rowsOf(const Level& level);

/// The level must have a start.
Position startOf(const Level& level);
Cell stepped(Cell from, Action direction, int cells = 1);
/// The jump between two different cells of one row or column.
std::optional<Move> jumpBetween(Cell from, Cell to);
inline std::int64_t secondsOf(const Move& move) { return move.action == Action::Wait ? move.amount : 1; }

Refusal refusalOf(const Level& level, const Position& position, const Move& move);
/// The move must be legal.
Position after(const Level& level, const Position& position, const Move& move);
std::vector<Move> legalJumps(const Level& level, const Position& position);

/// The positions along a route, from `from` on, as far as its moves are legal.
std::vector<Position> replay(const Level& level, const Position& from, const Route& route);
/// The score of a game that has come to this position: -1 unless it is over and stands on the target.
std::int64_t scoreOf(const Level& level, const Position& position);

/// Adds a move to a route, joining waits and dropping empty ones.
void extend(Route& route, const Move& move);

/// "R1 D1 W7 U1".
std::string routeText(const Route& route);
/// Reads that form, and also words ("right 2, wait 7"), bare letters ("RRD") and the command line's JSON.
Result<Route> parseRoute(std::string_view text);

} // namespace gridwright::jump
