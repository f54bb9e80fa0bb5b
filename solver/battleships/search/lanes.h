#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gridwright::battleships {

/// Sixteen 16-bit lanes: the lines of a board, a bit to a cell, or a number for each line. It is held as two 128-bit
/// vectors, which every x86-64 and 64-bit Arm processor has. Comparisons set all the bits of a lane, or none.
///
/// Invariants:
/// - Lane i is line i, and its bit j is place j along that line. Lanes 0 to 7 are the low half.
/// - No operation carries between lanes: sums wrap and shifted bits are lost. Only `neighbours` moves bits across, and
///   it feeds zeros in at both ends.
/// - Nothing here knows the board's size, so `~`, `<<` and `neighbours` can set bits off the board. The caller masks
/// them.
/// - `laneBits` reads only lanes that are all ones or all zeros, and `>` only numbers below 32,768.
class Lanes {
public:
    static constexpr int size = 16;

    Lanes() = default;
    static Lanes all(unsigned value) {
        const Half half = Half{} + static_cast<std::uint16_t>(value);
        return {half, half};
    }
    /// The lanes from `first` to `last`, either of which may lie just outside.
    static Lanes between(int first, int last) { return from(first) & ~from(last + 1); }

    using Values = std::array<std::uint16_t, size>;
    Values values() const { return std::bit_cast<Values>(*this); }
    unsigned operator[](int lane) const {
        std::uint16_t value = 0;
        std::memcpy(&value, reinterpret_cast<const char*>(this) + lane * sizeof value, sizeof value);
        return value;
    }
    /// Not by subscript: with sanitizers on, GCC 12 loses writes to the upper half.
    void set(int lane, unsigned value) {
        const Lanes only = between(lane, lane);
        *this = (*this & ~only) | (all(value) & only);
    }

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
    Lanes& operator&=(Lanes other) { return *this = *this & other; }
    Lanes& operator|=(Lanes other) { return *this = *this | other; }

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

    /// The sum of the lanes, which must be below 65,536.
    int sum() const {
        const auto words = Words(m_low + m_high);
        return static_cast<int>(((words[0] + words[1]) * 0x0001000100010001) >> 48);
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

    /// The lanes from `first` on, read as a window onto a row of zeros and then ones.
    static Lanes from(int first) {
        static constexpr auto ramp = [] {
            std::array<std::uint16_t, 2 * size + 2> lanes{};
            for (std::size_t lane = size + 1; lane < lanes.size(); ++lane)
                lanes[lane] = 0xffff;
            return lanes;
        }();
        Lanes window;
        std::memcpy(&window.m_low, &ramp[size + 1 - first], sizeof(Half));
        std::memcpy(&window.m_high, &ramp[size + 9 - first], sizeof(Half));
        return window;
    }

    Half m_low{};
    Half m_high{};
};

} // namespace gridwright::battleships
