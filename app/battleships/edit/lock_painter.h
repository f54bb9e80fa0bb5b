#pragma once

#include "app/common/board/board_layout.h"
#include "gridwright/formats.h"

namespace gridwright::battleships {

/// A padlock on a disc at the corner of each locked given, one beside each locked count, and one cut into each locked
/// ship.
void paintLocks(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Puzzle& puzzle,
                const Locks& locks);

} // namespace gridwright::battleships
