#include "app/jump/judge/judge_runs.h"
#include "app/jump/solve/solve_view.h"
#include "app/shell/library/list_tab.h"
#include "tests/app/fixtures.h"
#include "tests/app/solutions.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridwright::jump {
namespace {

using testing::HasSubstr;
using testing::Not;

class TestingAProgram : public WindowTest {
protected:
    TestingAProgram() {
        push("Test my program");
        static_cast<QDoubleSpinBox*>(named("Time limit"))->setValue(500);
    }
    QLineEdit& field(const QString& name) const { return dynamic_cast<QLineEdit&>(*named(name)); }
    void name(const QString& program) { field("Your program").setText(program); }
    bool comesToShow(const char* text) const {
        return QTest::qWaitFor([&] { return shown().find(text) != std::string::npos; }, 100'000);
    }
};

TEST_F(TestingAProgram, AFailingLevelOpensInCheckAndTheRunRepeatsOnRequest) {
    name(write("mine.cpp", solutions::wrong("ZeroForNoRoute")));
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("Wrong answer on test 6 of 122 (the statement's example 5)"));
    EXPECT_THAT(shown(), HasSubstr("Likely mistake: it gives 0 where no route ends on the flag"));
    EXPECT_THAT(shown(), HasSubstr("Expected −1, got 0. Likely"));
    EXPECT_EQ(field("Your answer").text(), "0");
    EXPECT_THAT(shown(), HasSubstr("0 is too high: the flag cannot be reached"));
    EXPECT_EQ(QApplication::focusWidget(), named("Your program"));
    push("Copy the input");
    EXPECT_EQ(QApplication::clipboard()->text(), "3\n*\n.\n$\n1\n1\n");

