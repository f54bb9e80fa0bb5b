#include "app/battleships/wording.h"

#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

#include <span>

namespace gridwright::battleships {
namespace {

constexpr int mostListed = 6;

QStringList namesOf(std::span<const Berth> berths) {
    QStringList names;
    for (const Berth& berth : berths)
        names << Names::of(berth);
    return names;
}

QString berthsText(const std::vector<Berth>& berths) {
    if (sizeOf(berths) <= mostListed) return alternativesText(namesOf(berths));
    return Wording::tr("the %n berth(s) shown", nullptr, sizeOf(berths));
}

QString waysText(const reasons::Fillings& fillings) {
    QStringList ways;
    for (const std::vector<Cell>& cells : fillings.ways) {
        QStringList names;
        for (const Cell cell : cells)
            names << cellText(cell);
        ways << names.join(' ');
    }
    return ways.join(" / ");
}

/// Whether the lines of a step are only what stands in the way, and not what it is about.
bool linesAreObstacles(const reasons::Any& reason) {
    return std::holds_alternative<reasons::BlockedMiddle>(reason) ||
           std::holds_alternative<reasons::GivenPiece>(reason) || std::holds_alternative<reasons::Covers>(reason) ||
           std::holds_alternative<reasons::Uncovered>(reason);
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
    const QString name = Names::ofShips(ships.length, ships.missing);
    if (ships.missing > 1) return tr("the %1 missing %2").arg(QString::number(ships.missing), name);
    return m_puzzle.fleet[ships.length] > 1 ? tr("the last %1").arg(name) : tr("the %1").arg(name);
}

QString Wording::hiddenCountNote() const {
    if (std::holds_alternative<reasons::Leftover>(reasonOf(m_step))) return {};
    QString note;
    for (const Line hidden : m_because.lines)
        if (countOf(m_puzzle, hidden) == hiddenCount)
            note +=
                tr("By the fleet's total, the hidden count of %1 is %2.").arg(Names::of(hidden)).arg(countOn(hidden)) +
                ' ';
    return note;
}

QString Wording::starvation() const {
    if (m_because.ruledOut.empty()) return {};
    QStringList lines;
    for (const Line starved : m_because.lines)
        lines << Names::of(starved);
    return tr("The water round a ship on %1 would leave %2 too few cells.")
               .arg(alternativesText(namesOf(m_because.ruledOut)), alternativesText(lines)) +
           ' ';
}

QString Wording::heading() const {
    return m_step.breach == Breach::None ? Names::of(m_step.technique) : tr("Contradiction");
}

QString Wording::subject() const {
    if (!m_step.cases.empty()) return tr("%n case(s)", nullptr, sizeOf(m_step.cases));
    if (const auto* ships = shipBerthsOf(m_step)) return Names::ofShips(ships->length, ships->missing);
    if (!linesAreObstacles(reasonOf(m_step)) && !m_because.lines.empty() && sizeOf(m_because.lines) <= 2) return line();
    const std::vector<Cell>& cells = !m_because.focus.empty() ? m_because.focus
                                     : m_step.ship.empty()    ? m_step.water
                                                              : m_step.ship;
    return cells.empty() ? QString() : cellText(cells[0]);
}

QString Wording::sentence() const {
    const QString body = std::visit([this](const auto& reason) { return say(reason); }, reasonOf(m_step));
    return hiddenCountNote() + starvation() + capitalised(body);
}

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

QString Wording::caseLabel(const Case& branch) const {
    if (branch.berth) return tr("If %1 on %2").arg(Names::ofShips(branch.berth->length), Names::of(*branch.berth));
    if (branch.ship.empty())
        return tr("If %1 {is|are} water", nullptr, sizeOf(branch.water)).arg(cellsText(branch.water));
    return tr("If %1 {is|are} ship", nullptr, sizeOf(branch.ship)).arg(cellsText(branch.ship));
}

QString Wording::caseSentence(const Case& branch) const {
    if (branch.berth)
        return tr("Suppose that a %1 lies on %2, with water all round it.")
            .arg(Names::ofShips(branch.berth->length), Names::of(*branch.berth));
    if (std::holds_alternative<reasons::Fillings>(std::get<reasons::Cases>(reasonOf(m_step)).over))
        return tr("Suppose that %1 is completed by %2, and is water elsewhere.").arg(line(), cellsText(branch.ship));
    return (branch.ship.empty() ? tr("Suppose that %1 is water.") : tr("Suppose that %1 is ship.")).arg(focus());
}

QString Wording::say(const reasons::Cases& reason) const {
    if (m_step.technique == Technique::EitherWay)
        return tr("%1 In every case that holds up, %2.").arg(opening(), outcome());
    const int failed = sizeOf(m_step.cases);
    const auto remaining = [failed](const QString& ships, std::span<const Berth> berths) {
        return tr("The other {berth fails|%n berths fail}, so %1 must lie on %2.", nullptr, failed)
            .arg(ships, listText(namesOf(berths.subspan(failed))));
    };
    const auto concluded = Overloaded{
        [&](const reasons::OpenCell&) {
            return (m_step.ship.empty() ? tr("A ship at %1 leads to a contradiction, so it is water.")
                                        : tr("Water at %1 leads to a contradiction, so it is ship."))
                .arg(focus());
        },
        [&](const reasons::ShipBerths& ships) { return remaining(missingShips(ships), ships.berths); },
        [&](const reasons::Covers& covers) { return remaining(tr("the ship at %1").arg(focus()), covers.berths); },
        [&](const reasons::Fillings&) {
            return tr("The other {way|%n ways} to complete %1 {fails|fail}, so %2.", nullptr, failed)
                .arg(line(), outcome());
        }};
    return std::visit(concluded, reason.over);
}

QString Wording::say(const reasons::Guess&) const {
    if (const auto& berth = m_step.cases.at(0).berth)
        return tr("That leads to a contradiction, so no %1 lies on %2.")
            .arg(Names::ofShips(berth->length), Names::of(*berth));
    return tr("That leads to a contradiction, so %1.").arg(outcome());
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
    if (isBreach())
        return tr("%1 needs %n ship cell(s), but has room for only %2.", nullptr, countOn(reason.line))
            .arg(line())
            .arg(reason.room);
    return tr("%1 needs %n more ship cell(s) and has only %2 open.", nullptr, sizeOf(m_step.ship))
        .arg(line(), cellsText(m_step.ship));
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
        return tr("%1 is given as a %2, and what lies beside it does not allow that.")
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
    return tr("No missing ship is longer than %1, so the one at %2 ends there: %3.")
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
    return tr("No %1 is missing, so the run at %2 must grow, and has one way to: %3.")
        .arg(Names::ofShips(reason.length), focus(), outcome());
}

QString Wording::say(const reasons::LengthUsedUp& reason) const {
    const int ships = m_puzzle.fleet[reason.length];
    if (isBreach())
        return tr("The fleet has %1 %2, but there are more: %3.")
            .arg(QString::number(ships), Names::ofShips(reason.length, ships), focus());
    return tr("A ship cell at %1 would finish a %2, and none is missing; so it is water.")
        .arg(cellsText(m_step.water), Names::ofShips(reason.length));
}

QString Wording::say(const reasons::Pocket& reason) const {
    return tr("The shortest missing ship is %1 long, and the pocket at %2 has no room for it; so it is water.")
        .arg(QString::number(reason.shortestMissing), cellsText(m_step.water));
}

QString Wording::say(const reasons::Leftover& reason) const {
    const int fleetCells = cellsIn(m_puzzle.fleet);
    if (isBreach() && (m_because.lines.empty() || reason.cells < 0))
        return tr("The counts of the %1 add up to %2, but the fleet has %n cell(s).", nullptr, fleetCells)
            .arg(reason.axis == Axis::Across ? tr("rows") : tr("columns"))
            .arg(fleetCells - reason.cells);
    if (isBreach())
        return tr("The shown counts leave %n ship cell(s) for %1, and the marks there do not allow that.", nullptr,
                  reason.cells)
            .arg(line());
    const QString left = tr("The shown counts leave %n of the fleet's %1 cells for %2.", nullptr, reason.cells)
                             .arg(QString::number(fleetCells), line());
    if (m_step.ship.empty()) return tr("%1 No more are missing there, so %2.").arg(left, outcome());
    return tr("%1 That takes every open cell there: %2.").arg(left, outcome());
}

QString Wording::say(const reasons::ShipBerths& reason) const {
    const QString ships = missingShips(reason);
    if (reason.berths.empty()) return tr("There is no berth left for %1.").arg(ships);
    if (isBreach()) return tr("%1 cannot all fit on %2.").arg(ships, berthsText(reason.berths));
    if (sizeOf(reason.berths) == reason.missing)
        return tr("%1 can only lie on %2, so %3.").arg(ships, listText(namesOf(reason.berths)), outcome());
    if (reason.missing == 1)
        return tr("%1 can only lie on %2. On any of them, %3.").arg(ships, berthsText(reason.berths), outcome());
    return tr("%1 only just fit on %2. However they lie, %3.").arg(ships, berthsText(reason.berths), outcome());
}

QString Wording::say(const reasons::Covers& reason) const {
    if (isBreach()) return tr("No missing ship can cover %1.").arg(focus());
    return tr("The ship at %1 can only lie on %2, so %3.").arg(focus(), berthsText(reason.berths), outcome());
}

QString Wording::say(const reasons::Uncovered&) const {
    const QString cells = cellsText(m_step.water);
    if (!m_because.ruledOut.empty()) return tr("No other missing ship can cover %1, so it is water.").arg(cells);
    return tr("No missing ship can cover %1, so {it is|they are} water.", nullptr, sizeOf(m_step.water)).arg(cells);
}

QString Wording::say(const reasons::OneToSpare& reason) const {
    return tr("%1 needs %2 of its open cells %3: all but one. A ship diagonal to two of them would take both away, so "
              "%4.")
        .arg(line(), QString::number(reason.needed), focus(), outcome());
}

QString Wording::say(const reasons::Confinement& reason) const {
    if (isBreach())
        return tr("The ships that must lie on %1 would take %2 past its count of %3.")
            .arg(berthsText(reason.berths), line())
            .arg(countOn(m_because.lines[0]));
    return tr("%1 needs %n more ship cell(s), and the ships that must lie on %2 are sure to bring {it|them}; so %3.",
              nullptr, reason.cellsTaken)
        .arg(line(), berthsText(reason.berths), outcome());
}

QString Wording::say(const reasons::Blocks& reason) const {
    if (isBreach())
        return tr("%1 need %2 ship cells between them, but their blocks hold only %3.")
            .arg(line())
            .arg(countOn(m_because.lines[0]) + countOn(m_because.lines[1]))
            .arg(reason.room);
    return tr("%1 need %n ship cell(s) between them, and their blocks hold no more than that. Each block is full, so "
              "%2.",
              nullptr, reason.room)
        .arg(line(), outcome());
}

QString Wording::say(const reasons::SubmarineTally& reason) const {
    if (isBreach())
        return tr("Only submarines can fill %1. The counts need %2 of them there, but only %n {is|are} missing.",
                  nullptr, reason.missing)
            .arg(focus())
            .arg(reason.required);
    return tr("Only submarines can fill %1, and the %n missing {one is|ones are} needed there. Nothing longer fits at "
              "%2, which is therefore water.",
              nullptr, reason.required)
        .arg(focus(), cellsText(m_step.water));
}

QString Wording::say(const reasons::Fillings& reason) const {
    if (isBreach())
        return tr("%1 needs %n more ship cell(s), and the missing ships cannot supply {it|them} there.", nullptr,
                  reason.needed)
            .arg(line());
    return tr("The missing ships can complete %1 in only %n way(s): %2. So %3.", nullptr, sizeOf(reason.ways))
        .arg(line(), waysText(reason), outcome());
}

} // namespace gridwright::battleships
