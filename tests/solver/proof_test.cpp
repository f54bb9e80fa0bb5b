#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/proof_checker.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>
#include <set>

namespace gridwright::battleships {
namespace {

using reference::ProofChecker;

std::string faultIn(ProofChecker& checker, const Puzzle& puzzle, const std::vector<Step>& steps) {
    Marks marks = givenMarks(puzzle);
    return checker.faultIn(steps, marks);
}

class Proofs : public testing::Test {
protected:
    void confirm(const Puzzle& puzzle) {
        const Proof proof = explain(puzzle);
        ProofChecker checker(puzzle);
        Marks marks = givenMarks(puzzle);
        ASSERT_EQ(checker.faultIn(proof.steps, marks), "");
        m_tally.checked += checker.tally().checked;
        m_tally.vacuous += checker.tally().vacuous;
        ASSERT_EQ(proof.verdict.status == Status::None,
                  !proof.steps.empty() && proof.steps.back().breach != Breach::None);
        if (proof.verdict.status == Status::None) return;
        reference::BoardFormula formula(puzzle);
        for (const Cell cell : cellsOf(marks))
            for (const int sign : {-1, 1}) {
                std::vector<int> facts = formula.allClues();
                facts.push_back(sign * formula.isShip(cell));
                ASSERT_TRUE(marks[cell] != Mark::Open || formula.canHold(facts))
                    << cellName(cell) << " is forced but left open";
            }
    }
    void TearDown() override { EXPECT_LT(m_tally.vacuous * 200, m_tally.checked); }

private:
    ProofChecker::Tally m_tally;
};

class Soundness : public Proofs, public testing::WithParamInterface<int> {};

TEST_P(Soundness, EveryStepFollowsFromItsPremisesAlone) {
    Random random(GetParam());
    for (int i = 0; i < 750 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        confirm(reference::randomBoard(random, i % 5 == 0 ? 1 : 5, 7));
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Soundness, testing::Range(1, 5));

TEST_F(Proofs, TheLessonsAreSound) {
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(idOf(technique));
        confirm(samples::lessonOn(technique));
    }
}

TEST_F(Proofs, NestedCasesAreSoundAtEveryDepth) {
    for (const std::string name : {"commodore", "admiral"})
        for (const auto& entry : samples::entriesOf("resources/library/ranks/" + name + ".gridwright")) {
            SCOPED_TRACE(entry.about.title);
            confirm(samples::boardOf(entry));
        }
}

void collectSteps(std::vector<Step>& steps, int depth, std::vector<std::pair<Step*, int>>& found) {
    for (Step& step : steps) {
        found.emplace_back(&step, depth);
        for (Case& branch : step.cases)
            collectSteps(branch.steps, depth + 1, found);
    }
}

/// Spoils each step of the proofs that have cases in turn. `spoil` returns false for a step that it cannot. The check
/// must fail every time; the result is the depths at which it did so for the cause that is given.
template <class Spoil>
std::set<int> depthsAtWhichSpoilingIsCaught(Spoil spoil, const std::string& fault) {
    std::set<int> caught;
    for (const Technique technique : {Technique::WhatIf, Technique::EitherWay, Technique::CasesWithinCases}) {
        const Puzzle puzzle = samples::lessonOn(technique);
        const std::vector<Step> sound = explain(puzzle).steps;
        ProofChecker checker(puzzle);
        for (std::size_t index = 0;; ++index) {
            std::vector<Step> steps = sound;
            std::vector<std::pair<Step*, int>> all;
            collectSteps(steps, 0, all);
            if (index == all.size()) break;
            const auto [step, depth] = all[index];
            if (!spoil(*step)) continue;
            const std::string found = faultIn(checker, puzzle, steps);
            EXPECT_NE(found, "") << idOf(technique) << ", step " << index;
            if (found.find(fault) != std::string::npos) caught.insert(depth);
        }
    }
    return caught;
}

TEST(TheProofCheck, FailsWhenACaseIsDropped) {
    const auto dropCase = [](Step& step) {
        if (step.cases.empty()) return false;
        step.cases.pop_back();
        return true;
    };
    EXPECT_GE(depthsAtWhichSpoilingIsCaught(dropCase, "cases are not complete").size(), 2U);
}

TEST(TheProofCheck, FailsWhenACaseIsDroppedFromTheListToo) {
    const auto dropBerth = [](Step& step) {
        if (step.cases.empty() || !step.cases[0].berth) return false;
        step.cases.erase(step.cases.begin());
        step.because.berths.erase(step.because.berths.begin());
        return true;
    };
    EXPECT_GE(depthsAtWhichSpoilingIsCaught(dropBerth, "does not follow").size(), 1U);
}

TEST(TheProofCheck, FailsWhenAConclusionIsReversedAlsoInsideARefutedCase) {
    const auto reverse = [](Step& step) {
        std::swap(step.ship, step.water);
        return step.breach == Breach::None && step.cases.empty();
    };
    EXPECT_GE(depthsAtWhichSpoilingIsCaught(reverse, "does not follow").size(), 3U);
}

TEST(TheProofCheck, FailsWhenAContradictionLacksItsPremises) {
    const auto forget = [](Step& step) {
        step.because = {};
        return step.breach != Breach::None;
    };
    EXPECT_GE(depthsAtWhichSpoilingIsCaught(forget, "break no rule").size(), 2U);
}

TEST(Proof, HintsFromAnyCorrectMarksLeadToTheSolution) {
    Random random(5);
    for (const Technique technique : allTechniques()) {
        const Puzzle puzzle = samples::lessonOn(technique);
        const Marks answer = solve(puzzle).solution.value();
        Marks marks = givenMarks(puzzle);
        for (const Cell cell : cellsOf(marks))
            if (random.percent(10)) marks[cell] = answer[cell];
        ProofChecker checker(puzzle);
        while (const auto step = nextStep(puzzle, marks))
            ASSERT_EQ(checker.faultIn({*step}, marks), "");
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
