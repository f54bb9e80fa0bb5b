#pragma once

#include "app/entries/entries.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/jump_setting.h"

namespace gridwright {

using AnyRecipe = std::variant<jump::Recipe, battleships::Recipe>;

/// Short enough to pass on.
std::uint64_t freshSeed();
/// The seed of each puzzle in a series. The first is the series' own, and series with neighbouring seeds share none.
std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index);
/// A new puzzle, whose title names its grade and its seed.
Result<Entry> generateEntry(const AnyRecipe& recipe, std::uint64_t seed, const Control& control = {});

} // namespace gridwright
