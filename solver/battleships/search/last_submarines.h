#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

/// Counts the ways to place the last four submarines or fewer, with no search.
///
/// The counts name the row of each submarine and the column of each, both in rising order. What is not known is which
/// row goes with which column, and each of the 24 pairings is a bit in the tables here.
namespace gridwright::battleships::submarines {

inline constexpr int most = 4;
using Pairings = std::uint32_t;

/// Four lines in rising order have three gaps, each of 0, 1 or more. They are the digits of a number in base 3.
inline constexpr int spacings = 27;

struct Tables {
    /// By row and set of columns, the pairings that give the row one of those.
    std::array<std::array<Pairings, 1 << most>, most> within{};
    /// By the spacings of the rows and of the columns, the pairings in which no two submarines touch. Of those that
    /// differ only by exchanging equal lines, it holds one.
    std::array<std::array<Pairings, spacings>, spacings> apart{};
};

inline constexpr Tables tables = []() consteval {
    const auto distance = [](int spacing, int one, int other) {
        const std::array<int, most> lines{0, spacing / 9, spacing / 9 + spacing / 3 % 3,
                                          spacing / 9 + spacing / 3 % 3 + spacing % 3};
        return lines[std::max(one, other)] - lines[std::min(one, other)];
    };
    Tables made;
    for (auto& byColumns : made.apart)
        byColumns.fill(~Pairings{0});
    std::array<std::array<int, most>, 24> pairings{};
    std::array<int, most> columnOf{0, 1, 2, 3};
    for (int pairing = 0; pairing < 24; ++pairing, std::next_permutation(columnOf.begin(), columnOf.end())) {
        pairings[pairing] = columnOf;
        for (int row = 0; row < most; ++row)
            for (unsigned columns = 0; columns < 1U << most; ++columns)
                made.within[row][columns] |= (columns >> columnOf[row] & 1) << pairing;
    }
    for (int upper = 0; upper < most; ++upper)
        for (int lower = upper + 1; lower < most; ++lower)
            for (int columns = 0; columns < spacings; ++columns) {
                Pairings near = 0;
                Pairings crossed = 0;
                Pairings crossedInOneColumn = 0;
                for (int pairing = 0; pairing < 24; ++pairing) {
                    const int one = pairings[pairing][upper];
                    const int other = pairings[pairing][lower];
                    const int gap = distance(columns, one, other);
                    near |= Pairings{gap < 2} << pairing;
                    crossed |= Pairings{one > other} << pairing;
                    crossedInOneColumn |= Pairings{one > other && gap == 0} << pairing;
                }
                for (int rows = 0; rows < spacings; ++rows) {
                    const int gap = distance(rows, upper, lower);
                    made.apart[rows][columns] &=
                        ~(crossedInOneColumn | (gap < 2 ? near : 0) | (gap == 0 ? crossed : 0));
                }
            }
    return made;
}();

/// The lines of one axis in which the submarines lie.
template <class Lanes>
struct Lines {
    /// Those that make up the four lie off the board, well apart.
    std::array<int, most> at;
    int spacing = 0;

    [[gnu::always_inline]] explicit Lines(Lanes need) {
        unsigned once = (need > Lanes{}).laneBits() | 0b10101U << (Lanes::size + 1);
        unsigned twice = (need > Lanes::all(1)).laneBits();
        for (int i = 0; i < most; ++i) {
            at[i] = std::countr_zero(once);
            const unsigned line = once & -once;
            once ^= line & ~twice;
            twice &= ~line;
            if (i > 0) spacing = 3 * spacing + (at[i] > at[i - 1]) + (at[i] > at[i - 1] + 1);
        }
    }
};

/// The needs of either axis must add up to `count`, from 1 to 4, and none may be above 2. `open` is by rows.
template <class Lanes>
[[gnu::always_inline]] inline int waysToPlace(int count, Lanes open, Lanes rowNeed, Lanes columnNeed) {
    const Lines<Lanes> rows(rowNeed);
    const Lines<Lanes> columns(columnNeed);
    const auto cells = open.values();
    Pairings possible = tables.apart[rows.spacing][columns.spacing];
    for (int row = 0; row < most; ++row) {
        unsigned usable = 0;
        if (row >= count)
            usable = 1U << row;
        else
            for (int column = 0; column < most; ++column)
                usable |= (cells[rows.at[row]] >> columns.at[column] & 1U) << column;
        possible &= tables.within[row][usable];
    }
    return std::popcount(possible);
}

} // namespace gridwright::battleships::submarines
