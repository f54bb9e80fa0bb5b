#pragma once

#include "app/jump/idea_list.h"
#include "app/jump/solve/study.h"

namespace gridwright::jump {

/// The ideas of the best route, and that route phase by phase.
class WhyPage : public QWidget {
    Q_OBJECT
public:
    explicit WhyPage(const Study& study);

    const IdeaList& ideas() const { return *m_ideas; }
    /// Turns to the phase of one of the best route's moves; -1 is before the first.
    void showMove(int move);

signals:
    /// With the number of moves made by the end of the phase.
    void picked(int moves);

private:
    void listPhases();

    const Study& m_study;
    std::vector<Phase> m_phases;
    bool m_hasIdeas = false;
    IdeaList* m_ideas;
    StepList* m_list;
    QLabel* m_text;
};

} // namespace gridwright::jump
