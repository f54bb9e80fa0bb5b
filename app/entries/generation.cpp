#include "app/entries/generation.h"

#include "solver/core/random.h"

#include <QRandomGenerator>

namespace gridwright {

std::uint64_t freshSeed() { return QRandomGenerator::system()->bounded(1'000'000); }

std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index) {
    constexpr std::uint64_t bound = 1'000'000'000'000;
    return index == 0 ? seed : mix(mix(seed) + index) % bound;
}

FixedSeries seriesOf(const Generator& generator) {
    return {1, freshSeed(), [generator](std::uint64_t seed, std::size_t index, const Control& control) {
                return generator(seedInSeries(seed, index), control);
            }};
}

Generated generateSeries(const std::vector<Generator>& generators, std::uint64_t seed, int wanted,
                         const Control& control) {
    Generated made;
    for (int index = 0; index < wanted && !made.failure; ++index) {
        const Control part{control.stop, [&](double share) { control.report((index + share) / wanted); }};
        const int grades = static_cast<int>(generators.size());
        const int grade = wanted >= grades ? index * grades / wanted : index * (grades - 1) / std::max(1, wanted - 1);
        const Result<Entry> entry = generators[grade](seedInSeries(seed, index), part);
        if (entry)
            made.entries.push_back(*entry);
        else
            made.failure = entry.error();
        part.report(1);
    }
    return made;
}

} // namespace gridwright
