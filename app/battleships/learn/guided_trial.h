#pragma once

#include "app/battleships/learn/drill.h"

namespace gridwright::battleships {

/// Teaches Suppose: the learner is led through a what-if on one cell, and makes each of its moves.
class GuidedTrial : public Drill {
    Q_DECLARE_TR_FUNCTIONS(GuidedTrial)
public:
    GuidedTrial(Game& game, Exercise exercise) : Drill(game, std::move(exercise), {}, tr("Now on my own")) {}

    QString caption() const override { return tr("A guided trial"); }
    QString helpAction() const override { return {}; }

private:
    Page prompt() const override;
    void takeRightMarks(const Game::Changes& made) override;
    const Case& branch() const { return exercise().steps[0].cases[0]; }
    Trial supposition() const;
    /// The first step of the case whose marks are not all made; at the latest, the one that breaks a rule.
    const Step& stepDueIn(const Marks& marks) const;
};

} // namespace gridwright::battleships
