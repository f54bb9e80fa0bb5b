#pragma once

#include "app/battleships/learn/challenge.h"
#include "gridwright/unstable/battleships_training.h"

namespace gridwright::battleships {

/// Find the step: any mark that the exercise's technique gives. One that takes cases has to come out of a trial, as
/// most cells are water and a guess would otherwise do.
class Drill : public Challenge {
    Q_DECLARE_TR_FUNCTIONS(Drill)
public:
    /// `onward` is what the button says once the step is found.
    Drill(Game& game, Exercise exercise, QString heading, QString onward)
        : Challenge(game), m_exercise(std::move(exercise)), m_heading(std::move(heading)), m_onward(std::move(onward)) {
    }

    void begin() override;
    QString caption() const override { return tr("An exercise"); }
    QString nextAction() const override;
    void next() override;
    QString helpAction() const override;
    void help() override;
    bool takesMarks() const override { return !m_isOver; }
    /// Only those that marks have closed, as the water that would close another may be the step to find.
    Fleet shipsFound() const override;

    const Exercise& exercise() const { return m_exercise; }
    bool isOver() const { return m_isOver; }
    /// Whether there has been a wrong try or a hint.
    bool hasStumbled() const { return refusals() > 0 || m_wasHinted; }

protected:
    Page prompt() const override;
    void takeRightMarks(const Game::Changes& made) override;
    bool hasEndedTrial() const { return !beforeMove().trials.empty(); }

private:
    bool needsTrial() const;
    /// Makes the rest of the step's marks, and shows its conclusion.
    void conclude(const Step& step, const QString& heading);

    Exercise m_exercise;
    QString m_heading;
    QString m_onward;
    bool m_wasHinted = false;
    bool m_isOver = false;
};

} // namespace gridwright::battleships
