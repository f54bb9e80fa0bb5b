#include "solver/jump/frontier.h"
#include "solver/jump/methods.h"

#include <deque>

namespace gridwright::jump {
namespace {

class LabelSearch {
public:
    LabelSearch(Bounds& bounds, const Control& control)
        : m_bounds(bounds), m_seconds(bounds.from().secondsLeft), m_control(control) {}

    Effort run(bool yieldsToSweep) {
        // A route with a second to spare never jumps further than the strongest charger makes worthwhile.
        const int longest = m_seconds < m_bounds.walk() ? maxSide : longestUsefulJump(m_bounds.strongest());
        const bool isComplete =
            Frontier(m_bounds.terrain(), {m_seconds, longest, m_bounds.strongest(), yieldsToSweep, grace()}, *this)
                .run(m_bounds.start(), m_bounds.from().energy, m_control);
        if (m_bestEnd >= 0) m_bounds.tryPath(pathThrough(m_bestEnd));
        return {isComplete, m_trail.size()};
    }

    bool admits(const Label& label) const { return m_bounds.admits(label.cell, label.energy, label.time, label.power); }

    int settle(const Label& label) {
        const int id = static_cast<int>(m_trail.size());
        m_trail.push_back({label.parent, label.cell});
        const Fares& direct = m_bounds.direct();
        if (label.cell == m_bounds.goal()) finish(id, label.energyAt(m_seconds));
        if (label.power != m_bounds.strongest() || direct.jumps(label.cell) > m_seconds - label.time) return id;
        finish(id, label.energyAt(m_seconds) - direct.cost(label.cell));
        return -1;
    }

private:
    struct Landing {
        int parent;
        int cell;
    };

    /// A starting energy that does not last to the furthest charger makes a burst of labels, some E cells long and E
    /// seconds wide, which then dies out. That is often less than a sweep of the whole floor.
    std::size_t grace() const {
        const std::int64_t energy = m_bounds.from().energy;
        const std::int64_t furthest = m_bounds.furthestWalk();
        if (energy >= furthest) return 0;
        constexpr int offersOfALabel = 8;
        return std::min(offersOfALabel * energy * energy, m_bounds.openCells() * std::min(m_seconds, 2 * furthest));
    }

    void finish(int landing, std::int64_t score) {
        if (score <= m_bounds.score()) return;
        m_bounds.raiseScore(score);
        m_bestEnd = landing;
    }

    std::vector<int> pathThrough(int landing) const {
        std::vector<int> path;
        for (; landing >= 0; landing = m_trail[landing].parent)
            path.push_back(m_trail[landing].cell);
        std::ranges::reverse(path);
        m_bounds.direct().extendToGoal(path);
        return path;
    }

    Bounds& m_bounds;
    std::int64_t m_seconds;
    const Control& m_control;
    int m_bestEnd = -1;
    std::deque<Landing> m_trail;
};

} // namespace

Effort searchLabels(Bounds& bounds, bool yieldsToSweep, const Control& control) {
    return LabelSearch(bounds, control).run(yieldsToSweep);
}

} // namespace gridwright::jump
