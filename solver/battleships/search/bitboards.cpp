#include "solver/battleships/search/bitboard_search.h"
#include "solver/battleships/search/lanes.h"

namespace gridwright::battleships {

bool fitsBitboards(const Puzzle& puzzle) { return puzzle.width() <= Lanes::size && puzzle.height() <= Lanes::size; }

Instructions quickestInstructions() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt"))
        return Instructions::Avx2;
#endif
    return Instructions::Portable;
}

void searchBitboards(const Puzzle& puzzle, Enumeration& enumeration, const Control& control, const Sharing& sharing,
                     [[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
    if (instructions == Instructions::Avx2) return searchBitboardsWithAvx2(puzzle, enumeration, control, sharing);
#endif
    BitboardSearch<Lanes>(puzzle, enumeration, control, sharing).run();
}

} // namespace gridwright::battleships
