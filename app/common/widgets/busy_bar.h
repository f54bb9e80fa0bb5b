#pragma once

#include "app/common/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace gridwright {

class StatusLine;

/// Progress and a Cancel button for work that has lasted 200 ms. It takes no room in its parent, which is what the work
/// is for: the window's `StatusLine` shows it while that is in sight. In a dialog it floats over the parent's foot.
class BusyBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BusyBar)

public:
    explicit BusyBar(QWidget* parent);
    ~BusyBar() override;

    void watch(Job& job, const QString& activity, bool isCancellable = true);
    void cancel();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Pill;
    struct Watched {
        QPointer<Job> job;
        QString activity;
        bool isCancellable = true;
    };

    const Watched* running() const;
    void refresh();
    void present();
    void withdraw();

    std::vector<Watched> m_jobs;
    int m_progress = 0;
    /// Made when it is first needed.
    QPointer<Pill> m_pill;
    QPointer<StatusLine> m_line;
    QTimer m_delay;
};

} // namespace gridwright
