#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

struct Page {
    const char* name;
    const char* lesson;
};

/// In the order of `Technique`.
constexpr std::array<Page, 25> pages{{
    {QT_TRANSLATE_NOOP("Names", "Line full"),
     QT_TRANSLATE_NOOP("Names", "Once a row or column holds as many ship cells as its count says, all its other cells "
                                "are water. Lines with a 0 are full from the start.")},
    {QT_TRANSLATE_NOOP("Names", "Line forced"),
     QT_TRANSLATE_NOOP(
         "Names", "When a line has just as many open cells as it still needs ship cells, every one of them is ship.")},
    {QT_TRANSLATE_NOOP("Names", "No touching"),
     QT_TRANSLATE_NOOP("Names", "Ships are straight and never touch, so the cells diagonal to any ship cell are water, "
                                "and so is the whole ring round a submarine.")},
    {QT_TRANSLATE_NOOP("Names", "End piece"),
     QT_TRANSLATE_NOOP("Names", "A given end shows which way its ship runs: the cell at its flat side is ship, and its "
                                "other sides are water.")},
    {QT_TRANSLATE_NOOP("Names", "Blocked middle"),
     QT_TRANSLATE_NOOP("Names", "A middle piece has ship on two opposite sides. If water, the edge or a small count "
                                "blocks one way, it lies the other way.")},
    {QT_TRANSLATE_NOOP("Names", "Cap"),
     QT_TRANSLATE_NOOP(
         "Names",
         "A run of ship cells as long as the longest missing ship cannot grow, so there is water at both its ends.")},
    {QT_TRANSLATE_NOOP("Names", "No overlong join"),
     QT_TRANSLATE_NOOP("Names", "A cell that would join ship cells into a run longer than any missing ship is water.")},
    {QT_TRANSLATE_NOOP("Names", "Must grow"),
     QT_TRANSLATE_NOOP("Names", "If all ships of a run's length are found already, the run is part of a longer one. "
                                "With only one way open, it grows that way.")},
    {QT_TRANSLATE_NOOP("Names", "Length used up"),
     QT_TRANSLATE_NOOP("Names", "A cell that would finish a ship of a length that is used up is water.")},
    {QT_TRANSLATE_NOOP("Names", "Small gap"),
     QT_TRANSLATE_NOOP(
         "Names", "When the short ships are all found, a pocket too small for the shortest missing one is water.")},
    {QT_TRANSLATE_NOOP("Names", "Hidden count"),
     QT_TRANSLATE_NOOP("Names", "The counts of all rows add up to the cells of the fleet, and so do those of all "
                                "columns. What the shown counts leave over belongs to the hidden ones.")},
    {QT_TRANSLATE_NOOP("Names", "Only berths"),
     QT_TRANSLATE_NOOP("Names", "A berth is a place where a ship could still lie. If a length has only as many berths "
                                "as it has missing ships, they lie there.")},
    {QT_TRANSLATE_NOOP("Names", "Only cover"),
     QT_TRANSLATE_NOOP("Names", "A ship cell belongs to some missing ship. List the berths that cover it: whatever "
                                "they all agree on is certain.")},
    {QT_TRANSLATE_NOOP("Names", "No ship fits"),
     QT_TRANSLATE_NOOP("Names", "A cell that no berth of any missing ship covers is water.")},
    {QT_TRANSLATE_NOOP("Names", "Overlap"),
     QT_TRANSLATE_NOOP("Names", "When a ship's few berths lie close together, cells that all of them cover are ship, "
                                "and cells that all of them touch are water.")},
    {QT_TRANSLATE_NOOP("Names", "Shared diagonals"),
     QT_TRANSLATE_NOOP("Names", "If a line can spare only one of its open cells, then of any two at least one is ship. "
                                "A cell diagonal to both is water.")},
    {QT_TRANSLATE_NOOP("Names", "Confined ship"),
     QT_TRANSLATE_NOOP("Names", "A ship whose berths all use cells of one line takes that much of its count. If that "
                                "is all the line still needs, its other cells are water.")},
    {QT_TRANSLATE_NOOP("Names", "Neighbouring lines"),
     QT_TRANSLATE_NOOP("Names", "A block of 2 × 2 holds at most two ship cells. Cut two adjacent lines into blocks: if "
                                "their counts need all that room, each block is full.")},
    {QT_TRANSLATE_NOOP("Names", "Submarine accounting"),
     QT_TRANSLATE_NOOP("Names", "Some lines cannot reach their counts without submarines. If they take all that are "
                                "missing, a cell elsewhere that only a submarine could fill is water.")},
    {QT_TRANSLATE_NOOP("Names", "Starved line"),
     QT_TRANSLATE_NOOP("Names", "A ship brings a ring of water with it. If that ring would leave a line too few cells "
                                "for its count, the berth is impossible, and the others decide.")},
    {QT_TRANSLATE_NOOP("Names", "Line patterns"),
     QT_TRANSLATE_NOOP("Names", "List the few ways in which the missing ships could fill one line. Whatever they all "
                                "agree on, in the line or diagonal to it, is certain.")},
    {QT_TRANSLATE_NOOP("Names", "What if"),
     QT_TRANSLATE_NOOP("Names", "Suppose something and follow the direct steps. If a rule breaks, take it all back: "
                                "the supposition was false.")},
    {QT_TRANSLATE_NOOP("Names", "Either way"),
     QT_TRANSLATE_NOOP(
         "Names",
         "Follow each case of a short, complete list. Whatever they all lead to is certain, whichever is true.")},
    {QT_TRANSLATE_NOOP("Names", "Cases within cases"),
     QT_TRANSLATE_NOOP("Names", "When direct steps stall inside a case, split that case again. It falls when all of "
                                "its own cases do. Start with the berths of the longest missing ship.")},
    {QT_TRANSLATE_NOOP("Names", "Search"),
     QT_TRANSLATE_NOOP("Names",
                       "No readable argument was found in the time allowed, so the exact solver filled in the rest.")},
}};

} // namespace

