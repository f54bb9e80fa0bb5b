#include "app/jump/judge/contestant.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/jump/judge/harness.h"
#include "gridwright/formats.h"
#include "solver/core/text.h"

#include <QFileInfo>
#include <QThread>
#include <csignal>
#include <cstring>

namespace gridwright::jump {
namespace {

using End = RunOutcome::End;

constexpr qint64 mostSourceBytes = qint64{8} << 20;
constexpr int compilerSeconds = 120;
constexpr int compilerGigabytes = 4;

QString plain(const QByteArray& bytes) { return qs(withoutControls(QString::fromUtf8(bytes).toStdString(), "\n\t")); }

/// A compiler says first what matters, and a program last.
enum class Part : std::uint8_t { Head, Tail };

QString excerptOf(const QByteArray& log, Part part) {
    constexpr qsizetype mostBytes = 4000;
    const qsizetype mostLines = part == Part::Head ? 30 : 10;
    const QStringList lines =
        plain(part == Part::Head ? log.left(mostBytes) : log.right(mostBytes)).trimmed().split('\n');
    const bool isCut = log.size() > mostBytes || lines.size() > mostLines;
    if (part == Part::Head) return lines.mid(0, mostLines).join('\n') + (isCut ? "\n…" : "");
    return (isCut ? "…\n" : "") + lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join('\n');
}

/// Memory that is refused is never held, so only the program's last words tell of it.
bool wasRefusedMemory(const QByteArray& errors) {
    return std::ranges::any_of(std::array{"std::bad_alloc", "MemoryError", "memory allocation of", "out of memory"},
                               [&](const char* sign) { return errors.contains(sign); });
}

QString causeOf(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS: return Contestant::tr("Look for an index out of range, or recursion that does not end.");
    case SIGFPE: return Contestant::tr("Look for a division by zero, as by the power of an empty cell.");
    case SIGABRT: return Contestant::tr("Look for a failed assertion, or an exception that nothing catches.");
    case SIGILL:
    case SIGTRAP: return Contestant::tr("Look for a function that ends without returning its value.");
    default: return {};
    }
}

} // namespace

bool isNamedAsSource(const QString& path) {
    return QStringList{"cpp", "cc", "cxx", "c++", "h", "hpp"}.contains(QFileInfo(path).suffix().toLower());
}

QString commandFor(const QString& path) {
    static const QMap<QString, QString> interpreters{
        {"py", "python3 "}, {"js", "node "}, {"rb", "ruby "}, {"pl", "perl "}, {"java", "java "}};
    const QString word =
        path.contains(' ') || path.contains('"') ? '"' + QString(path).replace('"', R"(""")") + '"' : path;
    return interpreters.value(QFileInfo(path).suffix().toLower()) + word;
}

QByteArray inputFor(const Level& level) {
    const formats::Entry entry{level, {}, {}, {}};
    return QByteArray::fromStdString(*formats::write(formats::Format::Bare, {&entry, 1}));
}

std::optional<Error> Contestant::problemWith(const Submission& submission) {
    const auto problem = [](const QString& text) { return Error{text.toStdString()}; };
    if (const QString& source = submission.source; !source.isEmpty()) {
        if (const auto bytes = readFile(source, mostSourceBytes); !bytes)
            return problem(tr("%1: %2").arg(source, qs(bytes.error().message)));
        if (!isNamedAsSource(source))
            return problem(tr("%1 is not a C++ file; another language is judged as a command, such as %2")
                               .arg(source, commandFor(source)));
        return std::nullopt;
    }
    if (submission.command.isEmpty()) return problem(tr("a C++ file or a command is needed"));
    const QString& name = submission.command[0];
    const QFileInfo program(pathOfProgram(name));
    if (program.isFile()) {
        if (program.isExecutable()) return std::nullopt;
        return problem(tr("%1 is not executable; put its interpreter first, as in python3 %1").arg(name));
    }
    if (!name.contains('/') && QFileInfo::exists(name))
        return problem(tr("there is no command %1; for the file of that name, write ./%1").arg(name));
    return problem(tr("there is no program %1").arg(name));
}

