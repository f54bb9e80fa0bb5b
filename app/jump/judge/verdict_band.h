#pragma once

#include "app/jump/judge/judge_runs.h"

#include <QFrame>

class QLabel;
class QProgressBar;

namespace gridwright::jump {

/// Says how a run is going, or how it has ended.
class VerdictBand : public QFrame {
    Q_OBJECT

public:
    explicit VerdictBand(JudgeRuns& runs);

signals:
    void tabRequested();
    void courseRequested();

private:
    void refresh();
    QString activity() const;

    JudgeRuns& m_runs;
    QLabel* m_headline;
    QLabel* m_facts;
    QLabel* m_cause;
    QWidget* m_levelActions;
    QProgressBar* m_progress;
};

} // namespace gridwright::jump
