#pragma once

#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/search/batch_search.h"
#include "solver/battleships/search/engine.h"
#include "solver/battleships/search/last_submarines.h"

namespace gridwright::battleships {

/// Places ships depth first: on a cell that must be ship if there is one, and otherwise the longest ship. That order
/// decides which solutions `solve` shows and how much work a board is, so it never changes.
///
/// It is compiled once for each kind of `Lanes`. So all code in the headers that only it includes must be in templates
/// on `Lanes`, and what they include must also be listed in `bitboards_avx2.cpp`.
template <class Lanes>
class BitboardSearch {
public:
    BitboardSearch(const Puzzle& puzzle, Enumeration& enumeration, const Control& control, const Sharing& sharing)
        : m_puzzle(puzzle), m_enumeration(enumeration), m_control(control), m_sharing(sharing), m_missing(puzzle.fleet),
          m_missingCells(cellsIn(puzzle.fleet)), m_ships(shipsIn(puzzle.fleet)) {
        m_placed[0] = {};
    }

    void run() {
        Node root{};
        if (readCounts(root)) {
            readGivens(root);
            const int longest = longestIn(m_missing);
            if (root.propagate()) branch(root, longest, m_shaped[longest], 0);
        }
        m_enumeration.complete = !m_stopped;
    }

private:
    using Node = BitboardNode<Lanes>;
    using Both = typename Node::Both;
    using Values = typename Lanes::Values;
    using Batches = BatchSearch<Lanes, BitboardSearch>;
    friend Batches;

    static constexpr int subtreeDepth = 3;
    static constexpr int fewSubmarines = 6;
    static constexpr int workBetweenCheckIns = 4096;

    bool readCounts(Node& root) {
        for (int a = 0; a < 2; ++a) {
            const auto& counts = a == 0 ? m_puzzle.rowCounts : m_puzzle.columnCounts;
            const int lines = static_cast<int>(counts.size());
            Values need{};
            int total = 0;
            bool allShown = true;
            for (int line = 0; line < lines; ++line) {
                const bool shown = counts[line] != hiddenCount;
                need[line] = shown ? counts[line] : Node::unlimited;
                total += shown ? counts[line] : 0;
                allShown &= shown;
            }
            root.need[a] = Lanes::load(need.data());
            root.open[a] = ~Lanes::from(lines) & Lanes::all((1U << lengthOf(m_puzzle, axes[a])) - 1);
            m_allShown &= allShown;
            if (allShown ? total != m_missingCells : total > m_missingCells) return false;
        }
        return true;
    }

    void readGivens(Node& root) {
        constexpr int kinds = static_cast<int>(Given::Ship) + 1;
        std::array<std::array<Values, kinds>, 2> cells{};
        for (int row = 0; row < m_puzzle.height(); ++row)
            for (int column = 0; column < m_puzzle.width(); ++column)
                if (const Given given = m_puzzle.givens[Cell{row, column}]; given != Given::None) {
                    cells[0][static_cast<int>(given)][row] |= 1U << column;
                    cells[1][static_cast<int>(given)][column] |= 1U << row;
                }
        const int longest = longestIn(m_missing);
        for (int a = 0; a < 2; ++a) {
            Lanes shaped{};
            for (const Given given :
                 {Given::Submarine, Given::Top, Given::Bottom, Given::Left, Given::Right, Given::Middle})
                shaped = shaped | cellsWith(given, cells[a]);
            root.open[a] = root.open[a] & ~cellsWith(Given::Water, cells[a]);
            root.must[a] = shaped | cellsWith(Given::Ship, cells[a]);
            for (int length = 0; length <= longest; ++length) {
                Lanes fits = ~Lanes{};
                for (int place = 0; place < length; ++place)
                    fits = fits & ((~shaped | cellsWith(pieceAt(axes[a], length, place), cells[a])) >> place);
                m_shaped[length][a] = fits;
            }
        }
        m_givenShips = root.must[0];
    }

    static Lanes cellsWith(Given given, std::span<const Values> byGiven) {
        return Lanes::load(byGiven[static_cast<int>(given)].data());
    }

