#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

using namespace claims;

ClaimText ListWording::operator()(const Found& claim) const { return {tr("Already found"), foundText(claim.ships)}; }

ClaimText ListWording::operator()(const BerthList& claim) const {
    const int berths = sizeOf(claim.berths);
    return {
        tr("%n berth(s) for %1", nullptr, berths)
            .arg(claim.missing > 1 ? number(claim.missing) + ' ' + Names::ofShips(claim.length, 2) : missing(claim)),
        tr("For %1, of %2, there {is|are} only %n berth(s), or {place|places} to lie: %3.", nullptr, berths)
            .arg(missing(claim), tr("%n cell(s)", nullptr, claim.length), placesText(claim.berths)),
        {},
        tr("Why only {this berth|these berths}?", nullptr, berths)};
}

ClaimText ListWording::operator()(const CoverList& claim) const {
    const QString where = Names::of(claim.cells);
    const int berths = sizeOf(claim.berths);
    return {tr("%n way(s) to cover %1", nullptr, berths).arg(where),
            (marks[claim.cells.first] == Mark::Ship ? tr("%1 belongs to a missing ship, which can only be %2.")
                                                    : tr("A ship through %1 could only be %2."))
                .arg(where, shipsText(claim.berths)),
            {},
            tr("Why only {this|these}?", nullptr, berths)};
}

ClaimText ListWording::operator()(const NothingLonger& claim) const {
    const int cells = sizeOf(claim.cells);
    const QString where = cellsText(claim.cells);
    if (!claim.axis)
        return {tr("Only a submarine fits"),
                tr("No missing ship of 2 cells or more can cover %1, so a ship {there|on any of them} is a submarine.",
                   nullptr, cells)
                    .arg(where),
                {},
                tr("Why nothing longer?")};
    const bool isInRow = claim.axis == Axis::Down;
    return {isInRow ? tr("No ship stands upright here") : tr("No ship lies across here"),
            (isInRow ? tr("No missing ship can stand upright on {%1|any of %1}. So a ship cell there with water to "
                          "its left and right is a submarine.",
                          nullptr, cells)
                     : tr("No missing ship can lie across {%1|any of %1}. So a ship cell there with water above "
                          "and below it is a submarine.",
                          nullptr, cells))
                .arg(where),
            {},
            tr("Why can none?")};
}

ClaimText ListWording::operator()(const ShortLines& claim) const {
    return {tr("Counts below %1").arg(claim.length),
            tr("A %1 lying along a line puts %2 ship cells in it, but %3 {has a smaller count|have smaller counts}.",
               nullptr, sizeOf(claim.lines))
                .arg(Names::ofShips(claim.length), number(claim.length), Names::of(claim.lines))};
}

ClaimText ListWording::operator()(const Gaps& claim) const {
    const int berths = sizeOf(claim.berths);
    if (claim.length == 1)
        return {tr("%n cell(s) to look at", nullptr, berths),
                berths == 0 ? tr("Every cell is water or part of a finished ship.")
                            : tr("A missing submarine is on an open cell, or on a ship cell that water does not "
                                 "close in yet. There {is|are} %n of those: %1.",
                                 nullptr, berths)
                                  .arg(placesText(claim.berths))};
    const bool isAcross = claim.lines[0].axis == Axis::Across;
    const bool isAll = sizeOf(claim.lines) == (isAcross ? puzzle.height() : puzzle.width());
    const QString lines = isAcross ? (isAll ? tr("the rows") : tr("the other rows"))
                                   : (isAll ? tr("the columns") : tr("the other columns"));
    return {isAcross ? tr("Room across") : tr("Room down"),
            berths == 0
                ? tr("In %1, water and finished ships leave no stretch of %2 cells.").arg(lines, number(claim.length))
                : tr("In %1, water and finished ships leave a stretch of %2 cells in only %n place(s): %3.", nullptr,
                     berths)
                      .arg(lines, number(claim.length), placesText(claim.berths))};
}

ClaimText ListWording::operator()(const Reach& claim) const {
    QStringList room;
    for (const Berth& stretch : claim.stretches)
        room << (stretch.axis == Axis::Across ? tr("%n cell(s) across", nullptr, stretch.length)
                                              : tr("%n cell(s) down", nullptr, stretch.length));
    const QString where = Names::of(claim.cells);
    const QString fits = !claim.berths.empty()
                             ? tr("Of the missing ships, that could be %1.").arg(shipsText(claim.berths))
                         : claim.shortest > 1 ? tr("No missing ship of 2 cells or more fits that.")
                                              : tr("No missing ship fits that.");
    return {tr("The room at %1").arg(where),
            tr("Between water, finished ships and the edge, a ship through %1 has room for %2.")
                    .arg(where, listText(room)) +
                ' ' + fits,
            where};
}

ClaimText ListWording::operator()(const RuledOut& claim) const {
    return {tr("Not on %1").arg(Names::of(claim.berth)),
            tr("%1 %2.").arg(Names::ofShipOn(claim.berth), obstacleText(claim)), Names::of(claim.berth)};
}

QString ListWording::shipsText(const std::vector<Berth>& berths) {
    std::map<int, std::vector<Berth>, std::greater<>> byLength;
    for (const Berth& berth : berths)
        byLength[berth.length].push_back(berth);
    QStringList names;
    for (const auto& [length, some] : byLength)
        names << tr("a %1 on %2").arg(Names::ofShips(length), alternativesText(Names::each(some)));
    return names.join(tr("; or "));
}

} // namespace gridwright::battleships
