#pragma once

#include "gridwright/unstable/battleships_rules.h"

#include <algorithm>
#include <bit>

namespace gridwright::battleships {

/// The cells of one line, a bit for each place.
using Bits = std::uint64_t;

constexpr Bits bit(int place) { return Bits{1} << place; }
constexpr Bits span(int first, int length) { return (bit(length) - 1) << first; }
constexpr bool has(Bits bits, int place) { return place >= 0 && (bits >> place & 1) != 0; }
constexpr Bits beside(Bits bits) { return bits << 1 | bits >> 1; }
constexpr Bits widened(Bits bits) { return bits | beside(bits); }
constexpr int lowest(Bits bits) { return std::countr_zero(bits); }
/// The lowest run of set bits.
constexpr Bits firstRun(Bits bits) { return bits & ~(bits + (bits & (~bits + 1))); }
/// The run of set bits that holds `place`, which must be set.
constexpr Bits runAround(Bits bits, int place) {
    const int below = place == 0 ? 0 : std::countl_one(bits << (64 - place));
    return span(place - below, below + std::countr_one(bits >> place));
}
/// Without a processor-specific build std::popcount is a library call, which is slower than this.
[[gnu::always_inline]] constexpr int bitCount(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// Makes `for (int place : placesIn(bits))` work.
struct PlaceRange {
    Bits bits;

    PlaceRange begin() const { return *this; }
    static PlaceRange end() { return {0}; }
    bool operator==(const PlaceRange&) const = default;
    void operator++() { bits &= bits - 1; }
    int operator*() const { return lowest(bits); }
};
constexpr PlaceRange placesIn(Bits bits) { return {bits}; }

std::vector<Cell> cellsIn(Line line, Bits bits);
constexpr Line shifted(Line line, int by) { return {line.axis, line.index + by}; }
constexpr Line lineOf(const Berth& berth) { return lineThrough(berth.first, berth.axis); }
constexpr Bits bitsOf(const Berth& berth) { return span(placeOf(berth.first, berth.axis), berth.length); }
constexpr Berth berthOn(Line line, int first, int length) {
    return {cellOn(line, first), length == 1 ? Axis::Across : line.axis, length};
}
/// Of a mark that is not open.
constexpr Mark oppositeOf(Mark mark) { return mark == Mark::Ship ? Mark::Water : Mark::Ship; }
/// The cells, on the board or off it, whose being water finishes a ship on this berth.
std::vector<Cell> closersOf(const Berth& berth);

/// A value for each row and column, and for the lines just off the board.
template <class T>
class PerLine {
public:
    T& operator[](Line line) { return m_values[static_cast<int>(line.axis)][line.index + 1]; }
    const T& operator[](Line line) const { return m_values[static_cast<int>(line.axis)][line.index + 1]; }

private:
    std::array<std::array<T, maxSide + 2>, 2> m_values{};
};

/// A set of cells that can be read by row or by column.
class CellSet {
public:
    Bits operator[](Line line) const { return m_bits[line]; }
    bool contains(Cell cell) const { return has(m_bits[{Axis::Across, cell.row}], cell.column); }
    void add(Line line, Bits bits) {
        for (const int place : placesIn(bits & ~m_bits[line]))
            m_bits[{crossing(line.axis), place}] |= bit(line.index);
        m_bits[line] |= bits;
    }

private:
    PerLine<Bits> m_bits;
};

/// Marks as bitboards. Everything off the board is water.
class Position {
public:
    explicit Position(const Marks& marks);

    Bits ship(Line line) const { return m_ship[line]; }
    Bits open(Line line) const { return m_open[line]; }
    /// The cells that are not water.
    Bits afloat(Line line) const { return m_ship[line] | m_open[line]; }
    int shipCount(Line line) const { return m_shipCounts[line]; }
    int openCount(Line line) const { return m_openCounts[line]; }
    int openCells() const { return m_openCells; }
    std::uint64_t hash() const { return m_hash; }
    Mark at(Cell cell) const {
        const Line row{Axis::Across, cell.row};
        return has(m_ship[row], cell.column) ? Mark::Ship : has(m_open[row], cell.column) ? Mark::Open : Mark::Water;
    }
    Marks marks() const;

    /// Marks those of the cells that are still open.
    void decide(Line line, Bits cells, Mark mark);
    void decide(Cell cell, Mark mark) { decide({Axis::Across, cell.row}, bit(cell.column), mark); }
    /// Marks a ship and its ring.
    void moor(const Berth& berth);

private:
    PerLine<Bits> m_ship;
    PerLine<Bits> m_open;
    PerLine<std::uint8_t> m_shipCounts;
    PerLine<std::uint8_t> m_openCounts;
    int m_width;
    int m_height;
    int m_openCells;
    std::uint64_t m_hash = 0;
};

} // namespace gridwright::battleships
