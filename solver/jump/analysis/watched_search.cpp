#include "solver/jump/analysis/watched_search.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"

#include <numeric>
#include <queue>

namespace gridwright::jump {
namespace {

/// Best first over labels that, like the frontier's, leave the length of the last stay open. Unlike those, they choose
/// whether to stop on a charger, and a stronger one does not dominate a weaker: the watch may mind the difference.
class WatchedSearch {
public:
    WatchedSearch(Watch& watch, const Ceilings& ceilings, const Position& from, int power, std::int64_t enough,
                  Patience& patience)
        : m_watch(watch), m_ceilings(ceilings), m_terrain(ceilings.terrain()), m_powers(ceilings.powers()),
          m_from(from), m_firstRank(rankOf(power)), m_leastFinalRank(rankOf(watch.leastFinalPower())), m_enough(enough),
          m_patience(patience) {}

    Known<Continuation> run(const Control& control) {
        // A jump longer than any charger makes worthwhile would be better cut in two, unless the route has no second to
        // spare. Then it waits one second at each stop, and jumps in all the others.
        const std::int64_t withNoneToSpare = m_from.energy + std::reduce(m_powers.begin(), m_powers.end()) -
                                             std::max<std::int64_t>(0, m_from.secondsLeft - sizeOf(m_powers));
        if (control.shouldStop()) return notKnown;
        if (withNoneToSpare < m_enough && !searchWith(longestUsefulJump(m_powers.back()), control)) return notKnown;
        if (withNoneToSpare > m_best.solution.energy && !searchWith(maxSide, control)) return notKnown;
        return std::move(m_best);
    }

private:
    struct Label {
        std::int64_t energy = 0;
        int time = 0;
        int parent = -1;
        int memory = 0;
        std::int16_t cell = 0;
        std::uint8_t rank = 0;
        /// Of the jump that it came by. The length is 0 at the start and after a stop.
        std::uint8_t direction = 0;
        std::uint8_t length = 0;
        /// False once it could come to a stronger charger only over a cell that it has been on since its last stop.
        bool canStop = true;
        bool isOutdone = false;
    };

    /// What is compared of an undominated label, side by side with the others of its cell and rank.
    struct Claim {
        int time = 0;
        /// Less the starting energy, and less all that its charger could have given since the start.
        int energy = 0;
        int memory = 0;
        int label = 0;
    };

    int rankOf(int power) const {
        return static_cast<int>(std::ranges::lower_bound(m_powers, power) - m_powers.begin());
    }

    bool searchWith(int longestJump, const Control& control) {
        constexpr std::size_t mostLabels = 2'000'000;
        m_labels.clear();
        m_queue = {};
        m_claims.clear();
        m_claimsAt.assign(m_terrain.size() * m_powers.size(), -1);
        offer({.energy = m_from.energy,
               .memory = m_watch.firstMemory(),
               .cell = static_cast<std::int16_t>(m_terrain.tiles().indexOf(m_from.cell)),
               .rank = static_cast<std::uint8_t>(m_firstRank)});
        for (unsigned visits = 1;
             !m_queue.empty() && m_queue.top().first > m_best.solution.energy && m_best.solution.energy < m_enough;
             ++visits) {
            if (m_labels.size() > mostLabels || m_patience.work < 0 || (visits % 256 == 0 && control.shouldStop()))
                return false;
            const int id = m_queue.top().second;
            m_queue.pop();
            if (!m_labels[id].isOutdone) expand(id, longestJump);
        }
        return true;
    }

    void expand(int id, int longestJump) {
        const Label from = m_labels[id];
        const int power = m_powers[from.rank];
        const Watch::Traveller traveller{from.cell, power, from.memory};
        if (from.cell == m_ceilings.target() && from.rank >= m_leastFinalRank) finish(id);
        if (const int underfoot = m_terrain.power(from.cell); underfoot > power)
            offer({from.energy + underfoot, from.time + 1, id, m_watch.memoryAfterStop(traveller), from.cell,
                   static_cast<std::uint8_t>(rankOf(underfoot))});
        const int longestOnCredit = power == 0 ? 0 : longestUsefulJump(power);
        for (int direction = 0; direction < 4; ++direction) {
            // Between two stops, a best route is on no cell twice, and its jumps along a line differ by at most one.
            if (from.length > 0 && direction == Terrain::opposite(from.direction)) continue;
            const bool goesOn = from.length > 0 && direction == from.direction;
            const int longest =
                std::min({longestJump, m_terrain.room(from.cell, direction), goesOn ? from.length + 1 : maxSide});
            bool canStop = from.canStop;
            for (int length = 1, to = from.cell; length <= longest; ++length) {
                canStop = canStop && m_ceilings.outlook().strongestAhead(to, direction) > power;
                to += m_terrain.stride(direction);
                if (goesOn && length < from.length - 1) continue;
                const std::int64_t lack = std::int64_t{length} * length - from.energy;
                if (lack > 0 && length > longestOnCredit) break;
                const int added = lack > 0 ? static_cast<int>((lack + power - 1) / power) : 0;
                offer({std::int64_t{added} * power - lack, from.time + added + 1, id,
                       m_watch.memoryAfterJump(traveller, to, length), static_cast<std::int16_t>(to), from.rank,
                       static_cast<std::uint8_t>(direction), static_cast<std::uint8_t>(length), canStop});
            }
        }
    }

