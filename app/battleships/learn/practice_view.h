#pragma once

#include "app/battleships/learn/activity_view.h"
#include "gridwright/unstable/battleships_training.h"
#include "solver/core/random.h"

class QComboBox;
class QLabel;

namespace gridwright::battleships {

class Drill;

/// Endless positions for one technique, with the results noted in the journal.
class PracticeView : public ActivityView {
    Q_DECLARE_TR_FUNCTIONS(PracticeView)
public:
    PracticeView(Technique technique, std::uint64_t seed);

private:
    /// Shows the position that was made ahead, or else the next that comes.
    void goOn();
    void makeAhead();
    /// The simplest steps are seen with no jotting and no trial.
    bool offersTools() const { return rankOf(m_technique) > Rank::PettyOfficer; }
    void showProgress() final;

    Technique m_technique;
    Random m_seeds;
    std::optional<Exercise> m_ahead;
    /// A position's result is noted once: at the first stumble, or when it is found without one.
    const Drill* m_unscored = nullptr;
    Job m_making;
    Job m_makingAhead;
    QComboBox* m_choice;
    QLabel* m_form;
};

} // namespace gridwright::battleships
