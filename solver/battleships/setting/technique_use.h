#pragma once

#include "gridwright/unstable/battleships_rules.h"

namespace gridwright::battleships {

/// False only if the outermost steps of a board's proof do not use the technique. It is far quicker than the proof.
bool mayUse(Technique technique, const Puzzle& puzzle);
/// Whether they do. It means nothing once `control` has stopped.
bool proofUses(Technique technique, const Puzzle& puzzle, const Control& control);

} // namespace gridwright::battleships
