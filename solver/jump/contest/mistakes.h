#pragma once

#include "gridwright/unstable/jump_judging.h"

namespace gridwright::jump {

/// What a program with just this mistake answers. `limit` is as in `Suspicion`.
std::int64_t answerWith(Mistake mistake, const Level& level, std::int64_t limit = 1);

} // namespace gridwright::jump
