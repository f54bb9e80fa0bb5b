#include "app/jump/campaign.h"
#include "app/jump/edit/drawing.h"
#include "app/jump/play/coach.h"
#include "app/shell/library/gallery.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"
#include "tests/support/idea_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/obvious_plans.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::jump {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Stated {
    int chapter = 0;
    std::string title;
    Level level;
    std::vector<Idea> ideas{};
};

std::vector<Stated> campaign() {
    const std::string text = samples::bytesOf(samples::pathOf("resources/library/chapters.json"));
    const QJsonArray chapters = QJsonDocument::fromJson(QByteArray::fromStdString(text)).array();
    std::vector<Stated> all;
    for (const formats::Entry& entry : samples::entriesOf("resources/library/campaign.gridwright")) {
        const Level& level = samples::levelOf(entry);
        Stated& stated = all.emplace_back(Stated{placeInCampaign(level).value().chapter, entry.about.title, level});
        const QJsonValue ideas = chapters[stated.chapter]["ideas"][QString::fromStdString(stated.title)];
        EXPECT_TRUE(ideas.isArray()) << stated.title << " is not in its chapter";
        EXPECT_NE(entry.about.note, "") << stated.title;
        for (const auto& id : ideas.toArray())
            stated.ideas.push_back(ideaNamed(id.toString().toStdString()).value());
    }
    return all;
}

std::vector<std::int64_t> scoresOf(const Level& level) {
    std::vector<std::int64_t> scores{solve(level)->energy};
    for (const HeldIdea& held : ideasOf(level, *solve(level)).held)
        scores.push_back(held.without.energy);
    return scores;
}

TEST(Campaign, EveryLevelTurnsOnItsStatedIdeas) {
    for (const auto& [chapter, title, level, ideas] : campaign()) {
        SCOPED_TRACE(title);
        for (const Idea idea : ideas)
            EXPECT_LT(10 * reference::bestScoreWithout(level, {idea}), 9 * reference::bestScore(level)) << idOf(idea);
        if (chapter == 0) continue;
        EXPECT_THAT(ideas, Not(testing::IsEmpty()));
        EXPECT_THAT(ideasOf(level, *solve(level)).decisive(), testing::UnorderedElementsAreArray(ideas));
    }
}

TEST(Campaign, AWarmUpLevelWithNoIdeaShowsTheRuleThatItsCaptionStates) {
    // The moves of the best route that the caption is about.
    const std::map<std::string, std::string> shows{
        {"First steps", "^R1 R1 R1 R1$"},
        {"Time to spare", "W4$"},
        {"In a hurry", "^R2 R2 R2$"},
        {"Even strides", "^(R[23] ?){4}$"},
        {"Round the wall", "^D2( R2){3} U2$"},
        {"First charge", "^R1 R1 W6 "},
        {"A slow trickle", "W10( R1){7}$"},
        {"Leave late", "W[0-9]+( R[2-4])+$"},
        {"Worth a detour", "D[1-3] W[0-9]+ U"},
        {"Running on empty", "^R1 R1 D1 D1 R1 W"},
        {"Just enough", "^R1 W8 R1 .* W[0-9]+ L"},
        {"Skip a stone", "^R1 R1 W[0-9]+( [RDL][1-9])+ W[0-9]+( L[1-9])+$"},
        {"Twins", "^R1 W[0-9]+( R[2-9])+"},
        {"A long day", "L[1-9] W[3-5][0-9] R"},
        {"Two ways home", "W[0-9]+ R4 U4$"},
        {"A billion seconds", "W9999999[0-9][0-9] "},
    };
    for (const auto& [chapter, title, level, ideas] : campaign())
        if (ideas.empty()) {
            EXPECT_THAT(routeText(solve(level)->route), testing::ContainsRegex(shows.at(title))) << title;
        }
}

