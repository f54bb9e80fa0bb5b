#ifdef __x86_64__

// All that other files use too must be included here, ahead of the pragmas. An inline function that came after them
// would be compiled for AVX2, and the linker might keep that copy for every processor.
#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/search/engine.h"
#include "solver/battleships/search/lanes.h"

#include <algorithm>
#include <bit>
#include <immintrin.h>
#include <numeric>
#include <span>
#include <utility>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "solver/battleships/search/bitboard_search.h"
#include "solver/battleships/search/wide_lanes.h"

namespace gridwright::battleships {
namespace {

void searchWide(const Puzzle& puzzle, Enumeration& enumeration, const Control& control, const Sharing& sharing) {
    BitboardSearch<WideLanes>(puzzle, enumeration, control, sharing).run();
}

} // namespace
} // namespace gridwright::battleships

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace gridwright::battleships {

void searchBitboardsWithAvx2(const Puzzle& puzzle, Enumeration& enumeration, const Control& control,
                             const Sharing& sharing) {
    searchWide(puzzle, enumeration, control, sharing);
}

} // namespace gridwright::battleships

#endif
