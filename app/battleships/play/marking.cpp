#include "app/battleships/play/marking.h"

#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(battleships::Trial)
};

} // namespace

Marks withObviousWater(const Puzzle& puzzle, const Marks& marks) {
    Marks filled = closedByGivens(puzzle, marks);
    const auto flood = [&](Cell cell) {
        if (filled.contains(cell) && filled[cell] == Mark::Open) filled[cell] = Mark::Water;
    };
    for (const Line line : linesOf(puzzle))
        if (countOf(puzzle, line) != hiddenCount && marksOn(marks, line, Mark::Ship) >= countOf(puzzle, line))
            std::ranges::for_each(cellsOn(puzzle, line), flood);
    for (const Cell cell : cellsOf(marks))
        if (marks[cell] == Mark::Ship)
            for (const Cell by : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}})
                flood({cell.row + by.row, cell.column + by.column});
    return filled;
}

Fleet shipsEvidentIn(const Puzzle& puzzle, const Marks& marks) {
    return shipsFoundIn(puzzle, withObviousWater(puzzle, marks));
}

QString Trial::text() const {
    if (isEmpty()) return Words::tr("your next move");
    if (berth) return Words::tr("a ship lies on %1").arg(Names::of(*berth));
    if (mark == Mark::Open) return Words::tr("your marks at %1").arg(cellsText(cells));
    return (mark == Mark::Ship ? Words::tr("%1 {is|are} ship", nullptr, sizeOf(cells))
                               : Words::tr("%1 {is|are} water", nullptr, sizeOf(cells)))
        .arg(cellsText(cells));
}

QString Trial::oppositeText() const {
    if (berth) return Words::tr("Cross off %1").arg(Names::of(*berth));
    return (mark == Mark::Ship ? Words::tr("Mark %1 water") : Words::tr("Mark %1 ship")).arg(cellsText(cells));
}

Marking::Marking(const Puzzle& puzzle)
    : marks(givenMarks(puzzle)), depth(puzzle.width(), puzzle.height()), isAutomatic(puzzle.width(), puzzle.height()) {}

bool Marking::operator==(const Marking& other) const {
    return std::tie(marks, depth, isAutomatic, trials, notes) ==
           std::tie(other.marks, other.depth, other.isAutomatic, other.trials, other.notes);
}

QString Marking::noteOn(Cell place) const {
    QString note;
    if (depth.contains(place) && depth[place] > 0) note += Words::tr(", supposed");
    if (const auto found = notes.pencilled.find(place); found != notes.pencilled.end() && marks[place] == Mark::Open)
        note += found->second == Mark::Ship ? Words::tr(", pencilled ship") : Words::tr(", pencilled water");
    if (const auto found = notes.coloured.find(place); found != notes.coloured.end())
        note += Words::tr(", colour %1").arg(QChar('a' + found->second - 1));
    return note;
}

void Marking::takeSupposition(const std::optional<Berth>& ship) {
    std::vector<Cell> cells = cellsOf(marks);
    std::erase_if(cells, [&](Cell cell) {
        return depth[cell] != trials.size() || ownAt(cell) == Mark::Open || (ship && !covers(*ship, cell));
    });
    const auto ships = std::ranges::count(cells, Mark::Ship, [&](Cell cell) { return marks[cell]; });
    Trial& trial = trials.back();
    trial = {cells, ships == sizeOf(cells) ? Mark::Ship : ships == 0 ? Mark::Water : Mark::Open, ship};
    if (trial.isEmpty()) trial = {};
    if (ship || sizeOf(cells) < 2 || trial.mark != Mark::Ship) return;
    for (const Berth& run : runsOf(marks))
        if (std::ranges::all_of(cells, [&](Cell cell) { return covers(run, cell); })) trial.berth = run;
}

void Marking::dropAutomaticWater() {
    for (int cell = 0; cell < marks.size(); ++cell)
        if (std::exchange(isAutomatic[cell], 0) != 0) {
            marks[cell] = Mark::Open;
            depth[cell] = 0;
        }
}

void Marking::addAutomaticWater(const Puzzle& puzzle) {
    for (int trial = 0; trial <= sizeOf(trials); ++trial) {
        Marks outside = marks;
        for (int cell = 0; cell < marks.size(); ++cell)
            if (depth[cell] > trial) outside[cell] = Mark::Open;
        const Marks filled = withObviousWater(puzzle, outside);
        for (int cell = 0; cell < marks.size(); ++cell)
            if (marks[cell] == Mark::Open && filled[cell] == Mark::Water) {
                marks[cell] = Mark::Water;
                depth[cell] = static_cast<std::uint8_t>(trial);
                isAutomatic[cell] = 1;
            }
    }
}

} // namespace gridwright::battleships
