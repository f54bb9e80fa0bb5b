#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/search/engine.h"
#include "solver/battleships/search/lanes.h"

#include <bit>

namespace gridwright::battleships {
namespace {

/// A set of cells or berths, once by rows and once by columns. A berth is the bit of its first cell, on its own axis.
using Both = std::array<Lanes, 2>;

struct Node {
    /// Cells that a ship not yet placed may use, and those that one must.
    Both open;
    Both must;
    /// Ship cells still to place in each line; large where the count is hidden.
    Both need;
};

class BitboardSearch {
public:
    BitboardSearch(const Puzzle& puzzle, Enumeration& enumeration, const Control& control, const Sharing& sharing)
        : m_puzzle(puzzle), m_enumeration(enumeration), m_control(control), m_sharing(sharing),
          m_missing(puzzle.fleet) {}

    void run() {
        Node root;
        if (readCounts(root)) {
            readGivens(root);
            const int longest = longestIn(m_missing);
            if (propagate(root)) branch(root, longest, m_shaped[longest], 0);
        }
        m_enumeration.complete = !m_stopped;
    }

private:
    static constexpr int subtreeDepth = 3;
    static constexpr int fewSubmarines = 6;

    bool readCounts(Node& root) {
        constexpr unsigned unlimited = 1000;
        for (int a = 0; a < 2; ++a) {
            const auto& counts = a == 0 ? m_puzzle.rowCounts : m_puzzle.columnCounts;
            int total = 0;
            bool allShown = true;
            for (int line = 0; line < static_cast<int>(counts.size()); ++line) {
                const bool shown = counts[line] != hiddenCount;
                root.need[a].set(line, shown ? counts[line] : unlimited);
                root.open[a].set(line, (1U << lengthOf(m_puzzle, axes[a])) - 1);
                m_shown[a].set(line, shown ? 0xffff : 0);
                total += shown ? counts[line] : 0;
                allShown &= shown;
            }
            m_allShown &= allShown;
            if (allShown ? total != cellsIn(m_missing) : total > cellsIn(m_missing)) return false;
        }
        return true;
    }

    void readGivens(Node& root) {
        std::array<Both, 9> cells{};
        for (int row = 0; row < m_puzzle.height(); ++row)
            for (int column = 0; column < m_puzzle.width(); ++column)
                if (const Given given = m_puzzle.givens[Cell{row, column}]; given != Given::None) {
                    Both& set = cells[static_cast<int>(given)];
                    set[0].set(row, set[0][row] | 1U << column);
                    set[1].set(column, set[1][column] | 1U << row);
                }
        for (int a = 0; a < 2; ++a) {
            const auto of = [&](Given given) { return cells[static_cast<int>(given)][a]; };
            const Lanes shaped = of(Given::Submarine) | of(Given::Top) | of(Given::Bottom) | of(Given::Left) |
                                 of(Given::Right) | of(Given::Middle);
            root.open[a] &= ~of(Given::Water);
            root.must[a] = shaped | of(Given::Ship);
            for (int length = 1; length <= longestIn(m_missing); ++length) {
                Lanes fits = ~Lanes{};
                for (int place = 0; place < length; ++place)
                    fits &= (~shaped | of(pieceAt(axes[a], length, place))) >> place;
                m_shaped[length][a] = fits;
            }
        }
    }

    /// Full lines, forced lines and diagonals, to exhaustion. Returns false on a contradiction.
    [[gnu::always_inline]] bool propagate(Node& node) const {
        const Both full{node.need[0] == Lanes{}, node.need[1] == Lanes{}};
        for (int a = 0; a < 2; ++a)
            node.open[a] &= ~(full[a] | Lanes::all(full[1 - a].laneBits()));
        for (;;) {
            Both forced;
            Lanes broken;
            for (int a = 0; a < 2; ++a) {
                node.open[a] &= ~((node.must[a] << 1) | (node.must[a] >> 1)).neighbours();
                const Lanes room = node.open[a].bitCounts();
                broken |= (node.need[a] > room) & m_shown[a];
                forced[a] = node.need[a] == room;
            }
            if ((broken | (node.must[0] & ~node.open[0])).any()) return false;
            const Lanes more = node.open[0] & (forced[0] | Lanes::all(forced[1].laneBits())) & ~node.must[0];
            if (!more.any()) return true;
            node.must[0] |= more;
            node.must[1] |= node.open[1] & (forced[1] | Lanes::all(forced[0].laneBits()));
        }
    }

    /// The berths of one length along one axis that fit the open cells and leave no needed cell at either end.
    static Lanes berthsOf(const Node& node, int a, int length) {
        Lanes fits =
            node.open[a] & (node.need[a] > Lanes::all(length - 1)) & ~(node.must[a] << 1) & ~(node.must[a] >> length);
        for (int place = 1; place < length; ++place)
            fits &= node.open[a] >> place;
        return fits;
    }

