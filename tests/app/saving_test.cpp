#include "app/shell/library/list_tab.h"
#include "gridwright/unstable/jump_rules.h"
#include "tests/app/fixtures.h"

#include <QFileDialog>
#include <QListView>
#include <QTest>
#include <QThreadPool>

namespace gridwright {
namespace {

using formats::Format;
using testing::HasSubstr;
using testing::Not;

std::string level(const std::string& title, const std::string& row = "*.$") {
    return "[jump]\ntitle: " + title + "\nenergy: 1\nseconds: 1\n" + row + '\n';
}

class Saving : public WindowTest {
protected:
    void open(const std::string& bytes) {
        window().opener().openFile(write(name, bytes));
        settle();
    }
    /// Opens a puzzle of the file, and puts a wall on its second cell.
    void edit(const std::string& bytes, int index) {
        window().opener().showPuzzle(*shelfFromFile(write(name, bytes)), index, Mode::Edit);
        settle();
        click({0, 1});
    }
    void saveTo(const QString& file, Format format = Format::Gridwright) {
        window().saver().saveTo(*window().tabs().current(), pathOf(file), format);
        settle();
    }
    void select(const std::vector<int>& rows) {
        auto* gallery = window().tabs().current()->findChild<QListView*>();
        gallery->clearSelection();
        for (const int row : rows)
            gallery->selectionModel()->select(gallery->model()->index(row, 0), QItemSelectionModel::Select);
    }
    static bool isAsking() { return QApplication::activeModalWidget() != nullptr; }

