#include "app/jump/judge/judge_runs.h"

#include "app/common/text.h"

#include <QFileInfo>
#include <QProcess>

namespace gridwright::jump {
namespace {

QString atHome(const QString& word) { return word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word; }

std::pair<QDateTime, qint64> stampOf(const QFileInfo& file) { return {file.lastModified(), file.size()}; }

} // namespace

Submission submissionFrom(const QString& text, bool isCommand) {
    QStringList words = QProcess::splitCommand(text);
    std::ranges::transform(words, words.begin(), atHome);
    if (isCommand) return {.command = words};
    return {.source = words.size() == 1 ? words[0] : atHome(text.trimmed())};
}

JudgeRuns::JudgeRuns() {
    // An editor saves in several steps, and may put another file in the place of the one that is watched.
    constexpr int settlingMilliseconds = 300;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] {
            if (!m_settling.isActive()) m_settling.start();
        });
    connect(&m_settling, &QTimer::timeout, this, &JudgeRuns::lookAtFiles);
    connect(&m_job, &Job::runningChanged, this, &JudgeRuns::changed);
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        m_problem = capitalised(cause) + '.';
        emit changed();
    });
}

void JudgeRuns::start(const JudgeRequest& request) {
    m_request = request;
    m_judgement.reset();
    m_changedFile.clear();
    m_problem.clear();
    watchFiles();
    if (const auto problem = Contestant::problemWith(request.submission)) {
        m_problem = tr("It cannot be run: %1.").arg(qs(problem->message));
        m_job.cancel();
        emit changed();
        return;
    }
    const auto take = [this](const Judgement& judgement) {
        m_judgement = judgement;
        emit changed();
    };
    m_job.start(
        [request, take](const Control& control, const Job::Post& post) {
            return judge(request, control, [&](const Judgement& judgement) { post([=] { take(judgement); }); });
        },
        take);
}

void JudgeRuns::watchFiles() {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) m_watcher.removePaths(old);
    m_files.clear();
    for (const QString& word : m_request.submission.command + QStringList(m_request.submission.source))
        if (const QFileInfo file(word); file.isFile()) {
            m_files[file.absoluteFilePath()] = stampOf(file);
            m_watcher.addPaths({file.absoluteFilePath(), file.absolutePath()});
        }
}

void JudgeRuns::lookAtFiles() {
    for (const auto& [path, stamp] : m_files)
        if (const QFileInfo file(path); file.isFile() && stampOf(file) != stamp) {
            if (m_repeats) return start(JudgeRequest(m_request));
            m_changedFile = file.fileName();
            emit changed();
        }
}

} // namespace gridwright::jump
