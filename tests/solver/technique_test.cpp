#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

/// Each direct technique has two boards in the sample file: one where it is the next step and decides the cell in
/// the note, and the same with one clue changed so that the cell could be either.
class DirectTechnique : public testing::TestWithParam<int> {
protected:
    const Technique technique = allTechniques()[GetParam()];
    const std::vector<formats::Entry> boards = samples::entriesOf("tests/samples/techniques.gridwright");

    const Puzzle& board(int which) const { return samples::boardOf(boards.at(2 * GetParam() + which)); }

    Cell subject() const {
        const std::string& name = boards.at(2 * GetParam()).about.note;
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
    Position position(givenMarks(board(0)));
    Step step = findDirectStep(Clues(board(0)), position).value();
    EXPECT_EQ(idOf(step.technique), idOf(technique));
    ASSERT_EQ(position.at(subject()), Mark::Open);
    take(step, position);
    EXPECT_EQ(possibleOn(board(0)), std::set{position.at(subject())});
}

TEST_P(DirectTechnique, HoldsBackOnANearMiss) {
    ASSERT_EQ(possibleOn(board(1)).size(), 2U);
    Position position(givenMarks(board(1)));
    EXPECT_TRUE(deduce(Clues(board(1)), position, rankOf(technique)));
    EXPECT_EQ(position.at(subject()), Mark::Open);
}

std::string testNameOf(const testing::TestParamInfo<int>& test) {
    std::string name(idOf(allTechniques()[test.param]));
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Ladder, DirectTechnique, testing::Range(0, static_cast<int>(Technique::WhatIf)), testNameOf);

} // namespace
} // namespace gridwright::battleships
