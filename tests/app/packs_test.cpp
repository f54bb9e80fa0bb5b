#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "gridwright/unstable/packs.h"
#include "tests/app/pack_fixture.h"

#include <QComboBox>
#include <QPushButton>

namespace gridwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using PackEditing = PackTest;
using PackMaking = PackTest;
using PackPlaying = PackTest;

TEST_F(PackEditing, KeysMoveRenameAndRemoveInTheFileAndUndoBringsBackEveryByte) {
    openPack();
    const std::string before = read(file);
    press("Alt+Right");
    press("Alt+Right");
    EXPECT_THAT(stored(), ElementsAre("B", "C", "A", "D"));
    press("F2");
    type("<b>First");
    press("Return");
    EXPECT_THAT(stored(), ElementsAre("B", "C", "<b>First", "D"));
    press("Left");
    press("Del");
    EXPECT_THAT(stored(), ElementsAre("B", "<b>First", "D"));
    fill("Pack author", "The club");
    EXPECT_THAT(read(file), HasSubstr("//! pack: Club night\n//! author: The club\n"));
    for (int step = 0; step < 5; ++step)
        press("Ctrl+Z");
    EXPECT_EQ(read(file), before);
    EXPECT_FALSE(pack().canUndo());
    press("Ctrl+Y");
    EXPECT_THAT(stored(), ElementsAre("B", "A", "C", "D"));
    EXPECT_THAT(shown(), Not(HasSubstr("nother program")));
}

TEST_F(PackEditing, KeysThatComeFasterThanTheDiskAllCount) {
    openPack();
    for (int key = 0; key < 3; ++key)
        QTest::keyClick(&cards(), Qt::Key_Right, Qt::AltModifier);
    settle();
    EXPECT_THAT(stored(), ElementsAre("B", "C", "D", "A"));
}

TEST_F(PackEditing, ADragMovesAllThatIsSelectedAndEscapeCallsItOff) {
    openPack();
    const auto dragTo = [&](int from, int before, bool isCalledOff) {
        const QPoint gap(cardAt(before).left() + 12, cardAt(before).center().y());
        QTest::mousePress(cards().viewport(), Qt::LeftButton, {}, cardAt(from).center());
        QTest::mouseMove(cards().viewport(), gap);
        if (isCalledOff) press("Esc");
        QTest::mouseRelease(cards().viewport(), Qt::LeftButton, {}, gap);
        settle();
    };
    dragTo(0, 3, false);
    EXPECT_THAT(stored(), ElementsAre("B", "C", "A", "D"));
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, Qt::ControlModifier, cardAt(3).center());
    dragTo(3, 0, false);
    EXPECT_THAT(stored(), ElementsAre("A", "D", "B", "C"));
    dragTo(3, 0, true);
    EXPECT_THAT(stored(), ElementsAre("A", "D", "B", "C"));
    EXPECT_EQ(window().tabs().currentPuzzle(), nullptr);
}

TEST_F(PackEditing, AChangeOnDiskIsShownAndCanBeUndone) {
    openPack();
    named("Pack title")->setFocus();
    write(file, *formats::withPackAbout(packText({"A", "E"}), {"Their title", {}, {}}));
    ASSERT_TRUE(QTest::qWaitFor([&] { return pack().entries().size() == 2; }));
    EXPECT_THAT(shown(), HasSubstr("Another program has changed club.gridwright"));
    EXPECT_EQ(named("Pack title")->property("text"), "Their title");
    press("Esc");
    press("Ctrl+Z");
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D"));
    press("Ctrl+Y");
    EXPECT_THAT(stored(), ElementsAre("A", "E"));
}

TEST_F(PackEditing, AnEditKeepsAChangeOnDiskThatHasNotBeenSeenYet) {
    openPack();
    write(file, packText({"E", "D", "C", "B", "A"}));
    press("Del");
    EXPECT_THAT(stored(), ElementsAre("E", "D", "C", "B"));

    write(file, packText({"F"}));
    press("Del");
    EXPECT_THAT(stored(), ElementsAre("F"));
    EXPECT_THAT(shown(), HasSubstr("“B” is no longer there"));

    write(file, packText({"G"}));
    press("Ctrl+Z");
    EXPECT_THAT(stored(), ElementsAre("G"));
}

