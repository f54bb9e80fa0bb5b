#include "app/common/board/accessible_board.h"
#include "tests/app/fixtures.h"

#include <QAccessible>

namespace gridwright {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Hears what Orca speaks: a cell that takes the focus from another object, and a notification that is shown.
class ScreenReader : public WindowTest {
protected:
    using Speech = std::vector<std::string>;

    ScreenReader() { tellScreenReader = hear; }
    ~ScreenReader() override { tellScreenReader = QAccessible::updateAccessibility; }

    void playBoard() {
        play(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]);
    }
    void playLevel() { play(samples::entriesIn("gridwright 1\n[jump]\nenergy: 9\nseconds: 10\n*$..\n#2..\n")[0]); }
    Speech spokenOn(const QString& key) {
        spoken.clear();
        press(key);
        return spoken;
    }

private:
    static void hear(QAccessibleEvent* event) {
        if (event->type() != QAccessible::Focus && event->type() != QAccessible::ObjectShow) return;
        QAccessibleInterface* source = event->accessibleInterface();
        if (!source) return;
        const bool isNews = event->type() == QAccessible::Focus
                                ? std::exchange(focus, event->uniqueId()) != event->uniqueId() &&
                                      source->tableCellInterface() && source->state().focused
                                : source->role() == QAccessible::Notification;
        if (isNews) spoken.push_back(source->text(QAccessible::Name).toStdString());
    }

    static inline Speech spoken;
    static inline QAccessible::Id focus = 0;
};

TEST_F(ScreenReader, TheEditorsVerdictIsSpokenWhenItChanges) {
    playBoard();
    press("Ctrl+1");
    click({2, 2});
    press("S");
    EXPECT_THAT(spokenOn("Delete"), Contains("2 solutions"));
}

TEST_F(ScreenReader, ABoardIsATableWithOneFocusedCellAndNoSelection) {
    playBoard();
    press("Right");
    QAccessibleInterface* whole = QAccessible::queryAccessibleInterface(&board());
    QAccessibleTableInterface* table = whole->tableInterface();
    ASSERT_NE(table, nullptr);
    ASSERT_EQ(whole->childCount(), 16);
    EXPECT_EQ(table->selectedCellCount(), 0);
    for (int index = 0; index < whole->childCount(); ++index) {
        QAccessibleInterface* cell = whole->child(index);
        EXPECT_EQ(table->cellAt(cell->tableCellInterface()->rowIndex(), cell->tableCellInterface()->columnIndex()),
                  cell);
        EXPECT_EQ(whole->indexOfChild(cell), index);
        EXPECT_FALSE(cell->tableCellInterface()->isSelected() || cell->state().selected);
        EXPECT_EQ(cell->state().focused != 0, index == 1);
    }
    EXPECT_EQ(whole->focusChild(), table->cellAt(0, 1));
    EXPECT_EQ(table->cellAt(2, 2)->text(QAccessible::Name), "C3: submarine, given");
    EXPECT_EQ(table->cellAt(0, 3)->text(QAccessible::Name), "row 1, count 2, 0 marked");
    named("Hint")->setFocus();
    EXPECT_EQ(whole->focusChild(), nullptr);
}

TEST_F(ScreenReader, APlayerHearsEachMoveOnceAndEachHint) {
    playBoard();
    EXPECT_THAT(spokenOn("Right"), ElementsAre("B1: open"));
    EXPECT_THAT(spokenOn("Up"), IsEmpty());
    EXPECT_THAT(spokenOn("S"), ElementsAre("B1: ship"));
    EXPECT_THAT(spokenOn("Ctrl+Z"), ElementsAre("B1: open"));
    EXPECT_THAT(spokenOn("2"), ElementsAre(HasSubstr("for a destroyer")));
    EXPECT_THAT(spokenOn("Escape"), ElementsAre("Pen"));
    EXPECT_THAT(spokenOn("D"), ElementsAre("Pencil"));
    EXPECT_THAT(spokenOn("W"), ElementsAre("B1: open, pencilled water"));
    EXPECT_THAT(spokenOn("H"), ElementsAre(HasSubstr("Look at")));
}

TEST_F(ScreenReader, ABrokenRuleAndANoticeAreSpokenOnce) {
    playBoard();
    press("Down");
    EXPECT_THAT(spokenOn("S"), UnorderedElementsAre("A2: ship", HasSubstr("Row 2 has more ship cells")));
    EXPECT_THAT(spokenOn("Up"), ElementsAre("A1: open"));
    EXPECT_THAT(spokenOn("W"), ElementsAre("A1: water"));
    press("Down");
    EXPECT_THAT(spokenOn("Delete"), Contains("Find the fleet"));
    press("Ctrl+1");
    EXPECT_THAT(spokenOn("K"), ElementsAre(HasSubstr("There is nothing to lock here")));
}

TEST_F(ScreenReader, ABoardsSetterAndReaderHearTheCursorAndTheSteps) {
    playBoard();
    EXPECT_THAT(spokenOn("Ctrl+1"), UnorderedElementsAre("A1: open", "One solution"));
    EXPECT_THAT(spokenOn("P"), IsEmpty());
    EXPECT_THAT(spokenOn("Right"), ElementsAre(HasSubstr("Step 2 of")));
    press("Escape");
    EXPECT_THAT(spokenOn("L"), ElementsAre("A1: left end, given"));
    press("Ctrl+3");
    EXPECT_THAT(spokenOn("Right"), ElementsAre(HasSubstr("Row 2 is full")));
    EXPECT_THAT(spokenOn("Shift+Down"), ElementsAre(HasSubstr("A2: ")));
}

TEST_F(ScreenReader, ALevelIsSpokenAsItIsPlayedAndDrawn) {
    playLevel();
    press("Right");
    EXPECT_THAT(spokenOn("Down"),
                UnorderedElementsAre("B2: charger of power 2; you are here, with 7 energy", "Finish on the flag"));
    EXPECT_THAT(spokenOn("W"), ElementsAre("B2: charger of power 2; you are here, with 9 energy"));
    press("Ctrl+1");
    EXPECT_THAT(spokenOn("Down"), ElementsAre("A2: wall"));
    EXPECT_THAT(spokenOn("5"), ElementsAre("A2: charger of power 5"));
}

TEST_F(ScreenReader, EveryControlRoundABoardHasAName) {
    for (const bool isLevel : {false, true}) {
        isLevel ? playLevel() : playBoard();
        for (const char* mode : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            press(mode);
            for (QWidget* control : tab().view()->findChildren<QWidget*>()) {
                const bool isStop = control->isVisible() && control->focusPolicy() & Qt::TabFocus;
                if (!isStop || control->focusProxy()) continue;
                EXPECT_NE(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name), QString())
                    << control->metaObject()->className() << " after " << mode;
            }
        }
    }
}

} // namespace
} // namespace gridwright
