#pragma once

#include "app/battleships/clues/faults.h"
#include "app/common/board/board_layout.h"

/// What is drawn over a board whose clues are being typed.
namespace gridwright::battleships {

/// A frame round all the counts of each wrong sum, with that sum at its end.
void paintSums(QPainter& painter, const BoardLayout& layout, const Theme& theme, const WrongSums& sums);
/// Covers the count at `place` with `CountTypist::unfinished`, unless that is empty.
void paintTyping(QPainter& painter, const BoardLayout& layout, const Theme& theme, Cell place, const QString& text);

} // namespace gridwright::battleships
