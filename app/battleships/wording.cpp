#include "app/battleships/wording.h"

#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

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

QString Wording::berths() const {
    if (sizeOf(m_because.berths) <= mostListed) return alternativesText(namesOf(m_because.berths));
    return tr("the %n berth(s) shown", nullptr, sizeOf(m_because.berths));
}

QString Wording::missingShips() const {
    const QString name = Names::ofShips(m_because.length, m_because.needed);
    if (m_because.needed > 1) return tr("the %1 missing %2").arg(QString::number(m_because.needed), name);
    return m_puzzle.fleet[m_because.length] > 1 ? tr("the last %1").arg(name) : tr("the %1").arg(name);
}

QString Wording::patterns() const {
    QStringList ways;
    for (const std::vector<Cell>& cells : m_because.patterns) {
        QStringList names;
        for (const Cell cell : cells)
            names << cellText(cell);
        ways << names.join(' ');
    }
    return ways.join(" / ");
}

QString Wording::hiddenCountNote() const {
    if (m_step.technique == Technique::HiddenCount) return {};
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
    if (m_because.split == Split::Berths) return Names::ofShips(m_because.length, m_because.needed);
    const bool aboutLines = m_step.technique != Technique::BlockedMiddle && m_step.technique != Technique::StarvedLine;
    if (aboutLines && !m_because.lines.empty() && sizeOf(m_because.lines) <= 2) return line();
    const std::vector<Cell>& cells = !m_because.focus.empty() ? m_because.focus
                                     : m_step.ship.empty()    ? m_step.water
                                                              : m_step.ship;
    return cells.empty() ? QString() : cellText(cells[0]);
}

QString Wording::sentence() const {
    const auto body = [this] {
        if (m_step.breach != Breach::None) return breachSentence();
        if (m_step.technique == Technique::Search)
            return tr("No readable argument was found in time. Search shows that %1.").arg(outcome());
        if (!m_step.cases.empty()) return caseListSentence();
        if (rankOf(m_step.technique) == Rank::Seaman) return seamanSentence();
        if (rankOf(m_step.technique) == Rank::PettyOfficer) return fleetSentence();
        const QString counting = countingSentence();
        return counting.isEmpty() ? berthSentence() : counting;
    };
    return hiddenCountNote() + starvation() + capitalised(body());
}

QString Wording::seamanSentence() const {
    const Given given = m_because.shapes.empty() ? Given::None : m_puzzle.givens[m_because.shapes[0]];
    switch (m_step.technique) {
    case Technique::LineFull:
        if (m_because.ship.empty()) return tr("%1 has a count of 0, so it is all water.").arg(line());
        return tr("%1 already has its %n ship cell(s), so %2.", nullptr, sizeOf(m_because.ship)).arg(line(), outcome());
    case Technique::LineForced:
        return tr("%1 needs %n more ship cell(s) and has only %2 open.", nullptr, sizeOf(m_step.ship))
            .arg(line(), cellsText(m_step.ship));
    case Technique::NoTouching:
        if (given == Given::Submarine)
            return tr("Nothing may touch the submarine at %1, so %2.").arg(focus(), outcome());
        return tr("Nothing may touch the ship at %1, even at a corner, so %2.").arg(focus(), outcome());
    case Technique::EndPiece: return tr("%1 is the %2 of a ship, so %3.").arg(focus(), Names::of(given), outcome());
    default: break;
    }
    QString obstacle = tr("The edge");
    if (!m_because.water.empty()) obstacle = tr("The water at %1").arg(cellText(m_because.water[0]));
    if (m_because.ship.size() > 1) obstacle = tr("The ship cell beside it");
    if (!m_because.lines.empty()) obstacle = tr("The count of %1").arg(line());
    return (m_because.berths[0].axis == Axis::Down
                ? tr("%1 keeps the middle piece at %2 from lying across, so %3.")
                : tr("%1 keeps the middle piece at %2 from standing upright, so %3."))
        .arg(obstacle, focus(), outcome());
}

