#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/proof/trim.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

bool isSolvable(const Puzzle& puzzle) { return count(puzzle, {1}).solutions > 0; }

bool allows(Puzzle puzzle, Cell cell, Mark mark) {
    if (puzzle.givens[cell] == Given::None) puzzle.givens[cell] = mark == Mark::Ship ? Given::Ship : Given::Water;
    return markOf(puzzle.givens[cell]) == mark && isSolvable(puzzle);
}

/// Whether no solution of the board disagrees with the step.
bool follows(const Step& step, const Puzzle& puzzle) {
    if (!isSolvable(puzzle)) return true;
    return step.breach == Breach::None &&
           std::ranges::none_of(step.ship, [&](Cell cell) { return allows(puzzle, cell, Mark::Water); }) &&
           std::ranges::none_of(step.water, [&](Cell cell) { return allows(puzzle, cell, Mark::Ship); });
}

/// A board that shows a step's premises and nothing else. It keeps the fleet, without which it would be no board.
Puzzle premisesAlone(const Puzzle& puzzle, const Premises& because) {
    Puzzle bare = blankPuzzle(puzzle.width(), puzzle.height(), puzzle.fleet);
    for (const Cell cell : because.ship)
        bare.givens[cell] = Given::Ship;
    for (const Cell cell : because.water)
        bare.givens[cell] = Given::Water;
    for (const Cell cell : because.shapes)
        bare.givens[cell] = puzzle.givens[cell];
    for (const Line line : because.counts)
        countOf(bare, line) = countOf(puzzle, line);
    return bare;
}

template <class StepOrCase>
void markNew(const StepOrCase& source, Marks& marks) {
    for (const Mark mark : {Mark::Ship, Mark::Water})
        for (const Cell cell : mark == Mark::Ship ? source.ship : source.water)
            ASSERT_EQ(std::exchange(marks[cell], mark), Mark::Open) << cellName(cell) << " is decided twice";
}

void confirm(const Puzzle& puzzle, const std::vector<Step>& steps, Marks& marks, bool withPremises) {
    for (const Step& step : steps) {
        SCOPED_TRACE(idOf(step.technique));
        ASSERT_NE(step.technique, Technique::Search);
        ASSERT_TRUE(step.breach != Breach::None || !step.ship.empty() || !step.water.empty());
        ASSERT_TRUE(follows(step, withMarks(puzzle, marks)));
        for (const Cell cell : step.because.ship)
            ASSERT_EQ(marks[cell], Mark::Ship) << cellName(cell);
        for (const Cell cell : step.because.water)
            ASSERT_EQ(marks[cell], Mark::Water) << cellName(cell);
        ASSERT_TRUE(!withPremises || !step.cases.empty() || follows(step, premisesAlone(puzzle, step.because)));
        for (const Case& branch : step.cases) {
            Marks supposed = marks;
            markNew(branch, supposed);
            confirm(puzzle, branch.steps, supposed, withPremises);
            ASSERT_EQ(branch.refuted, !branch.steps.empty() && branch.steps.back().breach != Breach::None);
        }
        markNew(step, marks);
    }
}

void confirmProof(const Puzzle& puzzle, bool withPremises) {
    const Proof proof = explain(puzzle);
    Marks marks = givenMarks(puzzle);
    confirm(puzzle, proof.steps, marks, withPremises);
    if (proof.verdict.status == Status::None) {
        ASSERT_NE(proof.steps.back().breach, Breach::None);
        return;
    }
    for (const Cell cell : cellsOf(marks))
        ASSERT_TRUE(marks[cell] != Mark::Open ||
                    (allows(puzzle, cell, Mark::Ship) && allows(puzzle, cell, Mark::Water)))
            << cellName(cell) << " is forced but left open";
}

class Soundness : public testing::TestWithParam<int> {};

TEST_P(Soundness, EveryStepIsConfirmedAndFollowsFromItsPremises) {
    Random random(GetParam());
    for (int i = 0; i < 750 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        confirmProof(reference::randomBoard(random, i % 5 == 0 ? 1 : 5, 7), true);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Soundness, testing::Range(1, 5));

TEST(Proof, NestedCasesAreSoundAtEveryDepth) {
    for (const Technique technique : allTechniques())
        confirmProof(samples::lessonOn(technique), false);
    for (const std::string name : {"ranks/commodore", "ranks/admiral"})
        for (const auto& entry : samples::entriesOf("resources/library/" + name + ".gridwright")) {
            SCOPED_TRACE(entry.about.title);
            confirmProof(samples::boardOf(entry), false);
        }
}

TEST(Proof, HintsFromAnyCorrectMarksLeadToTheSolution) {
    Random random(5);
    for (const Technique technique : allTechniques()) {
        const Puzzle puzzle = samples::lessonOn(technique);
        const Marks answer = solve(puzzle).solution.value();
        Marks marks = givenMarks(puzzle);
        for (const Cell cell : cellsOf(marks))
            if (random.percent(10)) marks[cell] = answer[cell];
        while (const auto step = nextStep(puzzle, marks))
            ASSERT_NO_FATAL_FAILURE(markNew(*step, marks));
        EXPECT_EQ(marks, answer) << idOf(technique);
    }
}

TEST(Proof, TheCoachTellsDeductionsFromGuessesAndMistakes) {
    const Puzzle puzzle = samples::board("fleet: 1 1\n... 1\n... 0\n... 1\n1 0 1\n");
    Referee referee(puzzle, {});
    const auto judged = [&](Cell cell, Mark mark) {
        Marks after = givenMarks(puzzle);
        after[cell] = mark;
        return judgeMove(puzzle, referee, givenMarks(puzzle), after)->at(0).second.kind;
    };
    EXPECT_EQ(judged({1, 0}, Mark::Water), Judgement::Kind::Deduced);
    EXPECT_EQ(judged({0, 0}, Mark::Ship), Judgement::Kind::Guessed);
    EXPECT_EQ(judged({1, 0}, Mark::Ship), Judgement::Kind::Wrong);
}

} // namespace
} // namespace gridwright::battleships
