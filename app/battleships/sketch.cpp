#include "app/battleships/sketch.h"

#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

struct SketchWords {
    Q_DECLARE_TR_FUNCTIONS(battleships::Sketch)
};

} // namespace

std::vector<BerthGroup> groupsOf(std::vector<Berth> berths) {
    const auto lineOf = [](const Berth& berth) { return lineThrough(berth.first, berth.axis); };
    std::ranges::sort(berths, {},
                      [&](const Berth& berth) { return std::tuple(lineOf(berth), berth.first, -berth.length); });
    std::vector<BerthGroup> groups;
    for (const Berth& berth : berths) {
        if (groups.empty() || lineOf(groups.back().cells) != lineOf(berth) || !covers(groups.back().cells, berth.first))
            groups.push_back({berth, berth, 0});
        auto& [cells, first, number] = groups.back();
        cells.length =
            std::max(cells.length, placeOf(lastCellOf(berth), cells.axis) - placeOf(cells.first, cells.axis) + 1);
        ++number;
    }
    return groups;
}

std::vector<Cell> Sketch::cellsMarked(Line line, Mark mark) const {
    std::vector<Cell> cells = cellsOn(place.puzzle, line);
    std::erase_if(cells, [&](Cell cell) { return place.marks[cell] != mark; });
    return cells;
}

void Sketch::count(const std::vector<Cell>& cells) {
    for (int i = 0; i < sizeOf(cells); ++i)
        out.numbers.push_back({cells[i], QString::number(i + 1)});
}

void Sketch::line(Line line, const QString& tag, bool isFault) {
    out.lines.push_back(line);
    if (!tag.isEmpty()) out.tags.push_back({line, tag, isFault});
}

void Sketch::ghost(const Berth& berth) {
    out.ghosts.push_back({berth, true});
    append(out.hatched, ringOf(place.puzzle, berth));
}

void Sketch::ghostCells(const std::vector<Cell>& cells) {
    Marks marks(place.marks.width(), place.marks.height());
    for (const Cell cell : cells)
        marks[cell] = Mark::Ship;
    for (const Berth& run : runsOf(marks))
        out.ghosts.push_back({run, false});
}

void Sketch::hatchCorners(const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        for (const Cell corner : ringOf(place.puzzle, {cell, Axis::Across, 1}))
            if (corner.row != cell.row && corner.column != cell.column) out.hatched.push_back(corner);
}

void Sketch::stretches(std::vector<Berth> berths) {
    // Inside a longer berth's stretch, a submarine's would be lost.
    const auto submarines = std::ranges::stable_partition(berths, [](const Berth& berth) { return berth.length > 1; });
    for (const auto& [cells, first, number] : groupsOf({berths.begin(), submarines.begin()}))
        out.stretches.push_back({cells, number > 1 ? SketchWords::tr("%1 berths").arg(number) : QString(), first});
    for (const Berth& submarine : submarines)
        out.stretches.push_back({submarine, {}, submarine});
}

void Sketch::ships(const std::vector<Berth>& ships) {
    std::vector<Cell> bows;
    for (const Berth& ship : ships) {
        append(out.focus, bodyOf(ship));
        append(out.lit, ringOf(place.puzzle, ship));
        bows.push_back(ship.first);
    }
    if (sizeOf(ships) > 1 && ships.front().length == ships.back().length) count(bows);
}

void Sketch::blocks(bool isFault) {
    const auto& reason = std::get<reasons::Blocks>(reasonOf(place.step));
    for (int i = 0; i < sizeOf(reason.blocks); ++i)
        out.blocks.push_back({reason.blocks[i], reason.capacities[i]});
    for (const Line line : place.step.because.lines) {
        out.counts.push_back(line);
        append(out.lit, cellsOn(place.puzzle, line));
    }
    out.tags.push_back({out.counts.back(), SketchWords::tr("both: room for %1").arg(reason.room), isFault});
}

void Sketch::capacities(const reasons::ShipBerths& ships) {
    stretches(ships.berths);
    for (const auto& [line, most] : ships.capacities)
        out.tags.push_back({line, SketchWords::tr("fits %1").arg(most), false});
}

void Sketch::submarineShares(bool isFault) {
    const auto& tally = std::get<reasons::SubmarineTally>(reasonOf(place.step));
    out.focus = place.step.because.focus;
    std::erase_if(out.focus, [&](Cell cell) { return contains(place.step.water, cell); });
    for (const auto& [where, ships] : tally.shares)
        line(where, SketchWords::tr("%n sub(s)", nullptr, ships));
    out.tags.push_back({{},
                        (isFault ? SketchWords::tr("%1 needed, only %2 left") : SketchWords::tr("%1 needed, %2 left"))
                            .arg(tally.required)
                            .arg(tally.missing),
                        isFault});
}

void Sketch::targetStepsMarks() {
    out.targets = place.step.ship;
    append(out.targets, place.step.water);
}

} // namespace gridwright::battleships
