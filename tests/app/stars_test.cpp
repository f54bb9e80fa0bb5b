#include "app/common/local_time.h"
#include "app/common/store/journal.h"
#include "app/common/store/progress.h"
#include "tests/app/fixtures.h"

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;

class Stars : public WindowTest {
protected:
    void playBoard() {
        play(samples::entriesIn("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n")[0]);
    }
    void winBoard() { drag({{0, 0}, {0, 1}}); }
    /// As a native file, which opens in Play.
    void playLevel() { play(samples::entriesIn("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n")[0]); }
    void winLevel() {
        press("Right");
        press("Down");
        type("7w");
        press("Up");
    }
    void lookAtSolve() {
        press("Ctrl+3");
        press("Ctrl+2");
    }
    Record record() const { return Progress(identityOf(tab().entry())).glance().record; }
};

TEST_F(Stars, AnUnaidedWinKeepsThemThoughTheAnswerIsLookedAtAfterwards) {
    playBoard();
    winBoard();
    EXPECT_THAT(shown(), HasSubstr("Solved, unaided!"));
    lookAtSolve();
    restart();
    EXPECT_THAT(shown(), HasSubstr("0 hints · 0 mistakes\n★★★"));
    EXPECT_TRUE(record().isUnaided);
    ASSERT_EQ(Journal::load().wins.size(), 1U);
    EXPECT_TRUE(Journal::load().wins[0].isUnaided);
    EXPECT_EQ(Journal::load().wins[0].grade, "Seaman");
}

TEST_F(Stars, ALookAtSolveLeavesOneEvenAfterTheTabWasClosed) {
    playBoard();
    lookAtSolve();
    EXPECT_THAT(shown(), HasSubstr("Aided"));
    press("Ctrl+W");
    restart();
    playBoard();
    winBoard();
    EXPECT_THAT(shown(), HasSubstr("With a look at the answer.\n★☆☆"));
}

TEST_F(Stars, EveryOtherHelpOnABoardCostsTheThird) {
    for (const QString help : {"Hint", "Check", "Solve from here", "Show the solver beside me"}) {
        QDir(pathOf("data/gridwright/progress")).removeRecursively();
        playBoard();
        help.startsWith("Show") ? pick("Options", help) : push(help);
        press("Ctrl+2");
        winBoard();
        EXPECT_THAT(shown(), HasSubstr(help == "Hint" || help == "Check" ? "\n★★☆" : "\n★☆☆")) << help.toStdString();
        press("Ctrl+W");
    }
}

TEST_F(Stars, HelpAndAFreshSolutionWearOffAfterADay) {
    playBoard();
    type("h");
    winBoard();
    push("Play again");
    winBoard();
    EXPECT_THAT(shown(), HasSubstr("With hints and your last solution fresh in mind.\n★★☆"));
    pretendItIs(localNow().addSecs(aidLasts + 60));
    push("Play again");
    winBoard();
    EXPECT_THAT(shown(), HasSubstr("\n★★★"));
}

TEST_F(Stars, ParEarnsThreeOnlyWithNoHelp) {
    const auto starsAfter = [this](const std::function<void()>& help) {
        QDir(pathOf("data/gridwright/progress")).removeRecursively();
        playLevel();
        help();
        winLevel();
        const QByteArray level = identityOf(tab().entry());
        press("Ctrl+W");
        return Progress(level).glance().record.stars;
    };
    EXPECT_EQ(starsAfter([] {}), 3);
    EXPECT_EQ(starsAfter([this] { type("h"); }), 2);
    EXPECT_EQ(starsAfter([this] { type("l"); }), 2);
    EXPECT_EQ(starsAfter([this] { lookAtSolve(); }), 1);
    EXPECT_EQ(starsAfter([this] { pick("More help", "Ghost of the best route"); }), 1);
    EXPECT_EQ(starsAfter([this] {
                  press("Ctrl+1");
                  press("Ctrl+2");
              }),
              1);
    EXPECT_EQ(starsAfter([this] { pick("More help", "Coach"); }), 2);
}

TEST_F(Stars, AFinishBelowParSpoilsNothingUnlessItIsAskedTo) {
    playLevel();
    type("10w");
    EXPECT_THAT(shown(), Not(HasSubstr("to the +2")));
    press("Return");
    winLevel();
    EXPECT_THAT(shown(), HasSubstr("Unaided.\n★★★"));
    push("Play again");
    type("10wb");
    EXPECT_THAT(shown(), HasSubstr("To score 13: 2 jumps to the +2 at B2 and 7 s there; 1 jump to the flag."));
    press("Return");
    winLevel();
    EXPECT_THAT(shown(),
                HasSubstr("With a look at the answer. Help holds back stars on this level for 24 hours.\n★☆☆"));
    EXPECT_THAT(shown(), HasSubstr("Best: ★★★"));
}

TEST(Records, TheBestTimeIsOneThatEarnedTheBestStars) {
    Record record{true, 3, {}, 90'000};
    EXPECT_FALSE(record.merge({true, 1, {}, 5000}));
    EXPECT_EQ(record.text(), "★★★ 1:30");
    record = {true, 2, {}, 5000};
    EXPECT_TRUE(record.merge({true, 3, {}, 90'000}));
    EXPECT_EQ(record.text(), "★★★ 1:30");
}

} // namespace
} // namespace gridwright
