#include "app/battleships/play/play_view.h"
#include "app/jump/play/play_view.h"
#include "app/shell/home/bests.h"
#include "app/shell/home/streak.h"
#include "app/shell/library/library.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"

#include <QCalendarWidget>
#include <QListView>

namespace gridwright {
namespace {

using testing::HasSubstr;

QDateTime timeOf(const char* text) { return QDateTime::fromString(QString("2031-03-") + text, Qt::ISODate); }

class Streaks : public testing::Test {
protected:
    /// Of the puzzle of a day in March.
    void win(int day, const char* finished, const char* begun = nullptr) {
        const QString puzzle = QString::number(day);
        m_journal.dailies[puzzle] = QDate(2031, 3, day);
        m_journal.wins.push_back(
            {.puzzle = puzzle, .begun = timeOf(begun ? begun : finished), .finished = timeOf(finished)});
    }
    Streak at(const char* now) const { return streakIn(m_journal, timeOf(now)); }

private:
    Journal m_journal;
};

TEST_F(Streaks, LastUntilADayHasGoneByWithNoWin) {
    win(3, "03T23:59:00+01:00");
    win(4, "04T00:01:00+01:00");
    EXPECT_EQ(at("04T12:00:00+01:00").days, 2);
    EXPECT_EQ(at("05T23:59:59+01:00").days, 2);
    EXPECT_EQ(at("06T00:00:00+01:00").days, 0);
    win(6, "06T09:00:00+01:00");
    EXPECT_EQ(at("06T09:00:00+01:00").days, 1);
    EXPECT_EQ(at("06T09:00:00+01:00").longest, 2);
}

TEST_F(Streaks, CountAGameThatRunsOverMidnightButNotOneMadeUpLater) {
    win(3, "04T00:10:00+01:00", "03T23:50:00+01:00");
    EXPECT_EQ(at("04T00:10:00+01:00").days, 1);
    win(4, "05T00:10:00+01:00");
    win(5, "06T20:00:00+01:00", "05T20:00:00+01:00");
    EXPECT_EQ(at("06T20:00:00+01:00").kept, std::set{QDate(2031, 3, 3)});
}

TEST_F(Streaks, SurviveADateThatIsLostOnTheWayEast) {
    win(3, "03T20:00:00-08:00");
    EXPECT_EQ(at("05T07:00:00+11:00").days, 1);
    win(5, "05T10:00:00+11:00");
    EXPECT_EQ(at("05T10:00:00+11:00").days, 2);
}

TEST_F(Streaks, AreNotSavedByAnHourOfSummerTimeNorCountedTwiceOnTheWayWest) {
    win(3, "03T20:00:00+01:00");
    EXPECT_EQ(at("05T08:00:00+02:00").days, 0);
    win(4, "04T08:00:00+11:00");
    EXPECT_EQ(at("03T18:00:00-08:00").days, 2);
    win(4, "04T08:00:00-08:00");
    EXPECT_EQ(at("05T08:00:00-08:00").days, 2);
}

TEST(BestTimes, GoByRankAndSizeAndTakeOnlyUnaidedWins) {
    Journal journal;
    const auto win = [&](const char* grade, int side, int seconds, bool isUnaided) {
        journal.wins.push_back({.game = "battleships",
                                .grade = grade,
                                .size = {side, side},
                                .milliseconds = 1000 * seconds,
                                .isUnaided = isUnaided});
    };
    for (const int seconds : {100, 100, 70, 80})
        win("Captain", 10, seconds, true);
    win("Captain", 10, 5, false);
    win("Captain", 8, 50, true);
    win("Seaman", 12, 9, false);
    const std::vector<Bests> rows = bestsIn(journal, gamesByName().front());
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].grade, "Seaman");
    EXPECT_EQ(rows[0].best(), std::nullopt);
    EXPECT_EQ(rows[1].size, QSize(8, 8));
    EXPECT_EQ(rows[1].trend(), std::nullopt);
    EXPECT_EQ(rows[2].wins, 5);
    EXPECT_EQ(rows[2].best(), 70'000);
    EXPECT_EQ(rows[2].lately(), 87'500);
    EXPECT_DOUBLE_EQ(rows[2].trend().value(), -0.25);
}

class Home : public WindowTest {
protected:
    std::string figureOf(const QString& row) const { return named(row)->accessibleDescription().toStdString(); }
    void winByHints() {
        for (int hints = 0; hints < 400 && !tab().isFinished(); ++hints)
            type("h");
    }
    void comeBackAt(const char* time) {
        quit();
        pretendItIs(timeOf(time));
        start();
        press("Ctrl+H");
    }
};

TEST_F(Home, IsAllThatAFirstStartShowsAndCannotBeClosed) {
    press("Ctrl+W");
    EXPECT_EQ(window().tabs().count(), 1);
    EXPECT_THAT(shown(), HasSubstr("New here?"));
    press("Return");
    EXPECT_THAT(shown(), HasSubstr("Lesson 1 of 25"));
}

TEST_F(Home, KeepsAStreakAcrossMidnightAndAChangeOfTimeZone) {
    comeBackAt("03T23:50:00-08:00");
    push("Play: Today's Jump");
    type("hh");
    pretendItIs(timeOf("04T00:10:00-08:00"));
    winByHints();
    press("Ctrl+H");
    EXPECT_THAT(shown(), HasSubstr("Tuesday 4 March"));
    EXPECT_THAT(shown(), HasSubstr("1 day in a row"));
    push("Play: Today's Jump");
    winByHints();
    EXPECT_EQ(window().tabs().count(), 2);
    comeBackAt("06T07:00:00+11:00");
    push("Play: Today's Jump");
    winByHints();
    press("Ctrl+H");
    EXPECT_THAT(shown(), HasSubstr("3 days in a row"));
    comeBackAt("08T00:01:00+11:00");
    EXPECT_THAT(shown(), HasSubstr("Win a daily for a streak"));
    push("Calendar");
    EXPECT_THAT(shown(), HasSubstr("longest 3"));
    static_cast<QCalendarWidget*>(named("Past days"))->setSelectedDate({2031, 3, 4});
    settle();
    EXPECT_NO_THROW(named("Look again: Jump"));
    push("Play: Battleships");
    EXPECT_EQ(tab().title(), "Battleships, 2031-03-04");
}

TEST_F(Home, TurnsToTheNewDayWhileItIsInSight) {
    comeBackAt("03T23:59:59.950+01:00");
    pretendItIs(timeOf("04T00:00:00+01:00"));
    EXPECT_TRUE(QTest::qWaitFor([this] { return shown().find("Tuesday 4 March") != std::string::npos; }, 60'000));
}

TEST_F(Home, ContinuesAGameWhoseTabWasClosed) {
    play(
        samples::entriesIn("gridwright 1\n[battleships]\ntitle: <b>Mine\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]);
    click({0, 0});
    press("Ctrl+W");
    restart();
    EXPECT_THAT(shown(), testing::ContainsRegex("Continue\n<b>Mine\n[0-9:]+ so far"));
    push("Resume");
    EXPECT_EQ((viewAs<battleships::BoardPlayView>().game().now().marks[{0, 0}]), battleships::Mark::Ship);
}

TEST_F(Home, OffersTodaysGameOnceWithItsMovesAndKeepsTheLesson) {
    comeBackAt("06T12:00:00+01:00");
    for (const std::string game : {"Battleships", "Jump"}) {
        const QString card = QString::fromStdString(": Today's " + game);
        const auto thumbnail = [&](const QString& action) {
            const QImage whole = named(action + card)->parentWidget()->grab().toImage();
            return whole.copy(whole.rect().adjusted(whole.width() - 70, 0, 0, 0));
        };
        const QImage bare = thumbnail("Play");
        push("Play" + card);
        type("hhhhhhhh");
        press("Ctrl+H");
        EXPECT_NE(thumbnail("Resume"), bare) << game;
        EXPECT_THAT(shown(), HasSubstr("Next lesson"));
    }
}

TEST_F(Home, TellsADailysDifficultyInPlainWords) {
    comeBackAt("06T12:00:00+01:00");
    EXPECT_THAT(shown(), HasSubstr("Difficulty 4 of 7"));
    EXPECT_THAT(shown(), testing::Not(HasSubstr("hard moment")));
}

TEST_F(Home, ShowsTheWayInForAPictureWithoutScrolling) {
    window().resize(1024, 640);
    settle();
    const QWidget& zone = *named("Paste")->parentWidget();
    EXPECT_EQ(zone.visibleRegion().boundingRect(), zone.rect());
}

TEST_F(Home, DoesNotNameAGameByItsSeed) {
    play(samples::entriesIn(
        "gridwright 1\n[battleships]\ntitle: Seaman, seed 7\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]);
    click({0, 0});
    press("Ctrl+H");
    EXPECT_THAT(shown(), HasSubstr("Continue\nSeaman · 3 × 3\n"));
}

TEST_F(Home, ShowsTheProgressOfRelease1Whole) {
    adoptStoredSample(1);
    // Every puzzle of that release's campaign, course and ranks, by the name of its progress file.
    const std::string names = samples::bytesOf(samples::pathOf("tests/samples/release-1/library-progress-names.txt"));
    for (const QString& name : QString::fromStdString(names).split('\n', Qt::SkipEmptyParts))
        write("data/gridwright/progress/" + name + ".json",
              R"({"games":[],"record":{"finished":true,"milliseconds":61000,"stars":3},"version":1})");
    const QDate pastDay = QDate::currentDate().addDays(-40);
    write(Progress(identityOf(library::daily(pastDay)->entries()[0])).path(),
          R"({"games":[],"record":{"finished":true,"milliseconds":9000,"stars":2},"version":1})");
    start();
    press("Ctrl+H");
    EXPECT_EQ(figureOf("Jump campaign"), "26 of 74 · ★ 78");
    EXPECT_EQ(figureOf("Battleships course"), "24 of 25 · ★ 72");
    for (const QString rank : {"Seaman", "Petty Officer", "Ensign", "Captain", "Commodore", "Admiral"})
        EXPECT_EQ(figureOf(rank + " boards"), "12 of 36 · ★ 36");
    EXPECT_EQ(figureOf("Examples"), "1 of 8 · ★ 3");
    EXPECT_THAT(shown(), HasSubstr("124 solved · ★ 371"));
    EXPECT_THAT(shown(), testing::ContainsRegex("Continue\n[A-Za-z]+ example"));
    push("Bests and history");
    EXPECT_THAT(shown(), testing::ContainsRegex("Admiral\n10 × 10\n[0-9]+\n[0-9]+\n1:01\n"));
    press("Escape");
    push("Calendar");
    static_cast<QCalendarWidget*>(named("Past days"))->setSelectedDate(pastDay);
    settle();
    EXPECT_THAT(shown(), HasSubstr("★★☆ 0:09"));
}

TEST_F(Home, TakesOverTheLibraryTabOfRelease1) {
    quit();
    QDir(pathOf("data")).removeRecursively();
    write("data/gridwright/sessions/old.json",
          R"({"current":1,"tabs":[{"kind":"new"},{"kind":"library","section":6}],"version":1})");
    start();
    EXPECT_EQ(window().tabs().count(), 2);
    EXPECT_THAT(shown(), HasSubstr("Captain boards"));
}

TEST_F(Home, ASearchFiltersTheShelf) {
    push("Jump campaign");
    const QAbstractItemModel& listed = *static_cast<QListView*>(named("Puzzles"))->model();
    named("Find a title, number or size")->setFocus();
    type("DAY long");
    ASSERT_EQ(listed.rowCount(), 1);
    EXPECT_EQ(window().tabs().current()->entries().size(), 1U);
    press("Return");
    EXPECT_EQ(tab().title(), "A long day");
    press("Ctrl+Shift+N");
    EXPECT_EQ(tab().title(), "Two ways home");
    press("Ctrl+H");
    push("Admiral boards");
    EXPECT_EQ(listed.rowCount(), 36);
    named("Find a title, number or size")->setFocus();
    press("Ctrl+A");
    type("9 x 9");
    ASSERT_GT(listed.rowCount(), 0);
    for (const Entry& entry : window().tabs().current()->entries())
        EXPECT_EQ(gridSizeOf(entry), QSize(9, 9));
}

TEST_F(Home, ADamagedJournalIsNamedAndKept) {
    write("data/gridwright/journal.json", "{\"version\":1,\"wi");
    restart();
    EXPECT_THAT(shown(), HasSubstr("journal.json, is damaged"));
    push("Play: Today's Jump");
    EXPECT_EQ(read("data/gridwright/journal.json.kept"), "{\"version\":1,\"wi");
    EXPECT_EQ(Journal::load().dailies.size(), 1U);
}

} // namespace
} // namespace gridwright