    /// `untried` holds the berths of the longest missing length that no earlier branch has dealt with.
    void branch(const Node& node, int longest, const Both& untried, int depth) {
        if (longest == 0) {
            if (node.isFinished() && claims(depth)) record();
            return;
        }
        if (longest == 1 && m_allShown && m_missing[1] <= fewSubmarines && depth > subtreeDepth)
            return finishWithSubmarines(node, untried[0], depth);
        Both berths{node.berthsOf(0, longest) & untried[0], Lanes{}};
        if (longest > 1) berths[1] = node.berthsOf(1, longest) & untried[1];
        if (!(berths[0] | berths[1]).any()) return;
        const bool suitsBatches =
            m_enumeration.inAnyOrder && longest > 1 && m_ships - depth - m_missing[1] <= Batches::mostShips;
        const Lanes toCover = suitsBatches ? node.must[0] & m_givenShips : node.must[0];
        if (suitsBatches && !toCover.any()) return finishInBatches(node, berths, depth);
        if (!takesSubtree(depth)) return;
        if (toCover.any()) return coverCell(node, toCover, longest, berths, depth);
        int left = Node::sumOf(berths[0].bitCounts() + berths[1].bitCounts());
        for (int a = 0; a < 2; ++a)
            for (unsigned lines = berths[a].nonZeroLanes(); lines != 0; lines &= lines - 1) {
                const int line = std::countr_zero(lines);
                for (unsigned firsts = berths[a][line]; firsts != 0; firsts &= firsts - 1) {
                    if (left-- < m_missing[longest] || m_stopped) return;
                    const int first = std::countr_zero(firsts);
                    berths[a] = berths[a] & ~(Lanes::from(line) & ~Lanes::from(line + 1) & Lanes::all(1U << first));
                    place(node, {a, line, first, longest}, longest, berths, depth);
                }
                // Submarines come last, so a row that still needs cells when they are past it can get none.
                if (longest == 1 && m_puzzle.rowCounts[line] != hiddenCount) return;
            }
    }

    void finishInBatches(const Node& node, const Both& untried, int depth) {
        const Fleet missing = std::exchange(m_missing, {0, m_missing[1]});
        const int missingCells = std::exchange(m_missingCells, missing[1]);
        Batches(*this, missing, untried, depth).run(node);
        m_missingCells = missingCells;
        m_missing = missing;
    }

    /// Deals with a node of a batch in which only submarines are missing, if that takes no search.
    [[gnu::always_inline]] bool countsSubmarines(const Node& node, int depth) {
        const int count = m_missing[1];
        if (!m_allShown || count < 1 || count > submarines::most || depth <= subtreeDepth) return false;
        if (((node.need[0] > Lanes::all(2)) | (node.need[1] > Lanes::all(2))).any()) return false;
        const int ways = submarines::waysToPlace(count, node.open[0], node.need[0], node.need[1]);
        if (m_enumeration.onSolution) return ways == 0;
        addSolutions(ways);
        return true;
    }

    void addSubmarines(const Node& node, int depth) {
        const int longest = std::min(1, m_missing[1]);
        branch(node, longest, m_shaped[longest], depth);
    }

    /// Tries the berths through the first of some cells.
    void coverCell(const Node& node, Lanes cells, int longest, const Both& longestBerths, int depth) {
        const int row = std::countr_zero(cells.nonZeroLanes());
        const int column = std::countr_zero(cells[row]);
        for (int a = 0; a < 2; ++a) {
            const int line = a == 0 ? row : column;
            const int at = a == 0 ? column : row;
            const unsigned open = node.open[a][line];
            const unsigned must = node.must[a][line];
            const int most = std::min<int>(longest, static_cast<int>(node.need[a][line]));
            unsigned fits = open & ~(must << 1);
            unsigned covering = 0;
            for (int length = 1; length <= most; ++length) {
                fits &= open >> (length - 1);
                covering |= (1U << at) >> (length - 1);
                if (m_missing[length] == 0 || (length == 1 && a == 1)) continue;
                const unsigned allowed = length == longest ? longestBerths[a][line] : m_shaped[length][a][line];
                for (unsigned firsts = fits & covering & allowed & ~(must >> length); firsts != 0 && !m_stopped;
                     firsts &= firsts - 1)
                    place(node, {a, line, std::countr_zero(firsts), length}, longest, longestBerths, depth);
            }
        }
    }

    void place(const Node& node, const Place& at, int longest, const Both& untried, int depth) {
        if (addWork(1)) checkIn();
        at.a == 0 ? placeAlong<0>(node, at, longest, untried, depth) : placeAlong<1>(node, at, longest, untried, depth);
    }

    /// With the axis a constant, the new node can stay in registers.
    template <int a>
    void placeAlong(const Node& node, const Place& at, int longest, const Both& untried, int depth) {
        Node next;
        next.copyTurned(node.turnedWith({a, at.line, at.first, at.length}), a);
        if (poolsHiddenLines() && !next.leavesEnoughOf(m_missingCells - at.length)) return;
        if (!next.propagate()) return;
        note(at, depth);
        int stillLongest = longest;
        --m_missing[at.length];
        m_missingCells -= at.length;
        while (stillLongest > 0 && m_missing[stillLongest] == 0)
            --stillLongest;
        branch(next, stillLongest, stillLongest == longest ? untried : m_shaped[stillLongest], depth + 1);
        ++m_missing[at.length];
        m_missingCells += at.length;
    }