    bool dominates(const Claim& one, const Claim& other) const {
        return one.time <= other.time && one.energy >= other.energy && m_watch.allowsAsMuch(one.memory, other.memory);
    }

    bool isDominated(const Claim& claim, const std::vector<Claim>& claims) {
        m_patience.work -= sizeOf(claims);
        return std::any_of(claims.rbegin(), claims.rend(), [&](const Claim& other) { return dominates(other, claim); });
    }

    void offer(const Label& label) {
        m_patience.work -= Patience::perOffer;
        if (label.memory == Watch::seen) return;
        const Claim claim{label.time,
                          static_cast<int>(label.energy - m_from.energy - m_powers[label.rank] * label.time),
                          label.memory, sizeOf(m_labels)};
        int& place = m_claimsAt[label.cell * m_powers.size() + label.rank];
        if (place >= 0 && isDominated(claim, m_claims[place])) return;
        m_patience.work -= Patience::perCeiling;
        const std::int64_t ceiling =
            m_ceilings.of(label.cell, label.rank, label.energy, m_from.secondsLeft - label.time, m_leastFinalRank,
                          label.canStop && label.memory != Watch::seenIfItStops ? sizeOf(m_powers) - 1 : label.rank);
        if (ceiling <= m_best.solution.energy) return;
        if (place < 0) {
            place = sizeOf(m_claims);
            m_claims.emplace_back();
        }
        m_patience.work -= Patience::perLabel;
        std::erase_if(m_claims[place], [&](const Claim& other) {
            if (!dominates(claim, other)) return false;
            m_labels[other.label].isOutdone = true;
            return true;
        });
        m_claims[place].push_back(claim);
        // Among equal ceilings the latest label comes first, which follows one way to its end.
        m_queue.emplace(ceiling, claim.label);
        m_labels.push_back(label);
    }

    void finish(int id) {
        const std::int64_t left = m_from.secondsLeft - m_labels[id].time;
        const std::int64_t score = m_labels[id].energy + m_powers[m_labels[id].rank] * left;
        if (score <= m_best.solution.energy) return;
        m_best = {{score, {}}, 0};
        Route& route = m_best.solution.route;
        std::int64_t owed = left;
        if (m_labels[id].rank == 0) extend(route, {Action::Wait, std::exchange(owed, 0)});
        for (; m_labels[id].parent >= 0; id = m_labels[id].parent) {
            const Label& to = m_labels[id];
            const Label& from = m_labels[to.parent];
            owed += to.time - from.time - 1;
            if (const auto jump = jumpBetween(m_terrain.tiles().cellAt(from.cell), m_terrain.tiles().cellAt(to.cell)))
                route.push_back(*jump);
            else
                route.push_back({Action::Wait, 1 + std::exchange(owed, 0)});
        }
        std::ranges::reverse(route);
        m_best.addedSeconds = owed;
    }

    Watch& m_watch;
    const Ceilings& m_ceilings;
    const Terrain& m_terrain;
    const std::vector<int>& m_powers;
    Position m_from;
    int m_firstRank;
    int m_leastFinalRank;
    std::int64_t m_enough;
    Patience& m_patience;

    std::vector<Label> m_labels;
    /// By cell and rank, an index into `m_claims` or -1.
    std::vector<int> m_claimsAt;
    std::vector<std::vector<Claim>> m_claims;
    std::priority_queue<std::pair<std::int64_t, int>> m_queue;
    Continuation m_best;
};

} // namespace

Ceilings::Ceilings(const Terrain& terrain, int target, const Control& control)
    : m_terrain(terrain), m_target(target), m_outlook(terrain, target), m_jumpsToTarget(jumpDistances(terrain, target)),
      m_powers{0} {
    for (int cell = 0; cell < terrain.size(); ++cell)
        if (terrain.power(cell) > 0 && m_jumpsToTarget[cell] != unreachable) m_powers.push_back(terrain.power(cell));
    sortUnique(m_powers);
    // A search that is given the same control never asks for those that are left out.
    for (int rank = 0; rank < sizeOf(m_powers) && !control.shouldStop(); ++rank) {
        const Fares& direct = m_direct.emplace_back(terrain, m_powers[rank], target);
        m_byCharger.push_back(rank == 0 ? direct : Fares::byWayOfCharger(terrain, direct));
    }
}

std::int64_t Ceilings::of(int cell, int rank, std::int64_t energy, std::int64_t secondsLeft, int least,
                          int most) const {
    std::int64_t ceiling = -1;
    if (m_jumpsToTarget[cell] == unreachable || m_jumpsToTarget[cell] > secondsLeft) return ceiling;
    for (int last = most; last >= std::max(rank, least) && energy + m_powers[last] * secondsLeft > ceiling; --last) {
        const Fares& fares = last == rank ? m_direct[last] : m_byCharger[last];
        ceiling = std::max(ceiling, energy + m_powers[last] * secondsLeft - fares.cost(cell));
    }
    return ceiling;
}

Known<Continuation> bestUnseenBy(Watch& watch, const Ceilings& ceilings, const Position& from, int power,
                                 const Control& control, std::int64_t enough, Patience* patience) {
    Patience endless;
    return WatchedSearch(watch, ceilings, from, power, enough, patience ? *patience : endless).run(control);
}

} // namespace gridwright::jump
