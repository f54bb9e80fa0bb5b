#pragma once

#include "gridwright/formats.h"
#include "gridwright/unstable/battleships_rules.h"

/// A board in the making, and what its locks and its symmetry ask of whoever changes it.
namespace gridwright::battleships {

/// A board, as much of its answer as the setter has drawn, and what the tools must keep of both.
struct Draft {
    Puzzle puzzle;
    std::vector<Berth> ships;
    Locks locks{};

    bool operator==(const Draft&) const = default;
};

inline constexpr std::array allSymmetries{Symmetry::None,      Symmetry::HalfTurn,    Symmetry::LeftRight,
                                          Symmetry::TopBottom, Symmetry::BothMirrors, Symmetry::QuarterTurn,
                                          Symmetry::Diagonal};

/// Its name in a file: "half-turn".
std::string_view idOf(Symmetry symmetry);
bool suits(Symmetry symmetry, const Puzzle& puzzle);
/// The cells that are given together with one, itself among them, in order. The symmetry must suit the board.
std::vector<Cell> orbitOf(const Puzzle& puzzle, Symmetry symmetry, Cell cell);
/// Gives away each cell that the symmetry pairs with a given.
void completeSymmetry(Puzzle& puzzle, const Marks& answer, Symmetry symmetry);
/// The givens that lack a partner.
std::vector<Cell> unpairedGivens(const Puzzle& puzzle, Symmetry symmetry);

std::vector<Cell> cellsWithGivens(const Puzzle& puzzle);
Fleet fleetOf(const std::vector<Berth>& ships);
/// Whether an answer has a ship on just this berth.
bool hasShipOn(const Marks& answer, const Berth& berth);

/// The ships that the locked givens spell out in full.
std::vector<Berth> shipsGiven(const Draft& draft);
/// The drawn ships, and those that are given for which the board and the fleet have room beside them. In order.
std::vector<Berth> shipsLaid(const Draft& draft);
/// Whether no ship is drawn, and more counts are hidden without a lock than are shown. A new board has every count
/// hidden, so these were never filled in, whereas a few among many were left out on purpose.
bool lacksCounts(const Draft& draft);

/// The draft on another board, with the ships and the locks that still have a place there. A fleet with fewer ships
/// loses those that are not locked first.
Draft withPuzzle(const Draft& draft, Puzzle puzzle);
/// The draft with other ships and the given ones, which the clues follow unless they are locked. Counts that it lacks
/// are filled in. A ship that has gone takes its lock along.
Draft withShips(Draft draft, std::vector<Berth> ships);
/// The locks of `before` that `after` lacks, with the symmetry if that has changed.
Locks locksLost(const Locks& before, const Locks& after);

/// The locked givens and counts that a ship would make untrue, if it joined `others`.
Locks locksAgainst(const Puzzle& puzzle, const Locks& locks, const std::vector<Berth>& others, const Berth& ship);

} // namespace gridwright::battleships
