#pragma once

namespace gridwright {

class BoardView;

/// Presents every `BoardView` to screen readers as a table, whose last row and column are the counts if it has any.
void makeBoardsAccessible();
void announceCursor(BoardView* board);
void announceNewShape(BoardView* board);

} // namespace gridwright
