#pragma once

class QAccessibleEvent;

namespace gridwright {

class BoardView;

/// Where all events for screen readers go. A test puts its own ear here, as Qt drops them while no reader is running.
extern void (*tellScreenReader)(QAccessibleEvent*);

/// Presents every `BoardView` to screen readers as a table, whose last row and column are the counts if it has any.
void makeBoardsAccessible();
/// Has the cursor's cell spoken, if the board has the focus and that cell or what it holds is news.
void announceCursor(BoardView* board);
void announceNewShape(BoardView* board);

} // namespace gridwright
