// The picture of the last part of each kind of step.

#include "app/battleships/sketch.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <ranges>

namespace gridwright::battleships {
namespace {

using namespace reasons;

struct ConclusionPicture {
    Q_DECLARE_TR_FUNCTIONS(battleships::ConclusionPicture)
public:
    Sketch& sketch;
    Highlights& out = sketch.out;
    const Step& step = sketch.place.step;
    const Premises& because = step.because;
    bool isBreach = step.breach != Breach::None;

    void operator()(const Searched&) const { out.dims = false; }
    void operator()(const ShipsInLine& reason) const {
        const int wanted = countOf(sketch.place.puzzle, reason.line);
        sketch.line(reason.line,
                    (isBreach ? tr("has %1, not %2") : tr("has %1 of %2")).arg(reason.shipCells).arg(wanted), isBreach);
        sketch.count(sketch.cellsMarked(reason.line, Mark::Ship));
    }
    void operator()(const RoomInLine& reason) const {
        std::vector<Cell> room = sketch.cellsMarked(reason.line, Mark::Ship);
        append(room, sketch.cellsMarked(reason.line, Mark::Open));
        sortUnique(room);
        sketch.line(reason.line, tr("room for %1").arg(reason.room), isBreach);
        sketch.count(room);
    }
    void operator()(const SubmarineRing&) const { aroundFocus(); }
    void operator()(const ShipCorners&) const { aroundFocus(); }
    void operator()(const GivenPiece&) const { aroundFocus(); }
    void operator()(const BlockedMiddle&) const { aroundFocus(); }
    void operator()(const LongestRun&) const {
        aroundFocus();
        sketch.count(because.focus);
    }
    void operator()(const OverlongRun&) const { joinedRun(); }
    void operator()(const GrowingRun&) const { aroundFocus(); }
    void operator()(const LengthUsedUp& reason) const {
        if (!isBreach) return joinedRun();
        std::vector<Berth> ships = finishedShips(sketch.place.marks);
        std::erase_if(ships, [&](const Berth& ship) { return !contains(because.focus, ship.first); });
        sketch.ships(ships);
        const int allowed = sketch.place.puzzle.fleet[reason.length];
        for (const Berth& surplus : ships | std::views::drop(allowed))
            append(out.faults, bodyOf(surplus));
        std::erase_if(out.focus, [&](Cell cell) { return contains(out.faults, cell); });
        out.tags.push_back({{}, tr("%1 found, %2 in the fleet").arg(ships.size()).arg(allowed), true});
    }
    void operator()(const Pocket&) const { out.lit = because.water; }
    void operator()(const Leftover& reason) const {
        out.lines = because.lines;
        if (because.lines.empty() || reason.cells < 0) {
            out.counts = because.counts;
            return;
        }
        std::vector<Cell> counted;
        for (const Line line : because.lines)
            append(counted, sketch.cellsMarked(line, Mark::Ship));
        const bool countsRoom = sizeOf(counted) < reason.cells;
        if (countsRoom)
            for (const Line line : because.lines)
                append(counted, sketch.cellsMarked(line, Mark::Open));
        sortUnique(counted);
        sketch.count(counted);
        out.tags.push_back(
            {because.lines.back(), (countsRoom ? tr("room for %1") : tr("%1 marked")).arg(counted.size()), isBreach});
    }
    void operator()(const ShipBerths& reason) const {
        out.dims = !reason.berths.empty();
        if (!isBreach) return placesOf(reason.pinned.empty() ? reason.berths : reason.pinned);
        sketch.capacities(reason);
        int room = reason.capacities.empty() ? sizeOf(reason.berths) : 0;
        for (const LineShare& share : reason.capacities)
            room += share.ships;
        out.tags.push_back({{}, tr("%1 to place, room for %2").arg(reason.missing).arg(room), true});
    }
    void operator()(const Covers& reason) const {
        aroundFocus();
        placesOf(reason.berths);
    }
    void operator()(const Uncovered&) const {}
    void operator()(const OneToSpare& reason) const {
        sketch.line(because.lines[0], tr("needs %1 of %2").arg(reason.needed).arg(reason.needed + 1));
    }
    void operator()(const Confinement& reason) const {
        sketch.line(because.lines[0], tr("needs %1, gets %2").arg(reason.needed).arg(reason.cellsTaken), isBreach);
        sketch.stretches(reason.berths);
    }
    void operator()(const Blocks&) const { sketch.blocks(isBreach); }
    void operator()(const SubmarineTally&) const { sketch.submarineShares(isBreach); }
    void operator()(const Fillings& reason) const {
        sketch.line(reason.line, tr("%n way(s) left", nullptr, sizeOf(reason.ways)), isBreach);
        if (sizeOf(reason.ways) < 2) return;
        for (const Cell cell : sketch.cellsMarked(reason.line, Mark::Open)) {
            const auto uses = std::ranges::count_if(reason.ways, [&](const auto& way) { return contains(way, cell); });
            out.numbers.push_back({cell, tr("%1/%2").arg(uses).arg(reason.ways.size())});
        }
    }
    void operator()(const Cases&) const { out.dims = false; }
    void operator()(const Guess&) const {
        out.dims = false;
        if (const auto& berth = step.cases.at(0).berth) {
            out.ghosts.push_back({*berth, true});
            out.faults = bodyOf(*berth);
        }
    }

    void lightAround(const std::vector<Cell>& cells) const {
        for (const Cell cell : cells)
            append(out.lit, ringOf(sketch.place.puzzle, {cell, Axis::Across, 1}));
    }
    void aroundFocus() const {
        (isBreach ? out.faults : out.focus) = because.focus;
        lightAround(because.focus);
        if (rankOf(step.technique) == Rank::Seaman) out.lines = because.lines;
    }
    /// The run that a ship cell would make, where the step puts water.
    void joinedRun() const {
        std::vector<Cell> run = because.focus;
        append(run, step.water);
        sortUnique(run);
        aroundFocus();
        lightAround(step.water);
        if (sizeOf(run) > 1) sketch.count(run);
    }
    /// Nothing is drawn round a ship that the step marks whole.
    void placesOf(const std::vector<Berth>& berths) const {
        for (const Berth& berth : berths)
            append(out.lit, bodyOf(berth));
        const auto isOpenAfterwards = [&](Cell cell) {
            return sketch.place.marks[cell] == Mark::Open && !contains(step.ship, cell);
        };
        if (std::ranges::any_of(
                berths, [&](const Berth& berth) { return std::ranges::any_of(bodyOf(berth), isOpenAfterwards); }))
            sketch.stretches(berths);
    }
};

} // namespace

void sketchConclusion(Sketch& sketch) {
    sketch.targetStepsMarks();
    std::visit(ConclusionPicture{sketch}, reasonOf(sketch.place.step));
    // The step that finishes the board leaves all of it in sight.
    const StepInPlace& place = sketch.place;
    if (place.step.breach == Breach::None && !contains(marksAfter(place.marks, place.step), Mark::Open))
        sketch.out.dims = false;
}

} // namespace gridwright::battleships
