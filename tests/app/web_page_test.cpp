// What can be seen of the web page without a browser. tests/web plays it.

#include "app/battleships/web/web_proof.h"
#include "app/entries/web_page.h"
#include "tests/app/command_line.h"

#include <QTranslator>

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;

QByteArray pageOf(const std::vector<Entry>& entries, bool withSolutions, const About& pack = {}) {
    ExportOptions options;
    options.withSolutions = withSolutions;
    options.pack = pack;
    return webPageOf(entries, options, {});
}

QJsonObject dataIn(const QByteArray& page) {
    const QByteArray opening = R"(id="data">)";
    const qsizetype from = page.indexOf(opening) + opening.size();
    return QJsonDocument::fromJson(page.sliced(from, page.indexOf("</script>", from) - from)).object();
}

QJsonObject firstPuzzleIn(const QByteArray& page) { return dataIn(page)["puzzles"].toArray()[0].toObject(); }

using WebPage = CommandLine;

TEST_F(WebPage, HoldsTheSolutionOnlyIfAsked) {
    for (const std::string& puzzle : {level, board}) {
        EXPECT_TRUE(firstPuzzleIn(pageOf(samples::entriesIn(puzzle), true)).contains("solution"));
        EXPECT_FALSE(firstPuzzleIn(pageOf(samples::entriesIn(puzzle), false)).contains("solution"));
    }
    EXPECT_EQ(firstPuzzleIn(pageOf(samples::entriesIn(level), false)).value("board")["par"], "13");
}

TEST_F(WebPage, WarnsOfABoardThatCannotBeWonEvenWithoutItsSolution) {
    const auto isImpossible = [](const std::string& text) {
        return firstPuzzleIn(pageOf(samples::entriesIn(text), false)).value("board")["isImpossible"].toBool();
    };
    EXPECT_TRUE(isImpossible("[battleships]\nfleet: 1 1\n.. 2\n1 1\n"));
    EXPECT_FALSE(isImpossible(board));
}

TEST_F(WebPage, ARankIsSaidOnceAndNeverAsATitle) {
    const auto headingOf = [](const std::string& title, bool isRanked) {
        Entry entry = samples::entriesOf("resources/library/ranks/seaman.gridwright")[0];
        entry.about.title = title;
        const QJsonObject puzzle = firstPuzzleIn(pageOf({entry}, isRanked));
        return (puzzle["title"].toString() + '|' + puzzle["gameName"].toString() + '|' + puzzle["grade"].toString())
            .toStdString();
    };
    EXPECT_EQ(headingOf("Seaman, seed 7", true), "Battleships||Seaman");
    EXPECT_EQ(headingOf("Seaman", true), "Battleships||Seaman");
    EXPECT_EQ(headingOf("Seaman, seed 7", false), "Battleships · Seaman||");
    EXPECT_EQ(headingOf("Corners", true), "Corners|Battleships|Seaman");
}

TEST_F(WebPage, HoldsOnlyTheScriptOfItsOwnGames) {
    const std::string page = pageOf(samples::entriesIn(level), true).toStdString();
    EXPECT_THAT(page, HasSubstr("jump/rules.js"));
    EXPECT_THAT(page, Not(HasSubstr("battleships/rules.js")));
    EXPECT_THAT(page, Not(HasSubstr("@param")));
}

TEST_F(WebPage, ASettersWordsCannotEndTheData) {
    const std::string words = "</script><!-- \"%1\" \u2028<script>";
    std::vector<Entry> entries = samples::entriesIn(level);
    entries[0].about = {words, words, words};
    const QByteArray page = pageOf(entries, false, {words, words, words});
    EXPECT_EQ(page.count("<script"), 2);
    EXPECT_EQ(page.count("<!--"), 0);
    for (const QJsonObject& about : {firstPuzzleIn(page), dataIn(page)["pack"].toObject()})
        for (const char* key : {"title", "author", "note"})
            EXPECT_EQ(about[key].toString().toStdString(), words) << key;
}

TEST_F(WebPage, TheScriptsWordsAreTranslated) {
    struct Translator : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char*, int) const override {
            return QByteArray(context) == "play_view" && QByteArray(source) == "Undo" ? "\"Zurück\" </script>"
                                                                                      : QString();
        }
    } translator;
    QCoreApplication::installTranslator(&translator);
    const std::string page = pageOf(samples::entriesIn(level), false).toStdString();
    EXPECT_THAT(page, HasSubstr(R"(qsTr("\"Zurück\" \u003c/script>"))"));
    EXPECT_THAT(page, HasSubstr(R"(qsTr("Redo"))"));
}

TEST_F(WebPage, LongRoutesAndHardProofsStaySmall) {
    EXPECT_LT(pageOf(samples::entriesOf("tests/samples/slow/jump100-long-route.gridwright"), true).size(), 150'000);
    EXPECT_LT(pageOf({samples::entriesOf("resources/library/ranks/admiral.gridwright")[9]}, true).size(), 150'000);
}

TEST_F(WebPage, AProofPastItsTimeOrItsPagesGoesOnInBrief) {
    using namespace battleships;
    const Puzzle puzzle = samples::lessonOn(Technique::WhatIf);
    const Proof proof = explain(puzzle);
    const auto stepsIn = [](const QJsonObject& told) {
        const QJsonArray pages = told["pages"].toArray();
        return std::count_if(pages.begin(), pages.end(), [](const QJsonValue& page) { return page["part"] == 0; });
    };
    const QJsonObject whole = webProofOf(puzzle, proof, {});
    const QJsonObject late = webProofOf(puzzle, proof, Control().within(0));
    const QJsonObject cut = webProofOf(puzzle, proof, {}, 1);
    EXPECT_THAT(whole["verdict"].toString().toStdString(), Not(HasSubstr("in brief")));
    EXPECT_THAT(late["verdict"].toString().toStdString(), HasSubstr("The time ran out, so from step 1"));
    EXPECT_THAT(cut["verdict"].toString().toStdString(), HasSubstr("The proof is long, so from step 2"));
    for (const QJsonObject& brief : {late, cut}) {
        EXPECT_EQ(stepsIn(brief), stepsIn(whole));
        EXPECT_LT(brief["pages"].toArray().size(), whole["pages"].toArray().size());
    }
}

TEST_F(WebPage, ATimedOutExportGivesNoAnswer) {
    const Outcome cut = run("export --timeout 0.000000001 --out x.html -", level);
    EXPECT_EQ(cut.status, 1);
    EXPECT_THAT(cut.err, HasSubstr("gave up"));
    EXPECT_TRUE(firstPuzzleIn(QByteArray::fromStdString(read("x.html"))).value("board")["par"].isNull());
}

} // namespace
} // namespace gridwright
