#pragma once

#include "app/common/judging.h"
#include "app/common/process/limited_run.h"
#include "app/jump/judge/crash_site.h"
#include "gridwright/jump.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace gridwright::jump {

enum class Verdict : std::uint8_t { Accepted, WrongAnswer, TimeLimit, MemoryLimit, Crash, CompileError };

inline constexpr int contestMegabytes = 256;

/// What came of giving a program one level, or of compiling it.
struct Reply {
    /// `Accepted` says only that it ran well and gave a number.
    Verdict verdict = Verdict::Accepted;
    std::optional<std::int64_t> number{};
    /// What went wrong, as a sentence.
    QString trouble{};
    /// What the program or the compiler had to say about that.
    QString log{};
    double seconds = 0;
    std::int64_t peakBytes = 0;
    bool wasStopped = false;
};

/// Whether its extension is one of C++.
bool isNamedAsSource(const QString& path);
/// The command that would run a file, with its usual interpreter if it has one.
QString commandFor(const QString& path);
/// A level as a command reads it.
QByteArray inputFor(const Level& level);

/// A program that can be asked for answers. All its files go with it.
class Contestant {
    Q_DECLARE_TR_FUNCTIONS(Contestant)

public:
    /// Why it could not even be tried, such as a file that is not there.
    static std::optional<Error> problemWith(const Submission& submission);

    Contestant(Submission submission, double secondsEach);

    /// Must have succeeded before any level is given. A command needs nothing.
    Reply compile(const Control& control);
    Reply answer(const Level& level, const Control& control) const;
    /// For a class that dies on a level. It is compiled and run once more, with checks, if the compiler has them.
    std::optional<CrashSite> crashSiteOn(const Level& level, const Control& control) const;
    /// How many threads may ask at once.
    int runsAtOnce() const;

private:
    RunOutcome build(const QString& program, const QStringList& flags, const Control& control) const;
    Reply replyFrom(const RunOutcome& outcome) const;
    Result<std::int64_t> numberIn(QByteArray output) const;
    bool isClass() const { return !m_submission.source.isEmpty(); }

    Submission m_submission;
    double m_secondsEach;
    QTemporaryDir m_scratch;
};

} // namespace gridwright::jump
