#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "tests/app/pack_fixture.h"

#include <QListWidget>

namespace gridwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OwnPuzzles : public PackTest {
protected:
    static QString own(const QString& name) { return "data/gridwright/library/" + name + ".gridwright"; }
    static QStringList files() { return QDir(library::ownFolder()).entryList(QDir::Files); }

    void show() {
        window().tabs().showHome().showSection(library::ownSection());
        settle();
    }
    /// The titles of all the puzzles in the trash.
    std::vector<std::string> trashed() const {
        std::vector<std::string> titles;
        for (const QString& name : QDir(pathOf("data/Trash/files")).entryList(QDir::Files))
            std::ranges::copy(stored("data/Trash/files/" + name), std::back_inserter(titles));
        return titles;
    }
};

TEST_F(OwnPuzzles, TheirSectionStaysMarkedAfterAClickBelowTheRows) {
    show();
    const auto* sections = static_cast<QListWidget*>(named("Sections"));
    QTest::mouseClick(sections->viewport(), Qt::LeftButton, {}, {20, sections->viewport()->height() - 2});
    EXPECT_THAT(sections->selectedItems(), ElementsAre(sections->item(library::ownSection())));
}

TEST_F(OwnPuzzles, ARenamedOneTakesItsFileAndItsTabAlong) {
    play(level("A"));
    press("Ctrl+D");
    const PuzzleTab& open = tab();
    show();
    press("F2");
    type("Corners/2");
    press("Return");
    EXPECT_THAT(files(), ElementsAre("Corners 2.gridwright"));
    EXPECT_EQ(open.title(), "Corners/2");
    EXPECT_EQ(open.path(), pathOf(own("Corners 2")));
    EXPECT_FALSE(open.isModified());
    press("Ctrl+Z");
    EXPECT_THAT(stored(own("A")), ElementsAre("A"));
    EXPECT_EQ(open.path(), pathOf(own("A")));
    press("Ctrl+Y");
    EXPECT_EQ(open.path(), pathOf(own("Corners 2")));
}

TEST_F(OwnPuzzles, TheCursorStaysWithOneThatIsRenamedPastAnother) {
    write(own("A"), nativeText(level("A")));
    write(own("B"), nativeText(level("B")));
    show();
    press("F2");
    type("Z");
    press("Return");
    press("Del");
    EXPECT_THAT(files(), ElementsAre("B.gridwright"));
}

TEST_F(OwnPuzzles, RemovedOnesGoToTheTrashAndUndoBringsThemBack) {
    write(own("1"), packText({"A", "B"}));
    write(own("2"), nativeText(level("C")) + nativeText(level("D")));
    write(own("3"), nativeText(level("E")));
    show();
    ASSERT_EQ(cards().model()->rowCount(), 4);
    choose(1, {"Move to the trash"});
    EXPECT_THAT(stored(own("2")), ElementsAre("D"));
    EXPECT_THAT(trashed(), ElementsAre("C"));
    press("Ctrl+A");
    press("Del");
    EXPECT_THAT(files(), IsEmpty());
    EXPECT_THAT(trashed(), testing::UnorderedElementsAre("A", "B", "C", "D", "E"));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(read(own("1")), packText({"A", "B"}));
    EXPECT_THAT(stored(own("2")), ElementsAre("C", "D"));
    EXPECT_EQ(cards().model()->rowCount(), 4);
    press("Ctrl+Y");
    EXPECT_THAT(stored(own("2")), ElementsAre("D"));
    press("Ctrl+Y");
    EXPECT_THAT(files(), IsEmpty());
    press("Ctrl+Z");
    EXPECT_EQ(read(own("1")), packText({"A", "B"}));
}

TEST_F(OwnPuzzles, UndosAndRedosThatComeFasterThanTheDiskAllCount) {
    write(own("all"), nativeText(level("A")) + nativeText(level("B")) + nativeText(level("C")));
    show();
    press("Del");
    press("Del");
    HomeTab& home = window().tabs().home();
    home.undo();
    home.undo();
    home.redo();
    settle();
    EXPECT_THAT(stored(own("all")), ElementsAre("B", "C"));
    EXPECT_THAT(shown(), testing::Not(HasSubstr("Could not")));
}

TEST_F(OwnPuzzles, RedoLeavesAloneAFileThatHasChangedAndEndsWithTheNextChange) {
    write(own("A"), nativeText(level("A")));
    show();
    press("Del");
    press("Ctrl+Z");
    write(own("A"), nativeText(level("B")));
    press("Ctrl+Y");
    EXPECT_THAT(shown(), HasSubstr("Could not redo that: A.gridwright has been changed since"));
    EXPECT_THAT(stored(own("A")), ElementsAre("B"));
    press("Del");
    press("Ctrl+Z");
    EXPECT_TRUE(window().tabs().home().canRedo());
    press("Del");
    EXPECT_FALSE(window().tabs().home().canRedo());
}

TEST_F(OwnPuzzles, NothingIsRemovedIfTheTrashDoesNotTakeIt) {
    write("data/Trash", "");
    write(own("2"), nativeText(level("C")) + nativeText(level("D")));
    show();
    press("Del");
    EXPECT_THAT(shown(), HasSubstr("Could not remove “C”: there is no trash"));
    EXPECT_THAT(files(), ElementsAre("2.gridwright"));
    EXPECT_THAT(stored(own("2")), ElementsAre("C", "D"));
}

TEST_F(OwnPuzzles, AddingOneUnderATitleThatIsTakenOffersToReplace) {
    write(own("A"), nativeText(level("A")));
    Entry revised = level("B");
    revised.about.title = "A";
    play(revised);
    press("Ctrl+D");
    answer("Replace");
    EXPECT_EQ(read(own("A")), nativeText(revised));
    EXPECT_THAT(trashed(), ElementsAre("A"));
    press("Ctrl+D");
    EXPECT_THAT(files(), ElementsAre("A.gridwright"));
}

TEST_F(OwnPuzzles, APackIsOneCardThatOpensItAndBuiltInShelvesCannotBeEdited) {
    write(own("1"), packText({"A", "B"}));
    show();
    press("Return");
    EXPECT_EQ(pack().entries().size(), 2U);
    window().tabs().showHome().showSection(library::examplesSection());
    settle();
    EXPECT_THROW(choose(0, {"Rename"}), std::runtime_error);
}

} // namespace
} // namespace gridwright
