#pragma once

#include "gridwright/core.h"

#include <QObject>
#include <memory>

class QThreadPool;

namespace gridwright {

/// Runs one piece of work at a time on a worker thread. Starting again, cancelling or destroying the job asks the
/// running work to stop, never waits for it, and drops all that it still reports; so a result is never stale.
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the window's thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;

    using QObject::QObject;
    ~Job() override;

    /// `work` takes a `const Control&`, and perhaps a `const Post&`. It must own all that it reads. `done` receives
    /// its result on this thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Control& control, const Post& post) {
            const auto run = [&] {
                if constexpr (std::is_invocable_v<Work, const Control&>)
                    return work(control);
                else
                    return work(control, post);
            };
            return std::function<void()>(
                [done, result = std::make_shared<decltype(run())>(run())]() mutable { done(std::move(*result)); });
        });
    }

    /// Not Qt's global pool, on which the window's thread waits when it paints.
    static QThreadPool& pool();

    /// Keeps the work from running while a widget is out of sight: it is stopped, which frees its memory, and begun
    /// again when the widget comes back. What it posts must therefore bear being posted twice.
    void runOnlyInSightOf(QWidget* widget);
    void cancel();
    /// Cancels because the user said so.
    void abandon();
    /// Also while it waits to come into sight.
    bool isRunning() const { return m_task != nullptr; }

signals:
    void runningChanged();
    void progressed(double share);
    void abandoned();
    void failed(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Link;
    using Task = std::function<std::function<void()>(const Control&, const Post&)>;

    void launch(Task task);
    void connectWork();
    void disconnectWork();

    /// Shared with the worker, so that the inputs are not copied again.
    std::shared_ptr<const Task> m_task;
    std::shared_ptr<Link> m_link;
    bool m_isOutOfSight = false;
};

} // namespace gridwright
