#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

int waysToPick(int some, int of) {
    int ways = 1;
    for (int picked = 0; picked < some; ++picked)
        ways = ways * (of - picked) / (picked + 1);
    return ways;
}

} // namespace

using namespace claims;

ClaimText FillingWording::operator()(const LineNeeds& claim) const {
    const int open = sizeOf(claim.open);
    const int marked = countOn(claim.line) - claim.needed;
    const QString needs =
        tr("%1 has a count of %2, with %3 marked, so it needs %4 of its %n open cell(s).", nullptr, open)
            .arg(Names::of(claim.line), number(countOn(claim.line)), marked == 0 ? tr("none") : number(marked),
                 number(claim.needed));
    return {tr("%1 needs %2 more").arg(Names::of(claim.line), number(claim.needed)),
            needs + ' ' +
                (step.technique == Technique::SharedDiagonals
                     ? tr("Only one of them can be water.")
                     : tr("There {is|are} %n way(s) to choose.", nullptr, waysToPick(claim.needed, open)))};
}

ClaimText FillingWording::operator()(const FailedFilling& claim) const {
    const int ways = waysToPick(sizeOf(claim.cells), marksOn(marks, claim.line, Mark::Open));
    QStringList told;
    if (!claim.found.empty()) told << foundText(claim.found);
    told << tr("Choosing %1 would make %2.").arg(cellsText(claim.cells), faultText(claim));
    if (alike > 1)
        told << tr("{Another way fails|Another %n ways fail} too, as {it|each} would %1.", nullptr, alike - 1)
                    .arg(sharedFaultText(claim));
    return {alike > 1  ? tr("%1 of the %2 ways fail").arg(alike).arg(ways)
            : ways > 1 ? tr("One of the %1 ways fails").arg(ways)
                       : tr("The only way fails"),
            told.join(' '), Names::ofFilling(claim.cells)};
}

ClaimText FillingWording::operator()(const Filling& claim) const {
    const int all = waysToPick(sizeOf(claim.cells), marksOn(marks, claim.line, Mark::Open));
    const QString line = Names::of(claim.line);
    QStringList told;
    if (claim.way == 0 && all > claim.ways) told << tr("That leaves %1 of the %2 ways.").arg(claim.ways).arg(all);
    told << capitalised((claim.ways == 1 ? tr("%1 must take %2, and no other open cell.")
                                         : tr("%1 could take %2, leaving the rest as water."))
                            .arg(line, cellsText(claim.cells)));
    if (step.cases.empty() && claim.ways > 1 && claim.way == 0)
        told << tr("Watch the {cell|cells} outlined in blue from one way to the next.", nullptr,
                   sizeOf(step.ship) + sizeOf(step.water));
    return {claim.ways == 1 ? tr("The only way left") : tr("Way %1 of %2").arg(claim.way + 1).arg(claim.ways),
            told.join(' ')};
}

QString FillingWording::faultText(const FailedFilling& claim) const {
    const int length = claim.ships[0].length;
    switch (claim.fault) {
    case FailedFilling::Fault::TooLong:
        return tr("a run of %1, %2, but the longest missing ship is %3 long")
            .arg(number(length), Names::of(claim.ships[0]), number(claim.limit));
    case FailedFilling::Fault::TooMany:
        if (claim.limit == 0) return tr("%1, but none is missing").arg(Names::ofShipOn(claim.ships[0]));
        return tr("%1 %2, on %3, but only %n {is|are} missing", nullptr, claim.limit)
            .arg(number(claim.ships.size()), Names::ofShips(length, 2), listText(Names::each(claim.ships)));
    case FailedFilling::Fault::RuledOut:
        return tr("%1, which %2").arg(Names::ofShipOn(claim.ships[0]), obstacleText(claim.obstacle.value()));
    }
    noSuchValue();
}

QString FillingWording::sharedFaultText(const FailedFilling& claim) const {
    const int length = claim.ships[0].length;
    switch (claim.fault) {
    case FailedFilling::Fault::TooLong: return tr("make a run longer than %1").arg(claim.limit);
    case FailedFilling::Fault::TooMany:
        return claim.limit == 0 ? tr("make %1").arg(Names::ofShipOn(claim.ships[0]))
                                : tr("make %1 or more %2").arg(number(claim.limit + 1), Names::ofShips(length, 2));
    case FailedFilling::Fault::RuledOut:
        return claim.obstacle->obstacle == RuledOut::Obstacle::Count
                   ? tr("overfill a line")
                   : tr("clash with %1").arg(cellText(claim.obstacle->cell));
    }
    noSuchValue();
}

} // namespace gridwright::battleships