QString Wording::fleetSentence() const {
    const int length = m_because.length;
    const QString ship = Names::ofShips(length);
    const QString cells = cellsText(m_step.water);
    switch (m_step.technique) {
    case Technique::Cap:
        return tr("No missing ship is longer than %1, so the one at %2 ends there: %3.")
            .arg(QString::number(length), focus(), outcome());
    case Technique::NoOverlongJoin:
        return tr("With %1, %2 would make a run of %3, longer than any missing ship; so it is water.")
            .arg(focus(), cells)
            .arg(length);
    case Technique::MustGrow:
        return tr("No %1 is missing, so the run at %2 must grow, and has one way to: %3.")
            .arg(ship, focus(), outcome());
    case Technique::LengthUsedUp:
        return tr("A ship cell at %1 would finish a %2, and none is missing; so it is water.").arg(cells, ship);
    case Technique::SmallGap:
        return tr("The shortest missing ship is %1 long, and the pocket at %2 has no room for it; so it is water.")
            .arg(QString::number(length), cells);
    default: break;
    }
    const QString left = tr("The shown counts leave %n of the fleet's %1 cells for %2.", nullptr, m_because.needed)
                             .arg(QString::number(cellsIn(m_puzzle.fleet)), line());
    if (m_step.ship.empty()) return tr("%1 No more are missing there, so %2.").arg(left, outcome());
    return tr("%1 That takes every open cell there: %2.").arg(left, outcome());
}

QString Wording::berthSentence() const {
    if (m_because.split == Split::Covers)
        return tr("The ship at %1 can only lie on %2, so %3.").arg(focus(), berths(), outcome());
    if (m_because.split != Split::Berths) {
        const QString cells = cellsText(m_step.water);
        if (!m_because.ruledOut.empty()) return tr("No other missing ship can cover %1, so it is water.").arg(cells);
        return tr("No missing ship can cover %1, so {it is|they are} water.", nullptr, sizeOf(m_step.water)).arg(cells);
    }
    if (sizeOf(m_because.berths) == m_because.needed)
        return tr("%1 can only lie on %2, so %3.").arg(missingShips(), listText(namesOf(m_because.berths)), outcome());
    if (m_because.needed == 1)
        return tr("%1 can only lie on %2. On any of them, %3.").arg(missingShips(), berths(), outcome());
    return tr("%1 only just fit on %2. However they lie, %3.").arg(missingShips(), berths(), outcome());
}

QString Wording::countingSentence() const {
    switch (m_step.technique) {
    case Technique::SharedDiagonals:
        return tr("%1 needs %2 of its open cells %3: all but one. A ship diagonal to two of them would take both away, "
                  "so %4.")
            .arg(line(), QString::number(m_because.needed), focus(), outcome());
    case Technique::ConfinedShip:
        return tr("%1 needs %n more ship cell(s), and the ships that must lie on %2 are sure to bring {it|them}; so "
                  "%3.",
                  nullptr, m_because.needed)
            .arg(line(), berths(), outcome());
    case Technique::NeighbouringLines:
        return tr("%1 need %n ship cell(s) between them, and their blocks hold no more than that. Each block is full, "
                  "so %2.",
                  nullptr, m_because.needed)
            .arg(line(), outcome());
    case Technique::SubmarineAccounting:
        return tr("Only submarines can fill %1, and the %n missing {one is|ones are} needed there. Nothing longer fits "
                  "at %2, which is therefore water.",
                  nullptr, m_because.needed)
            .arg(focus(), cellsText(m_step.water));
    case Technique::LinePatterns:
        return tr("The missing ships can complete %1 in only %n way(s): %2. So %3.", nullptr,
                  sizeOf(m_because.patterns))
            .arg(line(), patterns(), outcome());
    default: return {};
    }
}

QString Wording::opening() const {
    switch (m_because.split) {
    case Split::Berths: return capitalised(tr("%1 can only lie on %2.").arg(missingShips(), berths()));
    case Split::Covers: return tr("The ship at %1 can only lie on %2.").arg(focus(), berths());
    case Split::Patterns:
        return tr("There are only %n way(s) to complete %1: %2.", nullptr, sizeOf(m_because.patterns))
            .arg(line(), patterns());
    default: return tr("%1 is either ship or water.").arg(focus());
    }
}

