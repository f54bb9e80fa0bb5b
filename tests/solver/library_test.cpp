#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

std::vector<formats::Entry> shelf(const std::string& name) {
    return samples::entriesOf("resources/library/" + name + ".gridwright");
}

TEST(Library, EachBoardIsProperAndOfItsShelfsRank) {
    for (const std::string name : {"seaman", "petty-officer", "ensign", "captain", "commodore", "admiral"}) {
        const auto entries = shelf("ranks/" + name);
        EXPECT_GE(entries.size(), 10U);
        for (const auto& entry : entries) {
            const Proof proof = explain(samples::boardOf(entry));
            EXPECT_EQ(proof.verdict.status, Status::Unique) << entry.about.title;
            EXPECT_EQ(proof.rank, rankNamed(name)) << entry.about.title;
        }
    }
}

TEST(Library, EachLessonsSimplestWalkUsesItsTechnique) {
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(idOf(technique));
        const Proof proof = explain(samples::lessonOn(technique));
        EXPECT_EQ(proof.verdict.status, Status::Unique);
        EXPECT_EQ(proof.rank, rankOf(technique));
        EXPECT_GT(std::ranges::count(proof.steps, technique, &Step::technique), 0);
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
    EXPECT_GE(levels.size(), 24U);
    for (const auto& entry : levels) {
        const jump::Level& level = samples::levelOf(entry);
        EXPECT_EQ(reference::scoreOfRoute(level, jump::solve(level)->route), entry.statedEnergy.value())
            << entry.about.title;
    }
}

} // namespace
} // namespace gridwright::battleships
