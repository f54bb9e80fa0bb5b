#pragma once

#include "gridwright/battleships.h"
#include "solver/battleships/search/bitboard_node.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace gridwright::battleships {

/// Places the ships of two cells or more, longest first, for a search that may take its solutions in any order.
///
/// A depth-first search spends most of its time on branches that the processor cannot foresee. Here all the nodes of a
/// batch wait for the same ship, so they go through the same instructions, and one that fails is only left off a list.
/// That is worth more than the nodes which are added by propagating just one round.
///
/// No given ship cell may be left to cover. `Search` is the `BitboardSearch` that places the submarines.
template <class Lanes, class Search>
class BatchSearch {
public:
    using Node = BitboardNode<Lanes>;
    using Both = typename Node::Both;

    /// Each takes about 24 kB of the stack.
    static constexpr int mostShips = 7;

    /// `depth` ships are placed already, and `untried` holds the berths that are left for the longest missing one.
    BatchSearch(Search& search, const Fleet& missing, const Both& untried, int depth)
        : m_untried(untried), m_search(search), m_depth(depth), m_submarines(missing[1]) {
        for (int length = maxShipLength; length > 1; --length)
            for (int ship = 0; ship < missing[length]; ++ship)
                m_lengths[m_ships++] = length;
    }

    void run(const Node& node) {
        Entry root{node, node.room(), nullptr, {}};
        Entry* const only = &root;
        expand({&only, 1}, 0);
    }

private:
    static constexpr int batchSize = 64;
    static constexpr int wordsPerAxis = 4;

    struct Entry {
        Node node;
        Both room;
        const Entry* parent;
        /// That of the ship which led here, as the number of its bit in a `Both`.
        unsigned berth;

        Place place(int length) const {
            return {static_cast<int>(berth / 256), static_cast<int>(berth / 16 % 16), static_cast<int>(berth % 16),
                    length};
        }
    };
    using Batch = std::span<Entry* const>;

    /// The berths that are still to be tried in a batch, four lines to a word. No word is empty.
    struct Berths {
        static constexpr int wordsPerEntry = 2 * wordsPerAxis;

        std::array<std::uint64_t, batchSize * wordsPerEntry> words;
        /// The place of each among all the words of the batch, the empty ones included.
        std::array<std::uint16_t, batchSize * wordsPerEntry> sources;
        unsigned count = 0;
    };

    void expand(Batch parents, int ship) {
        if (ship == m_ships) return finish(parents);
        if (!m_search.takesSubtree(m_depth + ship)) return;
        Berths berths;
        list(berths, parents, ship);
        std::array<Entry, batchSize> children;
        std::array<Entry*, batchSize> survivors;
        const int length = m_lengths[ship];
        const int twinsToCome = std::count(m_lengths.begin() + ship + 1, m_lengths.end(), length);
        const int cellsToCome = std::accumulate(m_lengths.begin() + ship + 1, m_lengths.end(), m_submarines);
        const bool poolsHiddenLines = m_search.poolsHiddenLines();
        const Entry* lastParent = nullptr;
        int berthsBefore = 0;
        for (unsigned next = 0; next < berths.count && !m_search.isStopped();) {
            unsigned made = 0;
            while (made < batchSize && next < berths.count) {
                const unsigned source = berths.sources[next];
                const std::uint64_t word = berths.words[next];
                const Entry* const parent = parents[source / Berths::wordsPerEntry];
                children[made].parent = parent;
                children[made].berth = source % Berths::wordsPerEntry * 64 + std::countr_zero(word);
                berths.words[next] = word & (word - 1);
                next += (word & (word - 1)) == 0;
                berthsBefore = (berthsBefore + 1) * (std::exchange(lastParent, parent) == parent);
                made += berthsBefore >= twinsToCome;
            }
            std::size_t kept = 0;
            for (Entry& child : std::span(children).first(made)) {
                survivors[kept] = &child;
                kept += place(child, length, cellsToCome, poolsHiddenLines);
            }
            if (m_search.addWork(made)) {
                recall(children[0], ship + 1);
                m_search.checkIn();
            }
            if (kept > 0) expand({survivors.data(), kept}, ship + 1);
        }
    }

    [[gnu::always_inline]] void list(Berths& berths, Batch parents, int ship) const {
        const int length = m_lengths[ship];
        const bool isTwin = ship > 0 && m_lengths[ship - 1] == length;
        const Both allowed = length == m_lengths[0] ? m_untried : Both{~Lanes{}, ~Lanes{}};
        unsigned count = 0;
        unsigned source = 0;
        for (Entry* const parent : parents) {
            parent->node.fillTightLines(parent->room);
            parent->node.closeCorners();
            for (int a = 0; a < 2; ++a) {
                Lanes found = parent->node.berthsOf(a, length) & allowed[a];
                if (isTwin) found = found & before(parent->berth, a);
                for (const std::uint64_t word : found.words()) {
                    berths.words[count] = word;
                    berths.sources[count] = source++;
                    count += word != 0;
                }
            }
        }
        berths.count = count;
    }

    /// Ships of one length take their berths from last to first, so that no solution is met twice.
    [[gnu::always_inline]] static Lanes before(unsigned berth, int a) {
        const int line = static_cast<int>(berth / Lanes::size) - a * Lanes::size;
        return ~(Lanes::from(line + 1) | (Lanes::from(line) & Lanes::all(~0U << berth % Lanes::size)));
    }

    /// Fills in a child that has its parent and its berth. Returns false if it breaks a rule.
    [[gnu::always_inline]] static bool place(Entry& child, int length, int cellsToCome, bool poolsHiddenLines) {
        const Place at = child.place(length);
        Node next = child.parent->node.turnedWith(at);
        const bool hasEnough = !poolsHiddenLines || next.leavesEnoughOf(cellsToCome);
        next.closeFullLines();
        const Both room = next.room();
        child.node.copyTurned(next, at.a);
        child.room[at.a] = room[0];
        child.room[1 - at.a] = room[1];
        const bool fits = next.fitsIn(room);
        return fits & hasEnough;
    }

    void finish(Batch entries) {
        for (const Entry* const entry : entries) {
            if (m_search.isStopped() || m_search.countsSubmarines(entry->node, m_depth + m_ships)) continue;
            recall(*entry, m_ships);
            m_search.addSubmarines(entry->node, m_depth + m_ships);
        }
    }

    /// Tells the search where the ships lie that led to an entry.
    void recall(const Entry& entry, int ships) {
        for (const Entry* at = &entry; ships-- > 0; at = at->parent)
            m_search.note(at->place(m_lengths[ships]), m_depth + ships);
    }

    Both m_untried;
    Search& m_search;
    int m_depth;
    int m_submarines;
    std::array<int, mostShips> m_lengths{};
    int m_ships = 0;
};

} // namespace gridwright::battleships
