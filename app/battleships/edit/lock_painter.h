#pragma once

#include "app/common/board/board_layout.h"
#include "gridwright/formats.h"

namespace gridwright::battleships {

/// A padlock at the corner of each locked given and count, and one amid each locked ship.
void paintLocks(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Puzzle& puzzle,
                const Locks& locks);

} // namespace gridwright::battleships
