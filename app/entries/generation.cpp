#include "app/entries/generation.h"

#include "solver/core/random.h"

#include <QRandomGenerator>

namespace gridwright {

std::uint64_t freshSeed() { return QRandomGenerator::system()->bounded(1'000'000); }

std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index) {
    constexpr std::uint64_t bound = 1'000'000'000'000;
    return index == 0 ? seed : mix(mix(seed) + index) % bound;
}

} // namespace gridwright
