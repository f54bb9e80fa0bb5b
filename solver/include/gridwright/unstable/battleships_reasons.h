#pragma once

#include "gridwright/proof.h"

#include <variant>
#include <vector>

/// The kinds of argument that a step can make. Each holds the numbers and shapes of its own argument; the marks and
/// counts that it rests on, and the cells and lines to look at, are in the step's `Premises`. The same argument may
/// decide cells or, pushed too far, show a breach.
namespace gridwright::battleships::reasons {

/// A line holds as many ship cells as its count, or more.
struct ShipsInLine {
    Line line;
    int shipCells = 0;
};

/// A line has just enough cells that are not water for its count, or too few.
struct RoomInLine {
    Line line;
    int room = 0;
};

/// Nothing touches a given submarine.
struct SubmarineRing {};

/// Nothing touches a ship cell at a corner.
struct ShipCorners {};

/// A given piece dictates what lies beside it.
struct GivenPiece {
    Given piece = Given::None;
};

/// A middle piece lies on `berth`, because something is in the way of the other axis.
struct BlockedMiddle {
    enum class Obstacle : std::uint8_t { Edge, Water, ShipAlongside, Count };
    Berth berth;
    Obstacle obstacle = Obstacle::Edge;
    /// The water, if that is the obstacle.
    Cell water;
};

/// A run is as long as the longest missing ship.
struct LongestRun {
    int length = 0;
};

/// A run is, or would be, longer than any missing ship.
struct OverlongRun {
    int length = 0;
};

/// No ship of a run's length is missing, and it has one way to grow.
struct GrowingRun {
    int length = 0;
};

/// All ships of a length are found, so there cannot be another.
struct LengthUsedUp {
    int length = 0;
};

/// A pocket is too small for any missing ship.
struct Pocket {
    int shortestMissing = 0;
};

/// The fleet's cells that the shown counts of one axis leave for the hidden ones. Negative if they ask for too many.
struct Leftover {
    Axis axis = Axis::Across;
    int cells = 0;
};

/// The most ships of some kind that a line can hold, or the fewest that it must.
struct LineShare {
    Line line;
    int ships = 0;
};
/// All the berths that are left for the missing ships of one length.
struct ShipBerths {
    int length = 0;
    int missing = 0;
    std::vector<Berth> berths;
    /// Where several ships only just fit, or do not: what each line can hold.
    std::vector<LineShare> capacities{};
    /// The berths that this leaves to one of them, and how many others lie before it in its line.
    std::vector<Berth> pinned{};
    int shipsBefore = 0;
};

/// All the berths that cover a ship cell.
struct Covers {
    std::vector<Berth> berths;
};

/// No berth covers the cells.
struct Uncovered {};

/// A line needs all but one of its open cells.
struct OneToSpare {
    int needed = 0;
};

/// The ships on these berths take at least `cellsTaken` open cells of a line, however they lie.
struct Confinement {
    int cellsTaken = 0;
    std::vector<Berth> berths;
    /// The ship cells that the line lacks, and the missing ships of each of those lengths.
    int needed = 0;
    Fleet missing{};
};

/// Two adjacent lines, cut into blocks that hold `room` ship cells at most.
struct Blocks {
    int room = 0;
    std::vector<std::vector<Cell>> blocks;
    std::vector<int> capacities;
};

/// The counts call for `required` submarines in places where nothing longer fits.
struct SubmarineTally {
    int required = 0;
    int missing = 0;
    std::vector<LineShare> shares;
};

/// All the ways to give a line the `needed` ship cells that it lacks, each as its new ship cells.
struct Fillings {
    Line line;
    int needed = 0;
    std::vector<std::vector<Cell>> ways;
};

/// A cell is ship or water.
struct OpenCell {};

/// A complete list of possibilities, taken one by one in the step's cases. Berths are in the order of the cases, and
/// those without a case are the ones that hold.
struct Cases {
    std::variant<OpenCell, ShipBerths, Covers, Fillings> over;
};

/// Somebody's own supposition, which is the step's one case, and fails. The step decides a cell only if it is of one.
struct Guess {};
/// No argument: the exact solver says so.
struct Searched {};

using Any = std::variant<Searched, ShipsInLine, RoomInLine, SubmarineRing, ShipCorners, GivenPiece, BlockedMiddle,
                         LongestRun, OverlongRun, GrowingRun, LengthUsedUp, Pocket, Leftover, ShipBerths, Covers,
                         Uncovered, OneToSpare, Confinement, Blocks, SubmarineTally, Fillings, Cases, Guess>;

} // namespace gridwright::battleships::reasons

namespace gridwright::battleships {

/// What `Premises::reason` points to. The stable header knows only its name.
struct Reason {
    reasons::Any value;
};

const reasons::Any& reasonOf(const Step& step);

/// The ships whose berths a step goes through, with or without cases; or null.
const reasons::ShipBerths* shipBerthsOf(const Step& step);

} // namespace gridwright::battleships
