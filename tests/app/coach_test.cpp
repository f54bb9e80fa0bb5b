#include "app/battleships/entry.h"
#include "app/battleships/play/coach.h"
#include "app/common/store/game_store.h"
#include "app/jump/entry.h"
#include "app/jump/play/coach.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/app/fixtures.h"

#include <QDir>
#include <QTest>
#include <QThreadPool>

namespace gridwright {
namespace {

using testing::HasSubstr;

/// A game, its coach and its keeper, with no widget anywhere.
template <class GameDocument, class Game, class GameCoach>
struct Table {
    explicit Table(const formats::Entry& entry, const auto& puzzle) : document(entry), game(puzzle) {
        keeper.open(identityOf(puzzle));
        document.assess();
        settle();
    }
    static void settle() {
        Job::pool().waitForDone();
        QCoreApplication::processEvents();
    }
    std::string said() const { return (coach.remark().heading + ": " + coach.remark().text).toStdString(); }

    GameDocument document;
    Game game;
    GameKeeper keeper{[this] { return game.toJson(); }};
    GameCoach coach{game, document, keeper};
};

} // namespace

namespace battleships {
namespace {

using BoardTable = Table<BoardDocument, Game, BoardCoach>;
using BoardCoaching = HomeTest;

BoardTable tableFor(const Puzzle& puzzle) { return BoardTable({puzzle, {}, {}, {}}, puzzle); }
Puzzle properBoard() { return samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n"); }

TEST_F(BoardCoaching, AHintGivesWhereThenWhyThenTheMarksAndCountsOnce) {
    BoardTable table = tableFor(properBoard());
    table.coach.hint();
    BoardTable::settle();
    EXPECT_EQ(table.said(), "Hint: Look at row 2.");
    EXPECT_TRUE(table.coach.scene().decided.empty());
    table.coach.hint();
    EXPECT_EQ(table.said(), "Row 2 is full: Row 2 has a count of 0, so it is all water.");
    EXPECT_EQ(table.coach.scene().decided.size(), 3U);
    table.coach.hint();
    EXPECT_EQ((table.game.now().marks[{1, 1}]), Mark::Water);
    EXPECT_EQ(table.game.hints(), 1);
}

void takeHint(BoardTable& table) {
    table.coach.hint();
    BoardTable::settle();
}

/// Applies hints until one has cases, and leaves that at its first stage.
void hintUntilACase(BoardTable& table) {
    for (takeHint(table); table.coach.givenHint()->steps()[0].cases.empty(); takeHint(table)) {
        table.coach.changeHint(&Hint::skipToConclusion);
        table.coach.hint();
    }
}

TEST_F(BoardCoaching, ACaseIsToldStageByStageAsATrialAndChangesNothingUntilItIsApplied) {
    BoardTable table = tableFor(samples::lessonOn(Technique::WhatIf));
    hintUntilACase(table);
    const Marking before = table.game.now();
    const Step step = table.coach.givenHint()->steps()[0];
    const int hints = table.game.hints();
    EXPECT_THAT(table.said(), HasSubstr("What to try: No direct step is left. Try "));
    EXPECT_EQ(table.coach.scene().marks, before.marks);
    int failures = 0;
    while (!table.coach.givenHint()->isTold()) {
        table.coach.hint();
        const Scene scene = table.coach.scene();
        for (const Cell cell : cellsOf(scene.marks))
            ASSERT_EQ(scene.depth[cell] > 0,
                      scene.marks[cell] != before.marks[cell] && !table.coach.givenHint()->isTold());
        failures += table.coach.remark().text.contains("So this case fails.") ? 1 : 0;
    }
    EXPECT_EQ(failures, sizeOf(step.cases));
    EXPECT_EQ(table.game.now(), before);
    table.coach.hint();
    EXPECT_EQ(table.game.now().marks, marksAfter(before.marks, step));
    EXPECT_EQ(table.game.hints(), hints);
}

TEST_F(BoardCoaching, ThePlayerCanTakeACaseOverAndAHintThenLeadsToItsContradiction) {
    BoardTable table = tableFor(samples::lessonOn(Technique::CasesWithinCases));
    for (hintUntilACase(table); !table.coach.givenHint()->canHandOver(); hintUntilACase(table)) {
        table.coach.changeHint(&Hint::skipToConclusion);
        table.coach.hint();
    }
    const Marks proved = marksAfter(table.game.now().marks, table.coach.givenHint()->steps()[0]);
    table.coach.handOverHint();
    ASSERT_EQ(table.game.now().trials.size(), 1U);
    takeHint(table);
    EXPECT_THAT(table.said(), HasSubstr("This trial fails"));
    while (!table.coach.givenHint()->isTold())
        table.coach.hint();
    EXPECT_THAT(table.said(), HasSubstr("So the trial fails."));
    const Scene end = table.coach.scene();
    for (const Cell cell : cellsOf(end.marks))
        EXPECT_EQ(end.depth[cell] > 0, end.marks[cell] != table.game.now().firm()[cell]);
    table.coach.hint();
    EXPECT_TRUE(table.game.now().trials.empty());
    EXPECT_EQ(table.game.now().marks, proved);
}

TEST_F(BoardCoaching, ATrialThatFailsByALaterMarkDoesNotReverseItsFirst) {
    BoardTable table = tableFor(properBoard());
    table.game.suppose();
    table.game.mark({{{0, 0}, Mark::Ship}, {{0, 2}, Mark::Ship}});
    takeHint(table);
    table.coach.changeHint(&Hint::skipToConclusion);
    EXPECT_EQ(table.coach.givenHint()->page().trail, QStringList("your trial holds"));
    EXPECT_THAT(table.said(), HasSubstr("need not be the one that this trial began with"));
    table.coach.hint();
    EXPECT_EQ(table.game.now().marks, givenMarks(properBoard()));
}

TEST_F(BoardCoaching, AHintThatRunsOutOfTimeDoesNotSayThatNothingCanBeDeduced) {
    BoardTable table = tableFor(blankPuzzle(6, 6, {0, 1, 1}));
    table.coach.patience = 0;
    table.coach.hint();
    BoardTable::settle();
    EXPECT_THAT(table.said(), HasSubstr("The time ran out"));
    EXPECT_EQ(table.coach.givenHint(), nullptr);
    EXPECT_EQ(table.game.hints(), 0);
}

TEST_F(BoardCoaching, StarsFallWithHintsAndMistakes) {
    for (const auto& [mistakes, stars] : {std::pair(0, 3), {1, 2}, {3, 2}, {4, 1}}) {
        BoardTable table = tableFor(properBoard());
        for (int made = 0; made < mistakes; ++made) {
            table.game.mark({{{1, 0}, Mark::Ship}});
            table.game.mark({{{1, 0}, Mark::Open}});
        }
        table.game.mark({{{0, 0}, Mark::Ship}, {{0, 1}, Mark::Ship}});
        table.keeper.open(QByteArray::number(mistakes));
        table.coach.scoreWin(1000);
        EXPECT_EQ(table.keeper.record().stars, stars) << "before the review";
        BoardTable::settle();
        EXPECT_EQ(table.coach.remark().stars, stars);
    }
}

TEST_F(BoardCoaching, MistakesCountedAtOnceAreThoseOfTheReview) {
    Random random(1);
    const Puzzle puzzle = samples::lessonOn(Technique::Cap);
    const Marks solution = solve(puzzle).solution.value();
    for (int round = 0; round < 40; ++round) {
        Game game(puzzle);
        for (int move = 0; move < 20; ++move) {
            if (random.percent(15)) game.suppose();
            if (random.percent(10)) game.accept();
            if (random.percent(10)) game.reject(random.percent(50));
            game.mark({{random.pick(cellsOf(solution)), static_cast<Mark>(random.below(3))}});
        }
        while (!game.now().trials.empty())
            game.accept();
        for (const Cell cell : cellsOf(solution))
            game.mark({{cell, solution[cell]}});
        ASSERT_EQ(mistakesOnProperBoard(game),
                  std::ranges::count_if(judgeGame(game, {}).value(), &JudgedMove::isMistake));
    }
}

} // namespace
} // namespace battleships

namespace jump {
namespace {

using LevelTable = Table<LevelDocument, Game, LevelCoach>;

class LevelCoaching : public HomeTest {
protected:
    void play(const std::string& moves) {
        const Result<Route> route = parseRoute(moves);
        for (const Move& move : *route)
            ASSERT_EQ(table.game.play(move), Refusal::None);
        table.keeper.saveSoon();
        table.coach.judge();
    }
    Progress::Stored stored() const { return Progress(identityOf(table.game.level())).load(); }

