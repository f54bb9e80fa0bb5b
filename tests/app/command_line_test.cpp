#include "tests/app/command_line.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string awkward(const std::string& name) {
    return samples::bytesOf(samples::pathOf("tests/samples/formats/awkward/" + name));
}

/// The JSON that a web page keeps for its first solution, or nothing.
std::string solutionOnPage(const std::string& page) {
    const auto match = QRegularExpression(R"re("solution":"([^"]+)")re").match(QString::fromStdString(page));
    if (!match.hasMatch()) return {};
    // Qt wants a guess at the length in front of zlib's stream.
    return qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(match.captured(1).toLatin1())).toStdString();
}

TEST_F(CommandLine, SolvesALevel) {
    const Outcome solved = run("solve --json -", level);
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.json()["energy"], 13);
    EXPECT_EQ(solved.json()["index"], 1);
    EXPECT_EQ(solved.json()["route"].toArray()[2], QJsonObject({{"wait", 7}}));
    EXPECT_EQ(run("explain --json -", level).json()["rivals"].toArray().size(), 1);
}

TEST_F(CommandLine, SolvesExplainsAndCountsABoard) {
    EXPECT_EQ(run("solve --json -", board).json()["solution"].toArray(), QJsonArray({"##.", "...", "..#"}));
    const QJsonObject proof = run("explain --json -", board).json();
    EXPECT_EQ(proof["rank"], "Seaman");
    EXPECT_EQ(proof["steps"][0]["technique"], "line-full");
    EXPECT_EQ(proof["steps"][0]["water"][0].toArray(), QJsonArray({2, 1}));
    EXPECT_EQ(run("count --json --ignore-givens -", board).json()["solutions"], 2);
    EXPECT_EQ(run("count --json --ignore-givens --limit 1 -", board).json()["complete"], false);
}

TEST_F(CommandLine, ThePartsOfAStepAreInTheTextTheJsonAndTheWebPage) {
    const std::string lesson = samples::bytesOf(samples::pathOf("resources/library/lessons/starved-line.gridwright"));
    const QJsonArray steps = run("explain --json -", lesson).json()["steps"].toArray();
    const auto starved =
        std::ranges::find(steps, "starved-line", [](const QJsonValue& step) { return step["technique"].toString(); });
    ASSERT_NE(starved, steps.end());
    const QJsonArray parts = starved->toObject()["parts"].toArray();
    ASSERT_GE(parts.size(), 3);
    EXPECT_TRUE(
        std::ranges::any_of(parts, [](const QJsonValue& part) { return !part["details"].toArray().isEmpty(); }));
    const std::string text = run("explain -", lesson).out;
    ASSERT_EQ(run("export --out proof.html -", lesson).status, 0);
    const std::string page = solutionOnPage(read("proof.html"));
    for (const auto& part : parts) {
        const QString claim = part.toObject()["text"].toString();
        EXPECT_THAT(text, HasSubstr("- " + claim.toStdString()));
        EXPECT_THAT(page, HasSubstr(claim.toStdString()));
    }
}

TEST_F(CommandLine, TheExitStatusTellsWhatWentWrong) {
    EXPECT_EQ(run("solve -", level + "Returns: 14\n").status, 1);
    EXPECT_EQ(run("count --timeout 0.05 'https://puzz.link/p?battleship/20/20'").status, 1);
    EXPECT_EQ(run("solve --bogus").status, 2);
    EXPECT_THAT(run("solve '6x6f3#123'").err, HasSubstr("random seed"));
    write("cases.txt", "{\"*$*\"}\n1\n1\n" + level);
    const Outcome mixed = run("solve --json cases.txt");
    EXPECT_EQ(mixed.status, 2);
    EXPECT_THAT(mixed.err, HasSubstr("cases.txt: line 1"));
    EXPECT_TRUE(mixed.json(0).contains("error"));
    EXPECT_EQ(mixed.json(1)["energy"], 13);
}

TEST_F(CommandLine, ABatchKeepsItsOrder) {
    const std::string boards = run("generate battleships --count 30 --seed 4").out;
    const Outcome solved = run("solve --json -", boards);
    const auto entries = samples::entriesIn(boards);
    for (int i = 0; i < 30; ++i)
        EXPECT_EQ(solved.json(i)["title"].toString().toStdString(), entries.at(i).about.title);
}

TEST_F(CommandLine, GeneratesABoardThatUsesATechniqueOrSaysWhyNot) {
    for (const std::string technique : {"starved-line", "hidden-count"}) {
        const QString command = "generate battleships --seed 3 --technique " + QString::fromStdString(technique);
        const QJsonObject proof = run("explain --json -", run(command).out).json();
        EXPECT_TRUE(proof["techniques"].toObject().contains(QString::fromStdString(technique)));
        EXPECT_GT(proof["work"]["moments"].toInt(), 0);
        EXPECT_EQ(run(command).out, run(command).out);
    }
    EXPECT_EQ(run("explain --json -", run("generate battleships --technique cap --rank captain").out).json()["rank"],
              "Captain");
    const Outcome tooLow = run("generate battleships --technique overlap --rank seaman");
    EXPECT_EQ(tooLow.status, 2);
    EXPECT_THAT(tooLow.err, testing::HasSubstr("rank Captain"));
    const Outcome unknown = run("generate battleships --technique search");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, testing::HasSubstr("line-full, line-forced"));
}

