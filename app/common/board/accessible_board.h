#pragma once

namespace gridwright {

class BoardView;

/// Presents every `BoardView` to screen readers as a table, whose last row and column are the counts if it has any.
void makeBoardsAccessible();
/// Has the cursor's cell spoken, if the board has the focus and that cell or what it holds is news.
void announceCursor(BoardView* board);
void announceNewShape(BoardView* board);

} // namespace gridwright
