#pragma once

#include "app/jump/track.h"
#include "gridwright/unstable/jump_planning.h"

class QLabel;

namespace gridwright::jump {

class PanelList;

/// A finished game beside the best route: the decisions that cost something, the costliest first, and both energies.
class ReviewPanel : public QWidget {
    Q_OBJECT
public:
    ReviewPanel();

    void present(const Level& level, const Hindsight& hindsight, const Track& played, const Track* best);
    /// The one that is picked, or null.
    const Decision* decision() const;

signals:
    void picked();

private:
    void pick(int row);

    Level m_level;
    Track m_played;
    std::vector<Decision> m_decisions;
    int m_picked = 0;
    QLabel* m_heading;
    PanelList* m_list;
    QLabel* m_sentence;
    Plot* m_plot;
};

} // namespace gridwright::jump
