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
    EXPECT_FALSE(jump::Wavefront::of(level, stopped()));
    EXPECT_FALSE(jump::rivalsOf(level, stopped()));
}

} // namespace
} // namespace gridwright
