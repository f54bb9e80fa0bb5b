#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

using namespace claims;

ClaimText ListWording::operator()(const Found& claim) const { return {tr("Already found"), foundText(claim.ships)}; }

ClaimText ListWording::operator()(const BerthList& claim) const {
    const int berths = sizeOf(claim.berths);
    const auto marked = std::ranges::find_if(claim.berths, [&](const Berth& berth) {
        return std::ranges::all_of(bodyOf(berth), [&](Cell cell) { return marks[cell] == Mark::Ship; });
    });
    const QString note =
        marked == claim.berths.end()
            ? QString()
            : ' ' + tr("The ship on %1 counts as found only once water closes it in.").arg(Names::of(*marked));
    return {
        tr("%n berth(s) for %1", nullptr, berths)
            .arg(claim.missing > 1 ? number(claim.missing) + ' ' + Names::ofShips(claim.length, 2) : missing(claim)),
        tr("For %1, of %2, there {is|are} only %n berth(s), or {place|places} to lie: %3.", nullptr, berths)
                .arg(missing(claim), tr("%n cell(s)", nullptr, claim.length), placesText(claim.berths)) +
            note,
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
        return {tr("Nothing longer than a submarine"),
                tr("No missing ship of 2 cells or more can cover {%1|any of %1}, so a ship there could only be a "
                   "submarine.",
                   nullptr, cells)
                    .arg(where),
                {},
                tr("Why nothing longer?")};
    const bool isInRow = claim.axis == Axis::Down;
    return {isInRow ? tr("No ship stands upright here") : tr("No ship lies across here"),
            (isInRow ? tr("No missing ship can stand upright on {%1|any of %1}. So a ship cell there with no ship to "
                          "its left or right is a submarine.",
                          nullptr, cells)
                     : tr("No missing ship can lie across {%1|any of %1}. So a ship cell there with no ship above or "
                          "below it is a submarine.",
                          nullptr, cells))
                .arg(where),
            {},
            isInRow ? tr("Why not upright?") : tr("Why not across?")};
}

ClaimText ListWording::operator()(const ShortLines& claim) const {
    return {tr("Counts below %1").arg(claim.length),
            tr("A %1 lying along a line puts %2 ship cells in it. %3 {has a gap that long, but a smaller count|have "
               "gaps that long, but smaller counts}.",
               nullptr, sizeOf(claim.lines))
                .arg(Names::ofShips(claim.length), number(claim.length), capitalised(Names::of(claim.lines)))};
}

ClaimText ListWording::operator()(const Gaps& claim) const {
    const int berths = sizeOf(claim.berths);
    if (claim.length == 1)
        return {tr("%n cell(s) to look at", nullptr, berths),
                berths == 0 ? tr("Every cell is water or part of a finished ship.")
                            : tr("A missing submarine is on an open cell, or on a ship cell that water does not close "
                                 "in yet. There {is|are} %n of those: %1.",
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
    const bool isOfLonger = claim.shortest > 1;
    const QString fits =
        claim.berths.empty()
            ? (isOfLonger ? tr("No missing ship of 2 cells or more fits that.") : tr("No missing ship fits that."))
            : (isOfLonger ? tr("Of the missing ships of 2 cells or more, that could be %1.")
                          : tr("Of the missing ships, that could be %1."))
                  .arg(shipsText(claim.berths));
    return {tr("The room at %1").arg(where),
            tr("Between water, finished ships and the edge, a ship through %1 has room for %2.")
                    .arg(where, listText(room)) +
                ' ' + fits,
            where,
            {},
            true};
}

ClaimText ListWording::operator()(const RuledOut& claim) const {
    const QString where = Names::of(claim.berth);
    return {tr("%1 only looks possible").arg(where),
            tr("No water is in the way on %1, but a %2 there %3.")
                .arg(where, Names::ofShips(claim.berth.length), obstacleText(claim)),
            where};
}

QString ListWording::shipsText(const std::vector<Berth>& berths) {
    QStringList names;
    for (const auto& [length, some] : byLength(berths))
        names << tr("a %1 on %2").arg(Names::ofShips(length), alternativesText(Names::each(some)));
    return names.join(tr("; or "));
}

} // namespace gridwright::battleships
