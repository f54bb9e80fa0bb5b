#pragma once

#include "app/battleships/learn/activity.h"
#include "gridwright/unstable/battleships_training.h"

namespace gridwright::battleships {

/// Says what a technique is, and shows it once, a part at a time.
class Demonstration : public Activity {
    Q_DECLARE_TR_FUNCTIONS(Demonstration)
public:
    Demonstration(Game& game, Exercise example) : Activity(game), m_example(std::move(example)) {}

    void begin() override { beginFrom(m_example.puzzle, m_example.marks); }
    QString caption() const override { return tr("An example"); }
    QString nextAction() const override;
    void next() override;

private:
    Page ownPage() const override;

    Exercise m_example;
};

} // namespace gridwright::battleships
