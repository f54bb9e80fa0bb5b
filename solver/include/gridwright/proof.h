#pragma once

#include "gridwright/battleships.h"

#include <memory>
#include <string_view>

namespace gridwright::battleships {

enum class Rank : std::uint8_t { Seaman, PettyOfficer, Ensign, Captain, Commodore, Admiral, Unrated };

/// Later releases may add techniques at the end, so compare them by `rankOf`, not by value.
enum class Technique : std::uint8_t {
    LineFull,
    LineForced,
    NoTouching,
    EndPiece,
    BlockedMiddle,
    Cap,
    NoOverlongJoin,
    MustGrow,
    LengthUsedUp,
    SmallGap,
    HiddenCount,
    OnlyBerths,
    OnlyCover,
    NoShipFits,
    Overlap,
    SharedDiagonals,
    ConfinedShip,
    NeighbouringLines,
    SubmarineAccounting,
    StarvedLine,
    LinePatterns,
    WhatIf,
    EitherWay,
    CasesWithinCases,
    Search,
};

Rank rankOf(Technique technique);
/// Stable names, as in the JSON output: "line-full", "Petty Officer".
std::string_view idOf(Technique technique);
std::string_view idOf(Rank rank);

enum class Axis : std::uint8_t { Across, Down };

/// A row (`Across`) or a column (`Down`).
struct Line {
    Axis axis = Axis::Across;
    int index = 0;

    auto operator<=>(const Line&) const = default;
};

/// A place where a ship could lie. A submarine's axis is `Across`.
struct Berth {
    Cell first;
    Axis axis = Axis::Across;
    int length = 1;

    auto operator<=>(const Berth&) const = default;
};

/// The rule that a position breaks.
enum class Breach : std::uint8_t {
    None,
    TooManyInLine,
    TooFewInLine,
    ShipsTouch,
    WrongShape,
    ShipTooLong,
    SurplusShip,
    FleetTotal,
    NoRoomForShip,
    NoShipCovers,
    NoLinePattern,
    EveryCaseFails,
};

/// What a list of cases ranges over.
enum class Split : std::uint8_t { None, Cell, Berths, Covers, Patterns };

struct Reason;

/// What a step rests on. The first five members are complete: on a board that shows nothing else, the step still
/// follows. The others say what to look at.
struct Premises {
    std::vector<Cell> ship;
    std::vector<Cell> water;
    /// Givens whose shape matters.
    std::vector<Cell> shapes;
    /// Lines whose count matters.
    std::vector<Line> counts;
    bool fleet = false;

    /// The cells and lines that the step is about.
    std::vector<Cell> focus;
    std::vector<Line> lines;
    /// The berths that remain, and those that the step itself rules out.
    std::vector<Berth> berths;
    std::vector<Berth> ruledOut;
    /// The ways to fill a line, each as its new ship cells.
    std::vector<std::vector<Cell>> patterns;
    /// The ship length concerned, and how many ships or cells are still needed.
    int length = 0;
    int needed = 0;
    Split split = Split::None;

    /// The same details in the form that Gridwright itself reads, which is not part of the stable interface.
    std::shared_ptr<const Reason> reason{};
};

struct Step;

/// Suppose these marks; these steps follow.
struct Case {
    std::vector<Cell> ship;
    std::vector<Cell> water;
    std::optional<Berth> berth;
    std::vector<Step> steps;
    bool refuted = false;
};

/// A step decides at least one cell, or else it has a `breach` and ends its case.
struct Step {
    Technique technique = Technique::Search;
    Breach breach = Breach::None;
    std::vector<Cell> ship;
    std::vector<Cell> water;
    Premises because;
    std::vector<Case> cases;
};

/// With one solution the steps decide every cell, with several every cell that is forced, and with none they end in
/// a breach. If time runs out the rank is `Unrated`, and a last `Search` step gives any cells known to be forced.
struct Proof {
    Verdict verdict;
    Rank rank = Rank::Unrated;
    std::vector<Step> steps;
};

/// Explains a board. `onStep` receives each outermost step as soon as it is found.
Proof explain(const Puzzle& puzzle, const Control& control = {}, const std::function<void(const Step&)>& onStep = {});

/// The simplest step from a position, which must agree with some solution. Nothing if no further cell is forced, or
/// if it was stopped before one was known to be.
std::optional<Step> nextStep(const Puzzle& puzzle, const Marks& marks, const Control& control = {});

} // namespace gridwright::battleships
