#include "app/battleships/wording.h"

#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

#include <set>
#include <span>

namespace gridwright::battleships {
namespace {

constexpr int mostListed = 6;

QString berthsText(const std::vector<Berth>& berths) {
    if (sizeOf(berths) <= mostListed) return alternativesText(Names::each(berths));
    return Wording::tr("%n berth(s)", nullptr, sizeOf(berths));
}

bool doClash(const Puzzle& puzzle, const std::vector<Berth>& berths) {
    std::vector<Cell> rings;
    for (const Berth& berth : berths)
        append(rings, ringOf(puzzle, berth));
    return std::ranges::any_of(berths, [&](const Berth& berth) {
        return std::ranges::any_of(rings, [&](Cell cell) { return covers(berth, cell); });
    });
}

QString waysText(const reasons::Fillings& fillings) {
    QStringList ways;
    for (const std::vector<Cell>& cells : fillings.ways)
        ways << Names::ofFilling(cells);
    return ways.join(" / ");
}

} // namespace

int Wording::countOn(Line line) const {
    const int shown = countOf(m_puzzle, line);
    return shown == hiddenCount ? impliedCountOf(m_puzzle, line) : shown;
}

QString Wording::line() const { return Names::of(m_because.lines); }

QString Wording::focus() const { return cellsText(m_because.focus); }

QString Wording::outcome() const {
    const QString ship = tr("%1 {is|are} ship", nullptr, sizeOf(m_step.ship)).arg(cellsText(m_step.ship));
    const QString water = tr("%1 {is|are} water", nullptr, sizeOf(m_step.water)).arg(cellsText(m_step.water));
    return m_step.ship.empty() ? water : m_step.water.empty() ? ship : tr("%1, and %2").arg(ship, water);
}

QString Wording::missingShips(const reasons::ShipBerths& ships) const {
    return Names::ofMissing(m_puzzle.fleet, ships.length, ships.missing);
}

QString Wording::hiddenCountNote(const std::vector<Line>& lines) const {
    if (std::holds_alternative<reasons::Leftover>(reasonOf(m_step))) return {};
    const int fleet = cellsIn(m_puzzle.fleet);
    QString note;
    for (const Line hidden : lines)
        if (countOf(m_puzzle, hidden) == hiddenCount && countOn(hidden) != hiddenCount)
            note += tr("The fleet's %1 cells, less %2 for the shown counts, leave %3 for %4.")
                        .arg(fleet)
                        .arg(fleet - countOn(hidden))
                        .arg(countOn(hidden))
                        .arg(Names::of(hidden)) +
                    ' ';
    return note;
}

QString Wording::starvation() const {
    if (m_because.ruledOut.empty()) return {};
    QStringList lines;
    for (const Line starved : m_because.lines)
        lines << Names::of(starved);
    return tr("The water round a ship on %1 would leave %2 too few cells.")
               .arg(alternativesText(Names::each(m_because.ruledOut)), alternativesText(lines)) +
           ' ';
}

QString Wording::conclusion() const {
    return capitalised(std::visit([this](const auto& reason) { return say(reason); }, reasonOf(m_step)));
}

QString Wording::sentence() const { return hiddenCountNote(m_because.lines) + starvation() + conclusion(); }

QString Wording::opening() const {
    const auto listed = Overloaded{
        [this](const reasons::OpenCell&) { return tr("%1 is either ship or water.").arg(focus()); },
        [this](const reasons::ShipBerths& ships) {
            return capitalised(tr("%1 can only lie on %2.").arg(missingShips(ships), berthsText(ships.berths)));
        },
        [this](const reasons::Covers& covers) {
            return tr("The ship at %1 can only lie on %2.").arg(focus(), berthsText(covers.berths));
        },
        [this](const reasons::Fillings& fillings) {
            return tr("There are only %n way(s) to complete %1: %2.", nullptr, sizeOf(fillings.ways))
                .arg(line(), waysText(fillings));
        }};
    return std::visit(listed, std::get<reasons::Cases>(reasonOf(m_step)).over);
}

QString Wording::supposition(const Case& branch) const {
    if (branch.berth) return Names::ofShipOn(*branch.berth);
    if (m_because.split == Split::Patterns) return tr("%1 takes %2").arg(line(), Names::ofFilling(branch.ship));
    return (branch.ship.empty() ? tr("%1 is water").arg(cellsText(branch.water))
                                : tr("%1 is ship").arg(cellsText(branch.ship)));
}

QString Wording::caseSentence(const Case& branch) const {
    if (branch.berth) return tr("Suppose %1, with water all round it.").arg(supposition(branch));
    if (m_because.split == Split::Patterns)
        return tr("Suppose that %1 is completed by %2, and is water elsewhere.").arg(line(), cellsText(branch.ship));
    return tr("Suppose that %1.").arg(supposition(branch));
}

QString Wording::caseClaim(const Case& branch) const {
    if (!branch.refuted) return tr("If %1").arg(supposition(branch));
    if (branch.berth) return tr("No %1 on %2").arg(Names::ofShips(branch.berth->length), Names::of(*branch.berth));
    if (m_because.split == Split::Patterns)
        return capitalised(tr("%1 cannot take %2").arg(line(), Names::ofFilling(branch.ship)));
    return branch.ship.empty() ? tr("%1 is not water").arg(cellsText(branch.water))
                               : tr("%1 is not ship").arg(cellsText(branch.ship));
}

QString Wording::say(const reasons::Cases& reason) const {
    if (m_step.technique == Technique::EitherWay)
        return (std::ranges::any_of(m_step.cases, &Case::refuted) ? tr("%1 In every case that does not fail, %2.")
                                                                  : tr("%1 In every case, %2."))
            .arg(opening(), outcome());
    const int failed = sizeOf(m_step.cases);
    const auto concluded = Overloaded{
        [&](const reasons::OpenCell&) { return say(reasons::Guess{}); },
        [&](const reasons::ShipBerths& ships) {
            return tr("The other {berth fails|%n berths fail}, so %1 must lie on %2.", nullptr, failed)
                .arg(missingShips(ships), listText(Names::each(std::span(ships.berths).subspan(failed))));
        },
        [&](const reasons::Covers& covers) {
            return tr("The other {berth fails|%n berths fail}, so the ship at %1 must be %2.", nullptr, failed)
                .arg(focus(), Names::ofShipOn(covers.berths.back()));
        },
        [&](const reasons::Fillings&) {
            return tr("The other {way|%n ways} to complete %1 {fails|fail}, so %2.", nullptr, failed)
                .arg(line(), outcome());
        }};
    return std::visit(concluded, reason.over);
}

QString Wording::say(const reasons::Guess&) const {
    const Case& branch = m_step.cases.at(0);
    const QString failure = tr("If %1, then %2.")
                                .arg(branch.berth ? tr("there is %1").arg(supposition(branch)) : supposition(branch),
                                     downfallOf(m_puzzle, branch));
    return failure + ' ' + (branch.berth ? tr("So it cannot lie there.") : tr("So %1.").arg(outcome()));
}

QString Wording::say(const reasons::Searched&) const {
    if (isBreach())
        return tr("No readable argument was found in time. Search shows that no arrangement obeys all the rules.");
    return tr("No readable argument was found in time. Search shows that %1.").arg(outcome());
}

QString Wording::say(const reasons::ShipsInLine& reason) const {
    if (isBreach())
        return tr("%1 has %n ship cell(s), but its count is %2.", nullptr, reason.shipCells)
            .arg(line())
            .arg(countOn(reason.line));
    if (reason.shipCells == 0) return tr("%1 has a count of 0, so it is all water.").arg(line());
    return tr("%1 already has its %n ship cell(s), so %2.", nullptr, reason.shipCells).arg(line(), outcome());
}

QString Wording::say(const reasons::RoomInLine& reason) const {
    if (isBreach() && reason.room == 0)
        return tr("%1 needs %n ship cell(s), but is all water.", nullptr, countOn(reason.line)).arg(line());
    if (isBreach())
        return tr("%1 needs %n ship cell(s), but has room for only %2.", nullptr, countOn(reason.line))
            .arg(line())
            .arg(reason.room);
    return tr("%1 needs %n ship cell(s), and only %n {is|are} not water; so %2.", nullptr, reason.room)
        .arg(line(), outcome());
}

QString Wording::say(const reasons::SubmarineRing&) const {
    return tr("Nothing may touch the submarine at %1, so %2.").arg(focus(), outcome());
}

QString Wording::say(const reasons::ShipCorners&) const {
    if (isBreach()) return tr("The ship cells %1 touch at a corner.").arg(focus());
    return tr("Nothing may touch the ship at %1, even at a corner, so %2.").arg(focus(), outcome());
}

QString Wording::say(const reasons::GivenPiece& reason) const {
    if (isBreach())
        return (reason.piece == Given::Submarine ? tr("%1 is given as a %2, which no other ship cell may touch.")
                : reason.piece == Given::Middle
                    ? tr("%1 is given as a %2, which needs ship on two opposite sides, and water on the other two.")
                    : tr("%1 is given as a %2, which needs ship at its flat side, and water at the other three."))
            .arg(focus(), Names::of(reason.piece));
    return tr("%1 is the %2 of a ship, so %3.").arg(focus(), Names::of(reason.piece), outcome());
}

QString Wording::obstacleOf(const reasons::BlockedMiddle& reason) const {
    using Obstacle = reasons::BlockedMiddle::Obstacle;
    switch (reason.obstacle) {
    case Obstacle::Edge: return tr("The edge");
    case Obstacle::Water: return tr("The water at %1").arg(cellText(reason.water));
    case Obstacle::ShipAlongside: return tr("The ship cell beside it");
    case Obstacle::Count: return tr("The count of %1").arg(line());
    }
    noSuchValue();
}

QString Wording::say(const reasons::BlockedMiddle& reason) const {
    return (reason.berth.axis == Axis::Down ? tr("%1 keeps the middle piece at %2 from lying across, so %3.")
                                            : tr("%1 keeps the middle piece at %2 from standing upright, so %3."))
        .arg(obstacleOf(reason), focus(), outcome());
}

QString Wording::say(const reasons::LongestRun& reason) const {
    return tr("The longest missing ship is %1 long, so the one at %2 ends there: %3.")
        .arg(QString::number(reason.length), focus(), outcome());
}

QString Wording::say(const reasons::OverlongRun& reason) const {
    if (isBreach())
        return tr("The run at %1 is %2 long, longer than any missing ship.").arg(focus()).arg(reason.length);
    return tr("With %1, %2 would make a run of %3, longer than any missing ship; so it is water.")
        .arg(focus(), cellsText(m_step.water))
        .arg(reason.length);
}

QString Wording::say(const reasons::GrowingRun& reason) const {
    return tr("No %1 is missing, so the ship at %2 must be longer. It can grow only one way, so %3.")
        .arg(Names::ofShips(reason.length), focus(), outcome());
}

QString Wording::say(const reasons::LengthUsedUp& reason) const {
    const int ships = m_puzzle.fleet[reason.length];
    Marks marks(m_puzzle.width(), m_puzzle.height());
    for (const Cell cell : m_because.focus)
        marks[cell] = Mark::Ship;
    const QStringList found = Names::each(runsOf(marks));
    if (isBreach())
        return tr("The board now has %1 finished %2, at %3, but the fleet has %4.")
            .arg(QString::number(found.size()), Names::ofShips(reason.length, sizeOf(found)), listText(found),
                 ships == 0 ? tr("none") : tr("only %1").arg(ships));
    if (reason.length == 1)
        return tr("%1 has water on all sides, so a ship there would be a submarine. None is missing, so it is water.")
            .arg(cellsText(m_step.water));
    return tr("A ship cell at %1 would finish a %2 with %3, closed at both ends. None is missing, so %1 is water.")
        .arg(cellsText(m_step.water), Names::ofShips(reason.length), focus());
}

QString Wording::say(const reasons::Pocket& reason) const {
    return tr("The shortest missing ship is %1 long, and the pocket at %2 is smaller than that; so %3.")
        .arg(QString::number(reason.shortestMissing), cellsText(m_step.water), outcome());
}

QString Wording::say(const reasons::Leftover& reason) const {
    const int fleetCells = cellsIn(m_puzzle.fleet);
    if (isBreach() && (m_because.lines.empty() || reason.cells < 0))
        return tr("The counts of the %1 add up to %2, but the fleet has %n cell(s).", nullptr, fleetCells)
            .arg(reason.axis == Axis::Across ? tr("rows") : tr("columns"))
            .arg(fleetCells - reason.cells);
    const QString left = tr("The shown counts leave %n ship cell(s) for %1", nullptr, reason.cells).arg(line());
    const int cellsThere = sizeOf(m_because.lines) * lengthOf(m_puzzle, reason.axis);
    if (isBreach() && sizeOf(m_because.ship) > reason.cells)
        return tr("%1, but %n {is|are} marked there.", nullptr, sizeOf(m_because.ship)).arg(left);
    if (isBreach())
        return tr("%1, but only %n cell(s) there {is|are} not water.", nullptr, cellsThere - sizeOf(m_because.water))
            .arg(left);
    if (m_step.ship.empty()) return tr("%1, and that many are marked there already; so %2.").arg(left, outcome());
    return tr("%1, and only that many cells there are not water; so %2.").arg(left, outcome());
}

QString Wording::say(const reasons::ShipBerths& reason) const {
    const QString ships = missingShips(reason);
    if (reason.berths.empty()) return tr("No berth is left for %1.").arg(ships);
    if (isBreach() && reason.capacities.empty())
        return tr("Only %n berth(s) {is|are} left for %1: %2.", nullptr, sizeOf(reason.berths))
            .arg(ships, listText(Names::each(reason.berths)));
    if (isBreach()) {
        int room = 0;
        for (const reasons::LineShare& share : reason.capacities)
            room += share.ships;
        return tr("The berths that are left hold only %1 of %2.").arg(QString::number(room), ships);
    }
    if (reason.capacities.empty() && sizeOf(reason.berths) == reason.missing)
        return tr("%1 must lie on %2, with water all round; so %3.")
                   .arg(ships, listText(Names::each(reason.berths)), outcome()) +
               (doClash(m_puzzle, reason.berths)
                    ? ' ' + tr("Those berths overlap or touch, as the next steps will show.")
                    : QString());
    if (reason.missing == 1)
        return tr("%1 must lie on %2. Whichever it is, %3.").arg(ships, berthsText(reason.berths), outcome());
    if (sizeOf(reason.pinned) == 1)
        return tr("One of %1 must lie on %2, with water all round; so %3.")
            .arg(ships, berthsText(reason.pinned), outcome());
    return tr("One of %1 must lie on %2. Whichever it is, %3.").arg(ships, berthsText(reason.pinned), outcome());
}

QString Wording::say(const reasons::Covers& reason) const {
    if (isBreach())
        return tr("No missing ship can cover the ship cell(s) at %1.", nullptr, sizeOf(m_because.focus)).arg(focus());
    if (sizeOf(reason.berths) == 1)
        return tr("The ship at %1 must be %2, with water all round; so %3.")
            .arg(focus(), Names::ofShipOn(reason.berths[0]), outcome());
    return tr("The ship at %1 must lie on %2. Whichever it is, %3.").arg(focus(), berthsText(reason.berths), outcome());
}

QString Wording::say(const reasons::Uncovered&) const {
    const QString cells = cellsText(m_step.water);
    if (!m_because.ruledOut.empty()) return tr("No berth that covers %1 is left, so it is water.").arg(cells);
    return tr("No missing ship can cover {%1|any of %1}, so {it is|they are} water.", nullptr, sizeOf(m_step.water))
        .arg(cells);
}

QString Wording::say(const reasons::OneToSpare& reason) const {
    return tr("%1 needs %2 of its %3 open cells, so it cannot lose two. A ship diagonal to two of them would make both "
              "water, so %4.")
        .arg(line(), QString::number(reason.needed), QString::number(reason.needed + 1), outcome());
}

QString Wording::confinedShips(const reasons::Confinement& reason) const {
    std::set<int, std::greater<>> lengths;
    for (const Berth& berth : reason.berths)
        lengths.insert(berth.length);
    QStringList names;
    for (const int length : lengths)
        names << Names::ofMissing(m_puzzle.fleet, length, reason.missing[length]);
    return listText(names);
}

QString Wording::say(const reasons::Confinement& reason) const {
    if (isBreach())
        return tr("%1 needs only %n more ship cell(s), but is sure to get %2 from %3.", nullptr, reason.needed)
            .arg(line(), QString::number(reason.cellsTaken), confinedShips(reason));
    return tr("%1 needs %n more ship cell(s), and is sure to get {it|them} from %2. Nothing is left for the cells that "
              "those berths do not reach, so %3.",
              nullptr, reason.needed)
        .arg(line(), confinedShips(reason), outcome());
}

QString Wording::say(const reasons::Blocks& reason) const {
    const std::vector counts{countOn(m_because.lines[0]), countOn(m_because.lines[1])};
    const QString need = tr("%1 need %2 ship cells").arg(line(), workedSumText(counts));
    if (isBreach()) return tr("%1, but their blocks hold only %2.").arg(need, QString::number(reason.room));
    return tr("%1, and their blocks hold just %2. So every block is full, and %3.")
        .arg(need, sumText(reason.capacities), outcome());
}

QString Wording::say(const reasons::SubmarineTally& reason) const {
    QStringList shares;
    for (const auto& [where, ships] : reason.shares)
        shares << tr("%1 in %2").arg(QString::number(ships), Names::of(where));
    if (isBreach())
        return tr("The counts need submarines on the outlined cells: %1. But only %n {is|are} missing.", nullptr,
                  reason.missing)
            .arg(sizeOf(shares) == 1 ? shares[0] : tr("%1, which makes %2").arg(listText(shares)).arg(reason.required));
    return (reason.missing == 1 ? tr("%1 is needed in %2.")
                                      .arg(Names::ofMissing(m_puzzle.fleet, 1, 1), Names::of(reason.shares[0].line))
                                : tr("The %1 missing submarines are needed elsewhere: %2.")
                                      .arg(QString::number(reason.missing), listText(shares))) +
           ' ' +
           tr("Only another submarine could fill {%1|any of %1}, so {it is|they are} water.", nullptr,
              sizeOf(m_step.water))
               .arg(cellsText(m_step.water));
}

QString Wording::say(const reasons::Fillings& reason) const {
    const int ways = sizeOf(reason.ways);
    if (ways == 0)
        return tr("%1 needs %n more ship cell(s), and every way to place {it|them} fails.", nullptr, reason.needed)
            .arg(line());
    std::vector<Cell> inLine = m_step.water;
    std::vector<Cell> beside = m_step.water;
    std::erase_if(inLine, [&](Cell cell) { return lineThrough(cell, reason.line.axis) != reason.line; });
    std::erase_if(beside, [&](Cell cell) { return contains(inLine, cell); });
    const auto theyAre = [](const std::vector<Cell>& cells) {
        return tr("{that cell is|those cells are}", nullptr, sizeOf(cells));
    };
    QStringList told{tr("%1 can be completed in only %n way(s).", nullptr, ways).arg(line())};
    if (ways > 1) told << tr("Each fraction counts the ways that use its cell.");
    if (!m_step.ship.empty())
        told << tr("{It|Every way} uses %1, so %2 ship.", nullptr, ways)
                    .arg(cellsText(m_step.ship), theyAre(m_step.ship));
    if (!inLine.empty())
        told << tr("{It does not use|No way uses} %1, so %2 water.", nullptr, ways)
                    .arg(cellsText(inLine), theyAre(inLine));
    if (!beside.empty())
        told << tr("{It|Every way} has a ship cell diagonal to %1.", nullptr, ways)
                    .arg(tr("{%1, which is|each of %1, which are} therefore water", nullptr, sizeOf(beside))
                             .arg(cellsText(beside)));
    return told.join(' ');
}

} // namespace gridwright::battleships
