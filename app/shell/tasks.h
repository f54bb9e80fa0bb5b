#pragma once

#include "app/common/job.h"
#include "app/shell/notices.h"

namespace gridwright {

class BusyBar;

/// The work of the window's commands. Each piece is as `Job::start`, but runs beside any other. What it has to tell
/// at its end belongs to the tab in which it was begun.
class Tasks : public QObject {
    Q_OBJECT
public:
    Tasks(QWidget* window, Notices& notices);

    /// The user may cancel it, so it must change nothing. The job lasts until it has ended, in whatever way.
    template <class Work, class Done>
    Job& run(const QString& activity, Work work, Done done) {
        Job& job = newJob(activity, true);
        job.start(std::move(work), m_notices.keepingSubject(std::move(done)));
        return job;
    }
    /// For work with effects, such as writing a file: it cannot be cancelled, so its outcome is always reported.
    template <class Work, class Done>
    Job& runToEnd(const QString& activity, Work work, Done done) {
        Job& job = newJob(activity, false);
        job.start([work = std::move(work)](const Control& control) { return work(Control{{}, control.progress}); },
                  m_notices.keepingSubject(std::move(done)));
        return job;
    }
    /// What the Cancel button does.
    void cancelAll();

private:
    Job& newJob(const QString& activity, bool isCancellable);

    BusyBar* m_busy;
    Notices& m_notices;
};

} // namespace gridwright
