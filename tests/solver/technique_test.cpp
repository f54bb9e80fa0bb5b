#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

/// Each direct technique has two boards in the sample file. On "ID" it is the next step and decides the cell in the
/// note; "ID, near miss" is the same with one clue changed, so that the cell could be either.
class DirectTechnique : public testing::TestWithParam<Technique> {
protected:
    const Technique technique = GetParam();
    const std::vector<formats::Entry> boards = samples::entriesOf("tests/samples/techniques.gridwright");

    const formats::Entry& sample(const std::string& suffix) const {
        const std::string title = std::string(idOf(technique)) + suffix;
        for (const formats::Entry& entry : boards)
            if (entry.about.title == title) return entry;
        throw std::runtime_error("tests/samples/techniques.gridwright has no board titled \"" + title + '"');
    }
    const Puzzle& hit() const { return samples::boardOf(sample("")); }
    const Puzzle& nearMiss() const { return samples::boardOf(sample(", near miss")); }

    Cell subject() const {
        const std::string& name = sample("").about.note;
        return {std::stoi(name.substr(1)) - 1, name[0] - 'A'};
    }

    std::set<Mark> possibleOn(const Puzzle& puzzle) const {
        std::set<Mark> marks;
        for (const Marks& solution : reference::allSolutions(puzzle))
            marks.insert(solution[subject()]);
        return marks;
    }
};

TEST_P(DirectTechnique, Fires) {
    Position position(givenMarks(hit()));
    Step step = findDirectStep(Clues(hit()), position).value();
    EXPECT_EQ(idOf(step.technique), idOf(technique));
    ASSERT_EQ(position.at(subject()), Mark::Open);
    take(step, position);
    EXPECT_EQ(possibleOn(hit()), std::set{position.at(subject())});
}

TEST_P(DirectTechnique, HoldsBackOnANearMiss) {
    ASSERT_EQ(possibleOn(nearMiss()).size(), 2U);
    Position position(givenMarks(nearMiss()));
    EXPECT_TRUE(deduce(Clues(nearMiss()), position, rankOf(technique)));
    EXPECT_EQ(position.at(subject()), Mark::Open);
}

TEST(Survey, BerthsStarveTheSameLinesTogetherAsOneByOne) {
    Random random(1);
    std::array<int, 2> seen{};
    for (int i = 0; i < 2000; ++i) {
        const Puzzle puzzle = reference::randomBoard(random, 2, 11);
        Position position(givenMarks(puzzle));
        for (const Cell cell : cellsOf(puzzle.givens))
            if (random.percent(i % 40)) position.decide(cell, Mark::Water);
        const Clues clues(puzzle);
        const Survey survey(clues, position);
        const BerthSet harmless = survey.berthsThatStarveNoLine();
        for (int length = 1; length <= clues.longest; ++length) {
            std::vector<Berth> expected = survey.berths().list(length);
            seen[0] +=
                std::erase_if(expected, [&](const Berth& berth) { return survey.lineStarvedBy(berth).has_value(); });
            seen[1] += sizeOf(expected);
            ASSERT_EQ(harmless.list(length), expected) << i;
        }
    }
    EXPECT_GT(std::ranges::min(seen), 1000);
}

std::string testNameOf(const testing::TestParamInfo<Technique>& test) {
    std::string name(idOf(test.param));
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Ladder, DirectTechnique,
                         testing::ValuesIn(directTechniques().begin(), directTechniques().end()), testNameOf);

} // namespace
} // namespace gridwright::battleships
