#pragma once

#include "solver/jump/terrain.h"

namespace gridwright::jump {

/// The best route that lands on exactly these cells, the first of which is where `from` stands; -1 if time or
/// energy runs out.
Solution bestRouteAlong(const Terrain& terrain, const std::vector<int>& path, const Position& from);

/// The same line of travel, cut into as many as `jumps` jumps in the cheapest way. The path must have no more already.
std::vector<int> dividedInto(const Terrain& terrain, const std::vector<int>& path, std::int64_t jumps);

} // namespace gridwright::jump
