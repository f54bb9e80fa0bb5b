#include "solver/battleships/proof/trim.h"

#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <memory>

namespace gridwright::battleships {
namespace {

void addTo(CellSet& set, const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        set.add({Axis::Across, cell.row}, bit(cell.column));
}

} // namespace

std::vector<Cell> cellsBehind(const Step& step) {
    std::vector<Cell> cells = step.because.ship;
    append(cells, step.because.water);
    for (const Case& branch : step.cases)
        for (const Step& inner : branch.steps)
            append(cells, cellsBehind(inner));
    sortUnique(cells);
    return cells;
}

void trim(Case& branch, const Position& start, const std::vector<Cell>& wanted) {
    std::vector<Step>& steps = branch.steps;
    std::vector<std::vector<Cell>> decided;
    Position position = start;
    for (const Step& step : steps) {
        Case marks{step.ship, step.water, {}, {}, false};
        take(marks, position);
        append(marks.ship, marks.water);
        decided.push_back(std::move(marks.ship));
    }
    CellSet needed;
    addTo(needed, wanted);
    std::vector<Step> kept;
    for (int i = sizeOf(steps) - 1; i >= 0; --i) {
        if (steps[i].breach == Breach::None &&
            std::ranges::none_of(decided[i], [&](Cell cell) { return needed.contains(cell); }))
            continue;
        // A cell that was still open here is decided inside the step's own cases, so no earlier step answers for it.
        addTo(needed, cellsBehind(steps[i]));
        kept.push_back(std::move(steps[i]));
    }
    steps.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

void settle(Step& step, Position& position) {
    for (Case& branch : step.cases) {
        const auto inside = std::make_unique<Position>(position);
        take(branch, *inside);
        for (Step& inner : branch.steps)
            settle(inner, *inside);
    }
    take(step, position);
}

int effortOf(std::span<const Step> steps) {
    int effort = 0;
    for (const Step& step : steps) {
        effort += effortOf(rankOf(step.technique));
        for (const Case& branch : step.cases)
            effort += effortOf(branch.steps);
    }
    return effort;
}

int leafCases(const std::vector<Step>& steps) {
    int leaves = 0;
    for (const Step& step : steps)
        for (const Case& branch : step.cases)
            leaves += std::max(1, leafCases(branch.steps));
    return leaves;
}

std::map<Technique, int> techniquesUsed(const std::vector<Step>& steps) {
    std::map<Technique, int> tally;
    for (const Step& step : steps) {
        if (step.breach == Breach::None) ++tally[step.technique];
        for (const Case& branch : step.cases)
            for (const auto& [technique, uses] : techniquesUsed(branch.steps))
                tally[technique] += uses;
    }
    return tally;
}

} // namespace gridwright::battleships