    const QString name = "mine.gridwright";
    const std::string annotated = samples::bytesOf(samples::pathOf("tests/samples/annotated.gridwright"));
    const std::string two = "gridwright 1\n" + level("A") + level("B");
};

TEST_F(Saving, AListOverItsOwnFileLeavesItAsItIsWithWhatWasAddedSince) {
    open(annotated);
    const std::string grown = annotated + level("Added");
    write(name, grown);
    press("Ctrl+S");
    auto* dialog = window().findChild<QFileDialog*>();
    ASSERT_NE(dialog, nullptr);
    static_cast<QDialog*>(dialog)->accept();
    settle();
    EXPECT_EQ(read(name), grown);
    EXPECT_THAT(shown(), HasSubstr("mine.gridwright is left as it is"));
    EXPECT_THAT(shown(), HasSubstr("4 puzzles"));
}

TEST_F(Saving, ACopyOfAListHasItsCommentsAndUnreadablePuzzles) {
    open(annotated);
    saveTo("copy.gridwright");
    EXPECT_EQ(read("copy.gridwright"), annotated);
}

TEST_F(Saving, ASelectionOverItsOwnFileNamesWhatWouldGo) {
    const std::string five = annotated + level("Fourth") + level("Fifth");
    open(five);
    select({0, 2});
    saveTo(name);
    EXPECT_THAT(shown(), HasSubstr("• 2 puzzles: “Fourth” and “Fifth”\n• 1 puzzle that cannot be read\n• 7 comments"));
    answer("Cancel");
    EXPECT_EQ(read(name), five);
    EXPECT_THAT(shown(), Not(HasSubstr("Saved")));
    saveTo(name);
    answer("Overwrite");
    EXPECT_EQ(samples::entriesIn(read(name)).size(), 2U);
}

TEST_F(Saving, APuzzleChangesOnlyItsOwnLinesAndLeavesStrayBytes) {
    const std::string text = annotated + level("Übung") + level("Caf\xe9");
    edit(text, 3);
    EXPECT_EQ(tab().title(), "Übung");
    press("Ctrl+S");
    EXPECT_EQ(read(name), samples::replaced(text, level("Übung"), level("Übung", "*#$")));
    EXPECT_FALSE(tab().isModified());
}

TEST_F(Saving, ChangesElsewhereInTheFileAreKeptWithoutAQuestion) {
    edit(two, 1);
    write(name, "gridwright 1\n" + level("New") + level("A2") + level("B"));
    press("Ctrl+S");
    EXPECT_EQ(read(name), "gridwright 1\n" + level("New") + level("A2") + level("B", "*#$"));
    EXPECT_EQ(tab().source().index, 2);
}

TEST_F(Saving, APuzzleThatWasBothMovedAndChangedIsFoundByItsTitle) {
    edit(two, 0);
    write(name, "gridwright 1\n" + level("New", "*1$") + level("A", "*9$"));
    press("Ctrl+S");
    answer("Overwrite");
    EXPECT_EQ(read(name), "gridwright 1\n" + level("New", "*1$") + level("A", "*#$"));
}

TEST_F(Saving, OfTwoWithItsTitleTheLikerIsReplaced) {
    edit(two, 0);
    const std::string namesake = "gridwright 1\n" + level("A", "*$");
    write(name, namesake + samples::replaced(level("A"), "energy: 1", "energy: 5"));
    press("Ctrl+S");
    answer("Overwrite");
    EXPECT_EQ(read(name), namesake + level("A", "*#$"));
}

TEST_F(Saving, AfterARestartTheOpenListStillFillsAFileThatHasGone) {
    open(annotated + level("A"));
    edit(annotated + level("A"), 3);
    QFile::remove(pathOf(name));
    restart();
    press("Ctrl+S");
    EXPECT_EQ(read(name), annotated + level("A", "*#$"));
}

TEST_F(Saving, ANewFileUnderTheNameOfOneThatHasGoneDoesNotEmptyItsList) {
    open(annotated);
    const auto* list = window().tabs().all<ListTab>().at(0);
    QFile::remove(pathOf(name));
    paste("gridwright 1\n" + level("Other"));
    saveTo(name);
    EXPECT_EQ(list->shelf()->bytes.toStdString(), annotated);
    EXPECT_EQ(list->path(), "");
}

TEST_F(Saving, APuzzleThatWasTakenOutDisplacesNoOther) {
    edit(two, 0);
    const std::string others = "gridwright 1\n" + level("B", "*1$") + level("C", "*2$");
    write(name, others);
    press("Ctrl+S");
    answer("Add it to the file");
    EXPECT_EQ(read(name), others + '\n' + level("A", "*#$"));
}

TEST_F(Saving, AFileThatHasGoneComesBackWithItsOtherPuzzles) {
    edit(annotated + level("A"), 3);
    QFile::remove(pathOf(name));
    press("Ctrl+S");
    EXPECT_EQ(read(name), annotated + level("A", "*#$"));
}

TEST_F(Saving, AListWhoseFileHasGoneAsksBeforeItClosesAndSurvivesARestart) {
    open(annotated);
    QFile::remove(pathOf(name));
    press("Ctrl+W");
    answer("Cancel");
    restart();
    EXPECT_THAT(shown(), HasSubstr("The file has been moved or deleted"));
    saveTo(name);
    EXPECT_EQ(read(name), annotated);
}

TEST_F(Saving, APartlyLaidFleetReplacesAFinishedPuzzleOnlyOnceThatIsAgreed) {
    const std::string finished = "gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n";
    open(finished);
    press("Ctrl+1");
    push("Draw the answer");
    board().setFocus();
    type("1 ");
    press("Ctrl+S");
    EXPECT_THAT(shown(), testing::ContainsRegex("Replace the puzzle in .* only half drawn"));
    EXPECT_EQ(read(name), finished);
    answer("Replace");
    EXPECT_NE(read(name), finished);
    press("Ctrl+S");
    EXPECT_FALSE(isAsking());
}

class SavingOverAChange : public Saving {
protected:
    SavingOverAChange() {
        edit(two, 1);
        write(name, theirs);
        saveTo(name);
    }
    const std::string theirs = "gridwright 1\n// theirs\n" + level("A") + level("B", "*9$");
};

TEST_F(SavingOverAChange, OverwritingReplacesThatPuzzleAlone) {
    EXPECT_THAT(shown(), HasSubstr("has been changed by another program"));
    answer("Overwrite");
    EXPECT_EQ(read(name), samples::replaced(theirs, "*9$", "*#$"));
    EXPECT_FALSE(tab().isModified());
}

TEST_F(SavingOverAChange, ReloadingTakesTheFilesPuzzle) {
    answer("Reload");
    EXPECT_EQ(jump::rowsOf(samples::levelOf(tab().entry()))[0], "*9$");
    EXPECT_FALSE(tab().isModified());
    EXPECT_EQ(read(name), theirs);
}

TEST_F(SavingOverAChange, ACopyKeepsBoth) {
    answer("Save a copy…");
    auto* dialog = window().findChild<QFileDialog*>();
    dialog->setDirectory(pathOf(""));
    static_cast<QDialog*>(dialog)->accept();
    settle();
    EXPECT_THAT(read("B.gridwright"), HasSubstr("*#$"));
    EXPECT_EQ(read(name), theirs);
}

TEST_F(SavingOverAChange, AFurtherChangeWhileTheQuestionIsOpenIsNotOverwritten) {
    write(name, theirs + level("C"));
    answer("Overwrite");
    EXPECT_THAT(shown(), HasSubstr("changed the file just now"));
    EXPECT_EQ(read(name), theirs + level("C"));
}

TEST_F(Saving, AnotherFileIsReplacedOnlyOnceItsContentsHaveBeenNamed) {
    edit(two, 0);
    write("letter.gridwright", "Dear Ann,");
    saveTo("letter.gridwright");
    EXPECT_THAT(shown(), HasSubstr("all that is in the file now"));
    answer("Cancel");
    EXPECT_EQ(read("letter.gridwright"), "Dear Ann,");
}

TEST_F(Saving, AFormatThatDropsTheTitleIsAskedAboutOnce) {
    edit(two, 0);
    saveTo("case.txt", Format::TopCoder);
    EXPECT_THAT(shown(), HasSubstr("the title, for which the TopCoder statement format has no place"));
    answer("Save anyway");
    type("5");
    press("Ctrl+S");
    EXPECT_FALSE(isAsking());
    EXPECT_THAT(read("case.txt"), HasSubstr("*5$"));
}

TEST_F(Saving, AFileDeletedBetweenRunsIsNoticedAndClosingAsks) {
    open("gridwright 1\n" + level("A"));
    quit();
    QFile::remove(pathOf(name));
    start();
    EXPECT_THAT(shown(), HasSubstr("mine.gridwright has been moved or deleted"));
    press("Ctrl+W");
    answer("Save");
    EXPECT_THAT(read(name), HasSubstr(level("A")));
    EXPECT_EQ(window().tabs().current()->title(), "Home");
}

TEST_F(Saving, CancellingLeavesTheTabAbleToSave) {
    edit(two, 0);
    // It is cancelled at each of its stages in turn, after the worker has done its part.
    for (const char power : {'1', '2', '3'}) {
        type(QString(power));
        window().saver().save(tab());
        for (char stage = '1'; stage < power; ++stage) {
            Job::pool().waitForDone();
            QCoreApplication::processEvents();
        }
        Job::pool().waitForDone();
        window().tasks().cancelAll();
        settle();
        EXPECT_EQ(tab().isModified(), read(name).find(std::string{'*', power}) == std::string::npos);
        type("9");
        press("Ctrl+S");
        ASSERT_FALSE(isAsking());
        EXPECT_THAT(read(name), HasSubstr("*9$"));
    }
}

TEST_F(Saving, TwoSavesInARowDoNotTakeEachOtherForAnotherProgram) {
    edit(two, 0);
    window().saver().save(tab());
    QTest::keyClicks(&board(), "7");
    window().saver().save(tab());
    settle();
    EXPECT_FALSE(isAsking());
    EXPECT_THAT(read(name), HasSubstr("*7$"));
    EXPECT_FALSE(tab().isModified());
}

TEST_F(Saving, APastedListKeepsItsUnreadablePuzzlesOverARestart) {
    paste(annotated);
    restart();
    saveTo(name);
    EXPECT_EQ(read(name), annotated);
}

} // namespace
} // namespace gridwright
