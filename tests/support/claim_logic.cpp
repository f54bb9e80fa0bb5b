#include "tests/support/claim_logic.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <numeric>

namespace gridwright::reference {
namespace {

using namespace battleships;
using namespace claims;
using Facts = BoardFormula::Facts;

/// Each call gives the fact that a kind of claim states, and leaves the rest in `out`.
struct Logic {
    BoardFormula& formula;
    const Puzzle& puzzle;
    const Marks& marks;
    const Step& step;
    Statement& out;

    Facts shipAt(const std::vector<Cell>& cells, int sign = 1) const {
        Facts facts;
        for (const Cell cell : cells)
            facts.push_back(sign * formula.isShip(cell));
        return facts;
    }
    int marked(const std::vector<Cell>& ship, const std::vector<Cell>& water) const {
        Facts facts = shipAt(ship);
        append(facts, shipAt(water, -1));
        return formula.allOf(facts);
    }
    int lies(const Berth& berth) const { return marked(bodyOf(berth), ringOf(puzzle, berth)); }
    Facts eachLies(const std::vector<Berth>& berths) const {
        Facts facts;
        for (const Berth& berth : berths)
            facts.push_back(lies(berth));
        return facts;
    }
    int anyOf(const Facts& facts) const { return formula.atLeast(facts, 1); }
    int exactly(const Facts& facts, int number) const {
        return formula.allOf({formula.atLeast(facts, number), -formula.atLeast(facts, number + 1)});
    }
    int implies(int premise, int consequence) const { return -formula.allOf({premise, -consequence}); }
    std::vector<Cell> on(Line line, Mark mark) const {
        std::vector<Cell> cells = cellsOn(puzzle, line);
        std::erase_if(cells, [&](Cell cell) { return marks[cell] != mark; });
        return cells;
    }
    int needOf(Line line) const { return impliedCountOf(puzzle, line) - marksOn(marks, line, Mark::Ship); }
    /// Every berth of a length along a line that is not that of a finished ship.
    std::vector<Berth> unfinishedOn(Line line, int length) const {
        std::vector<Berth> berths;
        for (int first = 0; first + length <= lengthOf(puzzle, line.axis); ++first)
            berths.push_back({cellOn(line, first), length == 1 ? Axis::Across : line.axis, length});
        const std::vector<Berth> finished = finishedShips(marks);
        std::erase_if(berths, [&](const Berth& berth) { return contains(finished, berth); });
        return berths;
    }
    int filledBy(Line line, const std::vector<Cell>& cells) const {
        std::vector<Cell> rest = on(line, Mark::Open);
        std::erase_if(rest, [&](Cell cell) { return contains(cells, cell); });
        return marked(cells, rest);
    }
    int missing(int length) const {
        return puzzle.fleet[length] -
               static_cast<int>(std::ranges::count(finishedShips(marks), length, &Berth::length));
    }

    void check(bool isRight) const { out.countsRight &= isRight; }
    void cite(const std::vector<Cell>& cells) const {
        for (const Cell cell : cells)
            if (marks.contains(cell) && marks[cell] != Mark::Open)
                out.grounds.push_back((marks[cell] == Mark::Ship ? 1 : -1) * formula.isShip(cell));
    }
    void citeShips(const std::vector<Berth>& ships) const {
        for (const Berth& ship : ships) {
            cite(bodyOf(ship));
            cite(ringOf(puzzle, ship));
        }
    }
    void citeCount(Line line) const {
        if (countOf(puzzle, line) != hiddenCount) return out.grounds.push_back(formula.countHolds(line));
        out.grounds.push_back(formula.fleetHolds());
        for (const Line other : linesOf(puzzle))
            if (other.axis == line.axis) out.grounds.push_back(formula.countHolds(other));
    }
    void citeLine(Line line) const {
        citeCount(line);
        cite(cellsOn(puzzle, line));
    }
    void citeFinishedOn(Line line) const {
        for (const Berth& ship : finishedShips(marks))
            if (std::ranges::any_of(bodyOf(ship), [&](Cell cell) { return lineThrough(cell, line.axis) == line; }))
                citeShips({ship});
    }
    void citeFleetAndEarlierClaims() const {
        out.grounds.push_back(formula.fleetHolds());
        out.usesEarlierClaims = true;
    }

