#pragma once

#include "gridwright/battleships.h"

#include <atomic>

namespace gridwright::battleships {

/// One walk through a puzzle's solutions, by either engine.
struct Enumeration {
    std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();
    /// Sees each solution. Counting is much faster without it.
    std::function<void(const Marks&)> onSolution;
    /// Lets the bitboards meet the solutions in an order that may change between versions, which is much faster.
    bool inAnyOrder = false;

    std::uint64_t found = 0;
    std::uint64_t work = 0;
    /// Set if every solution was found.
    bool complete = false;
};

/// How a bitboard search shares its work with others.
struct Sharing {
    /// Called now and then; returning false ends the search.
    std::function<bool()> goOn;
    /// Searches of one puzzle that hold the same counter each take the next unclaimed subtree.
    std::atomic<std::uint64_t>* nextSubtree = nullptr;
};

/// The processor's instructions that the bitboards use. They make no difference but to the time.
enum class Instructions : std::uint8_t { Portable, Avx2 };
/// The best that this processor has.
Instructions quickestInstructions();

/// Search on bitboards: the fastest on small boards, and for counting. It takes up to 16 x 16.
bool fitsBitboards(const Puzzle& puzzle);
void searchBitboards(const Puzzle& puzzle, Enumeration& enumeration, const Control& control,
                     const Sharing& sharing = {}, Instructions instructions = quickestInstructions());
/// For `searchBitboards` alone. It exists only on x86-64.
void searchBitboardsWithAvx2(const Puzzle& puzzle, Enumeration& enumeration, const Control& control,
                             const Sharing& sharing);

/// Clause learning with CaDiCaL: the fastest on large boards.
void searchClauses(const Puzzle& puzzle, Enumeration& enumeration, const Control& control);

} // namespace gridwright::battleships
