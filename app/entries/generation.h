#pragma once

#include "app/entries/entries.h"

namespace gridwright {

/// Short enough to pass on.
std::uint64_t freshSeed();
/// The seed of each puzzle in a series. The first is the series' own, and series with neighbouring seeds share none.
std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index);

/// One puzzle from a fresh seed, unless it is told otherwise.
FixedSeries seriesOf(const Generator& generator);

struct Generated {
    std::vector<Entry> entries;
    /// Why the next could not be made, if they are fewer than were wanted.
    std::optional<Error> failure;
};
/// The generators take equal shares, in order. The first and the last each make one, if two or more are wanted.
Generated generateSeries(const std::vector<Generator>& generators, std::uint64_t seed, int wanted,
                         const Control& control);

} // namespace gridwright
