#include "tests/app/command_line.h"
#include "tests/app/solutions.h"

#include <csignal>

namespace gridwright {
namespace {

using solutions::classThat;
using testing::HasSubstr;
using testing::IsEmpty;

class JudgeCommand : public CommandLine {
protected:
    JudgeCommand() { QDir().mkpath(pathOf("tmp")); }
    ~JudgeCommand() override {
        EXPECT_THAT(QDir(pathOf("tmp")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), IsEmpty());
        EXPECT_EQ(processesLeft(), 0);
    }

    Outcome judge(const QString& arguments, const QString& before = ":") const {
        return run("judge --json " + arguments, {}, "export TMPDIR=$PWD/tmp; " + before);
    }
    Outcome judgeClass(const std::string& source, const QString& options = "--time-limit 100") const {
        write("mine.cpp", source);
        return judge(options + " mine.cpp");
    }
    Outcome judgeScript(const std::string& script, const QString& options = "--time-limit 100") const {
        write("mine.sh", script);
        return judge(options + " -- sh mine.sh");
    }
    static void expectVerdict(const Outcome& outcome, const char* verdict, const char* text) {
        EXPECT_EQ(outcome.status, 1) << outcome.err;
        EXPECT_EQ(outcome.json()["verdict"].toString().toStdString(), verdict) << outcome.out;
        EXPECT_THAT(outcome.json()["text"].toString().toStdString(), HasSubstr(text));
    }
    /// Whatever this test has started is known by its temporary folder.
    int processesLeft() const {
        int found = 0;
        for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
            if (QFile file("/proc/" + process + "/environ"); file.open(QFile::ReadOnly))
                found += file.readAll().contains("TMPDIR=" + pathOf("tmp").toUtf8()) ? 1 : 0;
        return found;
    }
    /// Starts the judge on a program that hangs and leaves an orphan, and sends it a signal.
    void interrupt(int signal) const {
        write("mine.sh", "setsid sleep 500 &\necho > started\nsleep 500");
        QProcess process;
        process.setWorkingDirectory(pathOf(""));
        process.start("env", {"TMPDIR=" + pathOf("tmp"), GRIDWRIGHT_PROGRAM, "judge", "--time-limit", "500", "--", "sh",
                              "mine.sh"});
        ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(pathOf("started")); }, 100'000));
        ASSERT_GE(processesLeft(), 4);
        ASSERT_GT(process.processId(), 0);
        kill(static_cast<pid_t>(process.processId()), signal);
        ASSERT_TRUE(process.waitForFinished(100'000));
        EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
        EXPECT_EQ(process.readAllStandardOutput(), "");
    }
};

TEST_F(JudgeCommand, AcceptsARightClass) {
    const Outcome outcome = judgeClass(solutions::right());
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith(R"({"verdict":"accepted","passed":122,"cases":122,)"));
}

TEST_F(JudgeCommand, AcceptsARightPythonProgram) {
    write("my jump.py", solutions::sample("one_long_wait.py"));
    const Outcome outcome = judge("--time-limit 100 --cases 52 --seed 3 -- python3 -B 'my jump.py'");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.json()["passed"], 52);
}

TEST_F(JudgeCommand, TakesAClassWithItsMacrosItsMainAndItsChatter) {
    const std::string habits = "\xEF\xBB\xBF#include <iostream>\r\n#define int long long\r\n"
                               "signed main() { return 3; }\r\nint link, read;\r\n";
    write("a \"b\" $(c).cpp",
          classThat(R"(int big[2000000] = {}; std::cout << "7\nno end" << big[T % 9]; return 0;)", habits));
    EXPECT_EQ(judge("--time-limit 100 --cases 2 'a \"b\" $(c).cpp'").json()["verdict"], "accepted");
}

TEST_F(JudgeCommand, AWrongAnswerComesWithItsShrunkLevelAndItsMistake) {
    const Outcome outcome = judgeClass(solutions::wrong("JumpsOverWalls"));
    expectVerdict(outcome, "wrong-answer", "it jumps over walls");
    const QJsonObject json = outcome.json();
    EXPECT_EQ(std::tuple(json["passed"].toInt(), json["expected"].toInt(), json["got"].toInt(7)), std::tuple(5, -1, 0));
    EXPECT_EQ(run("convert --to bare -", json["level"].toString().toStdString()).out, "3\n*\n#\n$\n4\n1\n");
    EXPECT_THAT(run("judge --time-limit 100 mine.cpp").out,
                HasSubstr("to 3 rows of 1 with E = 4 and T = 1. The answer is −1, and the program gives "
                          "0.\n\n3\n*\n#\n$\n4\n1\n\nLikely"));
}

TEST_F(JudgeCommand, KeepsTheContestsWordForTheFlag) {
    expectVerdict(judgeClass(solutions::wrong("StopsOnTheTarget")), "wrong-answer", "it never leaves the target.");
}

TEST_F(JudgeCommand, ACommandReadsTheBareFormAndItsArgumentsMeetNoShell) {
    write("mine.sh", "cat > input; printf '%s|' \"$@\" > arguments; echo ' 0 '; echo chatter >&2");
    EXPECT_EQ(judge("--cases 1 --time-limit 100 -- sh mine.sh '$(touch x); *' --json --").status, 0);
    EXPECT_EQ(read("input"), "3\n*$.\n#1.\n...\n1\n1\n");
    EXPECT_EQ(read("arguments"), "$(touch x); *|--json|--|");
    expectVerdict(judge("-- ./mine.sh", "chmod +x mine.sh"), "crash", "needs a first line with #!");
}

TEST_F(JudgeCommand, AHangIsEndedWithAllThatItStarted) {
    expectVerdict(judgeScript("trap '' TERM; (setsid sleep 500 &); mktemp; sleep 500", "--time-limit 0.3"),
                  "time-limit", "after 0.3 s");
}

TEST_F(JudgeCommand, WhatARightProgramLeavesRunningIsEndedToo) {
    EXPECT_EQ(judgeScript("(setsid sleep 500 &); echo 0", "--cases 2 --time-limit 100").status, 0);
}

TEST_F(JudgeCommand, ACrashIsNamedAndShrunk) {
    const Outcome outcome =
        judgeClass(classThat(R"(if (T > 5) { fputs("\x1b[2Jlast words", stderr); __builtin_abort(); } return 0;)"));
    expectVerdict(outcome, "crash", "signal 6");
    EXPECT_THAT(outcome.json()["level"].toString().toStdString(), HasSubstr("energy: 1\nseconds: 6\n"));
    EXPECT_EQ(outcome.json()["log"], "[2Jlast words");
    EXPECT_FALSE(outcome.json().contains("got"));
}

TEST_F(JudgeCommand, AProgramThatEndsBadlyOrTooSoonFails) {
    expectVerdict(judgeScript("echo 0; exit 3"), "crash", "status 3");
    expectVerdict(judgeClass(classThat("puts(\"0\"); exit(0);")), "wrong-answer", "did not return an answer");
}

class ACrashInAClass : public JudgeCommand, public testing::WithParamInterface<std::string> {};

TEST_P(ACrashInAClass, IsTracedToItsLine) {
    expectVerdict(judgeClass(classThat("\n\n" + GetParam() + '\n')), "crash", ("in line 4: " + GetParam()).c_str());
}

INSTANTIATE_TEST_SUITE_P(Judge, ACrashInAClass,
                         testing::Values("return grid[T + 999999999].size();", "return grid.at(99).size();",
                                         "return E / (T - 1);"));

TEST_F(JudgeCommand, MemoryIsLimitedWhetherItIsHeldOrRefused) {
    const auto holding = [](int megabytes) {
        return classThat("vector<char> all(" + std::to_string(megabytes) +
                         " << 20, 1); volatile char* seen = all.data(); return seen[T] - 1;");
    };
    EXPECT_EQ(judgeClass(holding(200), "--cases 1 --time-limit 100").status, 0);
    expectVerdict(judgeClass(holding(270)), "memory-limit", "more than 256 MB");
    expectVerdict(judgeClass(classThat("static vector<long long> all(1LL << 50); return all[T];")), "memory-limit",
                  "asked for far more");
}

TEST_F(JudgeCommand, AFloodOrAnythingButANumberIsAWrongAnswer) {
    const Outcome flood = judge("--time-limit 100 -- yes");
    expectVerdict(flood, "wrong-answer", "flooded its output");
    EXPECT_THAT(flood.json()["log"].toString().toStdString(), testing::StartsWith("y\ny\n"));
    expectVerdict(judgeScript("yes >&2"), "wrong-answer", "flooded its output");
    expectVerdict(judgeScript("echo 0; echo 0"), "wrong-answer", "“0 0”, which is not one whole number");
    expectVerdict(judgeScript("echo 0.0"), "wrong-answer", "“0.0”");
    expectVerdict(judgeScript(":"), "wrong-answer", "printed nothing");
}

TEST_F(JudgeCommand, ACompileErrorShowsTheCompilersWordsOrThatThereIsNone) {
    const Outcome outcome = judgeClass(classThat("return nonsense;"));
    expectVerdict(outcome, "compile-error", "The compiler refused it");
    EXPECT_THAT(outcome.json()["log"].toString().toStdString(), HasSubstr("\nmine.cpp:2:"));
    EXPECT_EQ(outcome.json()["passed"], 0);
    expectVerdict(judgeClass("int main() {}"), "compile-error", "must define the class JumpingOnTheGrid");
    expectVerdict(judge("mine.cpp", "unset CXX; PATH=$PWD"), "compile-error", "No C++ compiler was found");
    expectVerdict(judge("mine.cpp", "export CXX=no-such-compiler"), "compile-error", "no-such-compiler was not found");
}

TEST_F(JudgeCommand, BadUsageRunsNothing) {
    write("mine.py", "");
    write("mine.cpp", "");
    for (const auto& [arguments, cause] : {std::pair{"", "either SOURCE.cpp or -- COMMAND"},
                                           {"--", "either"},
                                           {"mine.cpp -- true", "either"},
                                           {"gone.cpp", "gone.cpp"},
                                           {"mine.py", "judged as a command"},
                                           {"-- mine.py", "write ./mine.py"},
                                           {"-- ./mine.py", "not executable"},
                                           {"-- no-such-program", "there is no program"},
                                           {"--cases 0 mine.cpp", "--cases"},
                                           {"--time-limit 0 mine.cpp", "--time-limit"}}) {
        const Outcome outcome = judge(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST_F(JudgeCommand, AnInterruptedRunLeavesNothingBehind) { interrupt(SIGTERM); }

TEST_F(JudgeCommand, NoProcessOutlivesAJudgeThatIsKilled) {
    interrupt(SIGKILL);
    EXPECT_TRUE(QTest::qWaitFor([&] { return processesLeft() == 0; }, 100'000));
    QDir(pathOf("tmp")).removeRecursively();
}

TEST_F(JudgeCommand, GeneratePrintsItsLevelsWithTheirAnswers) {
    const std::string all = run("generate jump --contest").out;
    const auto entries = samples::entriesIn(all);
    ASSERT_EQ(entries.size(), 122);
    EXPECT_EQ(entries[6].statedEnergy, 60'999'999'812);
    EXPECT_EQ(run("solve -", all).status, 0);
    EXPECT_THAT(all, testing::StartsWith(run("generate jump --contest --count 60 --seed 1").out));
    EXPECT_EQ(run("generate jump --contest --size 5x5").status, 2);

    const std::string few = run("generate jump --contest --count 9 --seed 4").out;
    std::string answers;
    for (const formats::Entry& entry : samples::entriesIn(few))
        answers += std::to_string(*entry.statedEnergy) + '\n';
    write("answers", answers);
    EXPECT_EQ(
        judgeScript("cat >> inputs; head -1 answers; sed -i 1d answers", "--cases 9 --seed 4 --time-limit 100").status,
        0);
    EXPECT_EQ(read("inputs"), run("convert --to bare -", few).out);
}

} // namespace
} // namespace gridwright
