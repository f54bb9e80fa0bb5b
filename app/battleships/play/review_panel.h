#pragma once

#include "app/battleships/painter.h"
#include "app/battleships/play/advice.h"
#include "app/common/playback.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace gridwright {
class StepList;
}

namespace gridwright::battleships {

/// Replays a finished game, and says of each mark whether it could be deduced when it was made.
class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    ReviewPanel();

    Playback& playback() { return m_playback; }
    /// Playback's steps are the moves and then the finished board.
    void setMoves(std::vector<JudgedMove> moves);
    Scene sceneOf(const Game& game) const;
    /// Goes to the last move that marked a cell.
    void showMoveOn(Cell cell);

private:
    void refresh();

    std::vector<JudgedMove> m_moves;
    Playback m_playback;
    StepList* m_list;
    QLabel* m_detail;
};

} // namespace gridwright::battleships
