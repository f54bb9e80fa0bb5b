#pragma once

#include "gridwright/unstable/jump_rules.h"
#include "gridwright/unstable/known.h"

#include <deque>

/// What is worked out about Jump levels and routes, beyond the best one.
namespace gridwright::jump {

/// A stretch of a route with one purpose.
struct Phase {
    enum class Kind : std::uint8_t { Approach, TopUp, Travel, LongCharge, RunHome, Direct, Idle };

    Kind kind = Kind::Direct;
    int firstMove = 0;
    int moves = 0;
    Position from;
    Position to;
    /// The power charged at; for jumps, that of the last charger waited on, or 0.
    int power = 0;
    int shortestJump = 0;
    int longestJump = 0;
    /// For a top-up, how many of its seconds would not be needed to go on in single steps.
    std::int64_t surplusSeconds = 0;
    /// The chargers that its jumps go over or land on.
    std::vector<Cell> passed{};
    /// Whether it jumps over the target, or off it.
    bool overshoots = false;

    std::int64_t seconds() const { return from.secondsLeft - to.secondsLeft; }
};

/// The route must be legal.
std::vector<Phase> phasesOf(const Level& level, const Route& route);

/// The seconds on either side of a route's long charge, or else of its idling. If it never waits, all are before.
struct Stay {
    std::int64_t before = 0;
    std::int64_t after = 0;
};

Stay longStayOf(const Level& level, const std::vector<Phase>& phases);

/// The charger of a route's long charge, if it has one.
std::optional<Cell> mainChargerOf(const Level& level, const Route& route);

/// The jump length that crosses open ground most cheaply when each second forgoes `power` energy.
int cheapestJump(int power);

/// Someone's route held against the optimum.
struct Review {
    /// The positions along its legal moves, and the best score still to be had from each.
    std::vector<Position> positions;
    std::vector<std::int64_t> best;
    /// Why the move after those is illegal, if there is one.
    Refusal refusal = Refusal::None;

    int legalMoves() const { return static_cast<int>(positions.size()) - 1; }
    /// The losses of a finished game add up to par less its score.
    std::int64_t lossOf(int move) const { return best[move] - best[move + 1]; }
    std::optional<int> firstLosingMove() const;
};

Known<Review> review(const Level& level, const Route& route, const Control& control = {});

/// The longest wait that keeps the best score from a position: 0 if any wait loses, or if nothing can be won.
Known<std::int64_t> longestHarmlessWait(const Level& level, const Position& position, const Control& control = {});

/// The best of the routes that wait at least a second on one charger, and on none that is stronger.
struct Rival {
    Cell charger;
    int power = 0;
    /// -1 if no such route ends on the target.
    std::int64_t score = -1;
    /// Enough to rebuild the route: when it comes to the charger, and in how many jumps it leaves for the target.
    int secondsBefore = 0;
    int jumpsAfter = 0;
};

/// One for each charger, best first.
Known<std::vector<Rival>> rivalsOf(const Level& level, const Control& control = {});

/// Empty for a rival that scores -1.
Known<Route> routeOf(const Level& level, const Rival& rival, const Control& control = {});

/// The best energy on one cell from second `from` until the next stretch begins: it rises by `power` a second.
struct Stretch {
    std::int64_t from = 0;
    std::int64_t energy = 0;
    int power = 0;
    std::optional<Cell> charger;
};

/// The energy that stretches give at a second; -1 before the first.
std::int64_t energyAt(const std::vector<Stretch>& stretches, std::int64_t second);

/// The best energy that each cell can hold at each second, for all time.
class Wavefront {
public:
    /// Also not known if it would outgrow its 160 MB.
    static Known<Wavefront> of(const Level& level, const Control& control = {});

    /// -1 where no route can be at that second.
    Grid<std::int64_t> at(std::int64_t second) const;
    /// For the target, this is the best score against T.
    std::vector<Stretch> historyOf(Cell cell) const;

    /// Gives the same as `at`, but goes on from the second that it was last asked for. An earlier one starts it afresh.
    class Reader {
    public:
        /// The wavefront must outlive it.
        explicit Reader(const Wavefront& wavefront);

        Grid<std::int64_t> at(std::int64_t second);

    private:
        const Wavefront* m_wavefront;
        /// The last second that has been taken in.
        std::int64_t m_second = -1;
        /// For each cell, a bit for each power whose line may yet be its best; and where each line is at second 0.
        std::vector<std::uint64_t> m_powers;
        std::vector<std::int64_t> m_intercepts;
    };

private:
    class Recorder;
    /// A way of coming to a cell, packed: the longest corridors have over ten million.
    struct Arrival {
        std::int32_t energyChange;
        std::int16_t cell;
        std::int16_t charger;
    };

    int powerOf(const Arrival& arrival) const { return arrival.charger < 0 ? 0 : m_tiles[arrival.charger]; }
    template <class Visit>
    void forEachUpTo(std::int64_t second, Visit visit) const;

    Grid<Tile> m_tiles;
    std::int64_t m_energy = 0;
    std::deque<Arrival> m_arrivals;
    /// By second, how many arrivals there are up to and including it.
    std::vector<std::size_t> m_ends;
};

/// The best score for one starting energy.
struct EnergyPoint {
    std::int64_t energy = 0;
    std::int64_t score = -1;
    /// That of the long charge, or 0.
    int power = 0;
    std::optional<Cell> charger;
};

/// The best score against E, from 0 to the energy past which each unit more simply adds one to the score. Every point
/// is exact. A long range is sampled, and refined to the unit wherever neighbours differ in power or in being
/// winnable. Empty if no energy wins.
Known<std::vector<EnergyPoint>> scoreByEnergy(const Level& level, const Control& control = {});

/// Why a level's answer is -1.
struct Diagnosis {
    enum class Cause : std::uint8_t { WalledOff, ShortOfEnergy, ShortOfTime, ShortOfBoth };

    Cause cause = Cause::WalledOff;
    /// The least E that wins in this time, and the least T that wins with this energy.
    std::optional<std::int64_t> leastEnergy;
    std::optional<std::int64_t> leastSeconds;
    /// The cell nearest the target that can be reached.
    Cell furthest;
};

Known<Diagnosis> diagnose(const Level& level, const Wavefront& wavefront, const Control& control = {});

/// The route that holds the most energy on a cell, which may be a charger, at a second.
Known<Solution> bestRouteTo(const Level& level, Cell cell, std::int64_t second, const Control& control = {});

} // namespace gridwright::jump