    const formats::Entry entry = samples::entriesIn("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n")[0];
    LevelTable table{entry, samples::levelOf(entry)};
};

TEST_F(LevelCoaching, SaysWhatEachMoveLosesAndNeverPraisesAPlanThatIsBelowPar) {
    const auto sayingAfter = [this](const std::string& moves) {
        play(moves);
        LevelTable::settle();
        return table.said();
    };
    EXPECT_THAT(sayingAfter("R1"), HasSubstr("On course: Par is still within reach."));
    EXPECT_THAT(sayingAfter("W2"), HasSubstr("That lost 4: As the plan stands, the best you can score is 9"));
    EXPECT_THAT(sayingAfter("D1"), HasSubstr("Still below par: "));
    sayingAfter("W3");
    EXPECT_THAT(sayingAfter("U1"), HasSubstr("At B2, you left 2 seconds early: "));
    EXPECT_THAT(sayingAfter("W2"), HasSubstr("8 below par: You score 5"));
    EXPECT_EQ(table.coach.hindsight().value().decisions.size(), 2U);
    EXPECT_EQ(table.coach.remark().stars, 1);
}

TEST_F(LevelCoaching, AHintCountsOnTheSpareTime) {
    play("R1 D1");
    table.game.revise(table.game.plan().withMore({allSpareTime}));
    table.coach.judge();
    table.coach.hint();
    LevelTable::settle();
    EXPECT_EQ(table.said(), "Next: up 1: Make for the flag. This move keeps the best score from here, 13.");
}

TEST_F(LevelCoaching, AFinishIsRecordedBeforeItsReviewAndIsStillANewBest) {
    play("R1 W9");
    table.game.goTo(0);
    table.keeper.beginGame();
    play("R1 D1 W6 U1 W1");
    EXPECT_EQ(table.keeper.record().score, 11);
    LevelTable::settle();
    EXPECT_THAT(table.said(), HasSubstr("A new best"));
}

TEST_F(LevelCoaching, AMoveThatCouldNotBeStoredIsTriedAgainEvenAfterItsTabHasClosed) {
    // A file where the folder should be fails every write, as a full disk does.
    const QString obstacle = write("data/gridwright/progress", "");
    int failures = 0;
    QObject::connect(&table.keeper, &GameKeeper::storingFailed, [&] { ++failures; });
    play("R1");
    table.keeper.close();
    EXPECT_EQ(failures, 1);
    EXPECT_TRUE(GameStore::instance().flush());
    EXPECT_EQ(table.keeper.open(identityOf(table.game.level())).game["at"], 1);
    table.keeper.close();
    QFile::remove(obstacle);
    EXPECT_TRUE(QTest::qWaitFor([&] { return stored().game["at"] == 1; }, 60'000));
}

} // namespace
} // namespace jump
} // namespace gridwright