TEST_F(CommandLine, ConvertsOrSaysWhyNotAndWritesNothing) {
    EXPECT_EQ(samples::entriesIn(run("convert --to puzzlink -", board).out)[0].puzzle,
              samples::entriesIn(board)[0].puzzle);
    const Outcome refused = run("convert --to ist -", board);
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
}

TEST_F(CommandLine, EveryCommandTellsOfItsDoubts) {
    const std::string drawing = "\x1b[2J\n" + awkward("ascii-bar.txt");
    for (const QString command :
         {"solve --json", "explain --json", "count --json", "solve", "convert --to boats", "export --out x.svg"}) {
        const Outcome outcome = run(command + " -", drawing);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("standard input: No fleet is named"));
        EXPECT_THAT(outcome.err + outcome.out, Not(HasSubstr("\x1b")));
        if (!command.endsWith("json")) continue;
        const QJsonArray doubts = outcome.json()["doubts"].toArray();
        ASSERT_EQ(doubts.size(), 2);
        EXPECT_THAT(outcome.err, HasSubstr(doubts[1]["text"].toString().toStdString()));
    }
    EXPECT_THAT(run("solve -", drawing + drawing).err, HasSubstr("puzzle 2: No fleet is named"));
    const Outcome certain = run("solve --json -", board);
    EXPECT_FALSE(certain.json().contains("doubts"));
    EXPECT_EQ(certain.err, "");
}

TEST_F(CommandLine, SolveSaysWhyThereIsNoSolutionWhereThatIsSimple) {
    const auto tiny = [](const std::string& lines) { return "[battleships]\nfleet: 2 1\n" + lines; };
    const std::vector<std::pair<std::string, std::string>> cases{
        {awkward("counts-disagree.dzn"), "The column counts add up to 2, but the fleet has 3 cells."},
        {"[battleships]\nfleet: 2 1 1\n... 4\n... 0\n... 0\n- - -\n", "Row 1 has the count 4, but only 3 cells."},
        {tiny("... 1\n... 1\n... 1\n1 1 1\n"), "No row or column has room for a ship of length 2."},
        {tiny("... 2\n... 0\n..^ 1\n1 1 1\n"), "The given at C3 cannot have its shape there."},
        {tiny("^.. 2\n... 0\n... 1\n2 0 1\n"),
         "The givens alone break a rule. Row 2 has more ship cells than its count."}};
    for (const auto& [text, reason] : cases) {
        const Outcome outcome = run("solve --json -", text);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.json()["status"], "none");
        EXPECT_EQ(outcome.json()["reason"].toString().toStdString(), reason);
        EXPECT_EQ(run("solve -", text).out, "No solution\n" + reason + '\n');
    }
    EXPECT_FALSE(run("solve --json -", board).json().contains("reason"));
}

TEST_F(CommandLine, ConvertPassesOnAWritersNotice) {
    const Outcome oblong = run("convert --to minizinc -", awkward("oblong.txt"));
    EXPECT_EQ(oblong.status, 0);
    EXPECT_THAT(oblong.out, HasSubstr("width = 4"));
    EXPECT_THAT(oblong.err, HasSubstr("only square boards"));
    EXPECT_EQ(run("convert --to minizinc -", board).err, "");
}

TEST_F(CommandLine, ExportsEveryKindWithTitlesAsText) {
    for (const std::string& puzzle : {level, board}) {
        for (const char* name : {"x.png", "x.svg", "x.pdf", "x.gif", "x.html"})
            ASSERT_EQ(run(QString("export --solution --out %1 -").arg(name), puzzle).status, 0) << name;
        EXPECT_FALSE(QImage(pathOf("x.png")).isNull());
        EXPECT_GT(QImageReader(pathOf("x.gif")).imageCount(), 3);
        EXPECT_THAT(read("x.pdf"), HasSubstr("/Count 2"));
        QXmlStreamReader svg(QByteArray::fromStdString(read("x.svg")));
        while (!svg.atEnd())
            svg.readNext();
        EXPECT_FALSE(svg.hasError());
    }
    EXPECT_THAT(read("x.html"), HasSubstr("&lt;b&gt;&amp;x"));
    EXPECT_THAT(read("x.html"), Not(HasSubstr("<b>&x")));
}

TEST_F(CommandLine, AWebPageHasItsSolutionUnlessToldOtherwise) {
    ASSERT_EQ(run("export --out x.html -", level).status, 0);
    EXPECT_NE(solutionOnPage(read("x.html")), "");
    ASSERT_EQ(run("export --no-solution --title Gift --out x.html -", level).status, 0);
    EXPECT_EQ(solutionOnPage(read("x.html")), "");
    EXPECT_THAT(read("x.html"), HasSubstr("<title>Gift"));
}

TEST_F(CommandLine, ASaveUnderAFileSizeLimitKeepsTheOldFile) {
    for (const char* name : {"old.svg", "old.html"}) {
        write(name, "old");
        EXPECT_EQ(run(QString("export --out %1 -").arg(name), board, "ulimit -f 1").status, 2);
        EXPECT_EQ(read(name), "old");
    }
}

TEST_F(CommandLine, WithNoDisplayItPointsToTheCommands) {
    const Outcome opened = run("");
    EXPECT_EQ(opened.status, 2);
    EXPECT_THAT(opened.err, HasSubstr("--help"));
    EXPECT_THAT(run("--help").out, HasSubstr("explain"));
    EXPECT_THAT(run("--version").out, HasSubstr(GRIDWRIGHT_VERSION));
}

} // namespace
} // namespace gridwright
