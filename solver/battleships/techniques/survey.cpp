#include "solver/battleships/techniques/survey.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {

Clues::Clues(const Puzzle& board)
    : puzzle(board), lines(linesOf(board)), longest(longestIn(board.fleet)), shaped(longest + 1) {
    unaccounted.fill(cellsIn(puzzle.fleet));
    for (const Axis axis : axes)
        for (Line line{axis, -1}; line.index <= maxSide; ++line.index)
            counts[line] = hiddenCount;
    for (const Line line : lines) {
        counts[line] = countOf(puzzle, line);
        if (counts[line] == hiddenCount)
            ++hiddenLines[static_cast<int>(line.axis)];
        else
            unaccounted[static_cast<int>(line.axis)] -= counts[line];
        for (int length = 1; length <= longest; ++length)
            shaped[length][line] = ~Bits{0};
    }
    for (const Line line : lines) {
        const int a = static_cast<int>(line.axis);
        derived[line] = counts[line] == hiddenCount && hiddenLines[a] == 1 && unaccounted[a] >= 0;
        if (derived[line]) counts[line] = unaccounted[a];
    }
    for (const Cell cell : cellsOf(puzzle.givens)) {
        const Given given = puzzle.givens[cell];
        if (markOf(given) != Mark::Ship || given == Given::Ship) continue;
        pieces.push_back(cell);
        for (int length = 1; length <= longest; ++length)
            for (const Axis axis : axes)
                for (int place = 0; place < length && place <= placeOf(cell, axis); ++place)
                    if (pieceAt(axis, length, place) != given)
                        shaped[length][lineThrough(cell, axis)] &= ~bit(placeOf(cell, axis) - place);
    }
}

int impliedCountOf(const Puzzle& puzzle, Line line) { return Clues(puzzle).counts[line]; }

std::vector<Berth> BerthSet::list(int length) const {
    std::vector<Berth> berths;
    forEach(length, [&](const Berth& berth) { berths.push_back(berth); });
    return berths;
}

std::vector<Berth> BerthSet::listCovering(Cell cell) const {
    std::vector<Berth> berths;
    forEachCovering(cell, [&](const Berth& berth) { berths.push_back(berth); });
    return berths;
}

int BerthSet::countCovering(Cell cell) const {
    int found = 0;
    forEachCovering(cell, [&](const Berth&) { ++found; });
    return found;
}

Bits BerthSet::coverAlong(Line line, int shortest) const {
    Bits reaching = 0;
    Bits covered = 0;
    for (int length = m_clues->longest; length > 0; --length) {
        if (length >= shortest) reaching |= firsts(length, line);
        covered |= reaching << (length - 1);
    }
    return covered;
}

Bits BerthSet::uncovered(Line line, Bits cells) const {
    if (cells != 0) cells &= ~coverAlong(line, 1);
    for (const int place : placesIn(cells))
        cells &= ~((coverAlong({crossing(line.axis), place}, 1) >> line.index & 1) << place);
    return cells;
}

CellSet BerthSet::cover(int shortest) const {
    CellSet cells;
    for (const Line line : m_clues->lines)
        cells.add(line, coverAlong(line, shortest));
    return cells;
}

void Survey::findShips() const {
    m_fleetKnown = true;
    m_fleet.finished.clear();
    m_fleet.unfinished.clear();
    m_fleet.finishedCells = {};
    m_fleet.missing = puzzle().fleet;
    for (const Line line : lines()) {
        const Bits crossed = ship(shifted(line, -1)) | ship(shifted(line, 1));
        for (Bits rest = ship(line) & ~crossed; rest != 0;) {
            const Bits run = firstRun(rest);
            rest &= ~run;
            const int length = std::countr_one(run >> lowest(run));
            if (length == 1 && line.axis == Axis::Down) continue;
            const Bits sides = length == 1 ? run & (open(shifted(line, -1)) | open(shifted(line, 1))) : 0;
            const bool closed = ((beside(run) & open(line)) | sides) == 0 && length <= maxShipLength;
            (closed ? m_fleet.finished : m_fleet.unfinished).push_back(berthOn(line, lowest(run), length));
            if (!closed) continue;
            m_fleet.finishedCells.add(line, run);
            --m_fleet.missing[length];
        }
    }
}

