#pragma once

#include "gridwright/unstable/jump_planning.h"
#include "solver/jump/analysis/outlook.h"
#include "solver/jump/analysis/watch.h"

namespace gridwright::jump {

/// Upper bounds on the score from any state of one level, by the power of the last stop that a route will make.
class Ceilings {
public:
    Ceilings(const Terrain& terrain, int target, const Control& control);

    const Terrain& terrain() const { return m_terrain; }
    int target() const { return m_target; }
    const Outlook& outlook() const { return m_outlook; }
    /// The powers of the chargers that are joined to the target, rising, after a 0.
    const std::vector<int>& powers() const { return m_powers; }

    /// For a traveller who may wait at `powers()[rank]`, and whose last stop will have a rank from `least` to `most`.
    /// Negative if there is no hope.
    std::int64_t of(int cell, int rank, std::int64_t energy, std::int64_t secondsLeft, int least, int most) const;

private:
    const Terrain& m_terrain;
    int m_target;
    Outlook m_outlook;
    std::vector<int> m_jumpsToTarget;
    std::vector<int> m_powers;
    std::vector<Fares> m_direct;
    std::vector<Fares> m_byCharger;
};

/// The work that is left to some searches. A unit is one comparison of two labels.
struct Patience {
    static constexpr int perOffer = 32;
    static constexpr int perCeiling = 64;
    static constexpr int perLabel = 400;

    std::int64_t work = std::numeric_limits<std::int64_t>::max();
};

/// The best way on from a position that a watch does not see. An earlier stay at `power`, unless that is 0, may be
/// lengthened. The search ends as soon as it has a score of `enough`. Not known if it is stopped, or outgrows its
/// memory or the patience.
Known<Continuation> bestUnseenBy(Watch& watch, const Ceilings& ceilings, const Position& from, int power,
                                 const Control& control, std::int64_t enough = std::numeric_limits<std::int64_t>::max(),
                                 Patience* patience = nullptr);

} // namespace gridwright::jump
