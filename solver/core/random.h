#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gridwright {

/// Scrambles 64 bits, as the last stage of SplitMix64 does.
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same puzzle everywhere.
/// For the same reason, never draw twice among the arguments of one call: their order is the compiler's choice.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(mix(seed)) {}

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace gridwright