const BerthSet& Survey::berths() const {
    if (!m_berthsKnown) {
        m_berthsKnown = true;
        m_berths.clear();
        for (const Line line : lines())
            if (open(line) != 0 || ship(line) != finished(line)) findBerths(line);
    }
    return m_berths;
}

void Survey::findBerths(Line line) const {
    const Bits usable = afloat(line) & ~finished(line) & ~widened(ship(shifted(line, -1)) | ship(shifted(line, 1)));
    const int room = hasCount(line) ? need(line) : maxSide;
    Bits fits = usable & ~(ship(line) << 1);
    const int longest = std::min(m_clues.longest, std::max(0, room) + m_position.shipCount(line));
    for (int length = 1; length <= longest && fits != 0; fits &= usable >> length++) {
        if (missing(length) <= 0 || (length == 1 && line.axis == Axis::Down)) continue;
        Bits firsts = fits & ~(ship(line) >> length) & m_clues.shaped[length][line];
        if (length > room)
            for (const int first : placesIn(firsts))
                if (bitCount(span(first, length) & open(line)) > room) firsts &= ~bit(first);
        if (firsts != 0) m_berths.add(length, line, firsts);
    }
}

std::optional<Line> Survey::lineStarvedBy(const Berth& berth) const {
    const auto starves = [&](Line line, Bits ring, int most) {
        return hasCount(line) && slack(line) < most && bitCount(ring & open(line)) > slack(line);
    };
    const Line own = lineOf(berth);
    const Bits body = bitsOf(berth);
    for (const int side : {-1, 1})
        if (starves(shifted(own, side), widened(body), berth.length + 2)) return shifted(own, side);
    if (starves(own, widened(body) & ~body, 2)) return own;
    for (const int place : placesIn(widened(body))) {
        const Line line{crossing(own.axis), place};
        if (starves(line, has(body, place) ? beside(bit(own.index)) : widened(bit(own.index)), 3)) return line;
    }
    return std::nullopt;
}

BerthSet Survey::berthsThatStarveNoLine() const {
    // By axis, the lines that cannot spare 0, 1, 2 and 3 cells.
    std::array<std::array<Bits, 4>, 2> cannotSpare{};
    for (const Line line : lines())
        for (int cells = 3; hasCount(line) && cells >= 0 && cells > slack(line); --cells)
            cannotSpare[static_cast<int>(line.axis)][cells] |= bit(line.index);
    const BerthSet& all = berths();
    BerthSet harmless(m_clues);
    harmless.clear();
    const int longest = longestMissing();
    for (const Line line : lines()) {
        const auto spareIn = [&](Line other) { return hasCount(other) ? slack(other) : maxSide; };
        const Bits before = open(shifted(line, -1));
        const Bits own = open(line);
        const Bits after = open(shifted(line, 1));
        // The places at which a crossing line would starve, beside a ship's body and just past its end.
        const auto& tight = cannotSpare[static_cast<int>(crossing(line.axis))];
        const Bits either = before | after;
        const Bits both = before & after;
        const Bits atBody = tight[0] | (tight[1] & either) | (tight[2] & both);
        const Bits atEnd = atBody | (own & (tight[1] | (tight[2] & either) | (tight[3] & both)));
        Bits starving = atEnd << 1;
        for (int length = 1; length <= longest; ++length) {
            starving |= atBody >> (length - 1);
            Bits firsts = all.firsts(length, line) & ~(starving | atEnd >> length);
            if (firsts == 0) continue;
            if (const int spare = spareIn(line); spare < 2)
                firsts &= spare < 0 ? 0 : ~(spare == 0 ? own << 1 | own >> length : own << 1 & own >> length);
            for (const int side : {-1, 1})
                if (const int spare = spareIn(shifted(line, side)); spare < length + 2)
                    for (const int first : placesIn(firsts))
                        firsts ^= Bits{bitCount(widened(span(first, length)) & (side < 0 ? before : after)) > spare}
                                  << first;
            harmless.add(length, line, firsts);
        }
    }
    return harmless;
}

} // namespace gridwright::battleships
