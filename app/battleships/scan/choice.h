#pragma once

#include "app/battleships/scan/batches.h"

namespace gridwright::battleships {

/// One reading of all that was seen.
struct ChosenReading {
    /// With every cell that holds anything among its givens, the player's too.
    Puzzle drawn;
    std::vector<Batch> batches;
    /// The pieces of this shape were all taken for ship of unknown shape.
    std::optional<Given> shapeless;
    Verdict verdict;

    /// Without the batches that seem played.
    Puzzle puzzle() const;
};

/// The reading that costs least among those that obey the rules, or the plainest one if none does. A second solution
/// counts against a reading, but only enough to tip a close call; and a cell in which nothing was seen stays empty.
ChosenReading choiceFor(const vision::Sighting& sighting, const Control& control);

} // namespace gridwright::battleships
