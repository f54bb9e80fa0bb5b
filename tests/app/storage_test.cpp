#include "app/battleships/play/play_view.h"
#include "app/common/store/progress.h"
#include "app/common/store/settings.h"
#include "app/jump/play/play_view.h"
#include "app/shell/library/library.h"
#include "tests/app/fixtures.h"

#include <QDir>

namespace gridwright {
namespace {

using testing::HasSubstr;
using Files = WindowTest;
using Progresses = HomeTest;

TEST_F(Files, SavingOnePuzzleKeepsTheOthers) {
    const std::string other = "// mine\n[jump]\nenergy: 7\nseconds: 7\n*.$\n";
    const QString path = write("two.gridwright", "gridwright 1\n" + other + "[jump]\nenergy: 1\nseconds: 1\n*.$\n");
    window().opener().showPuzzle(*shelfFromFile(path), 1, Mode::Edit);
    settle();
    click({0, 1});
    press("Ctrl+S");
    EXPECT_THAT(read("two.gridwright"), HasSubstr(other));
    EXPECT_THAT(read("two.gridwright"), HasSubstr("*#$"));
}

TEST_F(Files, AnImportedFileIsNotOverwrittenUnasked) {
    const std::string text = "{\"*.$\"}\n1\n1\n";
    window().opener().openFile(write("case.txt", text));
    settle();
    press("Ctrl+1");
    click({0, 1});
    press("Ctrl+S");
    EXPECT_EQ(read("case.txt"), text);
    EXPECT_TRUE(tab().isModified());
}

TEST_F(Files, AFailedSaveKeepsTheWork) {
    playExample();
    press("Ctrl+1");
    click({4, 4});
    window().saver().saveTo(tab(), write("file", "") + "/inside.gridwright", formats::Format::Gridwright);
    settle();
    EXPECT_THAT(shown(), HasSubstr("Could not save"));
    EXPECT_TRUE(tab().isModified());
}

TEST_F(Files, KeepingACopyOfALibraryPuzzleKeepsOnesPlaceInItsSeries) {
    window().opener().showPuzzle(*shelfFromFile(":/library/ranks/admiral.gridwright"), 4, Mode::Play);
    settle();
    press("Ctrl+D");
    press("Ctrl+Shift+N");
    EXPECT_EQ(tab().entry().about.title, "Admiral 6");
    EXPECT_THAT(read("data/gridwright/library/Admiral 5.gridwright"), HasSubstr("title: Admiral 5"));
}

TEST_F(Files, WhatVersion1StoredOpensWhole) {
    adoptStoredSample(1);
    start();
    EXPECT_TRUE(settings::isOn(settings::autoWater));
    const auto tabs = window().tabs().all<PuzzleTab>();
    ASSERT_EQ(tabs.size(), 3U);
    window().tabs().setCurrentWidget(tabs[0]);
    EXPECT_EQ(dynamic_cast<jump::LevelPlayView&>(tab().page().view()).game().turns(), 1);
    EXPECT_THAT(shown(), HasSubstr("Best: ★★★"));
    for (int turn = 0; turn < 3; ++turn)
        press("Ctrl+Y");
    EXPECT_EQ(jump::routeText(viewAs<jump::LevelPlayView>().game().plan().route()), "R1 R2 W1 D3");
    window().tabs().setCurrentWidget(tabs[1]);
    EXPECT_EQ(dynamic_cast<battleships::BoardPlayView&>(tab().page().view()).game().now().trials.size(), 1U);
    EXPECT_TRUE(tabs[2]->isModified());
}

TEST_F(Files, WhatVersion2StoredOpensWhole) {
    adoptStoredSample(2);
    pretendItIs(QDateTime::fromString("2026-12-28T12:00:00Z", Qt::ISODate));
    start();
    ASSERT_EQ(window().tabs().count(), 4);
    EXPECT_THAT(shown(), HasSubstr("1 day in a row"));
    EXPECT_EQ(named("Practise: Line full")->accessibleDescription(), "0 of 1 at first try");
    push("Resume");
    const battleships::Marking& marking = viewAs<battleships::BoardPlayView>().game().now();
    EXPECT_EQ(marking.trials.at(0).text(), "C4 is ship");
    EXPECT_EQ(marking.notes.pencilled.size(), 1U);
    EXPECT_EQ(marking.notes.coloured.size(), 1U);
    EXPECT_THAT(shown(), HasSubstr("Aided"));
    window().tabs().setCurrentIndex(1);
    settle();
    EXPECT_THAT(shown(), HasSubstr("With hints. Help holds back stars on this level for 24 hours.\n★★☆"));
}

TEST_F(Files, WhatVersion3StoredOpensWhole) {
    adoptStoredSample(3);
    start();
    playBuiltIn(":/library/campaign.gridwright", 26);
    const jump::Game& game = viewAs<jump::LevelPlayView>().game();
    EXPECT_EQ(game.plan().failingMove(), 2);
    EXPECT_NE(game.plan().spareLeg(), nullptr);
    press("Ctrl+Z");
    EXPECT_EQ(jump::routeText(game.plan().route()), "R1 W1 U1 U1 U1 U1 L1 L1 L1 L1 D1 W2");
}

TEST_F(Files, ARestoredLessonLeadsOnToTheNext) {
    window().opener().showPuzzle(library::builtInShelf(":/library/course.gridwright"), 6, Mode::Play);
    restart();
    press("Ctrl+Shift+N");
    EXPECT_EQ(tab().title(), "No overlong join");
}

TEST_F(Files, ASessionIsRestoredWhateverItsLockFileHolds) {
    for (const std::string lock : {"", "4711\ngridwright\nanother-host\n"}) {
        paste("gridwright 1\n[jump]\ntitle: Mine" + std::to_string(lock.size()) + "\nenergy: 1\nseconds: 1\n*$\n");
        const QString title = tab().title();
        quit();
        const QFileInfoList sessions = QDir(pathOf("data/gridwright/sessions")).entryInfoList({"*.json"});
        ASSERT_EQ(sessions.size(), 1);
        write(sessions[0].filePath() + ".lock", lock);
        start();
        EXPECT_EQ(tab().title(), title);
    }
}

TEST_F(Progresses, TheSessionOfARunningCopyIsLeftAlone) {
    const auto anyTab = [](const QJsonObject&) { return true; };
    auto running = std::make_unique<Session>();
    ASSERT_FALSE(running->save({QJsonObject{{"kind", "new"}}}, 0));
    EXPECT_EQ(Session().takeOver(anyTab).tabs.size(), 0);
    running.reset();
    EXPECT_EQ(Session().takeOver(anyTab).tabs.size(), 1);
}

TEST_F(Progresses, ADamagedOrNewerFileIsKeptAside) {
    for (const std::string bytes : {"{\"version\": 1, \"ga", "{\"version\": 4}"}) {
        Progress progress(QByteArray::fromStdString(bytes));
        write(progress.path(), bytes);
        EXPECT_FALSE(progress.load().notice.isEmpty());
        EXPECT_FALSE(progress.save({{"moves", 1}}, {}));
        const QFileInfoList files = QFileInfo(progress.path()).dir().entryInfoList(QDir::Files);
        EXPECT_EQ(std::ranges::count(files, bytes, [&](const QFileInfo& file) { return read(file.filePath()); }), 1);
    }
}

TEST_F(Progresses, TwoCopiesKeepEachOthersGamesAndRecords) {
    Progress first("puzzle");
    Progress second("puzzle");
    first.load();
    second.load();
    first.save({{"moves", 1}}, {true, 3, 10, {}});
    second.save({{"moves", 2}}, {true, 1, 4, {}});
    const Progress::Stored stored = Progress("puzzle").load();
    EXPECT_EQ(stored.record.score, 10);
    EXPECT_EQ(stored.otherGames, 1);
}

} // namespace
} // namespace gridwright