QString Names::of(Technique technique) { return tr(pages[static_cast<int>(technique)].name); }

QString Names::lessonOf(Technique technique) { return tr(pages[static_cast<int>(technique)].lesson); }

QString Names::of(Rank rank) {
    return QStringList{tr("Seaman"),    tr("Petty Officer"), tr("Ensign"), tr("Captain"),
                       tr("Commodore"), tr("Admiral"),       tr("Unrated")}
        .at(static_cast<int>(rank));
}

QString Names::of(Status status) {
    return QStringList{tr("one solution"), tr("several solutions"), tr("no solution"), tr("too hard to settle")}.at(
        static_cast<int>(status));
}

QString Names::of(Given given) {
    return QStringList{tr("open"),     tr("water"),     tr("submarine"),    tr("top end"), tr("bottom end"),
                       tr("left end"), tr("right end"), tr("middle piece"), tr("ship")}
        .at(static_cast<int>(given));
}

QString Names::of(Line line) {
    return line.axis == Axis::Across ? tr("row %1").arg(line.index + 1)
                                     : tr("column %1").arg(qs(columnName(line.index)));
}

QString Names::of(const std::vector<Line>& lines) {
    QStringList names;
    for (const Line line : lines)
        names << of(line);
    return listText(names);
}

QString Names::of(const Berth& berth) {
    return berth.length == 1 ? cellText(berth.first)
                             : cellText(berth.first) + QChar(0x2013) + cellText(lastCellOf(berth));
}

QString Names::ofShips(int length, int ships) {
    switch (length) {
    case 1: return tr("submarine(s)", nullptr, ships);
    case 2: return tr("destroyer(s)", nullptr, ships);
    case 3: return tr("cruiser(s)", nullptr, ships);
    case 4: return tr("battleship(s)", nullptr, ships);
    default: return tr("ship(s) of length %1", nullptr, ships).arg(length);
    }
}

QString Names::factsOf(const Puzzle& puzzle) {
    return tr("Battleships · %1 × %2").arg(puzzle.width()).arg(puzzle.height());
}

QString Names::ofPlace(const Puzzle& puzzle, const Marks& marks, Cell place) {
    if (!puzzle.givens.contains(place)) {
        const Line line = lineThrough(place, place.row == puzzle.height() ? Axis::Down : Axis::Across);
        if (countOf(puzzle, line) == hiddenCount) return tr("%1, count hidden").arg(of(line));
        return tr("%1, count %2, %3 marked")
            .arg(of(line))
            .arg(countOf(puzzle, line))
            .arg(marksOn(marks, line, Mark::Ship));
    }
    return puzzle.givens[place] == Given::None ? of(pieceOf(marks, place))
                                               : tr("%1, given").arg(of(puzzle.givens[place]));
}

} // namespace gridwright::battleships
