#pragma once

#include "gridwright/jump.h"
#include "solver/core/random.h"

#include <array>

/// Walls to build levels on. The top left cell is always open, and all open cells hang together unless it says not.
namespace gridwright::jump {

enum class Ground : std::uint8_t {
    Open,
    /// Walls at random, which may cut it in pieces.
    Scattered,
    Maze,
    /// One lane, to and fro from top to bottom.
    Serpentine,
    /// One lane, winding in to the middle.
    Spiral,
    /// One lane that turns at every cell, so that no jump is long.
    Stairs,
};

inline constexpr std::array allGrounds{Ground::Open,       Ground::Scattered, Ground::Maze,
                                       Ground::Serpentine, Ground::Spiral,    Ground::Stairs};

/// `lane` is the width of a serpentine's lane.
Grid<Tile> groundOf(Ground ground, int width, int height, Random& random, int lane = 1);

/// The cells that can be walked to from one, nearest first.
std::vector<Cell> cellsByWalk(const Grid<Tile>& tiles, Cell from = {});

} // namespace gridwright::jump
