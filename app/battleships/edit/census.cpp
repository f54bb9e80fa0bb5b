#include "app/battleships/edit/census.h"

namespace gridwright::battleships {

Grid<float> Census::shares() const {
    // The first solutions that a search meets are all alike, so a count that is not complete would mislead.
    if (!count.complete || count.solutions == 0) return estimate ? estimate->shares : Grid<float>();
    Grid<float> exact(count.shipCells.width(), count.shipCells.height());
    for (int cell = 0; cell < exact.size(); ++cell)
        exact[cell] =
            static_cast<float>(static_cast<double>(count.shipCells[cell]) / static_cast<double>(count.solutions));
    return exact;
}

Census takeCensus(const Puzzle& puzzle, const Control& control, const std::function<void(const Census&)>& onNews,
                  const std::vector<CensusRound>& rounds) {
    Census census;
    for (const CensusRound& round : rounds) {
        census.count = count(puzzle, {.tallyCells = true}, control.quiet().within(round.counting));
        if (census.count.complete || control.shouldStop()) break;
        onNews(census);
        control.report(round.counting / rounds.back().counting);
        const double samples = census.estimate ? census.estimate->samples : 0;
        if (round.estimating == 0 || samples >= EstimateOptions().samples) continue;
        auto estimate = estimateSolutions(puzzle, {}, control.quiet().within(round.estimating));
        if (!estimate || estimate->samples <= samples) continue;
        census.estimate = std::move(estimate);
        onNews(census);
    }
    return census;
}

} // namespace gridwright::battleships
