#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {

using namespace claims;

int ClaimWording::countOn(Line line) const { return impliedCountOf(puzzle, line); }

QString ClaimWording::missing(const BerthList& ships) const {
    return Names::ofMissing(puzzle.fleet, ships.length, ships.missing);
}

QString ClaimWording::placesText(const std::vector<Berth>& berths) {
    constexpr int mostNamed = 8;
    if (sizeOf(berths) <= mostNamed) return listText(Names::each(berths));
    const std::vector<BerthGroup> groups = groupsOf(berths);
    if (sizeOf(groups) > mostNamed) return tr("those outlined");
    QStringList names;
    for (const auto& [cells, first, inside] : groups)
        names << (inside == 1 ? Names::of(cells) : tr("%1 within %2").arg(number(inside), Names::of(cells)));
    return listText(names);
}

QString ClaimWording::foundText(const std::vector<Berth>& ships) const {
    QStringList told;
    for (const auto& [length, some] : byLength(ships)) {
        const int all = puzzle.fleet[length];
        const QString name = Names::ofShips(length, all);
        const QString where = placesText(some);
        if (sizeOf(some) >= all && all == 2)
            told << tr("Both %1 are found, on %2.").arg(name, where);
        else if (sizeOf(some) >= all)
            told << tr("{The only %1 is|All %n %1 are} found, on %2.", nullptr, all).arg(name, where);
        else
            told << tr("%n of the %1 %2 {is|are} found, on %3, which leaves %4.", nullptr, sizeOf(some))
                        .arg(number(all), name, where, number(all - sizeOf(some)));
    }
    return told.join(' ');
}

QString ClaimWording::obstacleText(const RuledOut& claim) const {
    const Line line = lineThrough(claim.berth.first, claim.berth.axis);
    switch (claim.obstacle) {
    case RuledOut::Obstacle::ShipCell: return tr("would touch the ship cell at %1").arg(cellText(claim.cell));
    case RuledOut::Obstacle::GivenShape:
        return tr("would not have the %1 that is given at %2")
            .arg(Names::of(puzzle.givens[claim.cell]), cellText(claim.cell));
    case RuledOut::Obstacle::Count: {
        const auto added =
            std::ranges::count_if(bodyOf(claim.berth), [&](Cell cell) { return marks[cell] == Mark::Open; });
        return tr("would overfill %1: this one makes %2 ship cells, against a count of %3")
            .arg(Names::of(line), number(marksOn(marks, line, Mark::Ship) + added), number(countOn(line)));
    }
    }
    noSuchValue();
}

} // namespace gridwright::battleships
