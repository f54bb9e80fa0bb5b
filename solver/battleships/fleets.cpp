#include "solver/battleships/fleets.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"

#include <algorithm>
#include <set>

namespace gridwright::battleships {
namespace {

/// Publishers' fleets have no gap in their lengths, and seldom more ships of one length than of the next shorter.
int oddnessOf(const Fleet& fleet) {
    int oddness = 0;
    for (int length = 1; length < longestIn(fleet); ++length)
        oddness += (fleet[length] == 0 ? 2 : 0) + std::max(0, fleet[length + 1] - fleet[length]);
    return oddness;
}

} // namespace

int shownSumOf(const std::vector<int>& counts) {
    int sum = 0;
    for (const int count : counts)
        sum += std::max(0, count);
    return sum;
}

Fleet fleetUpTo(int longest) {
    Fleet fleet{};
    for (int length = 1; length <= longest; ++length)
        fleet[length] = longest + 1 - length;
    return fleet;
}

Fleet usualFleet(int width, int height) {
    Fleet fleet{0, 1};
    for (int longest = 2; longest <= std::min({maxShipLength, width, height}); ++longest) {
        const Fleet larger = fleetUpTo(longest);
        if (100 * cellsIn(larger) <= 29 * width * height &&
            (longest < 5 || 100 * cellsIn(larger) <= 25 * width * height))
            fleet = larger;
    }
    return fleet;
}

std::vector<Fleet> usualFleets() {
    std::vector<Fleet> fleets{{0, 3, 2, 1, 1}, {0, 3, 2, 2, 1}, {0, 4, 4, 3, 2, 1}, {0, 6, 5, 4, 3, 2}};
    for (int longest = 2; longest <= maxShipLength; ++longest)
        fleets.push_back(fleetUpTo(longest));
    std::ranges::sort(fleets, {}, cellsIn);
    return fleets;
}

std::vector<FleetGuess> fleetsOfCells(int cells, int longest) {
    constexpr int mostChanges = 2;
    std::vector<FleetGuess> reached;
    std::set<Fleet> seen;
    const auto reach = [&](const Fleet& fleet, int changes) {
        if (seen.insert(fleet).second) reached.push_back({fleet, changes});
    };
    for (const Fleet& fleet : usualFleets())
        if (std::abs(cellsIn(fleet) - cells) <= mostChanges * maxShipLength) reach(fleet, 0);
    for (std::size_t next = 0; next < reached.size() && reached[next].changes < mostChanges; ++next) {
        const FleetGuess from = reached[next];
        for (int length = 1; length <= std::min(longestIn(from.fleet) + 1, maxShipLength); ++length)
            for (const int change : {1, -1}) {
                Fleet fleet = from.fleet;
                fleet[length] += change;
                if (fleet[length] >= 0) reach(fleet, from.changes + 1);
            }
    }
    std::erase_if(reached, [&](const FleetGuess& guess) {
        return cells == 0 || cellsIn(guess.fleet) != cells || longestIn(guess.fleet) > longest;
    });
    std::ranges::stable_sort(reached, {},
                             [](const FleetGuess& guess) { return guess.changes + oddnessOf(guess.fleet); });
    return reached;
}

} // namespace gridwright::battleships
