#pragma once

#include "gridwright/jump.h"

#include <array>
#include <limits>

namespace gridwright::jump {

/// A level's tiles laid out for searching. Cells are row-major indices.
class Terrain {
public:
    /// Directions are numbered from 0 to 3.
    static constexpr int down = 2;
    static constexpr int right = 3;
    static constexpr int opposite(int direction) { return direction ^ 2; }

    explicit Terrain(const Grid<Tile>& tiles);

    const Grid<Tile>& tiles() const { return m_tiles; }
    int size() const { return m_tiles.size(); }
    int power(int cell) const { return m_tiles[cell]; }
    /// The change of index for one cell in a direction.
    int stride(int direction) const { return m_strides[direction]; }
    /// The longest jump from a cell that meets no wall.
    int room(int cell, int direction) const { return m_room[cell][direction]; }
    /// The length of the jump between two cells of one line.
    int jumpLength(int from, int to) const;

private:
    const Grid<Tile>& m_tiles;
    std::array<int, 4> m_strides;
    std::vector<std::array<std::uint8_t, 4>> m_room;
};

/// The same walls, with only the chargers that pass a test.
template <class Test>
Grid<Tile> keepingChargers(Grid<Tile> tiles, Test keep) {
    for (int cell = 0; cell < tiles.size(); ++cell)
        if (tiles[cell] > 0 && !keep(cell)) tiles[cell] = empty;
    return tiles;
}

inline Grid<Tile> withoutChargers(const Grid<Tile>& tiles) {
    return keepingChargers(tiles, [](int) { return false; });
}

inline constexpr int unreachable = std::numeric_limits<int>::max() / 2;

/// The longest jump worth making when a second is worth `price` energy. Halving a jump of a + b cells takes one more
/// second and saves 2ab.
int longestUsefulJump(int price);

/// The least number of one-cell steps from `from` to each cell.
std::vector<int> walkingDistances(const Terrain& terrain, int from);
/// The least number of jumps from `from` to each cell, however much they cost.
std::vector<int> jumpDistances(const Terrain& terrain, int from);

/// The cheapest ways to a goal when a jump of k cells costs k^2 + price, with the fewest jumps among equals.
/// A route that waits at no power above the price ends with at most: energy + price * seconds left - cost(cell).
class Fares {
public:
    struct Goal {
        int cell = 0;
        /// What it costs to end there.
        std::int64_t cost = 0;
    };

    /// Once the way from `cell` is known, `costThatMatters` is asked. A cell that costs that much or more may then be
    /// given any such cost, and no way.
    struct Cutoff {
        int cell;
        std::function<std::int64_t(const Fares&)> costThatMatters;
    };

    Fares(const Terrain& terrain, int price, int goal) : Fares(terrain, price, std::vector{Goal{goal, 0}}) {}
    Fares(const Terrain& terrain, int price, const std::vector<Goal>& goals);
    /// The ways that first stand on a charger whose power equals the price, and go on from there by `onward`.
    static Fares byWayOfCharger(const Terrain& terrain, const Fares& onward, const Cutoff& cutoff = {-1, {}});

    int price() const { return m_price; }
    std::int64_t cost(int cell) const { return m_keys[cell] >> jumpBits; }
    int jumps(int cell) const { return static_cast<int>(m_keys[cell] & ((1 << jumpBits) - 1)); }
    bool reaches(int cell) const { return m_keys[cell] != noWay; }
    /// Adds the landings of the way on from the last cell of `path`.
    void extendToGoal(std::vector<int>& path) const;
    /// For each cell, the goal that its way leads to.
    std::vector<int> ends() const;

private:
    static constexpr int jumpBits = 16;
    static constexpr std::int64_t noWay = std::int64_t{1} << 60;

    Fares(int cells, int price) : m_price(price), m_keys(cells, noWay), m_next(cells, -1) {}
    void spreadFrom(const Terrain& terrain, std::vector<int> sources, const Cutoff& cutoff = {-1, {}});

    int m_price;
    /// Cost and number of jumps in one integer, so that one comparison orders both.
    std::vector<std::int64_t> m_keys;
    std::vector<std::int16_t> m_next;
};

} // namespace gridwright::jump
