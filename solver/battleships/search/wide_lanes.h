#pragma once

#include "solver/battleships/search/lanes.h"

#include <immintrin.h>

namespace gridwright::battleships {

/// `Lanes` in one AVX2 register, with the same operations and invariants. Only `bitboards_avx2.cpp` may include it.
class alignas(32) WideLanes {
public:
    static constexpr int size = Lanes::size;

    WideLanes() = default;
    static WideLanes all(unsigned value) { return WideLanes(_mm256_set1_epi16(static_cast<short>(value))); }
    static WideLanes from(int first) { return load(Lanes::rampFrom(first)); }
    static WideLanes load(const std::uint16_t* values) {
        return WideLanes(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(values)));
    }

    using Values = Lanes::Values;
    Values values() const { return std::bit_cast<Values>(*this); }
    std::array<std::uint64_t, 4> words() const { return std::bit_cast<std::array<std::uint64_t, 4>>(*this); }
    unsigned operator[](int lane) const { return laneOf(this, lane); }

    WideLanes operator&(WideLanes other) const { return WideLanes(m_all & other.m_all); }
    WideLanes operator|(WideLanes other) const { return WideLanes(m_all | other.m_all); }
    WideLanes operator+(WideLanes other) const { return WideLanes(_mm256_add_epi16(m_all, other.m_all)); }
    WideLanes operator-(WideLanes other) const { return WideLanes(_mm256_sub_epi16(m_all, other.m_all)); }
    WideLanes operator~() const { return WideLanes(~m_all); }
    WideLanes operator<<(int bits) const { return WideLanes(_mm256_slli_epi16(m_all, bits)); }
    WideLanes operator>>(int bits) const { return WideLanes(_mm256_srli_epi16(m_all, bits)); }
    WideLanes operator==(WideLanes other) const { return WideLanes(_mm256_cmpeq_epi16(m_all, other.m_all)); }
    WideLanes operator>(WideLanes other) const { return WideLanes(_mm256_cmpgt_epi16(m_all, other.m_all)); }

    bool any() const { return _mm256_testz_si256(m_all, m_all) == 0; }

    unsigned laneBits() const {
        return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(m_all), _mm256_extracti128_si256(m_all, 1)));
    }
    unsigned nonZeroLanes() const { return (*this == WideLanes{}).laneBits() ^ 0xffff; }

    WideLanes bitCounts() const {
        const __m256i inNibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
                                                  0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        const __m256i nibbles = _mm256_set1_epi8(0x0f);
        const __m256i inByte = _mm256_add_epi8(_mm256_shuffle_epi8(inNibble, m_all & nibbles),
                                               _mm256_shuffle_epi8(inNibble, _mm256_srli_epi16(m_all, 4) & nibbles));
        return WideLanes(_mm256_maddubs_epi16(inByte, _mm256_set1_epi8(1)));
    }

    WideLanes neighbours() const {
        const __m256i lowAbove = _mm256_permute2x128_si256(m_all, m_all, 0x08);
        const __m256i highBelow = _mm256_permute2x128_si256(m_all, m_all, 0x81);
        return WideLanes(_mm256_alignr_epi8(m_all, lowAbove, 14) | _mm256_alignr_epi8(highBelow, m_all, 2));
    }

private:
    explicit WideLanes(__m256i all) : m_all(all) {}

    __m256i m_all;
};

} // namespace gridwright::battleships
