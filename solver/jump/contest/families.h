#pragma once

#include "gridwright/unstable/jump_judging.h"
#include "solver/core/random.h"

/// The judge's levels. `round` counts those of one family from 0. They are chosen by scores alone, never by routes, so
/// that no change to the solver can change what a seed gives.
namespace gridwright::jump {

inline constexpr int exampleCount = 7;
/// After this many rounds, each size, misreading or idea has had its level.
inline constexpr int smallRounds = 11;
inline constexpr int rulesRounds = 12;
inline constexpr int ideasRounds = 8;

/// Each of these is a case of `levelOf`.
Level exampleLevel(int round);
Level smallLevel(int round, Random& random);
Level rulesLevel(int round, Random& random);
Level ideasLevel(int round, Random& random);

Level levelOf(Family family, int round, Random& random);

} // namespace gridwright::jump
