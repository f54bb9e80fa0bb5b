#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/core/cells.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>
#include <thread>

namespace gridwright {
namespace {

using namespace battleships;

Control stopped() {
    const std::stop_source source;
    source.request_stop();
    return {source.get_token(), {}};
}

TEST(Stopping, ASearchThatIsStoppedGivesUpAndNeverSaysNone) {
    EXPECT_EQ(solve(blankPuzzle(30, 30, {0, 20, 20, 20, 20}), stopped()).status, Status::GaveUp);
}

TEST(Stopping, AnEndlessCountEndsFromAnotherThread) {
    for (const int side : {14, 20}) {
        const std::stop_source source;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            source.request_stop();
        });
        EXPECT_FALSE(count(blankPuzzle(side, side), {.threads = 3}, {source.get_token(), {}}).complete);
    }
}

TEST(Stopping, AProofThatIsCutShortEndsInOpenSearch) {
    const Puzzle puzzle = samples::boardOf(samples::entriesOf("resources/library/ranks/admiral.gridwright")[0]);
    const std::stop_source source;
    const Proof proof = explain(puzzle, {source.get_token(), {}}, [&](const Step&) { source.request_stop(); });
    EXPECT_EQ(proof.verdict.status, Status::Unique);
    EXPECT_EQ(proof.rank, Rank::Unrated);
    EXPECT_EQ(proof.steps.back().technique, Technique::Search);
}

TEST(Stopping, GeneratorsAndAnalysisGiveNothing) {
    EXPECT_FALSE(generate(Recipe{Rank::Admiral}, 1, stopped()));
    EXPECT_FALSE(jump::generate({}, 1, stopped()));
    jump::Level level = *jump::levelFromRows({"*1$"}, 1, jump::maxAmount);
    level.tiles = resized(level.tiles, jump::maxSide, jump::maxSide);
    EXPECT_FALSE(jump::Wavefront::of(level, stopped()).isKnown());
    EXPECT_FALSE(jump::rivalsOf(level, stopped()).isKnown());
    EXPECT_FALSE(jump::scoreByEnergy(level, stopped()).isKnown());
    EXPECT_FALSE(jump::grade(level, stopped()).isKnown());
    EXPECT_FALSE(jump::review(level, {}, stopped()).isKnown());
}

template <class T>
concept PassesForAResult =
    std::is_constructible_v<bool, T> || std::is_default_constructible_v<T> || requires(T known) { known.value_or(0); };
static_assert(PassesForAResult<std::optional<int>> && !PassesForAResult<Known<int>>);

TEST(Stopping, ReadingWhatIsNotKnownThrows) {
    const Known<bool> unknown = notKnown;
    EXPECT_FALSE(unknown.is(true) || unknown.is(false));
    EXPECT_THROW(static_cast<void>(unknown.value()), std::logic_error);
}

TEST(Stopping, ADeadlineWhileRankingGivesNoRank) {
    int nested = 0;
    for (const auto& entry : samples::entriesOf("resources/library/ranks/commodore.gridwright")) {
        const Puzzle& puzzle = samples::boardOf(entry);
        const Proof whole = explain(puzzle);
        EXPECT_FALSE(rankOf(puzzle, *whole.verdict.solution, stopped()).isKnown());
        if (!techniquesUsed(whole.steps).contains(Technique::CasesWithinCases)) continue;
        ++nested;
        const std::stop_source source;
        std::size_t steps = 0;
        const Proof cut = explain(puzzle, {source.get_token(), {}}, [&](const Step&) {
            if (++steps == whole.steps.size()) source.request_stop();
        });
        EXPECT_EQ(cut.steps.size(), whole.steps.size());
        EXPECT_EQ(cut.rank, Rank::Unrated);
    }
    EXPECT_GT(nested, 0);
}

TEST(Stopping, AStoppedSearchForAStepDoesNotSayThatNothingIsForced) {
    const Puzzle open = blankPuzzle(6, 6, {0, 1, 1});
    EXPECT_FALSE(stepFrom(open, givenMarks(open)).value());
    EXPECT_FALSE(stepFrom(open, givenMarks(open), stopped()).isKnown());
    EXPECT_TRUE(showsAllThatIsForced(explain(open)));
    EXPECT_FALSE(showsAllThatIsForced(explain(open, stopped())));
}

TEST(Stopping, AStoppedRefereeCallsNoMarkWrong) {
    const Puzzle large = blankPuzzle(30, 30, {0, 20, 20, 20, 20});
    Referee referee(large, stopped());
    Marks marked = givenMarks(large);
    marked[0] = Mark::Ship;
    EXPECT_FALSE(referee.canComplete(marked).isKnown());
    EXPECT_FALSE(judgeMove(large, referee, givenMarks(large), marked).isKnown());
}

} // namespace
} // namespace gridwright
