#include "gridwright/unstable/battleships_training.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"
#include "tests/support/shelves.h"

#include <gtest/gtest.h>
#include <set>

namespace gridwright::battleships {
namespace {

std::vector<formats::Entry> shelf(const std::string& name) {
    return samples::entriesOf("resources/library/" + name + ".gridwright");
}

class RankShelf : public testing::TestWithParam<Rank> {};

TEST_P(RankShelf, HoldsProperBoardsOfItsRankInSeveralSizesAndRisesInWork) {
    const std::string name = samples::shelfPathOf(GetParam());
    const auto entries = samples::entriesOf(name);
    EXPECT_GE(entries.size(), 30U);
    std::set<int> sizes;
    std::vector<std::pair<int, int>> weights;
    for (const auto& entry : entries) {
        const Proof proof = explain(samples::boardOf(entry));
        EXPECT_EQ(proof.verdict.status, Status::Unique) << entry.about.title;
        EXPECT_EQ(proof.rank, GetParam()) << entry.about.title;
        sizes.insert(samples::boardOf(entry).width());
        weights.push_back(workloadOf(samples::boardOf(entry), proof.steps).weight());
    }
    EXPECT_GE(sizes.size(), 3U) << name;
    EXPECT_TRUE(std::ranges::is_sorted(weights)) << name << " needs make_shelves to be run";
}

INSTANTIATE_TEST_SUITE_P(Library, RankShelf, testing::ValuesIn(allRanks));

TEST(Library, EachLessonsSimplestWalkUsesItsTechnique) {
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(idOf(technique));
        const Proof proof = explain(samples::lessonOn(technique));
        EXPECT_EQ(proof.verdict.status, Status::Unique);
        EXPECT_EQ(proof.rank, rankOf(technique));
        EXPECT_GT(std::ranges::count(proof.steps, technique, &Step::technique), 0);
        const auto boards = shelf("lessons/" + std::string(idOf(technique)));
        ASSERT_EQ(boards.size(), 2U);
        for (const auto& entry : boards) {
            EXPECT_EQ(solve(samples::boardOf(entry)).status, Status::Unique);
            EXPECT_TRUE(exerciseIn(samples::boardOf(entry), technique).value());
        }
    }
}

TEST(Library, TheManualListsEveryTechnique) {
    const std::string page = samples::bytesOf(samples::pathOf("docs/techniques.md"));
    for (const Technique technique : allTechniques())
        EXPECT_NE(page.find("| `" + std::string(idOf(technique)) + "` |"), std::string::npos)
            << "docs/techniques.md has no row for " << idOf(technique);
}

TEST(Library, EachLevelOfTheCampaignEarnsItsStatedPar) {
    const auto levels = shelf("campaign");
    EXPECT_GE(levels.size(), 48U);
    for (const auto& entry : levels) {
        const jump::Level& level = samples::levelOf(entry);
        EXPECT_EQ(reference::scoreOfRoute(level, jump::solve(level)->route), entry.statedEnergy.value())
            << entry.about.title;
    }
}

} // namespace
} // namespace gridwright::battleships
