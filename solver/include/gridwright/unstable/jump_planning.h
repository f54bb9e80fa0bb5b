#pragma once

#include "gridwright/unstable/jump_rules.h"
#include "gridwright/unstable/known.h"

/// What a player needs to plan a route, and to see afterwards where it went wrong.
namespace gridwright::jump {

/// The numbers of jumps in which one cell can sensibly be reached from another. Each jump more makes it cheaper.
struct Paces {
    int quickest = 0;
    /// In single steps.
    int cheapest = 0;
};

/// Nothing if walls are in the way.
std::optional<Paces> pacesBetween(const Level& level, Cell from, Cell to);
/// The cheapest way in a number of jumps that `pacesBetween` allows. It takes no notice of chargers, energy or time.
Known<Route> wayBetween(const Level& level, Cell from, Cell to, int jumps, const Control& control = {});

struct Continuation {
    /// The route leaves out the seconds that are added to the earlier stay.
    Solution solution;
    std::int64_t addedSeconds = 0;
};

/// The best way on from a position, if an earlier stay on a charger of this power may still be lengthened.
Known<Continuation> bestWithLongerStay(const Level& level, const Position& from, int power,
                                       const Control& control = {});

/// A stop, or the start, with all that follows up to the next stop or the end.
struct Stage {
    Cell from;
    /// The seconds waited there, and elsewhere.
    std::int64_t stay = 0;
    std::int64_t otherWaits = 0;
    int jumps = 0;
    std::int64_t cells = 0;
    std::int64_t cost = 0;
    /// Nothing if it runs to the end.
    std::optional<Cell> nextStop{};
};

/// Something that a player chose, and that cost energy.
struct Decision {
    enum class Kind : std::uint8_t {
        WrongStop,
        LeftEarly,
        StayedLong,
        Idled,
        TooSlow,
        TooQuick,
        DearWay,
        MissedTarget,
        /// The search outgrew its memory, so the loss is not split between the next stop and the way there.
        Unexplained,
    };

    Kind kind = Kind::WrongStop;
    std::int64_t loss = 0;
    /// When the stage began.
    std::int64_t second = 0;
    Stage made;
    Stage better;
    /// The whole of the route that `better` begins, and its score.
    Solution instead;
    /// Whether a wrong stop came before it, so that `better` makes the best of a plan that is already lost.
    bool followsWrongStop = false;
    /// The part of a wrong stop's loss that came after it, and that better play could have saved.
    std::int64_t lostAfterwards = 0;
};

struct Hindsight {
    std::int64_t par = -1;
    /// The costliest first. Their losses add up to par less the score.
    std::vector<Decision> decisions;
    /// A route that makes par. It follows the player's up to the earliest of the decisions, and there does what that
    /// one advises.
    Route best{};
};

/// Each stage is charged for its choice of the next stop, and then for how it got there. But a choice that costs a
/// tenth of par, or more than all that follows it, takes the blame for that too. The route must be legal, and take all
/// of the level's time.
Known<Hindsight> hindsightOn(const Level& level, const Route& route, const Control& control = {});

} // namespace gridwright::jump