    write("mine.cpp", solutions::wrong("LinearCost"));
    ASSERT_TRUE(comesToShow("mine.cpp has changed"));
    EXPECT_THAT(shown(), HasSubstr("test 6 of"));
    press("F5");
    EXPECT_THAT(shown(), HasSubstr("it pays k for a jump of k cells"));
    EXPECT_THAT(shown(), Not(HasSubstr("has changed")));
    const Level level = viewAs<SolveView>().scene().level;
    push("Open in a tab");
    EXPECT_EQ(samples::levelOf(tab().entry()), level);
    EXPECT_EQ(tab().title(), "Test 5 (example 4), shrunk");
}

TEST_F(TestingAProgram, ItRunsAgainAtEachSaveOnlyIfAskedTo) {
    push("Command");
    name("sh \"" + write("my script.sh", "echo one") + '"');
    push("Run again whenever the file is saved");
    push("Run");
    EXPECT_THAT(shown(), HasSubstr("It printed “one”"));
    for (const std::string word : {"<b>two</b>", "three"}) {
        // As editors save: another file takes its place.
        std::filesystem::rename(write("new", "echo '" + word + "'").toStdString(),
                                pathOf("my script.sh").toStdString());
        EXPECT_TRUE(comesToShow(("It printed “" + word).c_str()));
    }
}

TEST_F(TestingAProgram, CancelEndsAHangAndNothingRunsAtTheNextStart) {
    push("Command");
    name("sh " + write("mine.sh", "echo > " + pathOf("started").toStdString() + "; sleep 500"));
    QTest::keyClick(named("Your program"), Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::remove(pathOf("started")); }, 100'000));
    ASSERT_TRUE(comesToShow("0 of 122 passed so far"));
    EXPECT_NO_THROW(named("Progress"));
    push("Cancel");
    EXPECT_THAT(shown(), HasSubstr("Cancelled after 0 of 122 tests"));

    restart();
    EXPECT_EQ(field("Your program").text(), "sh " + pathOf("mine.sh"));
    EXPECT_TRUE(named("Command")->property("checked").toBool());
    EXPECT_FALSE(QFile::exists(pathOf("started")));
}

TEST_F(TestingAProgram, ASlowProgramGoesOnToHaveItsAnswersChecked) {
    push("Command");
    const QString slow = write("slow", "");
    name("sh " + write("mine.sh", "test -e " + slow.toStdString() + " && sleep 500; echo one"));
    static_cast<QDoubleSpinBox*>(named("Time limit"))->setValue(0.1);
    push("Run");
    EXPECT_THAT(shown(), HasSubstr("The 121 later tests are not judged."));
    QFile::remove(slow);
    push("Check the answers, with 60 s for each level");
    EXPECT_THAT(shown(), HasSubstr("It printed “one”"));
}

TEST_F(TestingAProgram, TheFormatStaysWithinReachAndTheCommandOutlivesTheTab) {
    const char* sample = "2\n*.a\n#.$\n2\n6\n";
    EXPECT_THAT(shown(), HasSubstr(sample));
    EXPECT_THAT(shown(), HasSubstr("Output\n29\n"));
    push("Command");
    name("echo one");
    push("Run");
    EXPECT_THAT(shown(), Not(HasSubstr(sample)));
    EXPECT_THROW(named("Rivals"), std::runtime_error);
    push("More about this level");
    EXPECT_NO_THROW(named("Rivals"));
    push("Tests and input");
    EXPECT_THAT(shown(), HasSubstr(sample));
    press("Ctrl+W");
    press("F4");
    EXPECT_EQ(field("Your program").text(), "echo one");
    EXPECT_TRUE(named("Command")->property("checked").toBool());
}

TEST_F(TestingAProgram, TroubleIsSaidInPlace) {
    press("F5");
    EXPECT_THAT(shown(), HasSubstr("a C++ file or a command is needed"));
    name(write("mine.cpp", solutions::classThat("return nonsense;")));
    press("F5");
    EXPECT_THAT(shown(), HasSubstr("Compile error"));
    EXPECT_THAT(
        dynamic_cast<QPlainTextEdit&>(*named("What the program or the compiler said")).toPlainText().toStdString(),
        HasSubstr("nonsense"));
}

TEST_F(TestingAProgram, CheckLeadsToIt) {
    press("Ctrl+H");
    paste("{\"*$\"}\n1\n1\n");
    press("Ctrl+3");
    push("Check");
    push("Test my program");
    EXPECT_EQ(window().tabs().current()->title(), "Test my program");
    EXPECT_EQ(window().tabs().count(), 3);
}

TEST(Submissions, AreReadAsTheyAreTyped) {
    EXPECT_EQ(submissionFrom(" ~/my jump.cpp ", false).source, QDir::homePath() + "/my jump.cpp");
    EXPECT_EQ(submissionFrom("\"/a b.cpp\"", false).source, "/a b.cpp");
    EXPECT_EQ(submissionFrom(commandFor("/a \"b\" c.py") + " ~/x; y", true).command,
              QStringList({"python3", "/a \"b\" c.py", QDir::homePath() + "/x;", "y"}));
}

using APastedStatement = WindowTest;

TEST_F(APastedStatement, KeepsItsNumbersAndShowsTheAmountsOnItsCards) {
    paste("0)\n{\"*$\"}\n1\n1000000000\nReturns: 0\n1)\n{\"*?$\"}\n1\n1\n2)\n{\"*$\"}\n1200\n1\nReturns: 5\n");
    const auto& cards = dynamic_cast<const ShelfModel&>(*dynamic_cast<QListView&>(*named("Puzzles")).model());
    EXPECT_EQ(cards.titleAt(0), "Example 0");
    EXPECT_EQ(cards.titleAt(1), "1. Cannot be read");
    EXPECT_EQ(cards.titleAt(2), "Example 2");
    ASSERT_TRUE(QTest::qWaitFor([&] { return cards.detailsAt(0) && cards.detailsAt(2); }, 60'000));
    EXPECT_EQ(cards.detailsAt(0)->summary.givens, "1 energy · 10⁹ s");
    EXPECT_EQ(cards.detailsAt(2)->summary.givens, "1,200 energy · 1 s");
    EXPECT_THAT(shown(), HasSubstr("No. 1 cannot be read. Our answer differs from the stated one for no. 2."));
}

} // namespace
} // namespace gridwright::jump
