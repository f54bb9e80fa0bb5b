// What each kind of step shows, in a few words.

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

using namespace reasons;

/// The berths on which a step puts whole ships, if that is its news.
std::span<const Berth> berthsPlacedBy(const Step& step) {
    using Berths = std::span<const Berth>;
    const auto left = [&](const auto& list) { return Berths(list.berths).subspan(step.cases.size()); };
    const reasons::Any& reason = reasonOf(step);
    if (const auto* ships = std::get_if<ShipBerths>(&reason)) {
        const std::vector<Berth>& berths = ships->pinned.empty() ? ships->berths : ships->pinned;
        return sizeOf(berths) == (ships->pinned.empty() ? ships->missing : 1) ? Berths(berths) : Berths();
    }
    if (const auto* covers = std::get_if<Covers>(&reason))
        return sizeOf(covers->berths) == 1 ? Berths(covers->berths) : Berths();
    const auto* cases = step.technique == Technique::EitherWay ? nullptr : std::get_if<Cases>(&reason);
    if (!cases) return {};
    if (const auto* ships = std::get_if<ShipBerths>(&cases->over)) return left(*ships);
    const auto* covers = std::get_if<Covers>(&cases->over);
    return covers ? left(*covers) : Berths();
}

struct Headline {
    Q_DECLARE_TR_FUNCTIONS(battleships::Headline)
public:
    const Puzzle& puzzle;
    const Step& step;
    const Premises& because = step.because;

    QString lines() const { return Names::of(because.lines); }
    /// The ship cells if there are any, as they are the news.
    QString marks() const {
        if (!step.ship.empty()) return tr("%1 {is|are} ship", nullptr, sizeOf(step.ship)).arg(cellsText(step.ship));
        if (sizeOf(step.water) > 3)
            return tr("%1 and %n more are water", nullptr, sizeOf(step.water) - 1).arg(cellText(step.water[0]));
        return tr("%1 {is|are} water", nullptr, sizeOf(step.water)).arg(cellsText(step.water));
    }
    QString placed(std::span<const Berth> berths) const {
        const int length = berths.back().length;
        const QString where = listText(Names::each(berths));
        if (puzzle.fleet[length] == 1) return tr("The %1 is on %2").arg(Names::ofShips(length), where);
        if (sizeOf(berths) == 1) return tr("A %1 is on %2").arg(Names::ofShips(length), where);
        // In a case that is about to fail they may overlap, so this does not say that the ships lie there.
        return tr("The %1 have only %2").arg(Names::ofShips(length, 2), where);
    }

    /// As a clause.
    QString fault() const {
        const auto* ships = shipBerthsOf(step);
        switch (step.breach) {
        case Breach::TooManyInLine: return tr("%1 has too many ship cells").arg(lines());
        case Breach::TooFewInLine:
            return tr("%1 {has|have} too little room", nullptr, sizeOf(because.lines)).arg(lines());
        case Breach::ShipsTouch: return tr("%1 touch").arg(cellsText(because.focus));
        case Breach::WrongShape: return tr("%1 has the wrong shape").arg(cellsText(because.focus));
        case Breach::ShipTooLong: return tr("the run at %1 is too long").arg(cellsText(because.focus));
        case Breach::SurplusShip:
            if (step.technique == Technique::LengthUsedUp && puzzle.fleet[because.length] == 0)
                return tr("there is a %1").arg(Names::ofShips(because.length));
            return tr("there are too many %1")
                .arg(Names::ofShips(step.technique == Technique::LengthUsedUp ? because.length : 1, 2));
        case Breach::FleetTotal: return tr("the counts do not add up");
        case Breach::NoRoomForShip:
            return tr("there is no room for %1").arg(Names::ofMissing(puzzle.fleet, ships->length, ships->missing));
        case Breach::NoShipCovers: return tr("no ship fits %1").arg(cellsText(because.focus));
        case Breach::NoLinePattern: return tr("%1 cannot be completed").arg(lines());
        case Breach::EveryCaseFails:
        case Breach::None: break;
        }
        return tr("no arrangement is left");
    }

    QString operator()(const auto&) const { return marks(); }
    QString operator()(const ShipsInLine&) const { return tr("%1 is full").arg(lines()); }
    QString operator()(const RoomInLine&) const { return tr("%1 needs all its room").arg(lines()); }
    QString operator()(const ShipCorners&) const { return tr("Nothing touches %1").arg(cellsText(because.focus)); }
    QString operator()(const SubmarineRing&) const { return (*this)(ShipCorners{}); }
    QString operator()(const LongestRun&) const { return tr("%1 cannot grow").arg(cellsText(because.focus)); }
    QString operator()(const Confinement&) const { return tr("%1 is spoken for").arg(lines()); }
    QString operator()(const Guess&) const {
        return step.cases[0].berth ? Wording(puzzle, step).caseClaim(step.cases[0]) : byCell();
    }
    QString operator()(const Cases& cases) const {
        if (step.technique == Technique::EitherWay) return tr("Either way, %1").arg(marks());
        return std::holds_alternative<Fillings>(cases.over) ? tr("%1 takes %2").arg(lines(), cellsText(step.ship))
                                                            : byCell();
    }
    QString byCell() const {
        return (step.ship.empty() ? tr("%1, because a ship there fails") : tr("%1, because water there fails"))
            .arg(marks());
    }
};

} // namespace

QString downfallOf(const Puzzle& puzzle, const Case& branch) {
    QString last = Headline{puzzle, branch.steps.back()}.fault();
    if (const int further = leafCases(branch.steps); further > 0)
        return Headline::tr("once %n more case(s) {is|are} ruled out, %1", nullptr, further).arg(last);
    return last;
}

QString headlineOf(const Puzzle& puzzle, const Step& step) {
    const Headline headline{puzzle, step};
    if (step.breach != Breach::None) return capitalised(headline.fault());
    const std::span<const Berth> berths = berthsPlacedBy(step);
    return capitalised(berths.empty() ? std::visit(headline, reasonOf(step)) : headline.placed(berths));
}

std::vector<Cell> cellsOfHeadline(const Step& step) {
    std::vector<Cell> cells;
    if (step.breach == Breach::None)
        for (const Berth& berth : berthsPlacedBy(step))
            append(cells, bodyOf(berth));
    return cells.empty() ? ownCellsOf(step) : cells;
}

} // namespace gridwright::battleships
