#pragma once

#include "solver/battleships/techniques/position.h"

namespace gridwright::battleships {

/// What the techniques need to know of a puzzle, worked out once. The puzzle must outlive it.
struct Clues {
    explicit Clues(const Puzzle& board);

    const Puzzle& puzzle;
    std::vector<Line> lines;
    int longest;
    /// The shown counts, and an axis's only hidden count, which the fleet's total gives.
    PerLine<int> counts;
    PerLine<bool> derived;
    /// The fleet's cells that the shown counts of each axis leave over.
    std::array<int, 2> unaccounted{};
    std::array<int, 2> hiddenLines{};
    /// The givens that have a shape.
    std::vector<Cell> pieces;
    /// By length, the first cells of the berths that agree with those shapes.
    std::vector<PerLine<Bits>> shaped;
    /// Ranks and proofs pass over a finding that strikes out many berths, or two lines with much room. That is how a
    /// further mark can take a step away, so a hint does without it before it nests.
    bool holdsBack = true;
};

/// Berths by length, each as the bit of its first cell. Submarines are kept on rows only.
class BerthSet {
public:
    explicit BerthSet(const Clues& clues) : m_clues(&clues), m_rows(clues.puzzle.height()) {}

    void clear() {
        m_firsts.assign(m_clues->longest * m_clues->lines.size(), 0);
        m_counts = {};
    }
    Bits firsts(int length, Line line) const { return m_firsts[slot(length, line)]; }
    void add(int length, Line line, Bits firsts) {
        m_firsts[slot(length, line)] |= firsts;
        m_counts[length] += bitCount(firsts);
    }
    int count(int length) const { return m_counts[length]; }
    const Fleet& counts() const { return m_counts; }
    bool contains(const Berth& berth) const {
        return has(firsts(berth.length, lineOf(berth)), placeOf(berth.first, berth.axis));
    }
    std::vector<Berth> list(int length) const;
    std::vector<Berth> listCovering(Cell cell) const;
    int countCovering(Cell cell) const;
    /// The cells that some berth of at least this length covers.
    CellSet cover(int shortest = 1) const;
    /// Those of some cells of a line that no berth covers.
    Bits uncovered(Line line, Bits cells) const;
    /// The cells of a line that a berth along it covers.
    Bits coverAlong(Line line, int shortest) const;

    template <class Visit>
    void forEach(int length, Visit visit) const {
        if (m_counts[length] == 0) return;
        for (const Line line : m_clues->lines)
            for (const int first : placesIn(firsts(length, line)))
                visit(berthOn(line, first, length));
    }

    template <class Visit>
    void forEachCovering(Cell cell, Visit visit) const {
        for (int length = m_clues->longest; length > 0; --length)
            for (const Axis axis : axes) {
                const Line line = lineThrough(cell, axis);
                const Bits reaching = span(placeOf(cell, axis), length) >> (length - 1);
                for (const int first : placesIn(firsts(length, line) & reaching))
                    visit(berthOn(line, first, length));
            }
    }

private:
    std::size_t slot(int length, Line line) const {
        return (length - 1) * m_clues->lines.size() + (line.axis == Axis::Down ? m_rows : 0) + line.index;
    }

    const Clues* m_clues;
    int m_rows;
    std::vector<Bits> m_firsts;
    Fleet m_counts{};
};

/// A position with what follows from it at a glance: finished ships, missing ships and their berths. Those are worked
/// out on first use, and assume that no ships touch.
class Survey {
public:
    Survey(const Clues& clues, const Position& position) : m_clues(clues), m_position(position), m_berths(clues) {}

    /// To be called when the position has changed.
    void refresh() { m_fleetKnown = m_berthsKnown = false; }

    const Clues& clues() const { return m_clues; }
    const Puzzle& puzzle() const { return m_clues.puzzle; }
    const Position& position() const { return m_position; }
    const std::vector<Line>& lines() const { return m_clues.lines; }
    Bits ship(Line line) const { return m_position.ship(line); }
    Bits open(Line line) const { return m_position.open(line); }
    Bits afloat(Line line) const { return m_position.afloat(line); }

    bool hasCount(Line line) const { return line.index >= 0 && m_clues.counts[line] != hiddenCount; }
    bool showsCount(Line line) const { return hasCount(line) && !m_clues.derived[line]; }
    /// The ship cells that a line still lacks, and the open cells it has beyond those.
    int need(Line line) const { return m_clues.counts[line] - m_position.shipCount(line); }
    int slack(Line line) const { return m_position.openCount(line) - need(line); }

    const std::vector<Berth>& finishedShips() const { return fleet().finished; }
    /// The runs of ship cells that are not closed yet. A lone cell lies across.
    const std::vector<Berth>& unfinishedRuns() const { return fleet().unfinished; }
    Bits finished(Line line) const { return fleet().finishedCells[line]; }
    bool isFinished(Cell cell) const { return fleet().finishedCells.contains(cell); }
    int missing(int length) const { return length > maxShipLength ? 0 : fleet().missing[length]; }
    int longestMissing() const { return longestIn(fleet().missing); }

    /// Where a missing ship could lie: on no water, touching no ship, within its line's count and true to the givens.
    const BerthSet& berths() const;
    /// The line that a berth's ring leaves too few open cells, if there is one.
    std::optional<Line> lineStarvedBy(const Berth& berth) const;
    /// Those of `berths` for which there is none, found a line at a time.
    BerthSet berthsThatStarveNoLine() const;

private:
    struct FleetState {
        std::vector<Berth> finished;
        std::vector<Berth> unfinished;
        CellSet finishedCells;
        Fleet missing{};
    };

    const FleetState& fleet() const {
        if (!m_fleetKnown) findShips();
        return m_fleet;
    }
    void findShips() const;
    void findBerths(Line line) const;

    const Clues& m_clues;
    const Position& m_position;
    mutable FleetState m_fleet;
    mutable BerthSet m_berths;
    mutable bool m_fleetKnown = false;
    mutable bool m_berthsKnown = false;
};

} // namespace gridwright::battleships
