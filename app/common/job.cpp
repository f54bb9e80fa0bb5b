#include "app/common/job.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <mutex>

namespace gridwright {

/// What a job and its work share. The work may outlive the job.
struct Job::Link {
    std::stop_source stop;
    std::mutex mutex;
    Job* job = nullptr;
};

QThreadPool& Job::pool() {
    static QThreadPool workers;
    // Quick work, such as a verdict, must never queue behind slow work in another tab.
    constexpr int threads = 32;
    workers.setMaxThreadCount(threads);
    return workers;
}

Job::~Job() { disconnectWork(); }

void Job::disconnectWork() {
    if (const auto link = std::exchange(m_link, nullptr)) {
        link->stop.request_stop();
        const std::scoped_lock lock(link->mutex);
        link->job = nullptr;
    }
}

void Job::cancel() {
    if (!isRunning()) return;
    disconnectWork();
    emit runningChanged();
}

void Job::abandon() {
    if (!isRunning()) return;
    cancel();
    emit abandoned();
}

void Job::launch(std::function<std::function<void()>(const Control&, const Post&)> task) {
    disconnectWork();
    m_link = std::make_shared<Link>();
    m_link->job = this;
    emit runningChanged();

    pool().start([this, link = m_link, task = std::move(task)] {
        const Post post = [&link](std::function<void()> function) {
            const std::scoped_lock lock(link->mutex);
            const auto unlessCancelled = [link, function = std::move(function)] {
                if (!link->stop.stop_requested()) function();
            };
            if (link->job) QMetaObject::invokeMethod(link->job, unlessCancelled, Qt::QueuedConnection);
        };
        QElapsedTimer sinceReport;
        sinceReport.start();
        const auto report = [&](double share) {
            constexpr int reportInterval = 50;
            if (sinceReport.elapsed() < reportInterval) return;
            sinceReport.restart();
            post([this, share] { emit progressed(share); });
        };
        std::function<void()> finish;
        try {
            if (!link->stop.stop_requested()) finish = task({link->stop.get_token(), report}, post);
        } catch (const std::exception& error) {
            finish = [this, cause = QString::fromUtf8(error.what())] { emit failed(cause); };
        }
        post([this, finish] {
            cancel();
            finish();
        });
    });
}

} // namespace gridwright
