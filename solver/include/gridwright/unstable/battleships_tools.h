#pragma once

#include "gridwright/unstable/battleships_locks.h"
#include "gridwright/unstable/battleships_setting.h"

/// A setter's tools. None of them changes what is locked, and each that leaves a whole answer leaves the givens with
/// the draft's symmetry.
namespace gridwright::battleships {

/// Why a tool has changed nothing. All but `NotFound` are proved.
namespace hindrances {

/// No fleet obeys these clues, with these ships where they lie. If all are empty, the fleet does not fit the board.
struct Contradiction {
    Clash clues{};
    std::vector<Berth> ships{};
};
/// With nothing shown but what has to stay, the board has one solution and this rank, which is below the target.
struct TooEasy {
    Rank rank = Rank::Seaman;
    /// Whether that is so only for as long as the ships, or the counts, may not change.
    bool shipsCouldHelp = false;
    bool countsCouldHelp = false;
};
/// The technique is about hidden counts, and there can be none.
struct NoHiddenCount {
    bool countsCouldHelp = false;
};
/// The tries or the time ran out, or the work was stopped.
struct NotFound {
    int tries = 0;
};

} // namespace hindrances

using Hindrance =
    std::variant<hindrances::Contradiction, hindrances::TooEasy, hindrances::NoHiddenCount, hindrances::NotFound>;
using Reworked = std::variant<Draft, Hindrance>;

/// Lays the ships that are not locked at random: otherwise than they lie, if that can be done.
Reworked shuffle(const Draft& draft, std::uint64_t seed, const Control& control = {});
/// Lays the missing ships at random, and locks those that were there, unless they are given. It is true to all the
/// givens, and to the few counts of a draft that lacks the others, if it can be.
Reworked fillInTheRest(const Draft& draft, std::uint64_t seed, const Control& control = {});
/// Takes off the ships that are neither locked nor given.
Draft cleared(const Draft& draft);
/// Lays the ships as a solution of the clues has them.
Reworked laySolution(const Draft& draft, const Control& control = {});

/// The tools of `battleships_setting.h`, for the drawn answer, or else for a solution that has the locked ships.
/// A draft that lacks counts and has several solutions first gets one of them at random, and its counts.
Reworked makeUnique(const Draft& draft, std::uint64_t seed, const Control& control = {});
Reworked withoutSpareGivens(const Draft& draft, const Control& control = {});

struct Target {
    Rank rank = Rank::Ensign;
    /// One that the outermost steps of the proof must use. It may not be above the rank.
    std::optional<Technique> technique{};
    /// What may change besides the givens, where they are not enough.
    bool mayMoveShips = false;
    bool mayHideCounts = false;
};

/// Whether the setter has yet to lay some ships or to type any count, so that `aimFor` has to lay the fleet.
bool awaitsFleet(const Draft& draft);
bool showsUnlockedCount(const Draft& draft);
/// 0 unless the counts follow a fleet that is being drawn, or that has been cleared away.
int shipsLeftToLay(const Draft& draft);
/// A proper board that meets the target: the draft itself if it does. The same draft, target and seed give the same
/// board.
Reworked aimFor(const Draft& draft, const Target& target, std::uint64_t seed, const Control& control = {});

} // namespace gridwright::battleships
