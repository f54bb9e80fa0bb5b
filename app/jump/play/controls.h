#pragma once

#include "app/common/board/board_view.h"
#include "app/jump/play/coach.h"
#include "app/jump/play/planner.h"

namespace gridwright::jump {

/// Turns the pointer, the wheel and the keys on a board into a planner's changes.
class Controls : public QObject {
    Q_OBJECT
public:
    /// All three must outlive it.
    Controls(BoardView& board, Planner& planner, LevelCoach& coach);

    bool takeKey(const QKeyEvent& event);
    /// To be called when the game has changed.
    void forgetNumber() { m_typed = 0; }

private:
    void press(Cell cell, Qt::MouseButton button);
    void turnWheel(int notches);
    void point(Cell step);
    bool takeNumberKey(int key);

    BoardView& m_board;
    Planner& m_planner;
    LevelCoach& m_coach;
    std::optional<Cell> m_hovered;
    /// The digits typed so far for the next jump, wait or change of a stay.
    std::int64_t m_typed = 0;
};

} // namespace gridwright::jump
