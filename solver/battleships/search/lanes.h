#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gridwright::battleships {

/// Reads one lane from memory, which is quicker than picking it out of a register by a number that varies.
inline unsigned laneOf(const void* lanes, int lane) {
    std::uint16_t value = 0;
    std::memcpy(&value, static_cast<const char*>(lanes) + lane * sizeof value, sizeof value);
    return value;
}

/// Sixteen 16-bit lanes: the lines of a board, a bit to a cell, or a number for each line. It is held as two 128-bit
/// vectors, which every x86-64 and 64-bit Arm processor has. Comparisons set all the bits of a lane, or none.
///
/// Invariants:
/// - Lane i is line i, and its bit j is place j along that line. Lanes 0 to 7 are the low half.
/// - No operation carries between lanes: sums wrap and shifted bits are lost. Only `neighbours` moves bits across, and
///   it feeds zeros in at both ends.
/// - Nothing here knows the board's size, so `~`, `<<` and `neighbours` can set bits off the board.
/// - `laneBits` reads only lanes that are all ones or all zeros.
/// - Like an `int`, it starts with no value unless it is made with `{}`.
class Lanes {
public:
    static constexpr int size = 16;

    Lanes() = default;
    static Lanes all(unsigned value) {
        const Half half = Half{} + static_cast<std::uint16_t>(value);
        return {half, half};
    }
    /// The lanes from `first` on, which may be from -16 to 32.
    static Lanes from(int first) { return load(rampFrom(first)); }
    static Lanes load(const std::uint16_t* values) {
        Lanes loaded;
        std::memcpy(&loaded.m_low, values, sizeof(Half));
        std::memcpy(&loaded.m_high, values + size / 2, sizeof(Half));
        return loaded;
    }
    /// The values of `from`, as a window onto a row of zeros and then ones.
    static const std::uint16_t* rampFrom(int first) {
        alignas(64) static constexpr auto ramp = [] {
            std::array<std::uint16_t, 4 * size> lanes{};
            for (std::size_t lane = lanes.size() / 2; lane < lanes.size(); ++lane)
                lanes[lane] = 0xffff;
            return lanes;
        }();
        return &ramp[2 * size - first];
    }

    using Values = std::array<std::uint16_t, size>;
    Values values() const { return std::bit_cast<Values>(*this); }
    /// Four lanes to a word, the first in its lowest bits.
    std::array<std::uint64_t, 4> words() const {
        auto all = std::bit_cast<std::array<std::uint64_t, 4>>(*this);
        if constexpr (std::endian::native == std::endian::big)
            for (std::uint64_t& word : all)
                word = word >> 48 | (word >> 16 & 0xffff0000) | (word & 0xffff0000) << 16 | word << 48;
        return all;
    }
    unsigned operator[](int lane) const { return laneOf(this, lane); }

    friend Lanes operator&(Lanes a, Lanes b) { return {a.m_low & b.m_low, a.m_high & b.m_high}; }
    friend Lanes operator|(Lanes a, Lanes b) { return {a.m_low | b.m_low, a.m_high | b.m_high}; }
    friend Lanes operator+(Lanes a, Lanes b) { return {a.m_low + b.m_low, a.m_high + b.m_high}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {a.m_low - b.m_low, a.m_high - b.m_high}; }
    friend Lanes operator~(Lanes a) { return {~a.m_low, ~a.m_high}; }
    friend Lanes operator<<(Lanes a, int bits) { return {a.m_low << bits, a.m_high << bits}; }
    friend Lanes operator>>(Lanes a, int bits) { return {a.m_low >> bits, a.m_high >> bits}; }
    friend Lanes operator==(Lanes a, Lanes b) { return {Half(a.m_low == b.m_low), Half(a.m_high == b.m_high)}; }
    /// Compares as signed numbers.
    friend Lanes operator>(Lanes a, Lanes b) {
        return {Half(Signed(a.m_low) > Signed(b.m_low)), Half(Signed(a.m_high) > Signed(b.m_high))};
    }

    bool any() const {
        const auto words = Words(m_low | m_high);
        return (words[0] | words[1]) != 0;
    }

    /// One bit for each lane of a comparison's result.
    unsigned laneBits() const {
#ifdef __SSE2__
        return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(__m128i(m_low), __m128i(m_high))));
#else
        const Half weights{1, 2, 4, 8, 16, 32, 64, 128};
        const auto words = Words((m_low & weights) | (m_high & (weights << 8)));
        return static_cast<unsigned>(((words[0] | words[1]) * 0x0001000100010001) >> 48);
#endif
    }
    unsigned nonZeroLanes() const { return (*this == Lanes{}).laneBits() ^ 0xffff; }

    Lanes bitCounts() const {
        Lanes x = *this - ((*this >> 1) & all(0x5555));
        x = (x & all(0x3333)) + ((x >> 2) & all(0x3333));
        x = (x + (x >> 4)) & all(0x0f0f);
        return (x + (x >> 8)) & all(0x1f);
    }

    /// Each lane takes the bits of the lanes before and after it.
    Lanes neighbours() const {
        const Half zero{};
        const auto up = [&](Half half) { return __builtin_shufflevector(zero, half, 7, 8, 9, 10, 11, 12, 13, 14); };
        const auto down = [&](Half half) { return __builtin_shufflevector(half, zero, 1, 2, 3, 4, 5, 6, 7, 8); };
        return {up(m_low) | down(m_low) | __builtin_shufflevector(zero, m_high, 1, 2, 3, 4, 5, 6, 7, 8),
                up(m_high) | down(m_high) | __builtin_shufflevector(m_low, zero, 7, 8, 9, 10, 11, 12, 13, 14)};
    }

private:
    using Half = std::uint16_t __attribute__((vector_size(16)));
    using Signed = std::int16_t __attribute__((vector_size(16)));
    using Words = std::uint64_t __attribute__((vector_size(16)));

    Lanes(Half low, Half high) : m_low(low), m_high(high) {}

    Half m_low;
    Half m_high;
};

} // namespace gridwright::battleships
