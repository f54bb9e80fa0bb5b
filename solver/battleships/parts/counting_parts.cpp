// The parts of the steps that reason from how little room the counts leave.

#include "solver/battleships/parts/unfolding.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

bool areDiagonal(Cell one, Cell other) {
    return std::abs(one.row - other.row) == 1 && std::abs(one.column - other.column) == 1;
}

/// The ship cells that a subset of a block stands for, if it suits the marks and none of them touch at a corner.
std::optional<std::vector<Cell>> fillingOf(const Position& position, const std::vector<Cell>& block, Bits subset) {
    std::vector<Cell> filling;
    for (int i = 0; i < sizeOf(block); ++i) {
        if (position.at(block[i]) == (has(subset, i) ? Mark::Water : Mark::Ship)) return std::nullopt;
        if (!has(subset, i)) continue;
        if (std::ranges::any_of(filling, [&](Cell other) { return areDiagonal(block[i], other); })) return std::nullopt;
        filling.push_back(block[i]);
    }
    return filling;
}

} // namespace

void unfold(Unfolding& out, const Step& step, const reasons::OneToSpare& reason) {
    const claims::LineNeeds needs = needsOf(out.survey(), step.because.lines.at(0));
    out.add(needs);
    Part each;
    for (const Berth& cell : singly(step.water)) {
        std::vector<Cell> left = needs.open;
        std::erase_if(left, [&](Cell open) { return areDiagonal(open, cell.first); });
        each.emplace_back(claims::Starves{cell, false, needs.line, reason.needed, std::move(left)});
    }
    out.addAlike(std::move(each));
}

Part fillingsOf(const Survey& survey, const std::vector<Cell>& block, int capacity, bool mustBeFull) {
    std::vector<std::vector<Cell>> ways;
    for (Bits subset = 0; subset < bit(sizeOf(block)); ++subset)
        if (auto filling = fillingOf(survey.position(), block, subset); filling && sizeOf(*filling) == capacity)
            ways.push_back(std::move(*filling));
    claims::BlockFilling claim{block, capacity, {}, 0, sizeOf(ways), {}, {}};
    for (const Cell cell : block) {
        const auto uses = std::ranges::count_if(ways, [&](const auto& way) { return contains(way, cell); });
        if (mustBeFull && survey.position().at(cell) == Mark::Open && (uses == 0 || uses == claim.ways))
            (uses == 0 ? claim.water : claim.ship).push_back(cell);
    }
    Part part;
    for (; claim.way < claim.ways; ++claim.way) {
        claim.filling = ways[claim.way];
        part.emplace_back(claim);
    }
    return part;
}

void unfold(Unfolding& out, const Step& step, const reasons::Blocks& reason) {
    out.add(claims::BlockRoom{});
    for (int i = 0; i < sizeOf(reason.blocks); ++i)
        if (std::ranges::any_of(reason.blocks[i],
                                [&](Cell cell) { return contains(step.ship, cell) || contains(step.water, cell); }))
            out.addAlike(fillingsOf(out.survey(), reason.blocks[i], reason.capacities[i], true));
}

void unfold(Unfolding& out, const Step& step, const reasons::SubmarineTally& reason) {
    const Survey& survey = out.survey();
    const CellSet longer = survey.berths().cover(2);
    std::vector<claims::NeedsSubmarines> lines;
    std::vector<Cell> places;
    for (const auto& [line, submarines] : reason.shares) {
        const Bits tight = survey.afloat(line) & ~survey.finished(line) & ~longer[line];
        const Bits marked = tight & survey.ship(line);
        if (bitCount(marked) == submarines)
            lines.push_back({line, submarines, 0, cellsIn(line, marked), {}});
        else
            lines.push_back({line, submarines, survey.need(line), cellsIn(line, tight),
                             cellsIn(line, survey.open(line) & longer[line])});
        append(places, lines.back().places);
    }
    addFound(out, 1, 1);
    out.add(claims::NothingLonger{places, {}});
    for (const claims::NeedsSubmarines& line : lines)
        out.add(line);
    if (step.breach != Breach::None) return;
    out.add(claims::SubmarinesSpent{});
    out.add(claims::NothingLonger{step.water, {}});
}

} // namespace gridwright::battleships
