#include "gridwright/unstable/battleships_training.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

class EachTechnique : public testing::TestWithParam<Technique> {};

INSTANTIATE_TEST_SUITE_P(Training, EachTechnique, testing::ValuesIn(allTechniques().begin(), allTechniques().end()),
                         [](const testing::TestParamInfo<Technique>& tested) {
                             return samples::testNameOf(tested.param);
                         });

/// Asks each technique by itself, and not through the ladder that the exercises were found with.
std::optional<Technique> firstThatDecides(const Exercise& exercise) {
    const Clues clues(exercise.puzzle);
    const Position position(exercise.marks);
    const Survey survey(clues, position);
    for (const Technique technique : directTechniques()) {
        Findings out;
        attempt(technique, survey, out);
        if (out.any()) return technique;
    }
    return std::nullopt;
}

bool fallsToAWhatIf(const Exercise& exercise, const Marks& solution) {
    const Clues clues(exercise.puzzle);
    return std::ranges::any_of(cellsOf(solution), [&](Cell cell) {
        Position contrary(exercise.marks);
        contrary.decide(cell, oppositeOf(solution[cell]));
        return !deduce(clues, contrary);
    });
}

TEST_P(EachTechnique, IsTheSimplestStepInItsPracticePositions) {
    const Technique technique = GetParam();
    const bool isDirect = rankOf(technique) < Rank::Commodore;
    const bool isQuick = technique != Technique::SmallGap && (isDirect || technique == Technique::WhatIf);
    std::vector<Puzzle> boards;
    for (std::uint64_t seed = 0; seed < (isQuick ? 12U : 2U); ++seed) {
        SCOPED_TRACE(seed);
        const Result<Exercise> exercise = generateExercise(technique, seed);
        ASSERT_TRUE(exercise);
        const Verdict verdict = solve(exercise->puzzle);
        ASSERT_EQ(verdict.status, Status::Unique);
        EXPECT_EQ(firstThatDecides(*exercise), isDirect ? std::optional(technique) : std::nullopt);
        EXPECT_EQ(nextStep(exercise->puzzle, exercise->marks)->technique, technique);
        EXPECT_FALSE(technique == Technique::CasesWithinCases && fallsToAWhatIf(*exercise, *verdict.solution));
        EXPECT_FALSE(technique == Technique::EitherWay && exercise->steps[0].cases.size() > 3);
        EXPECT_FALSE(isSolution(exercise->puzzle, exercise->marks));
        for (const Step& step : exercise->steps) {
            EXPECT_EQ(step.technique, technique);
            const Marks after = marksAfter(exercise->marks, step);
            EXPECT_NE(after, exercise->marks);
            for (const Cell cell : cellsOf(after))
                ASSERT_TRUE(after[cell] == Mark::Open || after[cell] == (*verdict.solution)[cell]);
        }
        boards.push_back(exercise->puzzle);
    }
    EXPECT_NE(boards[0], boards[1]);
}

TEST_P(EachTechnique, IsUsedByTheBoardThatIsGeneratedForIt) {
    const Technique technique = GetParam();
    const Recipe recipe{rankOf(technique), 10, 10, classicFleet, technique == Technique::HiddenCount ? 2 : 0};
    const Result<Puzzle> puzzle = generateUsing(technique, recipe, 1);
    ASSERT_TRUE(puzzle);
    const Proof proof = explain(*puzzle);
    EXPECT_EQ(proof.verdict.status, Status::Unique);
    EXPECT_EQ(proof.rank, rankOf(technique));
    EXPECT_GT(std::ranges::count(proof.steps, technique, &Step::technique), 0);
}

TEST(Training, OnlyTheCellsThatATechniqueDecidesAreAnswers) {
    const Puzzle puzzle = samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n");
    const Exercise exercise = exerciseIn(puzzle, Technique::LineFull).value().value();
    std::string answers;
    const Marks solution = solve(puzzle).solution.value();
    for (const Cell cell : cellsOf(solution))
        if (isAnswerTo(exercise, cell, solution[cell])) answers += cellName(cell) + ' ';
    EXPECT_EQ(answers, "C1 A2 B2 C2 A3 B3 ");
}

TEST(Training, ATechniqueThatTheRecipeCannotNeedIsRefusedAtOnce) {
    EXPECT_THAT(generateUsing(Technique::Overlap, {Rank::Ensign}, 1).error().message,
                testing::HasSubstr("rank Captain"));
    EXPECT_THAT(generateUsing(Technique::HiddenCount, {Rank::Ensign}, 1).error().message, testing::HasSubstr("hidden"));
}

TEST(Training, WorkloadCountsTheStepsAboveSeamanAndThePartsOfTheLongest) {
    const auto workOn = [](Technique technique) { return workloadOf(samples::lessonOn(technique), Control{}).value(); };
    EXPECT_EQ(workOn(Technique::LineFull).moments, 0);
    EXPECT_EQ(workOn(Technique::LineFull).longest, 0);
    const Proof proof = explain(samples::lessonOn(Technique::CasesWithinCases));
    const Workload work = workOn(Technique::CasesWithinCases);
    EXPECT_EQ(work.steps, sizeOf(proof.steps));
    EXPECT_EQ(work.moments, std::ranges::count_if(
                                proof.steps, [](const Step& step) { return rankOf(step.technique) > Rank::Seaman; }));
    // Each case takes at least its supposition and its contradiction.
    for (const Step& step : proof.steps)
        EXPECT_GE(work.longest, 2 * leafCases({step}));
    EXPECT_FALSE(workloadOf(samples::lessonOn(Technique::WhatIf), Control{}.within(0)).isKnown());
}

} // namespace
} // namespace gridwright::battleships
