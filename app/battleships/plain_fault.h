#pragma once

#include "gridwright/battleships.h"

#include <QString>

namespace gridwright::battleships {

/// Why a board has no solution, in a sentence, if that shows at a glance. Otherwise empty.
QString plainFaultOf(const Puzzle& puzzle);

} // namespace gridwright::battleships
