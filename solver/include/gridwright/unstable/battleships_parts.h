#pragma once

#include "gridwright/unstable/battleships_reasons.h"

/// The single claims into which a step unfolds. Each is about the marks as they stand before the step, and can be
/// checked from the cells and lines that it names, together with the claims before it.
namespace gridwright::battleships::claims {

/// These ships are finished, so fewer of their lengths are missing.
struct Found {
    std::vector<Berth> ships;
};
/// A line lacks `needed` ship cells, and has these open.
struct LineNeeds {
    Line line;
    int needed = 0;
    std::vector<Cell> open;
};

/// The lines of an axis whose counts are hidden hold what the shown counts leave of the fleet.
struct HiddenTotal {
    Axis axis = Axis::Across;
    int cells = 0;
};

/// The missing ships of a length have these berths and no others.
struct BerthList {
    int length = 0;
    int missing = 0;
    std::vector<Berth> berths;
};
/// A ship through some cells, which are ship or open, lies on one of these berths.
struct CoverList {
    Berth cells;
    std::vector<Berth> berths;
};
/// No ship of two cells or more covers any of these cells; or none that lies along `axis`.
struct NothingLonger {
    std::vector<Cell> cells;
    std::optional<Axis> axis;
};
/// The counts of these lines are less than a length.
struct ShortLines {
    int length = 0;
    std::vector<Line> lines;
};
/// Water and finished ships leave only these berths along these lines.
struct Gaps {
    int length = 0;
    std::vector<Line> lines;
    std::vector<Berth> berths;
};
/// Water, finished ships and the edge keep a ship through some cells within these stretches, one for each axis that
/// is in question. Of the missing ships of at least `shortest` cells, only `berths` fit there.
struct Reach {
    Berth cells;
    std::vector<Berth> stretches;
    int shortest = 1;
    std::vector<Berth> berths{};
};
/// A ship on a berth would break a rule at once.
struct RuledOut {
    enum class Obstacle : std::uint8_t { ShipCell, GivenShape, Count };

    Berth berth;
    Obstacle obstacle = Obstacle::ShipCell;
    /// The cell that it would touch, or the given that it would not suit.
    Cell cell;
};
/// The water that a ship brings would leave a line fewer open cells than it needs.
struct Starves {
    Berth berth;
    /// False for a single ship cell of any ship, which brings water only at its corners.
    bool isWholeShip = true;
    Line line;
    int needed = 0;
    std::vector<Cell> left;
};
/// A ship on a berth covers some cells and touches others.
struct Lies {
    Berth berth;
    std::vector<Cell> covered;
    std::vector<Cell> touched;
};

/// No more than `ships` lie on these berths of a line, for lack of room or because of its count.
struct LineHolds {
    Line line;
    int ships = 0;
    bool isByCount = false;
    std::vector<Berth> berths;
};
/// The lines can hold no more than the missing ships, so each holds all that it can.
struct JustFit {};
/// One of the ships that a line must hold lies on one of these berths.
struct Pinned {
    Line line;
    int ships = 0;
    int shipsBefore = 0;
    std::vector<Berth> berths;
};
/// A ship on a berth takes these open cells of a line.
struct Takes {
    Berth berth;
    Line line;
    std::vector<Cell> cells;
};
/// However they lie on their berths, the missing ships of a length take at least `cells` open cells of a line, and all
/// of those within `reach`.
struct TakeAtLeast {
    BerthList ships;
    Line line;
    int cells = 0;
    std::vector<Cell> reach;
};

/// Each block of the step's two lines holds no more than its capacity.
struct BlockRoom {};
/// A block holds no more than `capacity` ship cells. `filling` is one of the `ways` in which it holds that many.
struct BlockFilling {
    std::vector<Cell> block;
    int capacity = 0;
    std::vector<Cell> filling;
    int way = 0;
    int ways = 0;
    /// If the block must be full: the open cells that all those ways use, and those that none does.
    std::vector<Cell> ship;
    std::vector<Cell> water;
};

/// A line holds at least `submarines`, on `places`: those already marked there, and what the open cells that longer
/// ships could take leave of the `needed`. That is 0 where the marked ones are all.
struct NeedsSubmarines {
    Line line;
    int submarines = 0;
    int needed = 0;
    std::vector<Cell> places;
    std::vector<Cell> longer;
};
/// Those lines need all the submarines that are missing.
struct SubmarinesSpent {};

/// A way to give a line its count, as the new ship cells, that the fleet cannot supply.
struct FailedFilling {
    enum class Fault : std::uint8_t { TooLong, TooMany, RuledOut };

    Line line;
    std::vector<Cell> cells;
    Fault fault = Fault::TooLong;
    /// The ships that it would make and that are at fault.
    std::vector<Berth> ships;
    /// How many of their length are missing; or for `TooLong`, the length of the longest missing ship.
    int limit = 0;
    /// The finished ships that this limit rests on.
    std::vector<Berth> found;
    std::optional<RuledOut> obstacle;
};
/// One of the ways that are left.
struct Filling {
    Line line;
    std::vector<Cell> cells;
    int way = 0;
    int ways = 0;
};
/// The step's own marks, or its breach. It is always the last.
struct Conclusion {};

using Any = std::variant<Conclusion, Found, LineNeeds, BerthList, CoverList, NothingLonger, ShortLines, Gaps, Reach,
                         RuledOut, Starves, Lies, LineHolds, JustFit, Pinned, Takes, TakeAtLeast, BlockRoom,
                         BlockFilling, NeedsSubmarines, SubmarinesSpent, FailedFilling, Filling, HiddenTotal>;

} // namespace gridwright::battleships::claims

namespace gridwright::battleships {

/// One claim, and after it any others that hold for the same reason.
using Part = std::vector<claims::Any>;

/// `marks` is the position in which the step was found. The cases of a step come before its last part.
std::vector<Part> partsOf(const Puzzle& puzzle, const Marks& marks, const Step& step);
/// Why a claim's list is complete, in parts that need no more than counting. Empty if it has no list.
std::vector<Part> detailsOf(const Puzzle& puzzle, const Marks& marks, const Step& step, const claims::Any& claim);

} // namespace gridwright::battleships