    int operator()(const Found& claim) const {
        citeShips(claim.ships);
        return formula.allOf(eachLies(claim.ships));
    }
    int operator()(const LineNeeds& claim) const {
        citeLine(claim.line);
        check(claim.open == on(claim.line, Mark::Open));
        return formula.allOf({marked(on(claim.line, Mark::Ship), on(claim.line, Mark::Water)),
                              exactly(shipAt(claim.open), claim.needed)});
    }
    int operator()(const HiddenTotal& claim) const {
        std::vector<Cell> cells;
        for (const Line line : linesOf(puzzle))
            if (line.axis == claim.axis && countOf(puzzle, line) == hiddenCount) {
                citeCount(line);
                append(cells, cellsOn(puzzle, line));
            }
        return exactly(shipAt(cells), claim.cells);
    }
    int operator()(const BerthList& claim) const {
        out.grounds.push_back(formula.fleetHolds());
        check(claim.missing == missing(claim.length));
        return exactly(eachLies(claim.berths), claim.missing);
    }
    int operator()(const CoverList& claim) const {
        out.grounds.push_back(formula.fleetHolds());
        cite(bodyOf(claim.cells));
        const int covered = anyOf(eachLies(claim.berths));
        return marks[claim.cells.first] == Mark::Ship ? covered : implies(formula.isShip(claim.cells.first), covered);
    }
    int operator()(const NothingLonger& claim) const {
        out.grounds.push_back(formula.fleetHolds());
        Facts joins;
        for (const Cell cell : claim.cells)
            for (const Axis axis : axes)
                if (axis == claim.axis.value_or(axis))
                    joins.push_back(
                        implies(formula.isShip(cell), marked({}, {along(cell, axis, -1), along(cell, axis, 1)})));
        return formula.allOf(joins);
    }
    int operator()(const ShortLines& claim) const {
        std::vector<Berth> berths;
        for (const Line line : claim.lines) {
            citeCount(line);
            append(berths, unfinishedOn(line, claim.length));
        }
        return -anyOf(eachLies(berths));
    }
    int operator()(const Gaps& claim) const {
        std::vector<Berth> others;
        for (const Line line : claim.lines) {
            cite(on(line, Mark::Water));
            citeFinishedOn(line);
            append(others, unfinishedOn(line, claim.length));
        }
        std::erase_if(others, [&](const Berth& berth) { return contains(claim.berths, berth); });
        return -anyOf(eachLies(others));
    }
    int operator()(const Reach& claim) const {
        citeFleetAndEarlierClaims();
        cite(bodyOf(claim.cells));
        std::vector<Berth> others;
        for (const Berth& stretch : claim.stretches) {
            const Line line = lineThrough(stretch.first, stretch.axis);
            cite({along(stretch.first, stretch.axis, -1), along(stretch.first, stretch.axis, stretch.length)});
            citeFinishedOn(line);
            check(std::ranges::none_of(bodyOf(stretch), [&](Cell cell) { return marks[cell] == Mark::Water; }));
            // Without the ships that are found, it says only how far a ship could reach.
            const bool isBare = std::holds_alternative<reasons::Pocket>(reasonOf(step));
            for (int length = isBare ? stretch.length + 1 : claim.shortest; length <= maxShipLength; ++length)
                append(others, unfinishedOn(line, length));
        }
        std::erase_if(others, [&](const Berth& berth) {
            return !covers(berth, claim.cells.first) || contains(claim.berths, berth);
        });
        return -anyOf(eachLies(others));
    }
    int operator()(const RuledOut& claim) const {
        const Line line = lineThrough(claim.berth.first, claim.berth.axis);
        switch (claim.obstacle) {
        case RuledOut::Obstacle::ShipCell: cite({claim.cell}); break;
        case RuledOut::Obstacle::GivenShape: out.grounds.push_back(formula.shapeHolds(claim.cell)); break;
        case RuledOut::Obstacle::Count:
            citeCount(line);
            cite(on(line, Mark::Ship));
            break;
        }
        return -lies(claim.berth);
    }
    int operator()(const Starves& claim) const {
        citeLine(claim.line);
        const std::vector<Cell> ring = ringOf(puzzle, claim.berth);
        std::vector<Cell> left = on(claim.line, Mark::Open);
        std::erase_if(left, [&](Cell cell) {
            return contains(ring, cell) && (claim.isWholeShip || (cell.row != claim.berth.first.row &&
                                                                  cell.column != claim.berth.first.column));
        });
        check(claim.left == left && claim.needed == needOf(claim.line) && sizeOf(left) < claim.needed);
        return claim.isWholeShip ? -lies(claim.berth) : -formula.isShip(claim.berth.first);
    }
    int operator()(const Lies& claim) const { return implies(lies(claim.berth), marked(claim.covered, claim.touched)); }
    int operator()(const LineHolds& claim) const {
        if (claim.isByCount) citeCount(claim.line);
        if (claim.isByCount) citeFinishedOn(claim.line);
        return -formula.atLeast(eachLies(claim.berths), claim.ships + 1);
    }
    int operator()(const JustFit&) const {
        out.usesEarlierClaims = true;
        const reasons::ShipBerths& ships = *shipBerthsOf(step);
        Facts full;
        int total = 0;
        for (const auto& [line, capacity] : ships.capacities) {
            std::vector<Berth> berths = ships.berths;
            std::erase_if(berths,
                          [line = line](const Berth& berth) { return lineThrough(berth.first, berth.axis) != line; });
            full.push_back(formula.atLeast(eachLies(berths), capacity));
            total += capacity;
        }
        check(total == ships.missing);
        return formula.allOf(full);
    }
    int operator()(const Pinned& claim) const {
        out.usesEarlierClaims = true;
        return anyOf(eachLies(claim.berths));
    }
    int operator()(const Takes& claim) const {
        std::vector<Cell> taken = on(claim.line, Mark::Open);
        std::erase_if(taken, [&](Cell cell) { return !covers(claim.berth, cell); });
        check(claim.cells == taken);
        return implies(lies(claim.berth), marked(claim.cells, {}));
    }
    int operator()(const TakeAtLeast& claim) const {
        out.usesEarlierClaims = true;
        return formula.atLeast(shipAt(claim.reach), claim.cells);
    }
    int operator()(const BlockRoom&) const {
        const auto& blocks = std::get<reasons::Blocks>(reasonOf(step));
        check(std::accumulate(blocks.capacities.begin(), blocks.capacities.end(), 0) == blocks.room);
        Facts limits;
        for (int i = 0; i < sizeOf(blocks.blocks); ++i)
            limits.push_back(-formula.atLeast(shipAt(blocks.blocks[i]), blocks.capacities[i] + 1));
        return formula.allOf(limits);
    }
    int operator()(const BlockFilling& claim) const {
        cite(claim.block);
        check(sizeOf(claim.filling) == claim.capacity && formula.canHold(shipAt(claim.filling)));
        const Facts cells = shipAt(claim.block);
        return formula.allOf({-formula.atLeast(cells, claim.capacity + 1),
                              implies(formula.atLeast(cells, claim.capacity), marked(claim.ship, claim.water))});
    }
    int operator()(const NeedsSubmarines& claim) const {
        out.usesEarlierClaims = true;
        cite(claim.places);
        if (claim.needed > sizeOf(claim.longer)) citeLine(claim.line);
        check(claim.needed == 0 || claim.needed == needOf(claim.line));
        std::vector<Berth> submarines;
        submarines.reserve(claim.places.size());
        for (const Cell cell : claim.places)
            submarines.push_back({cell, Axis::Across, 1});
        return formula.atLeast(eachLies(submarines), claim.submarines);
    }
    int operator()(const SubmarinesSpent&) const {
        citeFleetAndEarlierClaims();
        int total = 0;
        for (const reasons::LineShare& share : std::get<reasons::SubmarineTally>(reasonOf(step)).shares)
            total += share.ships;
        check(total == missing(1));
        Facts others;
        for (const Cell cell : step.water)
            others.push_back(lies({cell, Axis::Across, 1}));
        return -anyOf(others);
    }
    int operator()(const FailedFilling& claim) const {
        citeFleetAndEarlierClaims();
        citeShips(claim.found);
        check(sizeOf(claim.cells) == needOf(claim.line));
        if (claim.fault == FailedFilling::Fault::TooMany)
            check(claim.limit == missing(claim.ships.at(0).length) && sizeOf(claim.ships) > claim.limit);
        if (claim.fault == FailedFilling::Fault::TooLong) check(claim.ships.at(0).length > claim.limit);
        if (claim.obstacle) (*this)(*claim.obstacle);
        citeFinishedOn(claim.line);
        return -filledBy(claim.line, claim.cells);
    }
    /// The last of the ways completes the list.
    int operator()(const Filling& claim) const {
        out.usesEarlierClaims = true;
        const std::vector<std::vector<Cell>>& ways = step.because.patterns;
        check(claim.ways == sizeOf(ways) && ways.at(claim.way) == claim.cells);
        Facts each;
        for (const std::vector<Cell>& way : ways)
            each.push_back(filledBy(claim.line, way));
        return anyOf(each);
    }
    int operator()(const Conclusion&) const {
        out.usesEarlierClaims = true;
        const Premises& because = step.because;
        if (because.fleet) out.grounds.push_back(formula.fleetHolds());
        if (rankOf(step.technique) < Rank::Ensign) {
            cite(because.ship);
            cite(because.water);
            for (const Cell cell : because.shapes)
                out.grounds.push_back(formula.shapeHolds(cell));
            for (const Line line : because.counts)
                citeCount(line);
        } else if (step.technique == Technique::ConfinedShip || step.technique == Technique::NeighbouringLines) {
            for (const Line line : because.lines)
                citeLine(line);
        }
        cite(because.focus);
        for (const Case& branch : step.cases) {
            const int holds = branch.berth ? lies(*branch.berth) : marked(branch.ship, branch.water);
            out.grounds.push_back(branch.refuted ? -holds : implies(holds, marked(step.ship, step.water)));
        }
        return step.breach == Breach::None ? marked(step.ship, step.water) : anyOf({});
    }
};

} // namespace

Statement statementOf(BoardFormula& formula, const Puzzle& puzzle, const Marks& marks, const Step& step,
                      const Any& claim) {
    Statement statement;
    statement.fact = std::visit(Logic{formula, puzzle, marks, step, statement}, claim);
    return statement;
}

} // namespace gridwright::reference