Contestant::Contestant(Submission submission, double secondsEach)
    : m_submission(std::move(submission)), m_secondsEach(secondsEach),
      m_scratch(QDir::temp().absoluteFilePath("gridwright-judge")) {
    if (!m_scratch.isValid())
        throw std::runtime_error(tr("no temporary folder can be made in %1").arg(QDir::tempPath()).toStdString());
}

RunOutcome Contestant::build(const QString& program, const QStringList& flags, const Control& control) const {
    const QStringList arguments = harness::argumentsFor(QFileInfo(m_submission.source).absoluteFilePath(), program);
    return runWithinLimits({harness::systemCompiler() + arguments + flags,
                            {},
                            m_scratch.path(),
                            m_scratch.path(),
                            compilerSeconds,
                            std::int64_t{compilerGigabytes} << 30},
                           control);
}

Reply Contestant::compile(const Control& control) {
    if (!isClass()) return {};
    const auto failure = [](const QString& trouble, const QString& log = {}) {
        return Reply{.verdict = Verdict::CompileError, .trouble = trouble, .log = log};
    };
    const QStringList compiler = harness::systemCompiler();
    if (compiler.isEmpty())
        return failure(tr("No C++ compiler was found. Install g++ or clang++, or name one in CXX."));
    m_submission.command = QStringList{m_scratch.filePath("solution")};
    if (!harness::writeTo(m_scratch.path())) return failure(tr("Nothing can be written to %1.").arg(QDir::tempPath()));

    const RunOutcome outcome = build("solution", {}, control);
    if (outcome.end == End::Stopped) return {.wasStopped = true};
    if (outcome.end == End::Exited && outcome.code == 0) return {};
    if (outcome.end == End::NotStarted)
        return failure(tr("The C++ compiler %1 was not found, or cannot be run.").arg(compiler[0]));
    if (outcome.end == End::OutOfTime || outcome.end == End::OutOfMemory)
        return failure(
            tr("The compiler did not finish within %1 s and %2 GB.").arg(compilerSeconds).arg(compilerGigabytes));
    QByteArray log = outcome.errors;
    log.replace("In file included from <command-line>:\n", "");
    log.replace((QFileInfo(m_submission.source).absolutePath() + '/').toUtf8(), "");
    const auto text = readFile(m_submission.source, mostSourceBytes);
    if (text && text->contains('\0'))
        return failure(tr("The compiler cannot read the file, which seems to be in UTF-16. Save it as UTF-8."));
    return failure(!text || text->contains(harness::className)
                       ? tr("The compiler refused it.")
                       : tr("The file must define the class %1. A program that reads standard input is judged as a "
                            "command, once you have compiled it.")
                             .arg(harness::className),
                   excerptOf(log, Part::Head));
}

Reply Contestant::answer(const Level& level, const Control& control) const {
    return replyFrom(runWithinLimits({m_submission.command, inputFor(level), isClass() ? m_scratch.path() : QString(),
                                      m_scratch.path(), m_secondsEach, std::int64_t{contestMegabytes} << 20},
                                     control));
}

std::optional<CrashSite> Contestant::crashSiteOn(const Level& level, const Control& control) const {
    if (!isClass()) return std::nullopt;
    build("traced", flagsForTracing(), control);
    // The checks make it several times as slow and as large.
    constexpr int allowance = 4;
    const RunOutcome outcome = runWithinLimits({{m_scratch.filePath("traced")},
                                                inputFor(level),
                                                m_scratch.path(),
                                                m_scratch.path(),
                                                allowance * m_secondsEach,
                                                allowance * (std::int64_t{contestMegabytes} << 20)},
                                               control);
    const auto text = readFile(m_submission.source, mostSourceBytes);
    if (!text) return std::nullopt;
    return crashSiteIn(plain(outcome.errors), QFileInfo(m_submission.source).absoluteFilePath(), plain(*text));
}

