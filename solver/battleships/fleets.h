#pragma once

#include "gridwright/battleships.h"

namespace gridwright::battleships {

/// One ship of the longest length, two of the next, and so on down to the submarines.
Fleet fleetUpTo(int longest);

} // namespace gridwright::battleships
