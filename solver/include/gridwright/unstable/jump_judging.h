#pragma once

#include "gridwright/unstable/jump_ideas.h"

#include <span>

/// Finding out where someone's program for the contest problem is wrong, and why.
namespace gridwright::jump {

/// E and T count from 1 in the contest.
inline constexpr int contestSide = 25;
inline constexpr std::int64_t contestAmount = 1'000'000'000;
inline constexpr int contestCases = 122;

/// A kind of test level. All but the first two are built against mistakes.
enum class Family : std::uint8_t {
    Example,
    Small,
    /// A common misreading of the rules gives another answer.
    Rules,
    /// Every best route uses one of the ideas.
    Ideas,
    /// One row, one column, or nearly so.
    Thin,
    /// Just enough energy or time, or one less.
    KnifeEdge,
    /// Few seconds and much energy, for the longest jumps.
    Sprint,
    /// Strong chargers that are walled off, or cost too much to reach.
    OutOfReach,
    /// Straight lanes of every length after a strong charger.
    Strides,
    /// Many chargers of nearly the same power.
    Twins,
    /// Chargers that rise along the way.
    Ladder,
    /// Too little time for the cheapest pace.
    Hurry,
    /// A T at which one plan takes over from another.
    BreakEven,
    /// A far charger that only just beats a near one.
    Overtaker,
    /// The long stay can begin only after more seconds than the grid has cells.
    LateArrival,
    /// Hundreds of single steps after the long stay.
    LongWayHome,
    /// Between them, six levels need every power to be read rightly.
    Alphabet,
    /// The most cells, jumps and energy.
    Heavy,
};

struct ContestCase {
    Family family = Family::Example;
    Level level;
    std::int64_t answer = -1;
};

/// The series has the statement's examples, then small levels, then the large families in turn. Past `contestCases`
/// it goes round again without the examples.
Family familyOfCase(int index);
/// A seed always gives the same series.
Known<ContestCase> contestCase(std::uint64_t seed, int index, const Control& control = {});

enum class Amounts : std::uint8_t {
    /// The least E and T that fail.
    Least,
    /// Powers of ten, for a failure such as slowness that would not come again at its very edge.
    Round,
};

/// A smaller level within the contest's limits that still fails. It ends when no single change helps, or when it is
/// stopped. The last level for which `fails` said yes is the one returned.
Level shrunk(Level level, const std::function<bool(const Level&)>& fails, Amounts amounts, const Control& control = {});

/// Where two explain the same answers, the earlier is taken.
enum class Mistake : std::uint8_t {
    ThirtyTwoBits,
    ZeroForNoRoute,
    NoRouteForZero,
    CapitalsAsSmallLetters,
    CasesSwapped,
    LettersFromNine,
    LettersFromEleven,
    CapitalsFromThirtyFive,
    /// Takes a charger of the power `Suspicion::limit` for an empty cell.
    MissesOnePower,
    /// These two show where T is at least `Suspicion::limit`.
    OneSecondMore,
    OneSecondLess,
    ZeroIsDeath,
    GoesIntoDebt,
    CostsItsLength,
    JumpsOverWalls,
    JumpsDiagonally,
    LandingCharges,
    LeavingCharges,
    EndsOnTheTarget,
    WaitsOnlyOnChargers,
    /// A charger that no route has come to starts at minus `Suspicion::limit`, and charges from there.
    StartsOnAnyCharger,
    /// No jump is longer than `Suspicion::limit`.
    ShortJumps,
    NeverCharges,
    StrongestChargerOnly,
    NearestChargerOnly,
    OneChargerOnly,
    /// Takes the gain of the second `Suspicion::limit` for that of every later one.
    ExtrapolatesEarly,
};

/// What a program said of a level.
struct Observation {
    Level level;
    std::int64_t expected = -1;
    std::int64_t got = -1;
};

struct Suspicion {
    Mistake mistake = Mistake::ThirtyTwoBits;
    /// For the mistakes that name it.
    std::int64_t limit = 0;
    /// Of the program's answers that it was held against, the wrong one included.
    int explained = 0;
    int tried = 0;
};

/// Levels to ask the program about before it is suspected: the plainest one for each power of this level. Ignoring a
/// charger explains many a low answer, and no other level that it has run so far may need that power.
std::vector<Level> controlsFor(const Level& level);

/// The mistake that gives this very answer, and the most of the program's other answers. There is none if each that
/// gives the answer is at odds with many of the others.
Known<std::optional<Suspicion>> likelyMistake(const Observation& wrong, std::span<const Observation> others,
                                              const Control& control = {});

/// What parts the levels that a program gets wrong from those that it gets right. It points to a bound in the program,
/// where no one mistake gives the very answer.
struct Symptom {
    enum class Kind : std::uint8_t {
        Overflow,
        /// Large answers are wrong only in their last digits.
        Rounding,
        /// The best route needs `amount` seconds before its long stay, or after it.
        HorizonBefore,
        HorizonAfter,
        /// It needs `amount` before and `secondAmount` after, and either may be too many.
        EitherHorizon,
        /// It needs a jump of `amount` cells.
        JumpLength,
        /// The same level is answered rightly with T = `amount`, one second less.
        LongGames,
        /// The answer is too high, and none is wrong where T is at most `amount` seconds for each cell.
        LongWait,
    };

    Kind kind = Kind::Overflow;
    std::int64_t amount = 0;
    std::int64_t secondAmount = 0;
};

Known<std::optional<Symptom>> symptomOf(const Observation& wrong, std::span<const Observation> others,
                                        const Control& control = {});

} // namespace gridwright::jump