int Contestant::runsAtOnce() const {
    // A command may keep files of its own, which two runs would share.
    constexpr int most = 4;
    return isClass() ? std::clamp(QThread::idealThreadCount(), 1, most) : 1;
}

Reply Contestant::replyFrom(const RunOutcome& outcome) const {
    Reply reply{.seconds = outcome.seconds, .peakBytes = outcome.peakBytes};
    const auto fail = [&](Verdict verdict, const QString& trouble) {
        reply.verdict = verdict;
        reply.trouble = trouble.trimmed();
        reply.log = excerptOf(outcome.errors, Part::Tail);
    };
    const bool diedOfItself = outcome.end == End::Signalled || (outcome.end == End::Exited && outcome.code != 0);
    if (diedOfItself && wasRefusedMemory(outcome.errors)) {
        fail(Verdict::MemoryLimit, tr("It asked for far more memory than the limit of %1 MB.").arg(contestMegabytes));
        return reply;
    }
    switch (outcome.end) {
    case End::Stopped: reply.wasStopped = true; break;
    case End::NotStarted:
        fail(Verdict::Crash, tr("It could not be started (%1). A script needs a first line with #! and an interpreter "
                                "that is installed.")
                                 .arg(qs(std::generic_category().message(outcome.code))));
        break;
    case End::OutOfTime:
        fail(Verdict::TimeLimit, tr("It had not finished after %1 s.").arg(m_secondsEach));
        if (const qsizetype megabytes = (outcome.output.size() + outcome.errors.size()) >> 20; megabytes > 0)
            reply.trouble += ' ' + tr("It had printed %1 MB, which takes time.").arg(megabytes);
        break;
    case End::OutOfMemory: fail(Verdict::MemoryLimit, tr("It took more than %1 MB.").arg(contestMegabytes)); break;
    case End::Flooded:
        fail(Verdict::WrongAnswer,
             tr("It flooded its output, and was stopped after %1 MB. Take out what it prints for debugging.")
                 .arg(mostOutputBytes >> 20));
        if (outcome.output.size() > outcome.errors.size()) reply.log = excerptOf(outcome.output, Part::Head);
        break;
    case End::Signalled:
        fail(Verdict::Crash, tr("It was ended by signal %1 (%2). %3")
                                 .arg(outcome.code)
                                 .arg(QString::fromLocal8Bit(strsignal(outcome.code)), causeOf(outcome.code)));
        break;
    case End::Exited:
        if (outcome.code != 0)
            fail(Verdict::Crash, tr("It exited with status %1.").arg(outcome.code));
        else if (const Result<std::int64_t> number = numberIn(outcome.output); number)
            reply.number = *number;
        else
            fail(Verdict::WrongAnswer, qs(number.error().message));
    }
    return reply;
}

Result<std::int64_t> Contestant::numberIn(QByteArray output) const {
    if (isClass()) {
        const qsizetype mark = output.lastIndexOf(harness::answerMark);
        if (mark < 0) return Error{tr("It ended the program, and did not return an answer.").toStdString()};
        output.remove(0, mark + static_cast<qsizetype>(std::strlen(harness::answerMark)));
    }
    output = output.trimmed();
    bool isNumber = false;
    if (const qint64 number = output.toLongLong(&isNumber); isNumber && !output.contains('\0')) return number;
    if (output.isEmpty()) return Error{tr("It printed nothing.").toStdString()};
    constexpr int longestQuoted = 60;
    return Error{tr("It printed “%1”, which is not one whole number. Other words belong on standard error.")
                     .arg(plain(output.left(longestQuoted)).simplified() + (output.size() > longestQuoted ? "…" : ""))
                     .toStdString()};
}

} // namespace gridwright::jump
