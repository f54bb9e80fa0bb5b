#include "app/battleships/board_document.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/battleships/solve/timeline.h"
#include "app/battleships/wording.h"
#include "app/common/native_text.h"
#include "app/shell/files/save_plan.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace gridwright::battleships {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::set<Cell> corners{{0, 0}, {0, 9}, {9, 0}, {9, 9}};

class KeepingATheme : public WindowTest {
protected:
    BoardDocument& document() const { return dynamic_cast<BoardDocument&>(tab().page().document()); }
    const Draft& draft() const { return document().state(); }

    void edit(const formats::Entry& entry) {
        paste(nativeText(entry));
        press("Ctrl+1");
    }
    /// Small enough for its solutions to be counted at once after each edit.
    void startBlank() { edit({blankPuzzle(6, 6, {0, 1, 1, 1}), {}, {}, {}}); }
    /// Does not wait for the workers.
    void typeAt(Cell place, const QString& keys) {
        board().setFocus();
        board().setCursorCell(place);
        QTest::keyClicks(&board(), keys);
    }
    void lay(const QString& length, Cell cell) { typeAt(cell, length + ' '); }
    void aimFor(const QString& rank, const QString& technique = "Any") {
        dynamic_cast<QPushButton&>(*named("Aim for…")).click();
        dynamic_cast<QComboBox&>(*named("Rank")).setCurrentText(rank);
        dynamic_cast<QComboBox&>(*named("Technique")).setCurrentText(technique);
        push("Aim");
        window().activateWindow();
        settle();
    }
    std::vector<Given> cornerGivens() const {
        std::vector<Given> givens;
        givens.reserve(corners.size());
        for (const Cell corner : corners)
            givens.push_back(draft().puzzle.givens[corner]);
        return givens;
    }
    static formats::Entry sample() { return samples::entriesOf("tests/samples/stored/locks.gridwright").at(0); }
};

TEST_F(KeepingATheme, FourCornerSubmarinesSurviveAnAimByOneWhoKnowsNoLocks) {
    startBlank();
    document().edit({blankPuzzle(10, 10), {}});
    for (const Cell corner : corners)
        typeAt(corner, "s");
    const Draft before = draft();
    aimFor("Captain");
    EXPECT_THAT(cornerGivens(), Each(Given::Submarine));
    EXPECT_EQ(document().rank(), Rank::Captain);
    EXPECT_THAT(shown(), HasSubstr("This is now a proper Captain board."));
    EXPECT_EQ(board().describe({0, 0}), "submarine, given, locked");
    document().undo();
    EXPECT_EQ(draft(), before);
}

TEST_F(KeepingATheme, MakingASketchUniqueFillsInItsCountsAndSaysSo) {
    startBlank();
    typeAt({0, 0}, "s");
    settle();
    type("u");
    EXPECT_THAT(shown(), HasSubstr("Laid the fleet, as Draw the answer shows. Filled in 12 counts."));
    EXPECT_TRUE(document().rank());
    EXPECT_TRUE(board().hasFocus());
    press("Shift+U");
    EXPECT_THAT(shown(), HasSubstr("Every given is needed or locked."));
}

