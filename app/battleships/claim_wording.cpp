#include "app/battleships/claim_wording.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

using namespace claims;

int waysToPick(int some, int of) {
    int ways = 1;
    for (int picked = 0; picked < some; ++picked)
        ways = ways * (of - picked) / (picked + 1);
    return ways;
}

struct ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::ClaimWording)
public:
    const Puzzle& puzzle;
    const Marks& marks;
    const Step& step;
    int alike;

    static QString number(auto value) { return QString::number(value); }
    int countOn(Line line) const { return impliedCountOf(puzzle, line); }
    QString missing(const BerthList& ships) const {
        return Names::ofMissing(puzzle.fleet, ships.length, ships.missing);
    }

    /// One by one if they are few, and otherwise by the stretches that the picture shows.
    static QString placesText(const std::vector<Berth>& berths) {
        constexpr int mostNamed = 8;
        if (sizeOf(berths) <= mostNamed) return listText(Names::each(berths));
        const std::vector<BerthGroup> groups = groupsOf(berths);
        if (sizeOf(groups) > mostNamed) return tr("those outlined");
        QStringList names;
        for (const auto& [cells, first, inside] : groups)
            names << (inside == 1 ? Names::of(cells) : tr("%1 within %2").arg(number(inside), Names::of(cells)));
        return listText(names);
    }
    /// Berths of several lengths, by the ships that they are for.
    static QString shipsText(const std::vector<Berth>& berths) {
        std::map<int, std::vector<Berth>, std::greater<>> byLength;
        for (const Berth& berth : berths)
            byLength[berth.length].push_back(berth);
        QStringList names;
        for (const auto& [length, some] : byLength)
            names << tr("a %1 on %2").arg(Names::ofShips(length), alternativesText(Names::each(some)));
        return names.join(tr("; or "));
    }
    QString foundText(const std::vector<Berth>& ships) const {
        std::map<int, std::vector<Berth>, std::greater<>> byLength;
        for (const Berth& ship : ships)
            byLength[ship.length].push_back(ship);
        QStringList told;
        for (const auto& [length, some] : byLength) {
            const int all = puzzle.fleet[length];
            const QString name = Names::ofShips(length, all);
            const QString where = placesText(some);
            if (sizeOf(some) >= all)
                told << tr("{The only %1 is|All %n %1 are} found, on %2.", nullptr, all).arg(name, where);
            else
                told << tr("%n of the %1 %2 {is|are} found, on %3, which leaves %4.", nullptr, sizeOf(some))
                            .arg(number(all), name, where, number(all - sizeOf(some)));
        }
        return told.join(' ');
    }
    QString obstacleText(const RuledOut& claim) const {
        const Line line = lineThrough(claim.berth.first, claim.berth.axis);
        switch (claim.obstacle) {
        case RuledOut::Obstacle::ShipCell: return tr("would touch the ship cell at %1").arg(cellText(claim.cell));
        case RuledOut::Obstacle::GivenShape:
            return tr("would not have the %1 that is given at %2")
                .arg(Names::of(puzzle.givens[claim.cell]), cellText(claim.cell));
        case RuledOut::Obstacle::Count: {
            const auto added =
                std::ranges::count_if(bodyOf(claim.berth), [&](Cell cell) { return marks[cell] == Mark::Open; });
            return tr("would give %1 a total of %2 ship cells, but its count is %3")
                .arg(Names::of(line), number(marksOn(marks, line, Mark::Ship) + added), number(countOn(line)));
        }
        }
        noSuchValue();
    }

    ClaimText operator()(const Conclusion&) const {
        return {headlineOf(puzzle, step), Wording(puzzle, step).conclusion()};
    }
    ClaimText operator()(const Found& claim) const { return {tr("Already found"), foundText(claim.ships)}; }
    ClaimText operator()(const LineNeeds& claim) const {
        const int open = sizeOf(claim.open);
        const QString needs =
            tr("%1 has %2 of its %3 ship cells, so it needs %4 of its %n open cell(s).", nullptr, open)
                .arg(Names::of(claim.line), number(countOn(claim.line) - claim.needed), number(countOn(claim.line)),
                     number(claim.needed));
        return {tr("%1 needs %2 more").arg(Names::of(claim.line), number(claim.needed)),
                needs + ' ' +
                    (step.technique == Technique::SharedDiagonals
                         ? tr("Only one of them can be water.")
                         : tr("There {is|are} %n way(s) to choose.", nullptr, waysToPick(claim.needed, open)))};
    }
    ClaimText operator()(const HiddenTotal& claim) const {
        std::vector<int> shown = claim.axis == Axis::Across ? puzzle.rowCounts : puzzle.columnCounts;
        std::erase(shown, hiddenCount);
        const int fleet = cellsIn(puzzle.fleet);
        const QString lines = Names::of(step.because.lines);
        const QString sum =
            sizeOf(shown) > 1 ? sumText(shown) + " = " + number(fleet - claim.cells) : number(fleet - claim.cells);
        return {tr("%1 left for the hidden {count|counts}", nullptr, sizeOf(step.because.lines)).arg(claim.cells),
                tr("The fleet has %1 cells. The counts that are shown take %2, which leaves %3 for %4.")
                    .arg(number(fleet), sum, number(claim.cells), lines)};
    }
    ClaimText operator()(const BerthList& claim) const {
        const int berths = sizeOf(claim.berths);
        return {tr("%n berth(s) for %1", nullptr, berths)
                    .arg(claim.missing > 1 ? number(claim.missing) + ' ' + Names::ofShips(claim.length, 2)
                                           : missing(claim)),
                tr("For %1, of %2, there {is|are} only %n berth(s), or {place|places} to lie: %3.", nullptr, berths)
                    .arg(missing(claim), tr("%n cell(s)", nullptr, claim.length), placesText(claim.berths)),
                {},
                tr("Why only {this berth|these berths}?", nullptr, berths)};
    }
    ClaimText operator()(const CoverList& claim) const {
        const QString where = Names::of(claim.cells);
        const int berths = sizeOf(claim.berths);
        return {tr("%n way(s) to cover %1", nullptr, berths).arg(where),
                (marks[claim.cells.first] == Mark::Ship ? tr("%1 belongs to a missing ship, which can only be %2.")
                                                        : tr("A ship through %1 could only be %2."))
                    .arg(where, shipsText(claim.berths)),
                {},
                tr("Why only {this|these}?", nullptr, berths)};
    }
    ClaimText operator()(const NothingLonger& claim) const {
        const int cells = sizeOf(claim.cells);
        const QString where = cellsText(claim.cells);
        if (!claim.axis)
            return {
                tr("Only a submarine fits"),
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
    ClaimText operator()(const ShortLines& claim) const {
        return {
            tr("Counts below %1").arg(claim.length),
            tr("A %1 lying along a line puts %2 ship cells in it, but %3 {has a smaller count|have smaller counts}.",
               nullptr, sizeOf(claim.lines))
                .arg(Names::ofShips(claim.length), number(claim.length), Names::of(claim.lines))};
    }
    ClaimText operator()(const Gaps& claim) const {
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
        return {
            isAcross ? tr("Room across") : tr("Room down"),
            berths == 0
                ? tr("In %1, water and finished ships leave no stretch of %2 cells.").arg(lines, number(claim.length))
                : tr("In %1, water and finished ships leave a stretch of %2 cells in only %n place(s): %3.", nullptr,
                     berths)
                      .arg(lines, number(claim.length), placesText(claim.berths))};
    }
    ClaimText operator()(const Reach& claim) const {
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
    ClaimText operator()(const RuledOut& claim) const {
        return {tr("Not on %1").arg(Names::of(claim.berth)),
                tr("%1 %2.").arg(Names::ofShipOn(claim.berth), obstacleText(claim)), Names::of(claim.berth)};
    }
    ClaimText operator()(const Starves& claim) const {
        const QString where = Names::of(claim.berth);
        std::vector<Cell> lost = cellsOn(puzzle, claim.line);
        std::erase_if(lost, [&](Cell cell) { return marks[cell] != Mark::Open || contains(claim.left, cell); });
        const QString cause =
            claim.isWholeShip ? tr("%1 would be ringed by water, on %2 among others.")
                                    .arg(Names::ofShipOn(claim.berth), cellsText(lost))
                              : tr("A ship cell at %1 would make water of its corners %2.").arg(where, cellsText(lost));
        const QString left =
            claim.left.empty()
                ? tr("no open cell would be left")
                : tr("only %n would be left: %1", nullptr, sizeOf(claim.left)).arg(cellsText(claim.left));
        return {tr("Not on %1").arg(where),
                cause + ' ' +
                    capitalised(tr("%1 needs %n more ship cell(s), and %2.", nullptr, claim.needed)
                                    .arg(Names::of(claim.line), left)),
                where};
    }
    ClaimText operator()(const Lies& claim) const {
        QStringList does;
        if (!claim.covered.empty()) does << tr("covers %1").arg(cellsText(claim.covered));
        if (!claim.touched.empty()) does << tr("has %1 in its ring of water").arg(cellsText(claim.touched));
        return {tr("If it lies on %1").arg(Names::of(claim.berth)),
                tr("%1 %2.").arg(Names::ofShipOn(claim.berth), does.join(tr(", and "))), Names::of(claim.berth)};
    }
    ClaimText operator()(const LineHolds& claim) const {
        const int length = claim.berths[0].length;
        const QString line = Names::of(claim.line);
        const QString ships = number(claim.ships) + ' ' + Names::ofShips(length, claim.ships);
        int spent = 0;
        for (const Berth& ship : finishedShips(marks))
            spent += static_cast<int>(std::ranges::count(
                bodyOf(ship), claim.line, [&](Cell cell) { return lineThrough(cell, claim.line.axis); }));
        const QString count =
            spent == 0 ? tr("has a count of %1").arg(countOn(claim.line))
                       : tr("has %1 of its count left after finished ships").arg(countOn(claim.line) - spent);
        return {tr("%1 holds %2 at most").arg(line, number(claim.ships)),
                claim.isByCount ? tr("%1 %2, and %3 %4 would take %5; so it holds %6 at most.")
                                      .arg(line, count, number(claim.ships + 1), Names::ofShips(length, 2),
                                           number((claim.ships + 1) * length), ships)
                                : tr("The %1 berths in %2 overlap or touch, so they hold %3 at most.")
                                      .arg(number(claim.berths.size()), line, ships)};
    }
    ClaimText operator()(const JustFit&) const {
        const reasons::ShipBerths& ships = *shipBerthsOf(step);
        QStringList shares;
        for (const auto& [line, most] : ships.capacities)
            shares << tr("%1 in %2").arg(number(most), Names::of(line));
        return {
            tr("They only just fit"),
            tr("The berths hold at most %1. That is just enough for %2, so each of those lines must hold that many.")
                .arg(listText(shares), Names::ofMissing(puzzle.fleet, ships.length, ships.missing))};
    }
    ClaimText operator()(const Pinned& claim) const {
        return {
            tr("%1 must hold %2").arg(Names::of(claim.line), number(claim.ships)),
            tr("%1 must hold %2 %3 that do not touch. To leave room for the rest, number %4 from the %5 lies on %6.")
                .arg(Names::of(claim.line), number(claim.ships), Names::ofShips(claim.berths[0].length, claim.ships),
                     number(claim.shipsBefore + 1), claim.line.axis == Axis::Across ? tr("left") : tr("top"),
                     alternativesText(Names::each(claim.berths)))};
    }
    ClaimText operator()(const Takes& claim) const {
        const QString ship = Names::ofShipOn(claim.berth);
        return {tr("If it lies on %1").arg(Names::of(claim.berth)),
                claim.cells.empty() ? tr("%1 takes no open cell of %2.").arg(ship, Names::of(claim.line))
                                    : tr("%1 takes %n open cell(s) of %2: %3.", nullptr, sizeOf(claim.cells))
                                          .arg(ship, Names::of(claim.line), cellsText(claim.cells)),
                Names::of(claim.berth)};
    }
    ClaimText operator()(const TakeAtLeast& claim) const {
        const QString how =
            claim.ships.missing == 1
                ? tr("Wherever it lies, %1 takes").arg(missing(claim.ships))
                : tr("On any %1 of these berths, %2 take").arg(number(claim.ships.missing), missing(claim.ships));
        return {tr("At least %1 in %2").arg(number(claim.cells), Names::of(claim.line)),
                tr("%1 at least %n open cell(s) of %2, among %3.", nullptr, claim.cells)
                    .arg(how, Names::of(claim.line), cellsText(claim.reach))};
    }
    ClaimText operator()(const BlockRoom&) const {
        const auto& blocks = std::get<reasons::Blocks>(reasonOf(step));
        const std::vector counts{countOn(step.because.lines[0]), countOn(step.because.lines[1])};
        return {tr("Room for %1, and %2 needed").arg(blocks.room).arg(counts[0] + counts[1]),
                tr("Cut %1 into blocks. Ship cells never touch at a corner, so each block holds at most the number on "
                   "it: %2 = %3. The counts need %4 = %5.")
                    .arg(Names::of(step.because.lines), sumText(blocks.capacities), number(blocks.room),
                         sumText(counts), number(counts[0] + counts[1])),
                {},
                tr("Why no more?")};
    }
    ClaimText operator()(const BlockFilling& claim) const {
        const QString block = cellText(claim.block.front()) + QChar(0x2013) + cellText(claim.block.back());
        QStringList agreed;
        if (!claim.ship.empty())
            agreed << tr("{That makes|Every way makes} %1 ship.", nullptr, claim.ways).arg(cellsText(claim.ship));
        if (!claim.water.empty())
            agreed
                << tr("{That leaves|Every way leaves} %1 as water.", nullptr, claim.ways).arg(cellsText(claim.water));
        const QString ways =
            tr("There {is only 1 way to do that:|are only %n ways to do that, such as} %1.", nullptr, claim.ways)
                .arg(cellsText(claim.filling));
        if (!agreed.isEmpty())
            return {tr("Block %1 is full").arg(block),
                    tr("No room is spare, so block %1 must hold %2.").arg(block, number(claim.capacity)) + ' ' + ways +
                        ' ' + agreed.join(' '),
                    Names::ofFilling(claim.filling)};
        const bool isEveryCell =
            std::ranges::count_if(claim.block, [&](Cell cell) { return marks[cell] != Mark::Water; }) == claim.capacity;
        return {tr("Block %1 holds %2").arg(block, number(claim.capacity)),
                isEveryCell
                    ? tr("Block %1 has only %n cell(s) that {is|are} not water.", nullptr, claim.capacity).arg(block)
                    : tr("Block %1 can hold %2, as on %3. With one more, two would touch at a corner.")
                          .arg(block, number(claim.capacity), cellsText(claim.filling)),
                Names::ofFilling(claim.filling)};
    }
    ClaimText operator()(const NeedsSubmarines& claim) const {
        std::vector<Cell> marked = claim.places;
        std::vector<Cell> open = claim.places;
        std::erase_if(marked, [&](Cell cell) { return marks[cell] != Mark::Ship; });
        std::erase_if(open, [&](Cell cell) { return marks[cell] == Mark::Ship; });
        QStringList told;
        if (!marked.empty())
            told << tr("%1 {is ship already, so it is a submarine|are ship already, so they are submarines}.", nullptr,
                       sizeOf(marked))
                        .arg(cellsText(marked));
        if (const int more = claim.submarines - sizeOf(marked); more > 0) {
            told << capitalised(tr("%1 needs %n more ship cell(s).", nullptr, claim.needed).arg(Names::of(claim.line)));
            if (!claim.longer.empty())
                told << tr("Longer ships could give it at most %n, on %1.", nullptr, sizeOf(claim.longer))
                            .arg(cellsText(claim.longer));
            told << tr("At least %n must come from %1, where only submarines fit.", nullptr, more).arg(cellsText(open));
        }
        return {tr("%1 needs %n submarine(s)", nullptr, claim.submarines).arg(Names::of(claim.line)), told.join(' ')};
    }
    ClaimText operator()(const SubmarinesSpent&) const {
        const auto& tally = std::get<reasons::SubmarineTally>(reasonOf(step));
        std::vector<int> terms(tally.shares.size());
        std::ranges::transform(tally.shares, terms.begin(), &reasons::LineShare::ships);
        return {
            tr("No submarine is spare"),
            tr("The outlined cells hold %1 submarine(s), and only %n {is|are} missing; so there is none anywhere else.",
               nullptr, tally.missing)
                .arg(sizeOf(terms) > 1 ? sumText(terms) + " = " + number(tally.required) : number(tally.required))};
    }
    QString faultText(const FailedFilling& claim) const {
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
    /// What all the ways of its part do.
    QString sharedFaultText(const FailedFilling& claim) const {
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
    ClaimText operator()(const FailedFilling& claim) const {
        const int ways = waysToPick(sizeOf(claim.cells), marksOn(marks, claim.line, Mark::Open));
        QStringList told{tr("Choosing %1 would make %2.").arg(cellsText(claim.cells), faultText(claim))};
        if (!claim.found.empty()) told << foundText(claim.found);
        if (alike > 1)
            told << tr("That rules out all the ways that %1: %2 of those still standing.")
                        .arg(sharedFaultText(claim), number(alike));
        return {alike > 1  ? tr("%1 of the %2 ways fail").arg(alike).arg(ways)
                : ways > 1 ? tr("One of the %1 ways fails").arg(ways)
                           : tr("The only way fails"),
                told.join(' '), Names::ofFilling(claim.cells)};
    }
    ClaimText operator()(const Filling& claim) const {
        const int all = waysToPick(sizeOf(claim.cells), marksOn(marks, claim.line, Mark::Open));
        const QString left = claim.way > 0 || all == claim.ways
                                 ? QString()
                                 : tr("That leaves %1 of the %2 ways.").arg(claim.ways).arg(all) + ' ';
        return {tr("Way %1 of %2").arg(claim.way + 1).arg(claim.ways),
                left +
                    capitalised(tr("%1 could take %2, with water on its other open cells.")
                                    .arg(Names::of(claim.line), cellsText(claim.cells))) +
                    (step.cases.empty() && claim.ways > 1
                         ? ' ' + tr("The cells outlined in blue come out the same in every way.")
                         : QString())};
    }
};

} // namespace

ClaimText textOf(const StepInPlace& place, const Any& claim, int alike) {
    ClaimText text = std::visit(ClaimWording{place.puzzle, place.marks, place.step, alike}, claim);
    text.heading = capitalised(text.heading);
    text.sentence = capitalised(text.sentence);
    return text;
}

} // namespace gridwright::battleships
