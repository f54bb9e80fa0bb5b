#pragma once

#include "app/common/export/booklet/printable.h"
#include "gridwright/battleships.h"

/// Boards in black and white.
namespace gridwright::battleships {

/// With its counts and labels. Givens are black, other ships grey, and marked water is a dot.
print::Diagram diagramOf(const Puzzle& puzzle, const Marks& marks);
/// The ships alone, in the least ink that shows them.
print::Diagram shipsDiagramOf(const Puzzle& puzzle, const Marks& solution);
/// In outline, so that a ship can be crossed off when it is found.
print::Strip fleetStripOf(const Fleet& fleet);
void printGiven(QPainter& painter, const QRectF& cell, Given given);

} // namespace gridwright::battleships