QString Wording::caseListSentence() const {
    if (m_step.technique == Technique::EitherWay)
        return tr("%1 In every case that holds up, %2.").arg(opening(), outcome());
    const int failed = sizeOf(m_step.cases);
    if (m_because.split == Split::Cell)
        return (m_step.ship.empty() ? tr("A ship at %1 leads to a contradiction, so it is water.")
                                    : tr("Water at %1 leads to a contradiction, so it is ship."))
            .arg(focus());
    if (m_because.split == Split::Patterns)
        return tr("The other {way|%n ways} to complete %1 {fails|fail}, so %2.", nullptr, failed)
            .arg(line(), outcome());
    const QString left = listText(namesOf(std::span(m_because.berths).subspan(failed)));
    const QString ships = m_because.split == Split::Berths ? missingShips() : tr("the ship at %1").arg(focus());
    return tr("The other {berth fails|%n berths fail}, so %1 must lie on %2.", nullptr, failed).arg(ships, left);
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
    if (m_because.split == Split::Patterns)
        return tr("Suppose that %1 is completed by %2, and is water elsewhere.").arg(line(), cellsText(branch.ship));
    return (branch.ship.empty() ? tr("Suppose that %1 is water.") : tr("Suppose that %1 is ship.")).arg(focus());
}

QString Wording::breachSentence() const {
    const int count = m_because.lines.empty() ? 0 : countOn(m_because.lines[0]);
    switch (m_step.breach) {
    case Breach::TooManyInLine:
        if (m_step.technique == Technique::ConfinedShip)
            return tr("The ships that must lie on %1 would take %2 past its count of %3.")
                .arg(berths(), line())
                .arg(count);
        return tr("%1 has %n ship cell(s), but its count is %2.", nullptr, sizeOf(m_because.ship))
            .arg(line())
            .arg(count);
    case Breach::TooFewInLine:
        if (m_step.technique == Technique::NeighbouringLines)
            return tr("%1 need %2 ship cells between them, but their blocks hold only %3.")
                .arg(line())
                .arg(count + countOn(m_because.lines[1]))
                .arg(m_because.needed);
        return tr("%1 needs %n ship cell(s), but has room for only %2.", nullptr, count)
            .arg(line())
            .arg(lengthOf(m_puzzle, m_because.lines[0].axis) - sizeOf(m_because.water));
    case Breach::ShipsTouch: return tr("The ship cells %1 touch at a corner.").arg(focus());
    case Breach::WrongShape:
        return tr("%1 is given as a %2, and what lies beside it does not allow that.")
            .arg(focus(), Names::of(m_puzzle.givens[m_because.focus[0]]));
    case Breach::ShipTooLong:
        return tr("The run at %1 is %2 long, longer than any missing ship.").arg(focus()).arg(m_because.length);
    case Breach::SurplusShip:
        if (m_step.technique == Technique::SubmarineAccounting)
            return tr("Only submarines can fill %1. The counts need %2 of them there, but only %n {is|are} missing.",
                      nullptr, m_because.length)
                .arg(focus())
                .arg(m_because.needed);
        return tr("The fleet has %1 %2, but there are more: %3.")
            .arg(QString::number(m_puzzle.fleet[m_because.length]),
                 Names::ofShips(m_because.length, m_puzzle.fleet[m_because.length]), focus());
    case Breach::FleetTotal:
        if (m_because.lines.empty() || m_because.needed < 0)
            return tr("The counts of the %1 add up to %2, but the fleet has %n cell(s).", nullptr,
                      cellsIn(m_puzzle.fleet))
                .arg(m_because.counts[0].axis == Axis::Across ? tr("rows") : tr("columns"))
                .arg(cellsIn(m_puzzle.fleet) - m_because.needed);
        return tr("The shown counts leave %n ship cell(s) for %1, and the marks there do not allow that.", nullptr,
                  m_because.needed)
            .arg(line());
    case Breach::NoRoomForShip:
        if (m_because.berths.empty()) return tr("There is no berth left for %1.").arg(missingShips());
        return tr("%1 cannot all fit on %2.").arg(missingShips(), berths());
    case Breach::NoShipCovers: return tr("No missing ship can cover %1.").arg(focus());
    case Breach::NoLinePattern:
        return tr("%1 needs %n more ship cell(s), and the missing ships cannot supply {it|them} there.", nullptr,
                  m_because.needed)
            .arg(line());
    default: return tr("No readable argument was found in time. Search shows that no arrangement obeys all the rules.");
    }
}

} // namespace gridwright::battleships
