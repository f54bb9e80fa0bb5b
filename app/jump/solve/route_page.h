#pragma once

#include "app/jump/solve/study.h"

class QLabel;
class QPushButton;

namespace gridwright {
class StepList;
}

namespace gridwright::jump {

/// The best route's moves; or, for a level that has none, the nearest miss and the changes that would make it winnable.
class RoutePage : public QWidget {
    Q_OBJECT
public:
    explicit RoutePage(const Study& study);

    /// Highlights the row of one of the best route's moves, or none for -1.
    void showMove(int move);

signals:
    /// With the number of moves made by the end of the row.
    void picked(int moves);
    void varied(const gridwright::jump::Level& level);

private:
    void refresh();

    const Study& m_study;
    /// The route that is listed.
    std::shared_ptr<const Track> m_listed;
    std::vector<Run> m_runs;
    QPushButton* m_moreTime;
    QPushButton* m_moreEnergy;
    QLabel* m_caption;
    StepList* m_moves;
};

} // namespace gridwright::jump
