#include "solver/battleships/proof/cheapest.h"

#include "solver/battleships/proof/plainest.h"
#include "solver/battleships/proof/planner.h"
#include "solver/core/cells.h"

#include <numeric>

namespace gridwright::battleships {

int costOf(const Step& step) { return effortOf({&step, 1}) + Planner::costOfACase * sizeOf(step.cases); }

std::optional<int> Cheapest::consider(std::optional<Step> step) {
    if (!step) return std::nullopt;
    const int price = costOf(*step) + lengthToRead(m_puzzle, m_position, *step);
    if (price < m_price) {
        m_step = std::move(step);
        m_price = price;
    }
    return price;
}

void Cheapest::race(int steps, int tries, const Maker& make) {
    struct Round {
        int tries;
        int mostKept;
        /// The highest price that is kept, as a share of the best.
        int mostPercent;
    };
    std::vector<int> running(steps);
    std::iota(running.begin(), running.end(), 0);
    for (const Round round : {Round{3, 4, 150}, Round{12, 2, 120}}) {
        if (running.size() < 2) break;
        std::vector<std::pair<int, int>> priced;
        for (const int number : std::exchange(running, {}))
            if (const auto price = consider(make(number, round.tries))) priced.emplace_back(*price, number);
        std::ranges::sort(priced);
        for (const auto& [price, number] : priced)
            if (sizeOf(running) < round.mostKept && 100 * price <= round.mostPercent * priced[0].first)
                running.push_back(number);
    }
    for (const int number : running)
        consider(make(number, tries));
}

} // namespace gridwright::battleships
