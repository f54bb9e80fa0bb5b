#pragma once

#include "app/common/job.h"
#include "app/jump/judge/judgement.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace gridwright::jump {

/// The longest time limit that the window offers, in seconds.
inline constexpr double longestLimit = 600;

/// A path or a command line as it was typed. Quotes hold words together, and `~/` is the home folder.
Submission submissionFrom(const QString& text, bool isCommand);

/// Judges in the background, and notices when the program's files change.
class JudgeRuns : public QObject {
    Q_OBJECT

public:
    JudgeRuns();

    void start(const JudgeRequest& request);
    void cancel() { m_job.cancel(); }
    /// Whether a change to a file starts the last request again.
    void setRepeating(bool repeats) { m_repeats = repeats; }

    bool isRunning() const { return m_job.isRunning(); }
    const JudgeRequest& request() const { return m_request; }
    /// As far as the last run got.
    const std::optional<Judgement>& judgement() const { return m_judgement; }
    /// Why it could not be started, or could not go on.
    const QString& problem() const { return m_problem; }
    /// The name of a file that has changed since it began, or empty.
    const QString& changedFile() const { return m_changedFile; }
    Job& job() { return m_job; }

signals:
    void changed();

private:
    void watchFiles();
    void lookAtFiles();

    JudgeRequest m_request;
    std::optional<Judgement> m_judgement;
    QString m_problem;
    QString m_changedFile;
    bool m_repeats = false;
    /// By path, the time and size when it was last looked at.
    std::map<QString, std::pair<QDateTime, qint64>> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Job m_job;
};

} // namespace gridwright::jump
