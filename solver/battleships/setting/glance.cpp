#include "gridwright/unstable/battleships_glance.h"

#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::battleships {
namespace {

/// A rule as it holds on average: its unknowns, each taken some number of times, add up to `total`.
struct MeanRule {
    std::vector<std::pair<int, int>> terms;
    double total = 0;

    /// One step of iterative scaling, which leads to the most even chances that obey all the rules.
    void enforce(std::vector<double>& chances) const {
        double sum = 0;
        double slope = 0;
        for (const auto& [unknown, times] : terms) {
            sum += times * chances[unknown];
            slope += times * times * chances[unknown];
        }
        constexpr double tiny = 1e-12;
        if (sum < tiny) return;
        // A long ship takes the factor to a high power, so a step up is kept short.
        const double factor = std::min(1.5, std::pow(total / sum, sum / slope));
        std::array<double, maxShipLength + 1> powers{1};
        for (int times = 1; times <= maxShipLength; ++times)
            powers[times] = powers[times - 1] * factor;
        for (const auto& [unknown, times] : terms)
            chances[unknown] *= powers[times];
    }
};

/// The unknowns are the chances of the berths, and after them those that each corner of a cell is left free.
std::vector<MeanRule> meanRulesOf(const Puzzle& puzzle, const Survey& survey, const std::vector<Berth>& berths) {
    // Two ships touch just if they share a corner.
    Grid<MeanRule> corners(puzzle.width() + 1, puzzle.height() + 1);
    Grid<MeanRule> covers(puzzle.width(), puzzle.height());
    PerLine<MeanRule> lines;
    std::vector<MeanRule> lengths(maxShipLength + 1);
    for (int index = 0; index < sizeOf(berths); ++index) {
        const Berth& berth = berths[index];
        lengths[berth.length].terms.emplace_back(index, 1);
        const Cell last = lastCellOf(berth);
        for (int row = berth.first.row; row <= last.row + 1; ++row)
            for (int column = berth.first.column; column <= last.column + 1; ++column)
                corners[Cell{row, column}].terms.emplace_back(index, 1);
        int open = 0;
        for (const Cell cell : bodyOf(berth)) {
            const bool isOpen = survey.position().at(cell) == Mark::Open;
            (isOpen ? lines[lineThrough(cell, crossing(berth.axis))] : covers[cell]).terms.emplace_back(index, 1);
            open += isOpen ? 1 : 0;
        }
        if (open > 0) lines[lineOf(berth)].terms.emplace_back(index, open);
    }
    std::vector<MeanRule> rules;
    const auto add = [&](MeanRule& rule, int total) {
        if (!rule.terms.empty()) rules.push_back({std::move(rule.terms), static_cast<double>(total)});
    };
    for (int length = 1; length <= longestIn(puzzle.fleet); ++length)
        add(lengths[length], survey.missing(length));
    for (int corner = 0; corner < corners.size(); ++corner) {
        corners[corner].terms.emplace_back(sizeOf(berths) + corner, 1);
        add(corners[corner], 1);
    }
    for (int cell = 0; cell < covers.size(); ++cell)
        add(covers[cell], 1);
    for (const Line line : survey.lines())
        if (survey.hasCount(line)) add(lines[line], survey.need(line));
    return rules;
}

} // namespace

Grid<float> roughShares(const Puzzle& puzzle, const Control& control) {
    requireWellFormed(puzzle);
    const Clues clues(puzzle);
    Position position(givenMarks(puzzle));
    if (!deduce(clues, position, Rank::Ensign, control)) return {};
    Survey survey(clues, position);
    survey.refresh();
    std::vector<Berth> berths;
    for (int length = 1; length <= longestIn(puzzle.fleet); ++length)
        if (survey.missing(length) > 0)
            survey.berths().forEach(length, [&](const Berth& berth) { berths.push_back(berth); });
    const std::vector<MeanRule> rules = meanRulesOf(puzzle, survey, berths);
    std::vector<double> chances(sizeOf(berths) + (puzzle.width() + 1) * (puzzle.height() + 1), 1);
    constexpr int rounds = 60;
    for (int round = 0; round < rounds && !control.shouldStop(); ++round)
        for (const MeanRule& rule : rules)
            rule.enforce(chances);
    if (control.shouldStop()) return {};

    Grid<float> shares(puzzle.width(), puzzle.height());
    for (int index = 0; index < sizeOf(berths); ++index)
        for (const Cell cell : bodyOf(berths[index]))
            shares[cell] += static_cast<float>(chances[index]);
    constexpr float doubt = 0.001F;
    for (const Cell cell : cellsOf(shares))
        shares[cell] = position.at(cell) == Mark::Open   ? std::clamp(shares[cell], doubt, 1 - doubt)
                       : position.at(cell) == Mark::Ship ? 1.0F
                                                         : 0.0F;
    return shares;
}

std::optional<Marks> solutionBySwap(const Puzzle& puzzle, std::vector<Berth> ships) {
    const Marks first = marksOf(puzzle, ships);
    for (auto one = ships.begin(); one != ships.end(); ++one)
        for (auto other = ships.begin(); other != one; ++other) {
            if (one->length != other->length || one->axis != other->axis) continue;
            std::swap(one->first.row, other->first.row);
            if (Marks second = marksOf(puzzle, ships); second != first && isSolution(puzzle, second)) return second;
            std::swap(one->first.row, other->first.row);
        }
    return std::nullopt;
}

} // namespace gridwright::battleships
