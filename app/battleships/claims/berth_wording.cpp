#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

using namespace claims;

ClaimText BerthWording::operator()(const Starves& claim) const {
    const QString where = Names::of(claim.berth);
    std::vector<Cell> lost = cellsOn(puzzle, claim.line);
    std::erase_if(lost, [&](Cell cell) { return marks[cell] != Mark::Open || contains(claim.left, cell); });
    const QString cause =
        claim.isWholeShip
            ? tr("%1 would be ringed by water, on %2 among others.").arg(Names::ofShipOn(claim.berth), cellsText(lost))
            : tr("A ship cell at %1 would make its diagonal neighbours %2 water.").arg(where, cellsText(lost));
    const QString left = claim.left.empty()
                             ? tr("no open cell would be left")
                             : tr("only %n would be left: %1", nullptr, sizeOf(claim.left)).arg(cellsText(claim.left));
    return {
        tr("Not on %1").arg(where),
        cause + ' ' +
            capitalised(
                tr("%1 needs %n more ship cell(s), and %2.", nullptr, claim.needed).arg(Names::of(claim.line), left)),
        where};
}

ClaimText BerthWording::operator()(const Lies& claim) const {
    QStringList does;
    if (!claim.covered.empty()) does << tr("covers %1").arg(cellsText(claim.covered));
    if (!claim.touched.empty()) does << tr("has %1 in its ring of water").arg(cellsText(claim.touched));
    return {tr("If it lies on %1").arg(Names::of(claim.berth)),
            tr("%1 %2.").arg(Names::ofShipOn(claim.berth), does.join(tr(", and "))), Names::of(claim.berth)};
}

ClaimText BerthWording::operator()(const LineHolds& claim) const {
    const int length = claim.berths[0].length;
    const QString line = Names::of(claim.line);
    const QString ships = number(claim.ships) + ' ' + Names::ofShips(length, claim.ships);
    int spent = 0;
    for (const Berth& ship : finishedShips(marks))
        spent += static_cast<int>(std::ranges::count(bodyOf(ship), claim.line,
                                                     [&](Cell cell) { return lineThrough(cell, claim.line.axis); }));
    const QString count = spent == 0
                              ? tr("has a count of %1").arg(countOn(claim.line))
                              : tr("has a count of %1, less %2 for finished ships").arg(countOn(claim.line)).arg(spent);
    return {tr("%1 holds at most %2").arg(line, ships),
            claim.isByCount ? tr("%1 %2, and %3 %4 would take %5; so it holds %6 at most.")
                                  .arg(line, count, number(claim.ships + 1), Names::ofShips(length, 2),
                                       number((claim.ships + 1) * length), ships)
                            : tr("The %1 berths in %2 overlap or touch, so they hold %3 at most.")
                                  .arg(number(claim.berths.size()), line, ships)};
}

ClaimText BerthWording::operator()(const JustFit&) const {
    const reasons::ShipBerths& ships = *shipBerthsOf(step);
    QStringList shares;
    for (const auto& [line, most] : ships.capacities)
        shares << tr("%1 in %2").arg(number(most), Names::of(line));
    return {tr("They only just fit"),
            tr("The berths hold at most %1. That is just enough for %2, so each of those lines must hold its share.")
                .arg(listText(shares), Names::ofMissing(puzzle.fleet, ships.length, ships.missing))};
}

ClaimText BerthWording::operator()(const Pinned& claim) const {
    return {tr("%1 must hold %2").arg(Names::of(claim.line), number(claim.ships)),
            tr("%1 must hold %2 %3 that do not touch. To leave room for the rest, number %4 from the %5 lies on %6.")
                .arg(Names::of(claim.line), number(claim.ships), Names::ofShips(claim.berths[0].length, claim.ships),
                     number(claim.shipsBefore + 1), claim.line.axis == Axis::Across ? tr("left") : tr("top"),
                     alternativesText(Names::each(claim.berths)))};
}

ClaimText BerthWording::operator()(const Takes& claim) const {
    const QString ship = Names::ofShipOn(claim.berth);
    return {tr("If it lies on %1").arg(Names::of(claim.berth)),
            claim.cells.empty() ? tr("%1 takes no open cell of %2.").arg(ship, Names::of(claim.line))
                                : tr("%1 takes %n open cell(s) of %2: %3.", nullptr, sizeOf(claim.cells))
                                      .arg(ship, Names::of(claim.line), cellsText(claim.cells)),
            Names::of(claim.berth)};
}

ClaimText BerthWording::operator()(const TakeAtLeast& claim) const {
    std::vector<int> taken;
    taken.reserve(claim.ships.berths.size());
    for (const Berth& berth : claim.ships.berths)
        taken.push_back(
            static_cast<int>(std::ranges::count_if(claim.reach, [&](Cell cell) { return covers(berth, cell); })));
    std::ranges::sort(taken);
    taken.resize(std::min(sizeOf(taken), claim.ships.missing));
    const QString how = claim.ships.missing == 1 ? tr("Wherever it lies, %1 takes").arg(missing(claim.ships))
                                                 : tr("Even the %1 berths that take the fewest take %2. So %3 take")
                                                       .arg(number(taken.size()), sumText(taken), missing(claim.ships));
    return {tr("At least %1 in %2").arg(number(claim.cells), Names::of(claim.line)),
            (sizeOf(claim.reach) > claim.cells
                 ? tr("%1 at least %n open cell(s) of %2, among %3.", nullptr, claim.cells)
                 : tr("%1 %n open cell(s) of %2: %3.", nullptr, claim.cells))
                .arg(how, Names::of(claim.line), cellsText(claim.reach))};
}

} // namespace gridwright::battleships
