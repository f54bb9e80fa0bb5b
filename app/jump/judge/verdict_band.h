#pragma once

#include "app/jump/judge/judge_runs.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright::jump {

/// Says how a run is going, or how it has ended.
class VerdictBand : public QFrame {
    Q_OBJECT

public:
    explicit VerdictBand(JudgeRuns& runs);

    /// Whether the list of tests has been asked for, in place of a failing level or a log.
    bool wantsTests() const;

signals:
    void wishChanged();
    /// For a program that was too slow, so that its answers can still be checked.
    void longerLimitRequested(double seconds);
    void tabRequested();
    void courseRequested();

private:
    void refresh();
    QString activity() const;
    double longerLimit() const;

    JudgeRuns& m_runs;
    QLabel* m_headline;
    QLabel* m_facts;
    QLabel* m_cause;
    QWidget* m_levelActions;
    QPushButton* m_tests;
    QPushButton* m_longerLimit;
    QProgressBar* m_progress;
};

} // namespace gridwright::jump
