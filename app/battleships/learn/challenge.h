#pragma once

#include "app/battleships/learn/activity.h"

namespace gridwright::battleships {

/// An activity in which the learner marks a proper board. A wrong mark is taken back, and answered with why. Marks
/// inside a trial are judged only when they come out of it.
class Challenge : public Activity {
    Q_DECLARE_TR_FUNCTIONS(Challenge)
public:
    using Activity::Activity;

    QString nextAction() const override;
    void next() override;
    bool takesMarks() const override { return true; }
    void judgeMove() override;
    bool canUndo() const override { return takesMarks() && game().at() > m_firstState; }
    void undo() override;

protected:
    /// What is asked.
    virtual Page prompt() const = 0;
    /// Decides what becomes of new marks that are all right.
    virtual void takeRightMarks(const Game::Changes& made) = 0;
    /// Whether the learner has been taught enough to follow the case against a wrong mark.
    virtual bool canFollow(const Case&) const { return true; }

    /// Takes the game as it stands for the start.
    void beginHere();
    void returnToStart();
    /// Takes the last move back, says why, and asks again.
    void refuse(const QString& heading, const QString& sentence);
    int refusals() const { return m_refusals; }
    /// Shows a page until the next move.
    void say(Page page) { m_verdict = std::move(page); }
    /// Whether the argument that is being read is the one against a wrong mark.
    bool isReadingReason() const { return reading() != nullptr && m_reason.has_value(); }
    /// The position that the last move was made in.
    const Marking& beforeMove() const { return game().history()[game().at() - 1]; }
    /// "C4 is water".
    static QString claimOf(Cell cell, Mark mark) { return Trial{{cell}, mark}.text(); }

private:
    Page ownPage() const final { return m_verdict ? *m_verdict : prompt(); }
    void forgetVerdict();
    void remind(const QString& heading, const QString& sentence);
    void refuteMark(Cell cell, Mark mark);

    Marks m_solution;
    int m_firstState = 0;
    int m_refusals = 0;
    std::optional<Page> m_verdict;
    /// Why the last mark was wrong.
    std::optional<Step> m_reason;
};

} // namespace gridwright::battleships
