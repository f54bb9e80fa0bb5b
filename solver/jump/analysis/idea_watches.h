#pragma once

#include "gridwright/unstable/jump_ideas.h"
#include "solver/jump/analysis/watch.h"

#include <memory>

namespace gridwright::jump {

/// The one definition of an idea, which serves both to find it in a route and to search for routes without it.
std::unique_ptr<Watch> watchFor(Idea idea, const Level& level, const Terrain& terrain);

/// The first of the strongest chargers that the walls let a player reach.
std::optional<Cell> strongestChargerOf(const Level& level, const Terrain& terrain);

/// The first cell of a jump, from its beginning to just short of its end, with a charger above a power; or -1.
int chargerPassed(const Terrain& terrain, int from, int to, int length, int power);

} // namespace gridwright::jump