TEST_F(PackEditing, AFileThatCannotBeReadIsLeftAloneAndThePackKept) {
    openPack();
    write(file, "my shopping list");
    press("Del");
    EXPECT_EQ(read(file), "my shopping list");
    EXPECT_THAT(shown(), HasSubstr("in this tab alone"));
    restart();
    EXPECT_EQ(pack().entries().size(), 4U);
    press("Ctrl+W");
    answer("Cancel");
    window().saver().saveTo(pack(), pathOf("copy.gridwright"), formats::Format::Gridwright);
    settle();
    cards().setFocus();
    press("Del");
    EXPECT_THAT(stored("copy.gridwright"), ElementsAre("B", "C", "D"));
    EXPECT_FALSE(pack().isModified());
}

TEST_F(PackEditing, AFileThatIsDeletedCanBePutBackAlsoAfterARestart) {
    openPack();
    const std::string before = read(file);
    QFile::remove(pathOf(file));
    ASSERT_TRUE(QTest::qWaitFor([&] { return pack().isModified(); }));
    restart();
    push("Put the file back");
    EXPECT_EQ(read(file), before);
    EXPECT_FALSE(pack().isModified());
}

TEST_F(PackEditing, WhatWasFirstStoredOfPacksOpensWhole) {
    adoptStoredSample(5);
    start();
    EXPECT_EQ(pack().title(), "Lost night");
    EXPECT_EQ(pack().entries().size(), 2U);
    EXPECT_THAT(shown(), HasSubstr("has been moved or deleted"));
    const QString own = "data/gridwright/library/Club night.gridwright";
    EXPECT_EQ((*shelfFromFile(pathOf(own)))->pack, (About{"Club night", "The setters", "Two to warm up on."}));
    EXPECT_THAT(stored(own), ElementsAre("Short hop", "Small harbour"));
}

TEST_F(PackEditing, ATitleThatIsStillBeingTypedIsKeptOnQuitting) {
    openPack();
    named("Pack title")->setFocus();
    press("End");
    QTest::keyClicks(named("Pack title"), " 2");
    restart();
    EXPECT_EQ(pack().title(), "Club night 2");
}

TEST_F(PackEditing, AnOpenPuzzleFollowsItsPlaceAndTitleAndSavesBackThere) {
    openPack();
    choose(0, {"Edit"});
    PuzzleTab& first = tab();
    click({0, 1});
    push("Back to the pack");
    choose(0, {"Move", "To the end"});
    press("F2");
    type("Last");
    press("Return");
    window().tabs().setCurrentWidget(&first);
    EXPECT_THAT(shown(), HasSubstr("No. 4 of 4"));
    press("Ctrl+S");
    EXPECT_THAT(stored(), ElementsAre("B", "C", "D", "Last"));
    EXPECT_THAT(read(file), testing::EndsWith("*#$\n"));
    push("Back to the pack");
    EXPECT_THAT(shown(), Not(HasSubstr("nother program")));

    choose(3, {"Remove from the pack"});
    EXPECT_EQ(first.path(), "");
    EXPECT_EQ(first.title(), "Last");
    press("Ctrl+Z");
    EXPECT_EQ(first.path(), pathOf(file));
}

TEST_F(PackEditing, ARemovedPuzzleOutlastsTheTabInUndoAndTheProgramInTheTrash) {
    openPack();
    press("Del");
    press("Ctrl+W");
    press("Ctrl+Shift+T");
    press("Ctrl+Z");
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D"));
    EXPECT_THAT(stored("data/Trash/files/A.gridwright"), ElementsAre("A"));
}