    /// The last few submarines, which make up most of a count's tree, are placed row by row in plain integers.
    struct Submarines {
        Values open;
        Values must;
        Values rowNeed;
        Values columnNeed;
    };

    void finishWithSubmarines(const Node& node, Lanes allowed, int depth) {
        Submarines left{(node.open[0] & allowed).values(), node.must[0].values(), node.need[0].values(),
                        node.need[1].values()};
        const unsigned rows = node.need[0].nonZeroLanes();
        const unsigned columns = node.need[1].nonZeroLanes();
        const int row = std::countr_zero(rows);
        placeSubmarines(left, rows, columns, left.open[row] & columns, 0, left.rowNeed[row], depth);
    }

    /// Puts `need` more in the first of `rows`, on some of the `free` cells; those `chosen` there are placed already.
    void placeSubmarines(Submarines& left, unsigned rows, unsigned columns, unsigned free, unsigned chosen, int need,
                         int depth) {
        int row = std::countr_zero(rows);
        if (need == 0) {
            if ((left.must[row] & ~chosen) != 0) return;
            rows &= rows - 1;
            if (rows == 0) return record();
            const int above = std::exchange(row, std::countr_zero(rows));
            free = left.open[row] & columns & ~(row == above + 1 ? chosen | chosen << 1 | chosen >> 1 : 0);
            chosen = 0;
            need = left.rowNeed[row];
        }
        for (; free != 0 && !m_stopped; free &= free - 1) {
            const int column = std::countr_zero(free);
            const unsigned cell = 1U << column;
            m_placed[depth] = {0, row, column, 1};
            const unsigned full = --left.columnNeed[column] == 0 ? cell : 0;
            placeSubmarines(left, rows, columns & ~full, free & ~(cell | cell << 1), chosen | cell, need - 1,
                            depth + 1);
            ++left.columnNeed[column];
        }
    }

    void note(const Place& at, int depth) { m_placed[depth] = at; }
    /// It saves much work, but forces cells, and so would change the fixed order.
    bool poolsHiddenLines() const { return m_enumeration.inAnyOrder && !m_allShown; }
    bool isStopped() const { return m_stopped; }

    /// Returns whether it is time to check in.
    bool addWork(unsigned nodes) { return (m_enumeration.work += nodes) % workBetweenCheckIns < nodes; }

    bool takesSubtree(int depth) { return depth != subtreeDepth || claims(0); }

    /// Whether this search should take the subtree or solution that it has come to. Below `subtreeDepth`, it has.
    bool claims(int depth) {
        if (!m_sharing.nextSubtree || depth > subtreeDepth) return true;
        if (m_subtreesSeen == m_claimedEnd) m_claimedEnd = m_sharing.nextSubtree->fetch_add(1) + 1;
        return ++m_subtreesSeen == m_claimedEnd;
    }

    void record() {
        if (m_enumeration.onSolution) {
            Marks marks(m_puzzle.width(), m_puzzle.height(), Mark::Water);
            for (int ship = 0; ship < m_ships; ++ship) {
                const Place& at = m_placed[ship];
                for (int place = 0; place < at.length; ++place)
                    marks[cellOn({axes[at.a], at.line}, at.first + place)] = Mark::Ship;
            }
            m_enumeration.onSolution(marks);
        }
        addSolutions(1);
    }

    void addSolutions(int more) {
        m_enumeration.found += more;
        if (m_enumeration.found < m_enumeration.limit) return;
        m_enumeration.found = m_enumeration.limit;
        m_stopped = true;
    }

    void checkIn() {
        if (m_control.shouldStop() || (m_sharing.goOn && !m_sharing.goOn())) m_stopped = true;
        const Place& first = m_placed[0];
        const int before = first.a * m_puzzle.height() + first.line;
        m_control.report(static_cast<double>(before) / (m_puzzle.width() + m_puzzle.height()));
    }

    const Puzzle& m_puzzle;
    Enumeration& m_enumeration;
    const Control& m_control;
    const Sharing& m_sharing;

    Fleet m_missing;
    int m_missingCells;
    int m_ships;
    bool m_allShown = true;
    Lanes m_givenShips{};
    /// By length, the berths that agree with the shapes of the givens.
    std::array<Both, maxShipLength + 1> m_shaped;
    /// No more ships than this can lie apart on 16 x 16.
    std::array<Place, Lanes::size * Lanes::size / 4> m_placed;
    std::uint64_t m_subtreesSeen = 0;
    std::uint64_t m_claimedEnd = 0;
    bool m_stopped = false;
};

} // namespace gridwright::battleships
