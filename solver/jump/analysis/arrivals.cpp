#include "gridwright/unstable/jump_teaching.h"
#include "solver/core/cells.h"
#include "solver/jump/frontier.h"
#include "solver/jump/path.h"

namespace gridwright::jump {
namespace {

/// A guide that prunes nothing, and notes what is offered to one cell.
class Onlooker {
public:
    Onlooker(int cell, int most) : m_cell(cell), m_most(most) {}

    bool admits(const Label& label) {
        // The frontier has no useful worst case, and a cell that no route reaches would have all of it run.
        constexpr std::size_t mostLabels = 2'000'000;
        if (sizeOf(m_offers) == m_most || m_trail.size() == mostLabels) return false;
        const auto isSame = [&](const Label& seen) { return seen.dominates(label) && label.dominates(seen); };
        if (label.cell == m_cell && std::ranges::none_of(m_offers, isSame)) m_offers.push_back(label);
        return true;
    }

    int settle(const Label& label) {
        m_trail.emplace_back(label.parent, label.cell);
        return sizeOf(m_trail) - 1;
    }

    const std::vector<Label>& offers() const { return m_offers; }

    std::vector<int> pathOf(const Label& label) const {
        std::vector<int> path{label.cell};
        for (int landing = label.parent; landing >= 0; landing = m_trail[landing].first)
            path.push_back(m_trail[landing].second);
        std::ranges::reverse(path);
        return path;
    }

private:
    int m_cell;
    int m_most;
    std::vector<Label> m_offers;
    /// Each settled label's parent and cell.
    std::vector<std::pair<int, int>> m_trail;
};

} // namespace

Known<std::vector<Arrival>> arrivalsAt(const Level& level, Cell cell, int most, const Control& control) {
    const Terrain terrain(level.tiles);
    Onlooker onlooker(level.tiles.indexOf(cell), most);
    if (!Frontier(terrain, {level.seconds}, onlooker).run(level.tiles.indexOf(*level.start), level.energy, control))
        return notKnown;
    const std::vector<Label>& offers = onlooker.offers();
    std::vector<Arrival> arrivals;
    for (const Label& label : offers) {
        Arrival arrival{label.time, label.energy, label.power};
        arrival.route = bestRouteAlong(terrain, onlooker.pathOf(label), {*level.start, level.energy, label.time}).route;
        for (int index = 0; index < sizeOf(offers); ++index) {
            // Of those that came before it, one that is itself dominated would be no longer on show.
            const bool isOpen =
                !arrival.beatenBy || (index < sizeOf(arrivals) && offers[index].dominates(offers[*arrival.beatenBy]));
            if (isOpen && &offers[index] != &label && offers[index].dominates(label)) arrival.beatenBy = index;
        }
        arrivals.push_back(std::move(arrival));
    }
    return arrivals;
}

} // namespace gridwright::jump
