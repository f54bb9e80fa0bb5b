#pragma once

#include "app/entries/entries.h"

namespace gridwright {

/// Short enough to pass on.
std::uint64_t freshSeed();
/// The seed of each puzzle in a series. The first is the series' own, and series with neighbouring seeds share none.
std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index);

} // namespace gridwright
