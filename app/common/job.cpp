#include "app/common/job.h"

#include <QElapsedTimer>
#include <QEvent>
#include <QThreadPool>
#include <QWidget>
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
    m_task.reset();
    disconnectWork();
    emit runningChanged();
}

void Job::abandon() {
    if (!isRunning()) return;
    cancel();
    emit abandoned();
}

void Job::runOnlyInSightOf(QWidget* widget) {
    widget->installEventFilter(this);
    m_isOutOfSight = !widget->isVisible();
    if (m_isOutOfSight) disconnectWork();
}

bool Job::eventFilter(QObject*, QEvent* event) {
    // The spontaneous ones tell of a window that is minimised, whose owner may well be waiting for the result.
    if ((event->type() != QEvent::Show && event->type() != QEvent::Hide) || event->spontaneous()) return false;
    m_isOutOfSight = event->type() == QEvent::Hide;
    if (m_isOutOfSight)
        disconnectWork();
    else if (m_task && !m_link)
        connectWork();
    return false;
}

void Job::launch(Task task) {
    disconnectWork();
    m_task = std::make_shared<const Task>(std::move(task));
    if (!m_isOutOfSight) connectWork();
    emit runningChanged();
}

void Job::connectWork() {
    m_link = std::make_shared<Link>();
    m_link->job = this;
    pool().start([this, link = m_link, task = m_task] {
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
            if (!link->stop.stop_requested()) finish = (*task)({link->stop.get_token(), report}, post);
        } catch (const std::bad_alloc&) {
            finish = [this] { emit failed(tr("there is not enough memory")); };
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
