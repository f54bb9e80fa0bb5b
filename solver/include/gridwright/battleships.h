#pragma once

#include "gridwright/core.h"

#include <array>
#include <cstdint>
#include <limits>
#include <optional>

namespace gridwright::battleships {

inline constexpr int maxSide = 40;
inline constexpr int maxShipLength = 12;
inline constexpr int maxShips = 200;
inline constexpr int hiddenCount = -1;

/// `Ship` is a ship cell of unknown shape; `Middle` is a middle piece of either axis.
enum class Given : std::uint8_t { None, Water, Submarine, Top, Bottom, Left, Right, Middle, Ship };

enum class Mark : std::uint8_t { Open, Water, Ship };
using Marks = Grid<Mark>;

/// The number of ships of each length. Index 0 is unused.
using Fleet = std::array<int, maxShipLength + 1>;
inline constexpr Fleet classicFleet{0, 4, 3, 2, 1};

struct Puzzle {
    Grid<Given> givens;
    std::vector<int> rowCounts;
    std::vector<int> columnCounts;
    Fleet fleet{};

    int width() const { return givens.width(); }
    int height() const { return givens.height(); }
    bool operator==(const Puzzle&) const = default;
};

/// A board with no givens and every count hidden.
Puzzle blankPuzzle(int width, int height, const Fleet& fleet = classicFleet);

/// What makes a puzzle malformed or puts it past a limit. Having no solution is not a problem in this sense.
/// The solvers throw std::invalid_argument for a puzzle that has one.
std::optional<Error> problemWith(const Puzzle& puzzle);

enum class Status : std::uint8_t { Unique, Several, None, GaveUp };

struct Verdict {
    Status status = Status::GaveUp;
    /// Present whenever one was found, also if the search then gave up.
    std::optional<Marks> solution;
    /// Present with `Several`.
    std::optional<Marks> another;
    /// Search nodes and learned clauses: a measure of effort that does not depend on the machine.
    std::uint64_t work = 0;
};

Verdict solve(const Puzzle& puzzle, const Control& control = {});

struct CountOptions {
    std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();
    /// The most threads to use. A short count uses only the caller's.
    int threads = 1;
    /// Whether to fill `Count::shipCells`.
    bool tallyCells = false;
};

struct Count {
    std::uint64_t solutions = 0;
    /// False if the limit or a stop ended the count, which is then a lower bound.
    bool complete = false;
    /// For each cell, in how many of the counted solutions it is ship.
    Grid<std::uint64_t> shipCells;
    std::uint64_t work = 0;
    /// Time spent by threads other than the caller's.
    std::chrono::nanoseconds helperTime{};
};

Count count(const Puzzle& puzzle, const CountOptions& options = {}, const Control& control = {});

using Matrix = std::vector<std::vector<int>>;

/// MATLAB Cody problem 1982: the map `m` and the sums `r` and `c` of a classic board in its ring of water, answered
/// by the array `b` of the same size.
Result<Matrix> solveCody(const Matrix& m, const std::vector<int>& r, const std::vector<int>& c,
                         const Control& control = {});

} // namespace gridwright::battleships
