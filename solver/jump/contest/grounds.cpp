#include "solver/jump/contest/grounds.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/jump/floor.h"

namespace gridwright::jump {
namespace {

Grid<Tile> scattered(int width, int height, Random& random) {
    Grid<Tile> tiles(width, height);
    const int walls = random.between(5, 30);
    for (int cell = 1; cell < tiles.size(); ++cell)
        if (random.percent(walls)) tiles[cell] = wall;
    return tiles;
}

Grid<Tile> maze(int width, int height, Random& random) {
    Grid<Tile> tiles(width, height, wall);
    tiles[0] = empty;
    for (std::vector<Cell> way{Cell{}}; !way.empty();) {
        std::vector<Action> ways;
        for (const Action direction : directions)
            if (const Cell room = stepped(way.back(), direction, 2); tiles.contains(room) && tiles[room] == wall)
                ways.push_back(direction);
        if (ways.empty()) {
            way.pop_back();
            continue;
        }
        const Action direction = random.pick(ways);
        tiles[stepped(way.back(), direction)] = empty;
        way.push_back(stepped(way.back(), direction, 2));
        tiles[way.back()] = empty;
    }
    return tiles;
}

Grid<Tile> serpentine(int width, int height, int lane) {
    Grid<Tile> tiles(width, height);
    for (int row = lane, turn = 0; row < height; row += lane + 1, ++turn)
        for (int column = 0; column < width; ++column)
            if (column != (turn % 2 == 0 ? width - 1 : 0)) tiles[Cell{row, column}] = wall;
    return tiles;
}

Grid<Tile> spiral(int width, int height) {
    Grid<Tile> tiles(width, height, wall);
    const auto isOpen = [&](Cell cell) { return tiles.contains(cell) && tiles[cell] != wall; };
    // The lane must never touch itself.
    const auto isFree = [&](Cell cell) {
        return tiles.contains(cell) && tiles[cell] == wall &&
               std::ranges::count_if(directions, [&](Action way) { return isOpen(stepped(cell, way)); }) == 1;
    };
    constexpr std::array clockwise{Action::Right, Action::Down, Action::Left, Action::Up};
    Cell end;
    for (int turns = 0;; end = stepped(end, clockwise.at(turns % 4))) {
        tiles[end] = empty;
        if (isFree(stepped(end, clockwise.at(turns % 4)))) continue;
        ++turns;
        if (!isFree(stepped(end, clockwise.at(turns % 4)))) return tiles;
    }
}

/// Each band between two diagonal walls is a staircase. A wall has one gap, at each end in turn.
Grid<Tile> stairs(int width, int height) {
    Grid<Tile> tiles(width, height);
    for (int diagonal = 2; diagonal < width + height - 1; diagonal += 3) {
        const int top = std::max(0, diagonal - width + 1);
        const int bottom = std::min(diagonal, height - 1);
        for (int row = top; row <= bottom; ++row)
            if (row != (diagonal % 2 == 0 ? top : bottom)) tiles[Cell{row, diagonal - row}] = wall;
    }
    return tiles;
}

} // namespace

Grid<Tile> groundOf(Ground ground, int width, int height, Random& random, int lane) {
    switch (ground) {
    case Ground::Open: return {width, height};
    case Ground::Scattered: return scattered(width, height, random);
    case Ground::Maze: return maze(width, height, random);
    case Ground::Serpentine: return serpentine(width, height, lane);
    case Ground::Spiral: return spiral(width, height);
    case Ground::Stairs: return stairs(width, height);
    }
    noSuchValue();
}

std::vector<Cell> cellsByWalk(const Grid<Tile>& tiles, Cell from) {
    const Terrain terrain(tiles);
    const Floor floor(terrain, tiles.indexOf(from));
    std::vector<Cell> cells;
    cells.reserve(floor.size());
    for (int place = 0; place < floor.size(); ++place)
        cells.push_back(tiles.cellAt(floor.cellAt(place)));
    return cells;
}

} // namespace gridwright::jump
