#pragma once

#include "solver/jump/terrain.h"

#include <algorithm>

namespace gridwright::jump {

/// One way of arriving on a cell. Waiting is decided late: the label remembers the strongest charger stood on so
/// far, and seconds are added to the stay there only when a jump cannot otherwise be paid for.
struct Label {
    std::int64_t energy = 0;
    int time = 0;
    /// What `Guide::settle` returned for the label that this one jumped from.
    int parent = -1;
    std::int16_t cell = 0;
    std::int16_t charger = -1;
    std::uint8_t power = 0;
    /// The direction that it came from, unless it has gained a charger by coming. Whatever lies that way was nearer
    /// before the jump.
    std::int8_t wayBack = -1;

    /// The energy on this cell at a later second, with the difference spent on the charger.
    std::int64_t energyAt(std::int64_t second) const { return energy + power * (second - time); }
    bool dominates(const Label& other) const {
        return power >= other.power && time <= other.time && energyAt(other.time) >= other.energy;
    }
};

struct FrontierLimits {
    std::int64_t seconds = std::numeric_limits<std::int64_t>::max();
    int longestJump = maxSide;
    /// Stronger chargers count as empty cells.
    int strongestCharger = maxPower;
    /// Whether to give up once a sweep of the same cells and seconds would have been about as quick. That is judged by
    /// counting work, not by the clock, so a level always gets the same route.
    bool yieldsToSweep = false;
    /// The work that it may do before that all the same, so long as labels do not pile up on the cells.
    std::size_t grace = 0;
};

/// Visits the undominated labels in order of time. Their number does not depend on the level's duration.
///
/// A Guide has `bool admits(const Label&)`, which prunes, and `int settle(const Label&)`, which sees each label once
/// and returns the `parent` for its successors, or -1 if it needs none.
template <class Guide>
class Frontier {
public:
    Frontier(const Terrain& terrain, const FrontierLimits& limits, Guide& guide)
        : m_terrain(terrain), m_limits(limits), m_guide(guide), m_heads(terrain.size(), -1),
          m_headStart(2000 + terrain.size() * std::min<std::int64_t>(limits.seconds, 64) / 2) {
        for (int power = 0; power <= maxPower; ++power)
            m_longestOnCredit[power] = power == 0 ? 0 : longestUsefulJump(power);
    }

    /// Returns false if it was stopped, or has yielded.
    bool run(int cell, std::int64_t energy, const Control& control) {
        Label first{energy};
        m_now = -1;
        offer(first, cell);
        std::vector<int> cells;
        for (m_now = 0; m_queued > 0; ++m_now) {
            cells.clear();
            cells.swap(m_due[m_now % ringSize]);
            m_queued -= cells.size();
            m_sweepWork += m_cellsReached;
            for (const int due : cells) {
                if (isOutrun() || (++m_visits % 256 == 0 && control.shouldStop())) return false;
                while (const auto label = takeDue(due))
                    expand(*label);
            }
        }
        return true;
    }

private:
    /// A useful jump never needs more than a few seconds of charging.
    static constexpr int ringSize = 8;

    struct Node {
        Label label;
        int next = -1;
        bool settled = false;
    };

    /// A sweep takes work to set up, and runs on for longer, which tells most in a search that is short anyway.
    bool isOutrun() const {
        constexpr std::size_t shortSearch = 200'000;
        return m_limits.yieldsToSweep &&
               m_work > m_headStart + m_sweepWork / 3 + std::min(2 * m_sweepWork, shortSearch) &&
               (m_work > m_limits.grace || m_nodes.size() > 3 * m_cellsReached);
    }

    std::optional<Label> takeDue(int cell) {
        for (int at = m_heads[cell]; at >= 0; at = m_nodes[at].next) {
            Node& node = m_nodes[at];
            if (node.settled || node.label.time != m_now) continue;
            node.settled = true;
            return node.label;
        }
        return std::nullopt;
    }

    void expand(const Label& from) {
        if (!m_guide.admits(from)) return;
        const int id = m_guide.settle(from);
        if (id < 0) return;
        int longest = m_longestOnCredit[from.power];
        while (longest < m_limits.longestJump && std::int64_t{longest + 1} * (longest + 1) <= from.energy)
            ++longest;
        for (int direction = 0; direction < 4; ++direction) {
            if (direction == from.wayBack) continue;
            const auto wayBack = static_cast<std::int8_t>(Terrain::opposite(direction));
            const int room = std::min(longest, m_terrain.room(from.cell, direction));
            for (int length = 1; length <= room; ++length) {
                Label next{from.energy - std::int64_t{length} * length,
                           from.time + 1,
                           id,
                           0,
                           from.charger,
                           from.power,
                           wayBack};
                for (; next.energy < 0; next.energy += from.power)
                    ++next.time;
                if (next.time > m_limits.seconds) break;
                offer(next, from.cell + length * m_terrain.stride(direction));
            }
        }
    }

    /// Most labels are cut at once, and a call would cost as much as that does.
    [[gnu::always_inline]] void offer(Label& label, int cell) {
        label.cell = static_cast<std::int16_t>(cell);
        if (const int power = m_terrain.power(cell); power > label.power && power <= m_limits.strongestCharger) {
            label.power = static_cast<std::uint8_t>(power);
            label.charger = label.cell;
            label.wayBack = -1;
        }
        ++m_work;
        if (!m_guide.admits(label)) return;
        for (int at = m_heads[cell]; at >= 0; at = m_nodes[at].next, ++m_work)
            if (m_nodes[at].label.dominates(label)) return;
        keep(label);
    }

    [[gnu::noinline]] void keep(const Label& label) {
        const int cell = label.cell;
        m_cellsReached += m_heads[cell] < 0 ? 1 : 0;
        const bool alreadyDue = dropOutdone(label);
        if (m_free < 0) {
            m_free = static_cast<int>(m_nodes.size());
            m_nodes.emplace_back();
        }
        const int at = std::exchange(m_free, m_nodes[m_free].next);
        m_nodes[at] = {label, std::exchange(m_heads[cell], at), false};
        if (alreadyDue) return;
        m_due[label.time % ringSize].push_back(cell);
        ++m_queued;
    }

    /// Drops the labels that can prune nothing which `label` would not. Returns whether one was due at its time.
    bool dropOutdone(const Label& label) {
        bool alreadyDue = false;
        for (int* link = &m_heads[label.cell]; *link >= 0; ++m_work) {
            Node& node = m_nodes[*link];
            alreadyDue |= node.label.time == label.time;
            const bool overtaken = node.settled && label.time == m_now + 1 && label.power >= node.label.power &&
                                   label.energy >= node.label.energyAt(label.time);
            if (overtaken || label.dominates(node.label)) {
                const int at = std::exchange(*link, node.next);
                node.next = std::exchange(m_free, at);
            } else {
                link = &node.next;
            }
        }
        return alreadyDue;
    }

    const Terrain& m_terrain;
    FrontierLimits m_limits;
    Guide& m_guide;
    /// By power, the longest jump worth charging for: beyond it, two shorter jumps arrive as soon and with more.
    std::array<int, maxPower + 1> m_longestOnCredit{};
    std::vector<int> m_heads;
    std::size_t m_headStart;
    std::vector<Node> m_nodes;
    int m_free = -1;
    std::array<std::vector<int>, ringSize> m_due;
    std::size_t m_queued = 0;
    int m_now = 0;
    unsigned m_visits = 0;
    /// Labels offered, and held against one another.
    std::size_t m_work = 0;
    std::size_t m_cellsReached = 0;
    std::size_t m_sweepWork = 0;
};

} // namespace gridwright::jump
