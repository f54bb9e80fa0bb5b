#pragma once

#include "app/battleships/scan/board_scan.h"
#include "app/battleships/scan/choice.h"

namespace gridwright::battleships {

/// The reading that was chosen, with a doubt for each thing that was not plain to see.
BoardScan scanOf(const vision::Sighting& sighting, const ChosenReading& choice);

} // namespace gridwright::battleships
