#pragma once

#include "app/battleships/solve/timeline.h"
#include "app/common/job.h"

#include <QWidget>

class QLabel;

namespace gridwright {
class BoardView;
}

namespace gridwright::battleships {

/// The solver's board beside the player's, with as many cells decided as the player has.
class PaceView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PaceView)

public:
    PaceView();

    void keepPaceWith(const Puzzle& puzzle, const Marks& marks);
    Job& job() { return m_job; }

private:
    void refresh();

    std::unique_ptr<Timeline> m_timeline;
    int m_decided = 0;
    int m_beat = -1;
    Job m_job;
    BoardView* m_board;
    QLabel* m_caption;
};

} // namespace gridwright::battleships
