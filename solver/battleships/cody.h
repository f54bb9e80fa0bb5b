#pragma once

#include "gridwright/battleships.h"

namespace gridwright::battleships {

/// Cody's map codes, which name an end by the way the ship runs on from it.
inline constexpr std::array codyCodes{Given::Water, Given::Submarine, Given::Bottom, Given::Top,
                                      Given::Right, Given::Left,      Given::Middle, Given::None};

/// The board of a Cody map and its sums, given with or without the ring of water.
Result<Puzzle> puzzleFromCody(const Matrix& m, const std::vector<int>& r, const std::vector<int>& c);

} // namespace gridwright::battleships