TEST_F(PackEditing, NoticesOfADamagedFileGoOnceItIsMended) {
    openPack();
    const std::string before = read(file);
    write(file, "junk");
    press("Del");
    write(file, before);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !pack().isModified(); }));
    EXPECT_THAT(shown(), Not(HasSubstr("cannot be read")));
}

TEST_F(PackEditing, APuzzleIsReplacedByAnOpenOne) {
    play(level("E"));
    openPack();
    choose(1, {"Replace with an open puzzle", "E"});
    EXPECT_THAT(stored(), ElementsAre("A", "E", "C", "D"));
}

TEST_F(PackMaking, PuzzlesComeFromATabAShelfAndTheClipboardButEachOnlyOnce) {
    play(level("A"));
    press("Ctrl+Shift+D");
    chooseInMenu({"A new pack"});
    type("Club night");
    press("Return");
    const QString own = "data/gridwright/library/Club night.gridwright";
    EXPECT_THAT(stored(own), ElementsAre("A"));
    EXPECT_EQ(QDir(library::ownFolder()).entryList(QDir::Files).size(), 1);
    EXPECT_EQ(window().tabs().all<PuzzleTab>()[0]->path(), pathOf(own));

    paste(nativeText(level("B")) + nativeText(level("A")) + "[jump]\nenergy: x\n");
    EXPECT_THAT(stored(own), ElementsAre("A", "B"));
    EXPECT_THAT(shown(), HasSubstr("1 was in the pack already.\n1 could not be read"));

    press("Ctrl+W");
    window().opener().showShelf(shelfOf({level("C"), level("D")}, "Two"));
    settle();
    choose(1, {"Add to a pack", "Club night"});
    EXPECT_THAT(stored(own), ElementsAre("A", "B", "D"));
    push("Show the pack");
    press("Ctrl+Z");
    EXPECT_THAT(stored(own), ElementsAre("A", "B"));
}

TEST_F(PackMaking, EveryCardIsNumberedEvenIfItsTitleEndsInThatNumber) {
    window().opener().openFile(write(file, packText({"A 1", "B"})));
    settle();
    EXPECT_EQ(cards().model()->index(0, 0).data().toString(), "1. A 1");
}

TEST_F(PackMaking, ANewOneIsNumberedAndLeavesNoFileUntilItIsChanged) {
    const auto beginPack = [&] {
        emit window().tabs().home().newPackRequested();
        settle();
    };
    write("data/gridwright/library/first.gridwright", "gridwright 1\n//! pack: Pack 1\n");
    beginPack();
    EXPECT_EQ(pack().title(), "Pack 2");
    press("Ctrl+W");
    EXPECT_THAT(QDir(library::ownFolder()).entryList(QDir::Files), ElementsAre("first.gridwright"));

    play(level("A"));
    beginPack();
    restart();
    press("Ctrl+Shift+Tab");
    press("Ctrl+Shift+D");
    chooseInMenu({"Pack 2"});
    EXPECT_THAT(stored("data/gridwright/library/Pack 2.gridwright"), ElementsAre("A"));
}

TEST_F(PackMaking, WhatWasGuessedInReadingAPuzzleIsToldWhenItIsAdded) {
    openPack();
    paste("a stray line\n" + nativeText(level("E")));
    EXPECT_THAT(shown(), HasSubstr("No. 5: The puzzle was picked out of a longer message"));
}

TEST_F(PackMaking, ClicksInTheLibraryAddAndTakeOutUntilOneGoesBack) {
    openPack();
    push("Add puzzles");
    chooseInMenu({"From the library…"});
    const std::vector<Entry> shelf = cards().shelf()->entries();
    for (const int card : {0, 2, 1, 2}) {
        QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, cardAt(card).center());
        settle();
    }
    push("Back to the pack");
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D", shelf[0].about.title, shelf[1].about.title));
    EXPECT_EQ(pack().entries().size(), 6U);
    press("Ctrl+L");
    press("Return");
    EXPECT_NE(window().tabs().currentPuzzle(), nullptr);
}

