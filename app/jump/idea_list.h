#pragma once

#include "app/jump/paint/scene.h"
#include "gridwright/unstable/jump_ideas.h"

#include <memory>

class QLabel;

namespace gridwright {
class StepList;
}

namespace gridwright::jump {

/// The ideas that a level holds, with their prices. Picking one offers the best route that does without it.
class IdeaList : public QWidget {
    Q_OBJECT
public:
    IdeaList();

    /// Without `ideas`, they are still being worked out.
    void present(const Level& level, const std::optional<Ideas>& ideas);
    /// Of the idea that is picked: the cells that it is about, and the route without it, whose track may be null.
    std::vector<Cell> cells() const { return m_picked ? m_ideas.held[*m_picked].cells : std::vector<Cell>(); }
    Runner without() const { return Runner::still(m_without, Owner::Other, tr("The best without that idea")); }

signals:
    void pickChanged();

private:
    void pick(int row);

    Level m_level;
    Ideas m_ideas;
    std::optional<int> m_picked;
    std::shared_ptr<const Track> m_without;
    StepList* m_list;
    QLabel* m_text;
};

} // namespace gridwright::jump
