#pragma once

#include "gridwright/jump.h"

/// The editor's operations, each from one level to the next.
namespace gridwright::jump {

/// A rectangle of cells.
struct Area {
    Cell first;
    Cell last;

    static Area between(Cell a, Cell b);
    static Area allOf(const Level& level) { return {{}, {level.tiles.height() - 1, level.tiles.width() - 1}}; }
    int width() const { return last.column - first.column + 1; }
    int height() const { return last.row - first.row + 1; }
    bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }
    std::vector<Cell> cells() const;
    std::vector<Cell> border() const;
    /// As far by `down` and `right` as the level allows.
    Area shifted(int down, int right, const Level& level) const;
};

std::vector<Cell> lineBetween(Cell from, Cell to);
/// The cells like `seed` that hang together with it.
std::vector<Cell> regionAround(const Level& level, Cell seed);

/// Lays a level's character on cells. The start or the target moves to the last of them. Other characters go round
/// those two, unless only one cell is painted.
Level painted(Level level, const std::vector<Cell>& cells, char character);
Level resized(Level level, int width, int height);

enum class Rearrangement : std::uint8_t { Move, Mirror, Flip, Turn };
/// Lifts an area, and puts it down with its first cell on `to`; `area` becomes what it then covers. Turning the whole
/// level changes its size. Nothing if the result does not fit.
std::optional<Level> rearranged(const Level& level, Area& area, Rearrangement how, Cell to);

} // namespace gridwright::jump
