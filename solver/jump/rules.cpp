#include "gridwright/unstable/jump_rules.h"

#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/text.h"

namespace gridwright::jump {
namespace {

constexpr std::string_view tileCharacters = "#.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::optional<Error> problemWithAmounts(std::int64_t energy, std::int64_t seconds) {
    if (energy < 0 || energy > maxAmount)
        return Error{translate("Solver", "the energy E must be from 0 to the limit of 10^12")};
    if (seconds < 1 || seconds > maxAmount)
        return Error{translate("Solver", "the time T must be from 1 to the limit of 10^12")};
    return std::nullopt;
}

std::optional<Error> readRow(Level& level, int row, std::string_view text) {
    for (int column = 0; column < sizeOf(text); ++column) {
        const char character = text[column];
        if (character != '*' && character != '$' && !tileOf(character))
            return Error{translate("Solver", "unknown character %1 in column %2; use # . * $ 1-9 a-z A-Z")
                             .arg(excerpt(firstCharacter(text.substr(column))), column + 1)};
    }
    if (sizeOf(text) != level.tiles.width())
        return Error{translate("Solver", "row %1 has %n cells, but row 1 has %2", nullptr, sizeOf(text))
                         .arg(row + 1, level.tiles.width())};
    for (int column = 0; column < sizeOf(text); ++column) {
        const Cell cell{row, column};
        if (const auto tile = tileOf(text[column])) {
            level.tiles[cell] = *tile;
            continue;
        }
        const bool isStart = text[column] == '*';
        std::optional<Cell>& place = isStart ? level.start : level.target;
        if (place)
            return Error{(isStart ? translate("Solver", "a second start (*) at %1; the first is at %2")
                                  : translate("Solver", "a second target ($) at %1; the first is at %2"))
                             .arg(cellName(cell), cellName(*place))};
        place = cell;
    }
    return std::nullopt;
}

} // namespace

std::optional<Tile> tileOf(char character) {
    const std::size_t index = tileCharacters.find(character);
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Tile>(static_cast<int>(index) - 1);
}

char characterOf(Tile tile) { return tileCharacters[tile + 1]; }

Result<Level> levelFromRows(const std::vector<std::string>& rows, std::int64_t energy, std::int64_t seconds) {
    if (rows.empty() || rows[0].empty()) return Error{translate("Solver", "the grid is empty")};
    if (rows.size() > maxSide || rows[0].size() > maxSide)
        return Error{translate("Solver", "the grid is past the limit of 100 x 100"), 1};
    if (auto problem = problemWithAmounts(energy, seconds)) return *problem;
    Level level{Grid<Tile>(sizeOf(rows[0]), sizeOf(rows)), {}, {}, energy, seconds};
    for (int row = 0; row < sizeOf(rows); ++row)
        if (auto problem = readRow(level, row, rows[row])) return Error{problem->message, row + 1};
    return level;
}

std::optional<Error> problemWith(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    if (tiles.width() > maxSide || tiles.height() > maxSide)
        return Error{translate("Solver", "the grid is past the limit of 100 x 100")};
    if (!level.start) return Error{translate("Solver", "the level has no start (*)")};
    if (!level.target) return Error{translate("Solver", "the level has no target ($)")};
    if (level.start == level.target)
        return Error{translate("Solver", "the start and the target must be different cells")};
    for (const Cell cell : {*level.start, *level.target})
        if (!tiles.contains(cell) || tiles[cell] != empty)
            return Error{translate("Solver", "the start and target must be empty cells")};
    if (std::ranges::any_of(tiles, [](Tile tile) { return tile < wall || tile > maxPower; }))
        return Error{translate("Solver", "a charger's power must be from 1 to 61")};
    return problemWithAmounts(level.energy, level.seconds);
}

std::vector<std::string> rowsOf(const Level& level) {
    std::vector<std::string> rows(level.tiles.height());
    for (const Cell cell : cellsOf(level.tiles))
        rows[cell.row] += cell == level.start ? '*' : cell == level.target ? '$' : characterOf(level.tiles[cell]);
    return rows;
}

Position startOf(const Level& level) { return {level.start.value(), level.energy, level.seconds}; }

Cell stepped(Cell from, Action direction, int cells) {
    switch (direction) {
    case Action::Up: return {from.row - cells, from.column};
    case Action::Down: return {from.row + cells, from.column};
    case Action::Left: return {from.row, from.column - cells};
    case Action::Right: return {from.row, from.column + cells};
    case Action::Wait: break;
    }
    return from;
}

std::optional<Move> jumpBetween(Cell from, Cell to) {
    const int down = to.row - from.row;
    const int right = to.column - from.column;
    if ((down == 0) == (right == 0)) return std::nullopt;
    if (down != 0) return Move{down > 0 ? Action::Down : Action::Up, std::abs(down)};
    return Move{right > 0 ? Action::Right : Action::Left, std::abs(right)};
}

Refusal refusalOf(const Level& level, const Position& position, const Move& move) {
    if (move.amount < 1 || secondsOf(move) > position.secondsLeft) return Refusal::NoTime;
    if (move.action == Action::Wait) return Refusal::None;
    for (int cells = 1; cells <= move.amount; ++cells) {
        const Cell cell = stepped(position.cell, move.action, cells);
        if (!level.tiles.contains(cell)) return Refusal::OffGrid;
        if (level.tiles[cell] == wall) return Refusal::Wall;
    }
    return move.amount * move.amount > position.energy ? Refusal::NoEnergy : Refusal::None;
}

Position after(const Level& level, const Position& position, const Move& move) {
    if (move.action == Action::Wait)
        return {position.cell, position.energy + level.tiles[position.cell] * move.amount,
                position.secondsLeft - move.amount};
    return {stepped(position.cell, move.action, static_cast<int>(move.amount)),
            position.energy - move.amount * move.amount, position.secondsLeft - 1};
}

std::vector<Move> legalJumps(const Level& level, const Position& position) {
    std::vector<Move> jumps;
    for (const Action direction : directions)
        for (Move move{direction, 1}; refusalOf(level, position, move) == Refusal::None; ++move.amount)
            jumps.push_back(move);
    return jumps;
}

std::vector<Position> replay(const Level& level, const Position& from, const Route& route) {
    std::vector<Position> positions{from};
    for (const Move& move : route) {
        if (refusalOf(level, positions.back(), move) != Refusal::None) break;
        positions.push_back(after(level, positions.back(), move));
    }
    return positions;
}

std::int64_t scoreOf(const Level& level, const Position& position) {
    return position.secondsLeft == 0 && position.cell == level.target ? position.energy : -1;
}

void extend(Route& route, const Move& move) {
    if (move.amount == 0) return;
    if (move.action == Action::Wait && !route.empty() && route.back().action == Action::Wait)
        route.back().amount += move.amount;
    else
        route.push_back(move);
}

} // namespace gridwright::jump