    /// `untried` holds the berths of the longest missing length that no earlier branch has dealt with.
    void branch(Node& node, int longest, const Both& untried, int depth) {
        if (longest == 0) {
            const Lanes unmet = node.must[0] | (node.need[0] & m_shown[0]) | (node.need[1] & m_shown[1]);
            if (!unmet.any() && claims(depth)) record();
            return;
        }
        if (longest == 1 && m_allShown && m_missing[1] <= fewSubmarines && depth > subtreeDepth)
            return finishWithSubmarines(node, untried[0], depth);
        Both berths{berthsOf(node, 0, longest) & untried[0], Lanes{}};
        if (longest > 1) berths[1] = berthsOf(node, 1, longest) & untried[1];
        if (!(berths[0] | berths[1]).any()) return;
        if (depth == subtreeDepth && !claims(0)) return;
        if (node.must[0].any()) return coverCell(node, longest, berths, depth);
        int left = (berths[0].bitCounts() + berths[1].bitCounts()).sum();
        for (int a = 0; a < 2; ++a)
            for (unsigned lines = berths[a].nonZeroLanes(); lines != 0; lines &= lines - 1) {
                const int line = std::countr_zero(lines);
                for (unsigned firsts = berths[a][line]; firsts != 0; firsts &= firsts - 1) {
                    if (left-- < m_missing[longest] || m_stopped) return;
                    const int first = std::countr_zero(firsts);
                    berths[a] &= ~(Lanes::between(line, line) & Lanes::all(1U << first));
                    place(node, {a, line, first, longest}, longest, berths, depth);
                }
                // Submarines come last, so a row that still needs cells when they are past it can get none.
                if (longest == 1 && m_shown[0][line] != 0) return;
            }
    }

    struct Place {
        int a;
        int line;
        int first;
        int length;
    };

    void coverCell(const Node& node, int longest, const Both& longestBerths, int depth) {
        const int row = std::countr_zero(node.must[0].nonZeroLanes());
        const int column = std::countr_zero(node.must[0][row]);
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
        if (++m_enumeration.work % 4096 == 0) checkIn();
        at.a == 0 ? placeAlong<0>(node, at, longest, untried, depth) : placeAlong<1>(node, at, longest, untried, depth);
    }

    /// With the axis a constant, the new node can stay in registers.
    template <int a>
    void placeAlong(const Node& node, const Place& at, int longest, const Both& untried, int depth) {
        const unsigned body = ((1U << at.length) - 1) << at.first;
        const unsigned bit = 1U << at.line;
        const Lanes line = Lanes::between(at.line, at.line);
        const Lanes crossed = Lanes::between(at.first, at.first + at.length - 1);
        Node next;
        next.open[a] =
            node.open[a] & ~(Lanes::between(at.line - 1, at.line + 1) & Lanes::all(body | body << 1 | body >> 1));
        next.open[1 - a] = node.open[1 - a] & ~(Lanes::between(at.first - 1, at.first + at.length) &
                                                Lanes::all(bit | bit << 1 | bit >> 1));
        next.must[a] = node.must[a] & ~(line & Lanes::all(body));
        next.must[1 - a] = node.must[1 - a] & ~(crossed & Lanes::all(bit));
        next.need[a] = node.need[a] - (line & Lanes::all(at.length));
        next.need[1 - a] = node.need[1 - a] + crossed; // A set lane is -1.
        if (!propagate(next)) return;
        m_placed[depth] = at;
        m_shipsPlaced = depth + 1;
        int stillLongest = longest;
        --m_missing[at.length];
        while (stillLongest > 0 && m_missing[stillLongest] == 0)
            --stillLongest;
        branch(next, stillLongest, stillLongest == longest ? untried : m_shaped[stillLongest], depth + 1);
        ++m_missing[at.length];
    }

    /// The last few submarines, which make up most of a count's tree, are placed row by row in plain integers.
    struct Submarines {
        Lanes::Values open;
        Lanes::Values must;
        Lanes::Values rowNeed;
        Lanes::Values columnNeed;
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
            m_shipsPlaced = depth;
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

    /// Whether this search should take the subtree or solution that it has come to. Below `subtreeDepth`, it has.
    bool claims(int depth) {
        if (!m_sharing.nextSubtree || depth > subtreeDepth) return true;
        if (m_subtreesSeen == m_claimedEnd) m_claimedEnd = m_sharing.nextSubtree->fetch_add(1) + 1;
        return ++m_subtreesSeen == m_claimedEnd;
    }

    void record() {
        if (m_enumeration.onSolution) {
            Marks marks(m_puzzle.width(), m_puzzle.height(), Mark::Water);
            for (int ship = 0; ship < m_shipsPlaced; ++ship) {
                const Place& at = m_placed[ship];
                for (int place = 0; place < at.length; ++place)
                    marks[cellOn({axes[at.a], at.line}, at.first + place)] = Mark::Ship;
            }
            m_enumeration.onSolution(marks);
        }
        if (++m_enumeration.found >= m_enumeration.limit) m_stopped = true;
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
    Both m_shown;
    bool m_allShown = true;
    /// By length, the berths that agree with the shapes of the givens.
    std::array<Both, maxShipLength + 1> m_shaped;
    /// No more ships than this can lie apart on 16 x 16.
    std::array<Place, Lanes::size * Lanes::size / 4> m_placed{};
    int m_shipsPlaced = 0;
    std::uint64_t m_subtreesSeen = 0;
    std::uint64_t m_claimedEnd = 0;
    bool m_stopped = false;
};

} // namespace

bool fitsBitboards(const Puzzle& puzzle) { return puzzle.width() <= Lanes::size && puzzle.height() <= Lanes::size; }

void searchBitboards(const Puzzle& puzzle, Enumeration& enumeration, const Control& control, const Sharing& sharing) {
    BitboardSearch(puzzle, enumeration, control, sharing).run();
}

} // namespace gridwright::battleships
