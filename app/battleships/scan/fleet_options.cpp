#include "app/battleships/scan/fleet_options.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::battleships {
namespace {

/// As if each hidden count were like the shown ones; with none shown, a fifth of the board is ship.
double likelyTotalOf(const Puzzle& puzzle) {
    const auto hidden =
        std::ranges::count(puzzle.rowCounts, hiddenCount) + std::ranges::count(puzzle.columnCounts, hiddenCount);
    const double lines = puzzle.width() + puzzle.height();
    const int sum = shownSumOf(puzzle.rowCounts) + shownSumOf(puzzle.columnCounts);
    return sum == 0 ? puzzle.givens.size() / 5.0 : sum / 2.0 * lines / (lines - static_cast<double>(hidden));
}

double oddnessOfSize(const Fleet& fleet, double likelyTotal) {
    return 5 * std::abs(std::log(cellsIn(fleet) / likelyTotal));
}

} // namespace

std::optional<int> totalOf(const std::vector<int>& counts) {
    if (contains(counts, hiddenCount)) return std::nullopt;
    return shownSumOf(counts);
}

vision::Options<Fleet> fleetOptionsFor(const Puzzle& puzzle, const std::vector<Fleet>& drawn) {
    constexpr double undrawn = 1;
    // More than a second solution costs, so that an odd fleet is never chosen just to make a board unique.
    constexpr double unusual = 4.5;
    constexpr int mostGuesses = 24;
    const std::optional<int> rows = totalOf(puzzle.rowCounts);
    const std::optional<int> total = rows ? rows : totalOf(puzzle.columnCounts);
    const int least = std::max(shownSumOf(puzzle.rowCounts), shownSumOf(puzzle.columnCounts));
    if (total && (least > *total || totalOf(puzzle.columnCounts).value_or(*total) != *total)) return {};

    const int longest = std::max(puzzle.width(), puzzle.height());
    vision::Options<Fleet> options;
    const auto offer = [&](const Fleet& fleet, double cost) {
        if (cellsIn(fleet) < least || cellsIn(fleet) != total.value_or(cellsIn(fleet))) return;
        if (longestIn(fleet) > longest || 2 * cellsIn(fleet) > puzzle.givens.size() + longest) return;
        if (std::ranges::count(options, fleet, &vision::Option<Fleet>::value) > 0) return;
        options.push_back({fleet, cost + (total ? 0 : oddnessOfSize(fleet, likelyTotalOf(puzzle)))});
    };
    const std::vector<Fleet> usual = usualFleets();
    for (const Fleet& fleet : drawn)
        offer(fleet, 0.1 * sizeOf(options) + (contains(usual, fleet) ? 0 : total ? 0.5 : 1.2));
    for (const Fleet& fleet : usual)
        offer(fleet, total ? undrawn : 2 * undrawn);
    if (total)
        for (const FleetGuess& guess : fleetsOfCells(*total, longest))
            if (sizeOf(options) < mostGuesses) offer(guess.fleet, unusual + guess.changes + 0.05 * sizeOf(options));
    std::ranges::stable_sort(options, {}, &vision::Option<Fleet>::cost);
    return options;
}

Fleet nearestFleetFor(const Puzzle& puzzle, const std::vector<Fleet>& drawn) {
    std::vector<Fleet> fleets = drawn;
    append(fleets, usualFleets());
    return std::ranges::min(fleets, {}, [&](const Fleet& fleet) {
        const int cells = cellsIn(fleet);
        if (cells == totalOf(puzzle.rowCounts) || cells == totalOf(puzzle.columnCounts)) return 0.0;
        return oddnessOfSize(fleet, likelyTotalOf(puzzle));
    });
}

} // namespace gridwright::battleships