TEST_F(PackMaking, NewMakesOneWithRisingRanksOrAddsToAnother) {
    press("Ctrl+N");
    qobject_cast<QComboBox*>(named("Rank"))->setCurrentText("Seaman");
    qobject_cast<QComboBox*>(named("Rising to"))->setCurrentText("Ensign");
    fill("How many", "6");
    EXPECT_EQ(pack().title(), "Battleships: Seaman to Ensign");
    const auto ranks = [&] {
        QStringList names;
        for (const Entry& entry : pack().entries())
            names << summaryOf(entry, {}).text;
        return names.join(", ");
    };
    EXPECT_EQ(cards().model()->index(5, 0).data(), "6. Ensign");
    EXPECT_EQ(ranks(), "Seaman, Seaman, Petty Officer, Petty Officer, Ensign, Ensign");

    push("Add puzzles");
    chooseInMenu({"Generate or draw some…"});
    fill("How many", "2");
    push("Show the pack");
    EXPECT_THAT(ranks().toStdString(), testing::EndsWith("Ensign, Ensign, Seaman, Ensign"));
}

TEST_F(PackMaking, APuzzleThatIsDrawnForAPackLivesInIt) {
    openPack();
    push("Add puzzles");
    chooseInMenu({"Generate or draw some…"});
    push("Draw a level");
    fill("Title", "Mine");
    press("Ctrl+S");
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D", "Mine"));
}

TEST_F(PackMaking, AListIsLeftAsItIsUntilItIsMadeAPack) {
    const std::string list = *formats::write(formats::Format::Gridwright, std::array{level("A"), level("B")});
    window().opener().openFile(write(file, list));
    settle();
    press("Del");
    EXPECT_EQ(read(file), list);
    push("Make it a pack");
    EXPECT_EQ(read(file), "gridwright 1\n//! pack: club\n" + list.substr(list.find('\n') + 1));
    EXPECT_EQ(window().tabs().count(), 2);
}

TEST_F(PackMaking, ACopiedPackPastesBackAsOne) {
    openPack();
    press("Ctrl+C");
    press("Ctrl+W");
    press("Ctrl+V");
    EXPECT_EQ(pack().title(), "Club night");
    restart();
    press("Del");
    EXPECT_THAT(stored("data/gridwright/library/Club night.gridwright"), ElementsAre("B", "C", "D"));
}

TEST_F(PackPlaying, ASettersOwnNoteIsShownAlsoOnACampaignLevel) {
    const Entry original = library::builtInShelf(":/library/campaign.gridwright")->entries().back();
    play(original);
    EXPECT_THAT(shown(), Not(HasSubstr(original.about.note)));
    press("Ctrl+1");
    fill("A note for the player", "Read me first");
    press("Ctrl+2");
    EXPECT_THAT(shown(), HasSubstr("Read me first"));
}

TEST_F(PackPlaying, ItGoesInOrderKeepsItsProgressAndEndsOnThePack) {
    const auto win = [&](const QString& wayOn = "Next puzzle") {
        press("Right");
        press("Right");
        const QList<QPushButton*> buttons = tab().page().findChildren<QPushButton*>();
        EXPECT_THAT(buttons, testing::Contains(testing::Property(&QPushButton::text, wayOn)));
        press("Ctrl+Shift+N");
    };
    window().opener().openFile(write("data/gridwright/library/three.gridwright", packText({"A", "B", "C"})));
    settle();
    push("Play");
    EXPECT_THAT(shown(), HasSubstr("No. 1 of 3"));
    win();
    restart();
    EXPECT_THAT(shown(), HasSubstr("No. 2 of 3"));
    press("Ctrl+H");
    EXPECT_EQ(named("Club night")->accessibleDescription(), "1 of 3 · ★ 3");
    push("Club night");
    push("Continue with no. 2");
    win();
    EXPECT_EQ(tab().title(), "C");
    win("Back to the pack");
    EXPECT_THAT(shown(), HasSubstr("Pack complete! · ★ 9 of 9"));
    EXPECT_EQ(window().tabs().count(), 2);
}

} // namespace
} // namespace gridwright
