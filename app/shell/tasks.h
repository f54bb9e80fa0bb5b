#pragma once

#include "app/common/job.h"

namespace gridwright {

class BusyBar;
class Notices;

/// Work that belongs to no tab. Each piece is as `Job::start`, but runs beside any other.
class Tasks : public QObject {
    Q_OBJECT
public:
    /// Lasting work is shown over `stage`.
    Tasks(QWidget* stage, Notices& notices);

    /// The user may cancel it, so it must change nothing. The job lasts until it has ended, in whatever way.
    template <class Work, class Done>
    Job& run(const QString& activity, Work work, Done done) {
        Job& job = newJob(activity, true);
        job.start(std::move(work), std::move(done));
        return job;
    }
    /// For work with effects, such as writing a file: it cannot be cancelled, so its outcome is always reported.
    template <class Work, class Done>
    Job& runToEnd(const QString& activity, Work work, Done done) {
        Job& job = newJob(activity, false);
        job.start([work = std::move(work)](const Control& control) { return work(Control{{}, control.progress}); },
                  std::move(done));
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
