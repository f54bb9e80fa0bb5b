#include "app/shell/tasks.h"

#include "app/common/widgets/busy_bar.h"

namespace gridwright {

Tasks::Tasks(QWidget* window, Notices& notices) : m_busy(new BusyBar(window)), m_notices(notices) {}

void Tasks::cancelAll() { m_busy->cancel(); }

Job& Tasks::newJob(const QString& activity, bool isCancellable) {
    auto* job = new Job(this);
    m_busy->watch(*job, activity, isCancellable);
    connect(job, &Job::failed, this, m_notices.keepingSubject([this, activity](const QString& cause) {
        m_notices.warn(tr("%1 failed: %2").arg(activity, cause));
    }));
    // Queued, so that the result has been delivered by then.
    const auto retire = [job] {
        if (!job->isRunning()) job->deleteLater();
    };
    connect(job, &Job::runningChanged, job, retire, Qt::QueuedConnection);
    return *job;
}

} // namespace gridwright