TEST_F(KeepingATheme, ACountTypedFirstIsPartOfTheThemeAndSoAreTheGivensAfterIt) {
    startBlank();
    document().edit({blankPuzzle(10, 10), {}});
    const Line fifth{Axis::Across, 4};
    typeAt(placeOfCount(draft().puzzle, fifth), "7");
    for (const Cell corner : corners)
        typeAt(corner, "s");
    // The count of its solutions would take seconds more.
    ASSERT_TRUE(QTest::qWaitFor([&] { return named("Make unique")->isEnabled(); }, 60'000));
    EXPECT_EQ(draft().locks.givens, corners);
    press("U");
    EXPECT_THAT(shown(), HasSubstr("Locked the count of row 5, as you typed it."));
    push("Draw the answer");
    push("Shuffle");
    EXPECT_EQ(countOf(draft().puzzle, fifth), 7);
    EXPECT_THAT(cornerGivens(), Each(Given::Submarine));
}

TEST_F(KeepingATheme, AShipInHandTurnsByARightClickAndOnceLockedIsNotDeleted) {
    startBlank();
    push("Draw the answer");
    typeAt({2, 2}, "3");
    click({2, 2}, Qt::RightButton);
    EXPECT_TRUE(draft().ships.empty());
    click({2, 2});
    press("K");
    press("Del");
    EXPECT_THAT(draft().ships, ElementsAre(Berth{{1, 2}, Axis::Down, 3}));
    EXPECT_THAT(shown(), HasSubstr("That ship is locked."));
    EXPECT_THAT(shown(), HasSubstr("the fleet is not all laid"));
}

TEST_F(KeepingATheme, EnterInAListOfTheAimOnlyChoosesFromIt) {
    startBlank();
    const Draft before = draft();
    dynamic_cast<QPushButton&>(*named("Aim for…")).click();
    auto& ranks = dynamic_cast<QComboBox&>(*named("Rank"));
    ranks.showPopup();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(window().windowHandle(), key);
    settle();
    EXPECT_EQ(ranks.currentText(), "Captain");
    EXPECT_TRUE(ranks.isVisible());
    EXPECT_EQ(draft(), before);
    ranks.window()->close();
}

TEST_F(KeepingATheme, AToolNamesTheTypedCountsThatItChanges) {
    edit({*generate({Rank::Seaman}, 1), {}, {}, {}});
    push("Draw the answer");
    press("Shift+F");
    EXPECT_THAT(shown(), testing::ContainsRegex("Changed ([0-9]+|the) counts"));
}

TEST_F(KeepingATheme, AClickThatOverridesALockSaysSoAndOffersUndo) {
    edit(sample());
    pick("Symmetry", "Half turn");
    const Draft before = draft();
    const auto expectNotice = [&](Cell place, const std::string& text) {
        click(place);
        EXPECT_THAT(shown(), HasSubstr(text));
        push("Undo");
        EXPECT_EQ(draft(), before);
    };
    expectNotice({0, 0}, "That changed what was locked: the given at A1.");
    push("Draw the answer");
    expectNotice({0, 0}, "That removed what was locked: the givens at A1 and J10.");
    expectNotice({4, 10}, "That changed what was locked: the count of row 5.");
    click({1, 5});
    EXPECT_NE(draft(), before);
    EXPECT_THAT(shown(), Not(HasSubstr("what was locked")));
}

TEST_F(KeepingATheme, GivenShipsStayLaidThroughClear) {
    edit(sample());
    EXPECT_THAT(shown(), HasSubstr("A ship is locked: see Draw the answer."));
    pick("Locks", "Unlock all ships");
    push("Draw the answer");
    push("Clear");
    EXPECT_THAT(shown(), HasSubstr("6 ships left to lay"));
    EXPECT_EQ(draft().puzzle.rowCounts[0], 2);
    EXPECT_EQ(document().draftText(), "");
    EXPECT_EQ(BoardDocument(document().entry()).state(), draft());
    typeAt({6, 4}, "1");
    EXPECT_THAT(shown(), HasSubstr("No submarine is left in the fleet."));
    typeAt({0, 0}, {});
    press("Delete");
    EXPECT_THAT(shown(), HasSubstr("Locked givens hold that ship."));
    pick("Locks", "Unlock all givens");
    push("Clear");
    EXPECT_THAT(shown(), HasSubstr("10 ships left to lay"));
}

TEST_F(KeepingATheme, TheHeatMapShowsOverAWholeAnswer) {
    edit(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n").at(0));
    push("Draw the answer");
    type("f");
    ASSERT_TRUE(document().drawnAnswer());
    const QImage ticked = board().grab().toImage();
    push("How often each cell is ship");
    EXPECT_NE(board().grab().toImage(), ticked);
    push("Make unique");
    EXPECT_THROW(named("How often each cell is ship"), std::runtime_error);
}

TEST_F(KeepingATheme, TooManyGivenShipsAreNamedMarkedAndExplainedByAnAim) {
    startBlank();
    typeAt({0, 0}, "s");
    typeAt({0, 2}, "s");
    typeAt({3, 6}, "3");
    push("Draw the answer");
    EXPECT_THAT(shown(), HasSubstr("The givens show 2 submarines, but the fleet has only 1."));
    aimFor("Seaman");
    EXPECT_THAT(shown(), HasSubstr("no fleet agrees with the givens at A1 and C1"));
}

TEST_F(KeepingATheme, TheSymmetryButtonOwnsUpToUnpairedGivens) {
    edit(sample());
    pick("Symmetry", "Left and right");
    EXPECT_THAT(shown(), HasSubstr("Added the givens at "));
    EXPECT_EQ(named("Symmetry")->property("text"), "Left and right");
    typeAt({3, 0}, "w");
    EXPECT_EQ(named("Symmetry")->property("text"), "Asymmetric");
    pick("Symmetry", "Add the missing partners");
    EXPECT_THAT(shown(), HasSubstr("Added the given at J4."));
    EXPECT_EQ(named("Symmetry")->property("text"), "Left and right");
}

TEST_F(KeepingATheme, AButtonIsNotLeftLitByItsPopup) {
    startBlank();
    for (const char* name : {"Locks", "Aim for…"})
        named(name)->setAttribute(Qt::WA_UnderMouse);
    pick("Locks", "Lock all hidden counts");
    aimFor("Seaman");
    for (const char* name : {"Locks", "Aim for…"})
        EXPECT_FALSE(named(name)->underMouse()) << name;
}

TEST(ToolNotices, ASearchThatFindsNothingPointsAtTheLocks) {
    Draft draft{blankPuzzle(10, 10), {}};
    const auto text = [&] { return ToolWording::of(hindrances::NotFound{5}, draft, Target{}).toStdString(); };
    EXPECT_THAT(text(), Not(HasSubstr("Unlocking")));
    draft.locks.givens = corners;
    EXPECT_THAT(text(), HasSubstr("Unlocking some of the 4 locked givens may help."));
}

TEST_F(KeepingATheme, GivensThatAreCopiedAfterTheCountsAreNotLocked) {
    startBlank();
    typeAt({0, 6}, "201102");
    typeAt({0, 0}, "s");
    EXPECT_EQ(draft().locks, Locks{});
    type("k");
    EXPECT_THAT(draft().locks.givens, ElementsAre(Cell{0, 0}));
    press("Delete");
    EXPECT_EQ(draft().locks, Locks{});
}

TEST_F(KeepingATheme, AToolNamesTheGivensThatItRemovesAndOffersToKeepThem) {
    formats::Entry entry = sample();
    entry.locks = {};
    // A whole row of givens is bound to have some to spare.
    for (const Cell cell : cellsOn(samples::boardOf(entry), {Axis::Across, 1}))
        std::get<Puzzle>(entry.puzzle).givens[cell] = pieceOf(*entry.statedSolution, cell);
    edit(entry);
    push("Remove spare givens");
    ASSERT_NE(draft().puzzle, samples::boardOf(entry));
    EXPECT_THAT(shown(), HasSubstr("Removed the givens at "));
    const std::vector<Cell> left = cellsWithGivens(draft().puzzle);
    push("Undo, lock and retry");
    for (const Cell cell : cellsWithGivens(samples::boardOf(entry)))
        EXPECT_TRUE(contains(left, cell) ||
                    (draft().locks.givens.contains(cell) && draft().puzzle.givens[cell] != Given::None));
}

TEST_F(KeepingATheme, FillingInKeepsTheShipsThroughShuffleAndClear) {
    edit({blankPuzzle(6, 6, {0, 2, 1, 1}), {}, {}, {}});
    push("Draw the answer");
    lay("3", {4, 4});
    lay("1", {0, 0});
    const std::vector<Berth> mine = draft().ships;
    push("Fill in the rest");
    const std::vector<Berth> filled = draft().ships;
    EXPECT_TRUE(document().drawnAnswer());
    push("Shuffle");
    EXPECT_NE(draft().ships, filled);
    push("Clear");
    EXPECT_EQ(draft().ships, mine);
    EXPECT_THAT(board().describe({4, 4}).toStdString(), HasSubstr("ship locked"));
}

TEST_F(KeepingATheme, ShuffleOwnsUpToMovingShipsThatWereLaidByHand) {
    edit(sample());
    pick("Locks", "Unlock everything");
    push("Draw the answer");
    typeAt({0, 0}, {});
    press("Delete");
    const std::vector<Berth> mine = draft().ships;
    ASSERT_EQ(mine.size(), 9U);
    push("Shuffle");
    EXPECT_THAT(shown(), HasSubstr("Moved "));
    push("Undo, lock and retry");
    EXPECT_FALSE(draft().locks.ships.empty());
    EXPECT_TRUE(std::ranges::includes(mine, draft().locks.ships));
    EXPECT_TRUE(std::ranges::includes(draft().ships, draft().locks.ships));
}

TEST_F(KeepingATheme, AShipMovedByHandTakesItsLocksAlongAndBreaksNoOther) {
    startBlank();
    typeAt({5, 5}, "w");
    push("Draw the answer");
    lay("2", {1, 1});
    click({1, 1});
    click({1, 1}, Qt::RightButton);
    pick("Lock the ship on B2–C2");
    drag({{1, 1}, {4, 1}});
    const Draft moved = draft();
    EXPECT_EQ(moved.locks, (Locks{{{4, 1}, {5, 5}}, {{{4, 1}, Axis::Across, 2}}}));
    EXPECT_THAT(cellsWithGivens(moved.puzzle), ElementsAre(Cell{4, 1}, Cell{5, 5}));
    drag({{4, 1}, {5, 4}});
    EXPECT_EQ(draft(), moved);
    EXPECT_THAT(shown(), HasSubstr("locked: the given at F6"));
}

TEST_F(KeepingATheme, AnImpossibleAimNamesItsCauseAndTheWayOut) {
    edit({*generate({Rank::Seaman}, 1), {}, {}, {}});
    pick("Locks", "Lock all givens");
    const Draft before = draft();
    aimFor("Ensign", Names::of(Technique::OnlyBerths) + " (Ensign)");
    EXPECT_THAT(shown(),
                HasSubstr("Ensign is impossible unless ships move or counts are hidden. Even with no given but the "
                          "locked ones, the rank is only Seaman. Unlocking "));
    EXPECT_EQ(draft(), before);
    push("Let it move ships");
    EXPECT_EQ(document().rank(), Rank::Ensign);
    EXPECT_GT(std::ranges::count(document().path(), Technique::OnlyBerths, &Step::technique), 0);
    EXPECT_EQ(draft().locks, before.locks);
    EXPECT_THAT(shown(), HasSubstr("● " + Names::of(Technique::OnlyBerths).toStdString()));
    type("a");
    EXPECT_TRUE(named("It may move unlocked ships")->property("checked").toBool());
    dynamic_cast<QComboBox&>(*named("Rank")).setCurrentText("Seaman");
    EXPECT_THAT(shown(), HasSubstr("needs Ensign, so the technique is now Any."));
}

TEST_F(KeepingATheme, ASymmetryPairsTheGivensAndGoesWithTheSquare) {
    edit(sample());
    pick("Symmetry", "Quarter turn");
    EXPECT_EQ(cellsWithGivens(draft().puzzle).size() % 4, 0U);
    const Draft before = draft();
    fill("Width", "9");
    EXPECT_THAT(shown(), HasSubstr("no place for what you had locked: the givens at J1 and J10. The symmetry is off"));
    push("Undo");
    EXPECT_EQ(draft(), before);
}

TEST_F(KeepingATheme, LocksComeBackFromAFileTheClipboardAndARestart) {
    edit(sample());
    push("Draw the answer");
    push("Clear");
    const Draft cleared = draft();
    ASSERT_EQ(cleared.locks, sample().locks);
    board().setFocus();
    press("Ctrl+C");
    EXPECT_EQ(BoardDocument(entryIn(QApplication::clipboard()->text()).value()).state(), cleared);

    window().saver().saveTo(tab(), pathOf("theme.gridwright"), formats::Format::Gridwright);
    settle();
    EXPECT_EQ(BoardDocument(samples::entriesIn(read("theme.gridwright")).at(0)).state(), cleared);

    lay("2", {2, 1});
    const Draft before = draft();
    ASSERT_EQ(before.ships.size(), cleared.ships.size() + 1);
    restart();
    EXPECT_EQ(draft(), before);
}

TEST_F(KeepingATheme, AFormatWithoutLocksSaysSo) {
    SaveRequest request;
    request.path = pathOf("theme.txt");
    request.format = formats::Format::PuzzLink;
    request.entries = {sample()};
    EXPECT_THAT(planSave(request)->losses.join(' ').toStdString(), HasSubstr("locks"));
}

TEST_F(KeepingATheme, LocksShowInTheEditorAlone) {
    edit(sample());
    const auto looks = [&](const char* mode) {
        press(mode);
        window().setFocus();
        return board().grab().toImage();
    };
    const QByteArray identity = document().identity();
    const QImage played = looks("Ctrl+2");
    const QImage edited = looks("Ctrl+1");
    pick("Locks", "Unlock everything");
    EXPECT_NE(looks("Ctrl+1"), edited);
    EXPECT_EQ(looks("Ctrl+2"), played);
    EXPECT_EQ(document().identity(), identity);
}

TEST_F(KeepingATheme, ThePathShowsAMomentOnlyWhenAskedAndLeadsToSolve) {
    edit({*generate({Rank::Commodore}, 1), {}, {}, {}});
    const auto isHard = [](const Step& step) { return rankOf(step.technique) > Rank::Seaman; };
    const std::vector<Step> path = explain(draft().puzzle).steps;
    const auto hard = std::ranges::find_if(path, isHard);
    Timeline timeline(draft().puzzle);
    std::vector<int> starts;
    for (const Step& step : path) {
        starts.push_back(timeline.size());
        timeline.add(step);
        EXPECT_EQ(timeline.size() - starts.back(), Timeline::beatsIn(step));
    }
    ASSERT_GT(timeline.size(), sizeOf(path));
    const std::string number = std::to_string(starts[hard - path.begin()] + 1);
    const std::string all = std::to_string(timeline.size());
    EXPECT_THAT(shown(), HasSubstr("Solving path: " + all + " steps"));

    window().setFocus();
    const QImage plain = board().grab().toImage();
    board().setFocus();
    type("p");
    EXPECT_THAT(shown(), testing::ContainsRegex("Steps? " + number + "(–[0-9]+)? of " + all));
    EXPECT_EQ(board().grab().toImage(), plain);
    EXPECT_FALSE(tab().view()->showsAnswer());
    press("Space");
    EXPECT_NE(board().grab().toImage(), plain);
    EXPECT_TRUE(tab().view()->showsAnswer());
    click({3, 3});
    EXPECT_FALSE(document().canUndo());
    type("p");
    press("Return");
    EXPECT_EQ(tab().page().mode(), Mode::Solve);
    EXPECT_THAT(shown(), HasSubstr("step " + number + " of " + all));
    press("Ctrl+1");
    board().setFocus();
    type("p");
    press("End");
    EXPECT_THAT(shown(), HasSubstr("Step " + all + " of " + all));
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("step " + all + " of " + all));
}

} // namespace
} // namespace gridwright::battleships
