#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "app/shell/packs/resting_field.h"
#include "app/shell/share/output_dialog.h"
#include "tests/app/pack_fixture.h"

#include <QClipboard>
#include <QMenu>

namespace gridwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PuzzlesOfAPack : public PackTest {
protected:
    void retitleInItsTab(int row, const QString& title) {
        choose(row, {"Edit"});
        fill("Title", title);
        push("Back to the pack");
    }
    void beginDrawing() {
        push("Add puzzles");
        chooseInMenu({"Generate or draw some…"});
        push("Draw a level");
    }
    QStringList packsOffered() {
        press("Ctrl+Shift+D");
        QStringList offered;
        QWidget* menu = QApplication::activePopupWidget();
        for (const QAction* action : menu->actions())
            if (action->isEnabled() && !action->isSeparator()) offered << action->text();
        menu->close();
        return offered;
    }
};

TEST_F(PuzzlesOfAPack, AnUnsavedEditIsToldOfInBothTabsAndSavedFromEither) {
    openPack();
    retitleInItsTab(1, "Second");
    EXPECT_THAT(shown(), HasSubstr("No. 2 has edits that are not in the pack yet."));
    retitleInItsTab(0, "First");
    EXPECT_THAT(shown(), HasSubstr("2 puzzles have edits"));
    push("Save to the pack");
    EXPECT_THAT(stored(), ElementsAre("First", "Second", "C", "D"));
    EXPECT_THAT(shown(), Not(HasSubstr("not in the pack yet")));

    choose(2, {"Edit"});
    fill("Title", "Third");
    EXPECT_THAT(shown(), HasSubstr("Your edits are not in the pack yet"));
    push("Save to the pack");
    EXPECT_THAT(stored(), ElementsAre("First", "Second", "Third", "D"));
    EXPECT_THAT(shown(), Not(HasSubstr("not in the pack yet")));
}

TEST_F(PuzzlesOfAPack, SharingAndPrintingAskAboutUnsavedEditsFirst) {
    openPack();
    retitleInItsTab(1, "Second");
    push("Booklet…");
    answer("Go on without them");
    window().findChild<OutputDialog*>()->close();
    settle();
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D"));
    push("Share…");
    answer("Save them first");
    push("&Copy text");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("title: Second"));
}

TEST_F(PuzzlesOfAPack, WhatIsStillBeingTypedOnTheCoverIsShared) {
    openPack();
    named("Pack author")->setFocus();
    QTest::keyClicks(named("Pack author"), "The club");
    press("Ctrl+E");
    push("&Copy text");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("author: The club\n"));
}

TEST_F(PuzzlesOfAPack, TwoDrawingsAtOnceEachHaveTheirPlace) {
    openPack();
    beginDrawing();
    EXPECT_EQ(tab().title(), "Jump level");
    fill("Title", "One");
    EXPECT_THAT(packsOffered(), ElementsAre("A &new pack"));
    window().activateWindow();
    push("Back to the pack");
    beginDrawing();
    fill("Title", "Two");
    push("Back to the pack");
    push("Save to the pack");
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D", "One", "Two"));
}

TEST_F(PuzzlesOfAPack, ANoteIsWrittenWithoutSeeingTheAnswer) {
    openPack();
    choose(1, {"Note and author…"});
    QApplication::activeModalWidget()->activateWindow();
    settle();
    fill("Note for the player", "Mind the <b>gap");
    window().activateWindow();
    EXPECT_EQ(pack().entries().at(1).about, (About{"B", {}, "Mind the <b>gap"}));
    choose(1, {"Play"});
    EXPECT_THAT(shown(), HasSubstr("Setter’s note: Mind the <b>gap"));
    EXPECT_THAT(shown(), Not(HasSubstr("after help")));
}

TEST_F(PuzzlesOfAPack, ThePickerDoesNotTakeOutOneThatHasBeenReworded) {
    openPack();
    push("Add puzzles");
    chooseInMenu({"From the library…"});
    Entry own = cards().shelf()->entries().front();
    own.about.title = "Mine";
    window().tabs().all<PackTab>().front()->change(changes::adding({own}));
    settle();
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, cardAt(0).center());
    settle();
    EXPECT_THAT(stored(), ElementsAre("A", "B", "C", "D", "Mine"));
    EXPECT_THAT(shown(), HasSubstr("That is no. 5 of the pack"));
}

TEST_F(PuzzlesOfAPack, UndoSaysWhatItDidAndSelectsWhatCameBack) {
    openPack();
    choose(2, {"Remove from the pack"});
    press("Home");
    press("Ctrl+Z");
    EXPECT_THAT(shown(), HasSubstr("Restored no. 3, “C”"));
    EXPECT_EQ(cards().currentIndex().row(), 2);
    press("Ctrl+Y");
    EXPECT_THAT(shown(), HasSubstr("Took out no. 3, “C”"));
}

TEST_F(PuzzlesOfAPack, PacksOfOneTitleAreToldApart) {
    for (const QString name : {"one", "two"})
        write("data/gridwright/library/" + name + ".gridwright", packText({"A"}));
    play(level("B"));
    EXPECT_THAT(packsOffered(), testing::IsSupersetOf({"Club night (one.gridwright)", "Club night (two.gridwright)"}));
}

TEST_F(PuzzlesOfAPack, ADoubleClickOnAPackOpensNoPuzzleOfIt) {
    write("data/gridwright/library/Club night.gridwright", packText({"A", "B"}));
    window().tabs().showHome().showSection(library::ownSection());
    settle();
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, cardAt(0).center());
    settle();
    QTest::mouseDClick(cards().viewport(), Qt::LeftButton, {}, cardAt(0).center());
    QTest::mouseRelease(cards().viewport(), Qt::LeftButton, {}, cardAt(0).center());
    settle();
    EXPECT_EQ(pack().title(), "Club night");
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, cardAt(1).center());
    settle();
    EXPECT_EQ(tab().title(), "B");
}

TEST_F(PuzzlesOfAPack, ALongNoteWrapsAndThenEndsInAnEllipsis) {
    openPack();
    auto& note = dynamic_cast<RestingField&>(*named("Pack note"));
    const int oneLine = note.height();
    note.setText(QString("Solve these in order. ").repeated(10) + "The end.");
    EXPECT_GT(note.height(), oneLine);
    EXPECT_EQ(note.restingText(), note.text());
    note.setText(note.text().repeated(10));
    EXPECT_LT(note.height(), 3 * oneLine);
    EXPECT_TRUE(note.restingText().endsWith(u'…'));
}

} // namespace
} // namespace gridwright
