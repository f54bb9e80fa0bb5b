// The parts of the steps that reason from where the missing ships could lie.

#include "solver/battleships/parts/unfolding.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// One part for each line that some of the berths starve.
void addStarved(Unfolding& out, const Step& step, const std::vector<Berth>& berths) {
    if (step.technique != Technique::StarvedLine) return;
    const Survey& survey = out.survey();
    std::map<Line, Part> parts;
    for (const Berth& berth : berths) {
        const auto line = survey.lineStarvedBy(berth);
        if (!line) continue;
        const std::vector<Cell> ring = ringOf(survey.puzzle(), berth);
        std::vector<Cell> left = cellsIn(*line, survey.open(*line));
        std::erase_if(left, [&](Cell cell) { return contains(ring, cell); });
        parts[*line].emplace_back(claims::Starves{berth, true, *line, survey.need(*line), std::move(left)});
    }
    out.addEach(std::move(parts));
}

/// Shows the step's marks on each of the berths that agree on them.
void addAgreement(Unfolding& out, const Step& step, const std::vector<Berth>& berths) {
    if (sizeOf(berths) < 2 || !step.cases.empty()) return;
    Part each;
    for (const Berth& berth : berths)
        each.emplace_back(claims::Lies{berth, step.ship, step.water});
    out.addAlike(std::move(each));
}

claims::LineHolds holdingOf(const reasons::ShipBerths& ships, const reasons::LineShare& share) {
    claims::LineHolds holds{share.line, share.ships, false, {}};
    int sideBySide = 0;
    int nextFree = 0;
    for (const Berth& berth : ships.berths) {
        if (lineOf(berth) != share.line) continue;
        holds.berths.push_back(berth);
        if (const int first = placeOf(berth.first, berth.axis); first >= nextFree) {
            ++sideBySide;
            nextFree = first + berth.length + 1;
        }
    }
    holds.isByCount = share.ships < sideBySide;
    return holds;
}

void addCapacities(Unfolding& out, const Step& step, const reasons::ShipBerths& ships) {
    for (const reasons::LineShare& share : ships.capacities)
        if (const claims::LineHolds holds = holdingOf(ships, share); holds.ships < sizeOf(holds.berths)) out.add(holds);
    if (ships.pinned.empty()) return;
    out.add(claims::JustFit{});
    const Line line = lineOf(ships.pinned[0]);
    const int inLine = std::ranges::find(ships.capacities, line, &reasons::LineShare::line)->ships;
    if (inLine > 1) out.add(claims::Pinned{line, inLine, ships.shipsBefore, ships.pinned});
    addAgreement(out, step, ships.pinned);
}

} // namespace

void unfold(Unfolding& out, const Step& step, const reasons::ShipBerths& reason) {
    const std::vector<Berth> all = out.survey().berths().list(reason.length);
    if (all.empty()) return addWhyOnlyBerths(out, reason.length);
    addList(out, claims::BerthList{reason.length, reason.missing, all});
    addStarved(out, step, all);
    if (!reason.capacities.empty())
        addCapacities(out, step, reason);
    else if (sizeOf(reason.berths) > reason.missing)
        addAgreement(out, step, reason.berths);
}

void unfold(Unfolding& out, const Step& step, const reasons::Covers& reason) {
    const Cell cell = step.because.focus.at(0);
    const Berth run = *std::ranges::find(out.survey().unfinishedRuns(), cell, &Berth::first);
    const std::vector<Berth> all = out.survey().berths().listCovering(cell);
    if (all.empty()) return addWhyOnlyCovers(out, {run});
    addList(out, claims::CoverList{run, all});
    addStarved(out, step, all);
    addAgreement(out, step, reason.berths);
}

void unfold(Unfolding& out, const Step& step, const reasons::Uncovered&) {
    const std::vector<Berth> cells = singly(step.water);
    const std::vector<Berth> all = out.survey().berths().listCovering(step.water.at(0));
    if (all.empty()) return addWhyOnlyCovers(out, cells);
    addList(out, claims::CoverList{cells[0], all});
    addStarved(out, step, all);
}

void unfold(Unfolding& out, const Step& step, const reasons::Confinement& reason) {
    const Survey& survey = out.survey();
    const Line line = step.because.lines.at(0);
    for (const auto& [length, berths] : byLength(reason.berths)) {
        claims::TakeAtLeast least{{length, survey.missing(length), berths}, line, 0, {}};
        std::map<int, Part> byCellsTaken;
        std::vector<int> taken;
        for (const Berth& berth : berths) {
            std::vector<Cell> cells = cellsIn(line, survey.open(line));
            std::erase_if(cells, [&](Cell cell) { return !covers(berth, cell); });
            append(least.reach, cells);
            taken.push_back(sizeOf(cells));
            byCellsTaken[taken.back()].emplace_back(claims::Takes{berth, line, std::move(cells)});
        }
        sortUnique(least.reach);
        std::ranges::sort(taken);
        taken.resize(std::min(sizeOf(taken), least.ships.missing));
        for (const int cells : taken)
            least.cells += cells;
        addList(out, least.ships);
        out.addEach(std::move(byCellsTaken));
        if (sizeOf(berths) > 1) out.add(least);
    }
}

} // namespace gridwright::battleships
