#pragma once

#include "app/battleships/scan/board_scan.h"
#include "vision/sighting.h"

namespace gridwright::battleships {

/// What the rules make of a sighting, with a doubt for each thing that was not plain to see.
BoardScan scanOf(const vision::Sighting& sighting, const Control& control);

} // namespace gridwright::battleships
