#include "app/battleships/lessons.h"
#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {

QString Names::of(Technique technique) { return textOf(technique).name; }

QString Names::of(Rank rank) {
    switch (rank) {
    case Rank::Seaman: return tr("Seaman");
    case Rank::PettyOfficer: return tr("Petty Officer");
    case Rank::Ensign: return tr("Ensign");
    case Rank::Captain: return tr("Captain");
    case Rank::Commodore: return tr("Commodore");
    case Rank::Admiral: return tr("Admiral");
    case Rank::Unrated: return tr("Unrated");
    }
    noSuchValue();
}

QString Names::of(Status status) {
    switch (status) {
    case Status::Unique: return tr("one solution");
    case Status::Several: return tr("several solutions");
    case Status::None: return tr("no solution");
    case Status::GaveUp: return tr("too hard to settle");
    }
    noSuchValue();
}

QString Names::of(Given given) {
    switch (given) {
    case Given::None: return tr("open");
    case Given::Water: return tr("water");
    case Given::Submarine: return tr("submarine");
    case Given::Top: return tr("top end");
    case Given::Bottom: return tr("bottom end");
    case Given::Left: return tr("left end");
    case Given::Right: return tr("right end");
    case Given::Middle: return tr("middle piece");
    case Given::Ship: return tr("ship");
    }
    noSuchValue();
}

QString Names::of(Line line) {
    return line.axis == Axis::Across ? tr("row %1").arg(line.index + 1)
                                     : tr("column %1").arg(qs(columnName(line.index)));
}

QString Names::of(const std::vector<Line>& lines) {
    const bool areAlike = sizeOf(lines) > 1 && std::ranges::count(lines, lines[0].axis, &Line::axis) == sizeOf(lines);
    QStringList names;
    for (const Line line : lines)
        names << (!areAlike                   ? of(line)
                  : line.axis == Axis::Across ? QString::number(line.index + 1)
                                              : qs(columnName(line.index)));
    if (!areAlike) return listText(names);
    return (lines[0].axis == Axis::Across ? tr("rows %1") : tr("columns %1")).arg(listText(names));
}

QString Names::of(const Berth& berth) {
    return berth.length == 1 ? cellText(berth.first)
                             : cellText(berth.first) + QChar(0x2013) + cellText(lastCellOf(berth));
}

QStringList Names::each(std::span<const Berth> berths) {
    QStringList names;
    for (const Berth& berth : berths)
        names << of(berth);
    return names;
}

QString Names::ofFilling(const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells)
        names << cellText(cell);
    return names.isEmpty() ? tr("no more") : names.join(' ');
}

QString Names::ofMissing(const Fleet& fleet, int length, int missing) {
    const QString name = ofShips(length, missing);
    if (missing > 1) return tr("the %1 missing %2").arg(QString::number(missing), name);
    return fleet[length] > 1 ? tr("the last %1").arg(name) : tr("the %1").arg(name);
}

QString Names::ofShipOn(const Berth& berth) { return tr("a %1 on %2").arg(ofShips(berth.length), of(berth)); }

QString Names::ofShips(int length, int ships) {
    switch (length) {
    case 1: return tr("submarine(s)", nullptr, ships);
    case 2: return tr("destroyer(s)", nullptr, ships);
    case 3: return tr("cruiser(s)", nullptr, ships);
    case 4: return tr("battleship(s)", nullptr, ships);
    default: return tr("ship(s) of length %1", nullptr, ships).arg(length);
    }
}

QStringList Names::ofFound(const Fleet& fleet, const Fleet& found) {
    QStringList tallies;
    for (int length = maxShipLength; length > 0; --length)
        if (fleet[length] > 0)
            tallies << tr("%1 of %2 %3").arg(found[length]).arg(fleet[length]).arg(ofShips(length, fleet[length]));
    return tallies;
}

QString Names::of(const Workload& work) {
    if (work.moments == 0) return tr("no hard moment, %n step(s)", nullptr, work.steps);
    return tr("{1 hard moment, of|%n hard moments, longest} %1", nullptr, work.moments)
        .arg(tr("%n part(s)", nullptr, work.longest));
}

QString Names::of(const Violation& violation) {
    const QString line = violation.line ? capitalised(of(*violation.line)) : QString();
    const QString cells = cellsText(violation.cells);
    switch (violation.breach) {
    case Breach::TooManyInLine: return tr("%1 has more ship cells than its count.").arg(line);
    case Breach::TooFewInLine: return tr("%1 has too little room left for its count.").arg(line);
    case Breach::ShipsTouch: return tr("The ship cells %1 touch at a corner.").arg(cells);
    case Breach::WrongShape: return tr("The marks beside %1 do not suit its shape.").arg(cells);
    case Breach::ShipTooLong: return tr("%1 is longer than any ship of the fleet.").arg(cells);
    case Breach::SurplusShip: return tr("There are too many ships of one length: %1.").arg(cells);
    case Breach::None:
    case Breach::FleetTotal:
    case Breach::NoRoomForShip:
    case Breach::NoShipCovers:
    case Breach::NoLinePattern:
    case Breach::EveryCaseFails: break;
    }
    return tr("The board is full, but part of the fleet is missing.");
}

QString Names::workloadExplained() {
    return tr("A hard moment is one at which the Seaman's simple steps run out. Its length is the number of parts that "
              "a hint explains it in.");
}

QString Names::factsOf(const Puzzle& puzzle) {
    return tr("Battleships · %1 × %2").arg(puzzle.width()).arg(puzzle.height());
}

QString Names::ofPlace(const Puzzle& puzzle, const Marks& marks, Cell place) {
    if (const std::optional<Line> line = lineOfPlace(puzzle, place)) {
        if (countOf(puzzle, *line) == hiddenCount) return tr("%1, count hidden").arg(of(*line));
        return tr("%1, count %2, %3 marked")
            .arg(of(*line))
            .arg(countOf(puzzle, *line))
            .arg(marksOn(marks, *line, Mark::Ship));
    }
    return puzzle.givens[place] == Given::None ? of(pieceOf(marks, place))
                                               : tr("%1, given").arg(of(puzzle.givens[place]));
}

} // namespace gridwright::battleships
