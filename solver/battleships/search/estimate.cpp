#include "gridwright/unstable/battleships_estimate.h"

#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"

namespace gridwright::battleships {
namespace {

/// The solutions of a large board are past the range of a double.
using Weight = long double;

/// Lays the fleet at random, one ship after another, and weighs the solution that comes of it by the inverse of its
/// chance. The mean weight is then the number of solutions, however the berths are chosen; choosing them well only
/// makes the weights more alike.
class FleetSampler {
public:
    FleetSampler(const Clues& clues, std::uint64_t seed) : m_clues(clues), m_random(seed) {}

    /// Takes `position` to a solution, or returns 0.
    Weight complete(Position& position) {
        Weight weight = 1;
        Survey survey(m_clues, position);
        while (position.openCells() > 0) {
            survey.refresh();
            const int holding = listCases(survey);
            if (m_berths.empty()) return 0;
            const double point = static_cast<double>(m_random.next() >> 11) * 0x1p-53 * m_chancesUpTo.back();
            const auto chosen = std::lower_bound(m_chancesUpTo.begin(), m_chancesUpTo.end() - 1, point);
            const double chance = *chosen - (chosen == m_chancesUpTo.begin() ? 0 : chosen[-1]);
            weight *= m_chancesUpTo.back() / chance / holding;
            position.moor(m_berths[chosen - m_chancesUpTo.begin()]);
            if (!deduce(m_clues, position, Rank::Ensign)) return 0;
        }
        return weight;
    }

private:
    /// Lists berths of which every solution has the number returned.
    int listCases(const Survey& survey) {
        m_berths.clear();
        m_chancesUpTo.clear();
        measureDemand(survey);
        const auto add = [&](const Berth& berth) {
            m_berths.push_back(berth);
            m_chancesUpTo.push_back((m_chancesUpTo.empty() ? 0 : m_chancesUpTo.back()) + oddsOf(berth, survey));
        };
        if (!survey.unfinishedRuns().empty()) {
            survey.berths().forEachCovering(survey.unfinishedRuns()[0].first, add);
            return 1;
        }
        survey.berths().forEach(survey.longestMissing(), add);
        return survey.missing(survey.longestMissing());
    }

    void measureDemand(const Survey& survey) {
        const Position& position = survey.position();
        // The lines of an axis whose counts are hidden are taken as one.
        std::array<int, 2> hiddenNeed;
        hiddenNeed.fill(cellsIn(m_clues.puzzle.fleet));
        std::array<int, 2> hiddenOpen{};
        int missing = hiddenNeed[0];
        for (const Line line : survey.lines()) {
            const int a = static_cast<int>(line.axis);
            hiddenNeed[a] -= survey.hasCount(line) ? m_clues.counts[line] : position.shipCount(line);
            if (!survey.hasCount(line)) hiddenOpen[a] += position.openCount(line);
            if (line.axis == Axis::Across) missing -= position.shipCount(line);
        }
        const auto density = [](int need, int open) { return 1.0 * std::max(1, need) / std::max(1, open); };
        for (const Line line : survey.lines()) {
            const int a = static_cast<int>(line.axis);
            m_demand[line] = (survey.hasCount(line) ? density(survey.need(line), position.openCount(line))
                                                    : density(hiddenNeed[a], hiddenOpen[a])) /
                             density(missing, position.openCells());
        }
    }

    double oddsOf(const Berth& berth, const Survey& survey) const {
        const Line own = lineOf(berth);
        double odds = 1.0 * survey.missing(berth.length) / survey.berths().count(berth.length);
        for (const int place : placesIn(bitsOf(berth) & survey.open(own)))
            odds *= m_demand[own] * m_demand[{crossing(own.axis), place}];
        return odds;
    }

    const Clues& m_clues;
    Random m_random;
    /// How much more of its open cells each line needs than the board as a whole does.
    PerLine<double> m_demand;
    std::vector<Berth> m_berths;
    std::vector<double> m_chancesUpTo;
};

} // namespace

std::optional<Estimate> estimateSolutions(const Puzzle& puzzle, const EstimateOptions& options,
                                          const Control& control) {
    requireWellFormed(puzzle);
    const Clues clues(puzzle);
    Position start(givenMarks(puzzle));
    if (!deduce(clues, start, Rank::Captain, control)) return std::nullopt;
    FleetSampler sampler(clues, options.seed);
    Grid<Weight> asShip(puzzle.width(), puzzle.height());
    Weight total = 0;
    Weight squares = 0;
    double samples = 0;
    int tries = 0;
    for (; tries < options.mostTries && samples < options.samples && !control.shouldStop(); ++tries) {
        Position position = start;
        const Weight weight = sampler.complete(position);
        if (weight == 0) continue;
        total += weight;
        squares += weight * weight;
        samples = static_cast<double>(total * total / squares);
        for (Line row{Axis::Across, 0}; row.index < puzzle.height(); ++row.index)
            for (const int column : placesIn(position.ship(row)))
                asShip[cellOn(row, column)] += weight;
    }
    if (samples < Estimate::fewestSamples) return std::nullopt;
    Estimate estimate{{puzzle.width(), puzzle.height()}, total / tries, samples};
    for (const Cell cell : cellsOf(asShip)) {
        constexpr float doubt = 0.001F;
        const auto share = static_cast<float>(asShip[cell] / total);
        estimate.shares[cell] = start.at(cell) == Mark::Open ? std::clamp(share, doubt, 1 - doubt) : share;
    }
    return estimate;
}

} // namespace gridwright::battleships
