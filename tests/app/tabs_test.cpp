#include "app/shell/library/shelf_model.h"
#include "app/shell/tab_names.h"
#include "tests/app/fixtures.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QMenu>
#include <QTabBar>
#include <QTextBrowser>

namespace gridwright {
namespace {

using testing::HasSubstr;

class Tabbing : public WindowTest {
protected:
    QAbstractButton* pinned() const {
        return qobject_cast<QAbstractButton*>(window().tabs().cornerWidget(Qt::TopLeftCorner));
    }
    QStringList names() const {
        QStringList all{pinned()->text()};
        for (int index = 1; index < window().tabs().count(); ++index)
            all << window().tabs().tabText(index);
        return all;
    }
    void playFirstLevel() { playBuiltIn(":/library/campaign.gridwright", 0); }
    void winFirstLevel() {
        for (int jump = 0; jump < 4; ++jump)
            press("Right");
    }
    void choose(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        for (QAction* action : menu->actions())
            if (action->text().remove('&').startsWith(text)) menu->setActiveAction(action);
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
    }
};

TEST_F(Tabbing, EnterAfterAWinBringsTheNextPuzzleInItsPlace) {
    playFirstLevel();
    playExample();
    press("Ctrl+Shift+Tab");
    winFirstLevel();
    press("Return");
    EXPECT_EQ(names(), QStringList({"Home", "Time to spare", "Battleships example"}));
}

TEST_F(Tabbing, APuzzleTakesThePlaceOfAFinishedOneOfItsGameAlsoAfterARestart) {
    playFirstLevel();
    winFirstLevel();
    press("Ctrl+H");
    restart();
    playExample();
    playBuiltIn(":/library/campaign.gridwright", 2);
    EXPECT_EQ(names(), QStringList({"Home", "In a hurry", "Battleships example"}));
    EXPECT_THAT(shown(), HasSubstr("Closed the solved “First steps”"));
    press("Ctrl+Shift+T");
    EXPECT_EQ(tab().title(), "First steps");
}

TEST_F(Tabbing, TheListTurnsToATabAndTheContextMenuClosesTheOthers) {
    playFirstLevel();
    playExample();
    push("List of tabs");
    choose("First steps");
    EXPECT_EQ(tab().title(), "First steps");
    QTabBar* bar = window().tabs().tabBar();
    emit bar->customContextMenuRequested(bar->tabRect(2).center());
    choose("Close others");
    EXPECT_EQ(window().tabs().current()->title(), "Battleships example");
    EXPECT_EQ(names(), QStringList({"Home", "Battleships example"}));
}

TEST_F(Tabbing, AMiddleClickClosesOneTabAndTheContextMenuAll) {
    playFirstLevel();
    playExample();
    press("Ctrl+N");
    QTabBar* bar = window().tabs().tabBar();
    QTest::mouseClick(bar, Qt::MiddleButton, {}, bar->tabRect(1).center());
    EXPECT_EQ(names(), QStringList({"Home", "Battleships example", "New"}));
    emit bar->customContextMenuRequested(bar->tabRect(1).center());
    choose("Close all");
    EXPECT_EQ(names(), QStringList({"Home"}));
}

TEST_F(Tabbing, HomeKeepsItsPlaceWhenTheTabsScroll) {
    const QPoint place = pinned()->mapTo(&window(), pinned()->rect().center());
    for (int level = 0; level < 14; ++level)
        playBuiltIn(":/library/campaign.gridwright", level);
    ASSERT_LT(window().tabs().tabBar()->tabRect(1).left(), 0);
    EXPECT_FALSE(pinned()->isChecked());
    for (int clicks = 0; clicks < 2; ++clicks) {
        QTest::mouseClick(window().childAt(place), Qt::LeftButton);
        EXPECT_EQ(window().tabs().current()->title(), "Home");
        EXPECT_TRUE(pinned()->isChecked());
    }
}

TEST_F(Tabbing, NamesakesAreToldApart) {
    for (const char* grid : {"*$", "*.$"})
        paste(std::string("gridwright 1\n[jump]\nenergy: 1\nseconds: 1\n") + grid + '\n');
    EXPECT_EQ(names(), QStringList({"Home", "Jump level (2 × 1)", "Jump level (3 × 1)"}));
    press("Ctrl+W");
    EXPECT_EQ(names(), QStringList({"Home", "Jump level"}));
    EXPECT_EQ(suffixesFor({"a", "b", "a"}, [](int) { return QStringList("same"); }), QStringList({"1", "", "2"}));
}

TEST_F(Tabbing, ACrowdedLabelKeepsItsStartAndItsMarks) {
    const QFontMetrics metrics = window().fontMetrics();
    const int width = metrics.horizontalAdvance("Battleships (2) • !");
    EXPECT_THAT(shortenedLabel("Battleships board (10 × 10)", metrics, width).toStdString(),
                testing::StartsWith("Battleships"));
    EXPECT_THAT(shortenedLabel("Battleships board (2) • !", metrics, width).toStdString(),
                testing::MatchesRegex("Battle[a-z]*… \\(2\\) • !"));
}

TEST_F(Tabbing, AGeneratedPuzzleIsNamedWithoutItsSeedButKeepsIt) {
    press("Ctrl+N");
    push("Generate");
    EXPECT_EQ(tab().title(), "Ensign");
    EXPECT_THAT(tab().entry().about.title, testing::StartsWith("Ensign, seed "));
    ShelfModel cards;
    cards.setShelf(shelfOf({tab().entry()}, {}));
    EXPECT_EQ(cards.titleAt(0), "1. Ensign");
}

TEST_F(Tabbing, ClosingATabMayUncoverALesson) {
    push("First lesson");
    playExample();
    press("Ctrl+W");
    EXPECT_EQ(names(), QStringList({"Home", "The rules"}));
}

TEST_F(Tabbing, EachEmptyBoardGetsATab) {
    for (int boards = 0; boards < 2; ++boards) {
        press("Ctrl+N");
        push("Draw a board");
    }
    EXPECT_EQ(names(), QStringList({"Home", "Battleships board (1)", "Battleships board (2)"}));
}

TEST_F(Tabbing, NewClosesOnceUsedAndComesBackWithItsSettings) {
    press("Ctrl+N");
    qobject_cast<QComboBox*>(named("Rank"))->setCurrentText("Seaman");
    push("Draw a board");
    EXPECT_EQ(names(), QStringList({"Home", "Battleships board"}));
    press("Ctrl+N");
    EXPECT_EQ(names(), QStringList({"Home", "Battleships board", "New"}));
    EXPECT_EQ(qobject_cast<QComboBox*>(named("Rank"))->currentText(), "Seaman");
}

TEST_F(Tabbing, HelpOpensAtTheGameInSight) {
    playFirstLevel();
    press("F1");
    EXPECT_THAT(window().findChild<QTextBrowser*>()->toPlainText().toStdString(), HasSubstr("be on the flag"));
}

TEST_F(Tabbing, HelpBeginsWithTheKeysOfTheModeInSight) {
    playExample();
    press("Ctrl+1");
    press("F1");
    EXPECT_THAT(window().findChild<QTextBrowser*>()->toPlainText().toStdString(),
                testing::StartsWith("Edit the clues"));
}

TEST_F(Tabbing, TheArrowsBesideTheModesUndoAndRedo) {
    playExample();
    EXPECT_FALSE(named("Undo")->isEnabled());
    click({0, 0});
    push("Undo");
    EXPECT_FALSE(tab().canUndo());
    push("Redo");
    EXPECT_TRUE(tab().canUndo());
    EXPECT_FALSE(named("Redo")->isEnabled());
}

TEST_F(Tabbing, NewTakesANumberThatIsStillBeingTyped) {
    press("Ctrl+N");
    for (const char* side : {"Columns", "Rows"}) {
        named(side)->setFocus();
        press("Ctrl+A");
        type("15");
    }
    push("Generate");
    EXPECT_THAT(tab().status().toStdString(), HasSubstr("15 × 15"));
}

TEST_F(Tabbing, NewMakesABoardForATechnique) {
    press("Ctrl+N");
    named("Technique")->setFocus();
    type("Starv");
    press("Return");
    const battleships::Proof proof = explain(samples::boardOf(tab().entry()));
    EXPECT_GT(std::ranges::count(proof.steps, battleships::Technique::StarvedLine, &battleships::Step::technique), 0);
    EXPECT_THAT(shown(), testing::ContainsRegex("Captain · [0-9]+ hard moment"));
}

} // namespace
} // namespace gridwright