TEST(Campaign, AfterTheWarmUpTheObviousPlanFinishesButMissesParByATenth) {
    int levels = 0;
    for (const auto& [chapter, title, level, ideas] : campaign()) {
        if (chapter == 0) continue;
        ++levels;
        const std::int64_t par = reference::bestScore(level);
        const std::int64_t obvious = reference::bestScoreWithout(level, {allIdeas.begin(), allIdeas.end()});
        EXPECT_GE(obvious, 0) << title;
        EXPECT_LT(10 * obvious, 9 * par) << title;
        EXPECT_LT(10 * std::ranges::max(grade(level)->scores), 9 * par) << title;
        EXPECT_THAT(reference::obviousScore(level, reference::Skill::Walking),
                    testing::AllOf(testing::Ge(0), testing::Lt(leastForTwoStars(par))))
            << title;
    }
    EXPECT_GE(levels, 48);
}

TEST(Campaign, InTheSecondHalfOfAChapterNoTuningSavesTheObviousChoiceOfChargers) {
    for (const auto& [chapter, title, level, ideas] : campaign()) {
        const Chapter part = campaignSeries().chapters[chapter];
        if (chapter == 0 || 2 * (placeInCampaign(level)->level - part.first) < part.puzzles) continue;
        const Solution best = *solve(level);
        EXPECT_LT(reference::obviousScore(level, reference::Skill::Perfect), leastForTwoStars(best.energy)) << title;
        const std::vector<Position> positions = replay(level, startOf(level), best.route);
        std::vector<Cell> rightChoice;
        for (const int stop : stopsOf(level, best.route))
            rightChoice.push_back(positions[stop].cell);
        EXPECT_EQ(reference::scoreBy(level, rightChoice, reference::Skill::Perfect), best.energy) << title;
    }
}

TEST(Campaign, AfterTheWarmUpNoLevelIsACorridorAndNothingInItIsScenery) {
    for (const auto& [chapter, title, level, ideas] : campaign()) {
        if (chapter == 0) continue;
        SCOPED_TRACE(title);
        Level open = level;
        int forks = 0;
        for (const Cell cell : cellsOf(level.tiles)) {
            const auto leadsOn = [&](Action way) { return refusalOf(level, {cell, 1, 1}, {way, 1}) == Refusal::None; };
            forks += level.tiles[cell] != wall && std::ranges::count_if(directions, leadsOn) > 2 ? 1 : 0;
            if (level.tiles[cell] != wall) continue;
            open.tiles[cell] = empty;
            EXPECT_NE(scoresOf(painted(level, regionAround(level, cell), '.')), scoresOf(level))
                << "the walls at " << cellName(cell);
        }
        EXPECT_GE(forks, 3);
        EXPECT_LT(10 * solve(level)->energy, 9 * solve(open)->energy);
        EXPECT_THAT(idleChargersOf(level, ideasOf(level, *solve(level))).value(), testing::IsEmpty());
    }
}

using CampaignShelf = WindowTest;

TEST_F(CampaignShelf, ShowsItsChaptersWithTheirStarsAndGivesNoCaptionAway) {
    playBuiltIn(campaignSeries().path, 0);
    EXPECT_THAT(shown(), HasSubstr("LEVEL 1 · CHAPTER 1 · WARM-UP"));
    click({0, 4});
    EXPECT_THAT(shown(), HasSubstr("Jump one cell each second"));
    press("Ctrl+H");
    push("Jump campaign");
    EXPECT_EQ(named("All chapters")->property("text"), "All chapters\n★ 3 of 222");
    const QAbstractItemModel* shelf = static_cast<Gallery*>(named("Puzzles"))->model();
    const auto tipAt = [&](int row) {
        shelf->index(row, 0).data(Qt::ToolTipRole);
        settle();
        return shelf->index(row, 0).data(Qt::AccessibleTextRole).toString().toStdString();
    };
    EXPECT_THAT(tipAt(0), HasSubstr("Jump one cell each second"));
    push("3. Courtyards");
    ASSERT_EQ(shelf->rowCount(), 6);
    EXPECT_THAT(tipAt(0), testing::EndsWith("Chapter 3 · Courtyards"));
    push("All chapters");
    EXPECT_EQ(shelf->rowCount(), 74);
}

} // namespace
} // namespace gridwright::jump
