// The picture of each kind of claim.

#include "app/battleships/highlights.h"

#include "app/battleships/sketch.h"
#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

using namespace claims;

struct ClaimPicture : Sketch {
    Q_DECLARE_TR_FUNCTIONS(battleships::ClaimPicture)
public:
    using Sketch::Sketch;

    void operator()(const Conclusion&) { sketchConclusion(*this); }
    void operator()(const Found& claim) { ships(claim.ships); }
    void operator()(const LineNeeds& claim) {
        line(claim.line, tr("needs %1 of %2").arg(claim.needed).arg(claim.open.size()));
        count(claim.open);
    }
    void operator()(const HiddenTotal& claim) {
        out.lines = place.step.because.lines;
        out.counts = place.step.because.counts;
        const int fleet = cellsIn(place.puzzle.fleet);
        out.tags.push_back(
            {out.lines.back(), tr("%1 − %2 = %3").arg(fleet).arg(fleet - claim.cells).arg(claim.cells), false});
    }
    /// That there are no others is a claim about the whole board.
    void operator()(const BerthList& claim) {
        out.dims = false;
        stretches(claim.berths);
    }
    void operator()(const CoverList& claim) {
        out.dims = false;
        out.focus = bodyOf(claim.cells);
        stretches(claim.berths);
    }
    void operator()(const NothingLonger& claim) {
        out.dims = false;
        out.focus = claim.cells;
    }
    void operator()(const ShortLines& claim) {
        for (const Line one : claim.lines)
            line(one);
    }
    void operator()(const Gaps& claim) {
        for (const Line one : claim.lines)
            append(out.lit, cellsOn(place.puzzle, one));
        stretches(claim.berths);
    }
    void operator()(const Reach& claim) {
        out.focus = bodyOf(claim.cells);
        for (const Berth& stretch : claim.stretches) {
            if (stretch.length > claim.cells.length)
                out.stretches.push_back({stretch, tr("room for %1").arg(stretch.length), {}});
            append(out.lit,
                   {along(stretch.first, stretch.axis, -1), along(stretch.first, stretch.axis, stretch.length)});
        }
    }
    void operator()(const RuledOut& claim) {
        if (claim.obstacle == RuledOut::Obstacle::ShipCell) ghost(claim.berth);
        if (claim.obstacle != RuledOut::Obstacle::ShipCell) out.ghosts.push_back({claim.berth, true});
        if (claim.obstacle != RuledOut::Obstacle::Count) return out.faults.push_back(claim.cell);
        const Line own = lineThrough(claim.berth.first, claim.berth.axis);
        std::vector<Cell> cells = cellsMarked(own, Mark::Ship);
        append(cells, bodyOf(claim.berth));
        sortUnique(cells);
        count(cells);
        line(own, tr("%1 is too many").arg(cells.size()), true);
    }
    void operator()(const Starves& claim) {
        if (claim.isWholeShip) {
            ghost(claim.berth);
        } else {
            ghostCells({claim.berth.first});
            hatchCorners({claim.berth.first});
        }
        line(claim.line, tr("needs %1, %2 left").arg(claim.needed).arg(claim.left.size()), true);
        count(claim.left);
    }
    void operator()(const Lies& claim) {
        ghost(claim.berth);
        targetStepsMarks();
    }
    void operator()(const LineHolds& claim) {
        line(claim.line, tr("fits %1 %2").arg(claim.ships).arg(Names::ofShips(claim.berths[0].length, claim.ships)));
        stretches(claim.berths);
    }
    void operator()(const JustFit&) { capacities(*shipBerthsOf(place.step)); }
    void operator()(const Pinned& claim) {
        line(claim.line, tr("must hold %1").arg(claim.ships));
        stretches(claim.berths);
    }
    void operator()(const Takes& claim) {
        out.ghosts.push_back({claim.berth, true});
        line(claim.line, tr("takes %1").arg(claim.cells.size()));
        count(claim.cells);
    }
    void operator()(const TakeAtLeast& claim) {
        stretches(claim.ships.berths);
        const bool isAll = claim.cells == claim.ships.missing * claim.ships.length;
        line(claim.line, (isAll ? tr("takes %1") : tr("takes %1 or more")).arg(claim.cells));
    }
    void operator()(const BlockRoom&) { blocks(false); }
    void operator()(const BlockFilling& claim) {
        out.blocks.push_back({claim.block, claim.capacity});
        std::vector<Cell> added = claim.filling;
        std::erase_if(added, [&](Cell cell) { return place.marks[cell] == Mark::Ship; });
        ghostCells(added);
        out.targets = claim.ship;
        append(out.targets, claim.water);
    }
    void operator()(const NeedsSubmarines& claim) {
        line(claim.line, tr("%n sub(s)", nullptr, claim.submarines));
        out.focus = claim.places;
        count(claim.longer);
    }
    void operator()(const SubmarinesSpent&) { submarineShares(false); }
    void operator()(const FailedFilling& claim) {
        fill(claim.line, claim.cells);
        for (const Berth& ship : claim.found)
            append(out.focus, bodyOf(ship));
        if (claim.obstacle && claim.obstacle->obstacle != RuledOut::Obstacle::Count)
            return out.faults.push_back(claim.obstacle->cell);
        if (claim.obstacle) return (*this)(*claim.obstacle);
        for (const Berth& ship : claim.ships)
            append(out.faults, bodyOf(ship));
        const int surplus = sizeOf(claim.ships) - claim.limit;
        const int length = claim.ships[0].length;
        out.tags.push_back(
            {claim.line,
             claim.fault == FailedFilling::Fault::TooLong
                 ? tr("a run of %1").arg(length)
                 : tr("%n extra %1", nullptr, surplus)
                       .arg(length == 1 ? tr("{sub|subs}", nullptr, surplus) : Names::ofShips(length, surplus)),
             true});
    }
    void operator()(const Filling& claim) {
        fill(claim.line, claim.cells);
        out.tags.push_back(
            {claim.line, claim.ways == 1 ? tr("the only way") : tr("way %1 of %2").arg(claim.way + 1).arg(claim.ways),
             false});
        if (!place.step.cases.empty()) return;
        targetStepsMarks();
        if (std::ranges::any_of(out.targets,
                                [&](Cell cell) { return lineThrough(cell, claim.line.axis) != claim.line; }))
            hatchCorners(claim.cells);
    }

    void fill(Line filled, const std::vector<Cell>& cells) {
        line(filled);
        ghostCells(cells);
        out.hatched = cellsMarked(filled, Mark::Open);
        std::erase_if(out.hatched, [&](Cell cell) { return contains(cells, cell); });
    }
};

} // namespace

Highlights highlightsOf(const StepInPlace& place, const claims::Any& claim) {
    ClaimPicture picture(place);
    std::visit(picture, claim);
    return std::move(picture.out);
}

std::optional<Cell> subjectOf(const Highlights& highlights) {
    if (!highlights.ghosts.empty()) return highlights.ghosts[0].berth.first;
    for (const auto* cells : {&highlights.targets, &highlights.faults, &highlights.focus})
        if (!cells->empty()) return cells->front();
    if (!highlights.numbers.empty()) return highlights.numbers[0].cell;
    if (!highlights.stretches.empty()) return highlights.stretches[0].cells.first;
    return std::nullopt;
}

} // namespace gridwright::battleships
