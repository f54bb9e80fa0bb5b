#include "app/common/process/limited_run.h"

#include "app/common/process/keeper.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcessEnvironment>
#include <QStandardPaths>
#include <optional>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gridwright {
namespace {

using End = RunOutcome::End;

/// A forked process counts its parent's memory as its own until it has outgrown that.
bool isItsOwn(std::int64_t peakBytes) {
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    return peakBytes > std::int64_t{own.ru_maxrss} * 1024;
}

Keeper::Launch launchOf(const LimitedRun& run) {
    Keeper::Launch launch{{}, {}, run.workingFolder.toStdString()};
    for (const QString& word : run.words)
        launch.arguments.push_back(word.toStdString());
    launch.arguments[0] = pathOfProgram(run.words[0]).toStdString();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", run.scratchFolder);
    for (const QString& variable : environment.toStringList())
        launch.environment.push_back(variable.toStdString());
    return launch;
}

/// Standard input, output and error, as files that have no name and so cannot be left behind.
class Streams {
public:
    explicit Streams(const QByteArray& input) {
        for (QFile& file : m_files)
            if (!file.open(memfd_create("gridwright", MFD_CLOEXEC), QFile::ReadWrite | QFile::Unbuffered,
                           QFile::AutoCloseHandle))
                throw std::system_error(errno, std::generic_category());
        m_files[0].write(input);
        m_files[0].seek(0);
    }

    std::array<int, 3> handles() const { return {m_files[0].handle(), m_files[1].handle(), m_files[2].handle()}; }
    bool areFlooded() const { return m_files[1].size() + m_files[2].size() > mostOutputBytes; }
    QByteArray read(int stream) {
        m_files.at(stream).seek(0);
        return m_files.at(stream).read(std::min(mostOutputBytes, m_files.at(stream).size()));
    }

private:
    std::array<QFile, 3> m_files;
};

} // namespace

QString pathOfProgram(const QString& name) {
    return name.contains('/') ? QDir::current().absoluteFilePath(name) : QStandardPaths::findExecutable(name);
}

RunOutcome runWithinLimits(const LimitedRun& run, const Control& control) {
    Streams streams(run.input);
    Keeper::Launch launch = launchOf(run);
    launch.streams = streams.handles();
    RunOutcome outcome;
    const auto limitPassed = [&]() -> std::optional<End> {
        if (streams.areFlooded()) return End::Flooded;
        if (outcome.peakBytes > run.bytes) return End::OutOfMemory;
        if (outcome.seconds > run.seconds) return End::OutOfTime;
        return std::nullopt;
    };

    Keeper keeper(launch);
    QElapsedTimer clock;
    clock.start();
    for (bool hasEnded = false; !hasEnded && !limitPassed();) {
        if (control.shouldStop()) return {End::Stopped};
        constexpr int glanceMilliseconds = 5;
        hasEnded = keeper.waitFor(glanceMilliseconds);
        outcome.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        if (!hasEnded) outcome.peakBytes = std::max(outcome.peakBytes, keeper.residentBytes());
    }
    const Keeper::Report report = keeper.finish();
    if (report.failure != 0) return {End::NotStarted, report.failure};
    if (isItsOwn(report.peakBytes)) outcome.peakBytes = std::max(outcome.peakBytes, report.peakBytes);
    const bool isSignalled = WIFSIGNALED(report.status);
    outcome.end = limitPassed().value_or(isSignalled ? End::Signalled : End::Exited);
    outcome.code = isSignalled ? WTERMSIG(report.status) : WEXITSTATUS(report.status);
    outcome.output = streams.read(STDOUT_FILENO);
    outcome.errors = streams.read(STDERR_FILENO);
    return outcome;
}

} // namespace gridwright
