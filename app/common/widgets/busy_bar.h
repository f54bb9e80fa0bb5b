#pragma once

#include "app/common/job.h"

#include <QCoreApplication>
#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace gridwright {

/// Progress and a Cancel button for work that has lasted 200 ms. It floats over the foot of its parent, so that
/// nothing moves when it comes and goes.
class BusyBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(BusyBar)

public:
    explicit BusyBar(QWidget* parent);

    void watch(Job& job, const QString& activity, bool isCancellable = true);
    void cancel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Watched {
        QPointer<Job> job;
        QString activity;
        bool isCancellable = true;
    };

    const Watched* running() const;
    void present();

    std::vector<Watched> m_jobs;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QWidget* m_cancel;
    QTimer m_delay;
};

} // namespace gridwright
