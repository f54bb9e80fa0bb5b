#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/proof/shortener.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/proof_checker.h"
#include "tests/support/samples.h"
#include "tests/support/shelves.h"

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
    void TearDown() override {
        // Two boards are too few for the share to be steady.
        constexpr int byChance = 3;
        EXPECT_LT(std::max(0, m_tally.vacuous - byChance) * 200, m_tally.checked);
    }

private:
    ProofChecker::Tally m_tally;
};

class Soundness : public Proofs, public testing::WithParamInterface<int> {};

TEST_P(Soundness, EveryStepFollowsFromItsPremisesAlone) {
    Random random(GetParam());
    for (int i = 0; i < 375 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        confirm(reference::randomBoard(random, i % 5 == 0 ? 1 : 5, 7));
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Soundness, testing::Range(1, 9));

TEST_F(Proofs, TheLessonsAreSound) {
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(idOf(technique));
        confirm(samples::lessonOn(technique));
    }
}

/// A shelf takes too long for one test, so each of these has a light board and a heavy one.
class ShelfProofs : public Proofs, public testing::WithParamInterface<int> {
public:
    static constexpr int shares = 18;

protected:
    void confirmShareOf(Rank rank) {
        const auto shelf = samples::entriesOf(samples::shelfPathOf(rank));
        for (int index = GetParam(); index < sizeOf(shelf); index += shares) {
            SCOPED_TRACE(shelf[index].about.title);
            confirm(samples::boardOf(shelf[index]));
        }
    }
};

TEST_P(ShelfProofs, CasesAreSound) { confirmShareOf(Rank::Commodore); }

TEST_P(ShelfProofs, NestedCasesAreSoundAtEveryDepth) { confirmShareOf(Rank::Admiral); }

INSTANTIATE_TEST_SUITE_P(Shares, ShelfProofs, testing::Range(0, ShelfProofs::shares));

void collectSteps(std::vector<Step>& steps, int depth, std::vector<std::pair<Step*, int>>& found) {
    for (Step& step : steps) {
        found.emplace_back(&step, depth);
        for (Case& branch : step.cases)
            collectSteps(branch.steps, depth + 1, found);
    }
}

/// Spoils each step of the proofs that have cases in turn. `spoil` returns false for a step that it cannot. Unless
/// that can be harmless the check must fail every time; the result is the depths at which it did so for the cause that
/// is given.
template <class Spoil>
std::set<int> depthsAtWhichSpoilingIsCaught(Spoil spoil, const std::string& fault, bool canBeHarmless = false) {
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
            EXPECT_TRUE(canBeHarmless || !found.empty()) << idOf(technique) << ", step " << index;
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
    // The premises of a list may happen to rule out one of its berths too.
    EXPECT_GE(depthsAtWhichSpoilingIsCaught(dropBerth, "does not follow", true).size(), 1U);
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

/// Every third board of the shelf, from light to heavy, as a board takes up to seconds.
class CommodoreBoard : public testing::TestWithParam<int> {};

TEST_P(CommodoreBoard, NeedsNoHintThatNests) {
    const auto entry = samples::entriesOf(samples::shelfPathOf(Rank::Commodore)).at(GetParam());
    const Puzzle& puzzle = samples::boardOf(entry);
    ProofChecker checker(puzzle);
    Marks marks = givenMarks(puzzle);
    while (const auto step = nextStep(puzzle, marks)) {
        ASSERT_LE(rankOf(step->technique), Rank::Commodore) << entry.about.title;
        ASSERT_EQ(checker.faultIn({*step}, marks), "");
    }
}

INSTANTIATE_TEST_SUITE_P(Shelf, CommodoreBoard, testing::Range(2, 36, 3));

TEST(Proof, OnlyATechniqueThatDoesNotHoldBackStrikesOutManyBerthsAtOnce) {
    // Of the battleships' 18 berths, all but two would starve the middle row.
    Puzzle puzzle = blankPuzzle(9, 3, {0, 0, 0, 0, 2});
    puzzle.rowCounts[1] = 8;
    const Cell bow{1, 0};
    ASSERT_EQ(solve(puzzle).solution.value()[bow], Mark::Ship);
    Clues clues(puzzle);
    for (const bool holdsBack : {true, false}) {
        clues.holdsBack = holdsBack;
        Position position(givenMarks(puzzle));
        Findings out;
        attempt(Technique::StarvedLine, Survey(clues, position), out);
        out.applyTo(position);
        EXPECT_EQ(position.at(bow), holdsBack ? Mark::Open : Mark::Ship);
    }
}

/// Each has a third of the shelf.
class AdmiralBoards : public testing::TestWithParam<int> {};

TEST_P(AdmiralBoards, AHintTakesNoMoreEffortThanTheNextStepOfTheProof) {
    int hints = 0;
    int proofs = 0;
    const auto shelf = samples::entriesOf(samples::shelfPathOf(Rank::Admiral));
    for (int index = GetParam(); index < sizeOf(shelf); index += 3) {
        const Puzzle& puzzle = samples::boardOf(shelf[index]);
        Position position(givenMarks(puzzle));
        deduce(Clues(puzzle), position);
        const Step hint = nextStep(puzzle, position.marks()).value();
        hints += effortOf({&hint, 1});
        proofs += effortOf({explainFrom(puzzle, position.marks()).steps.data(), 1});
    }
    EXPECT_LT(2 * hints, proofs);
}

INSTANTIATE_TEST_SUITE_P(Shelf, AdmiralBoards, testing::Range(0, 3));

TEST(Proof, AWrongGuessIsRefutedAndARightOneIsNot) {
    Random random(3);
    const Puzzle puzzle = samples::lessonOn(Technique::CasesWithinCases);
    const Marks answer = solve(puzzle).solution.value();
    ProofChecker checker(puzzle);
    for (const Cell cell : cellsOf(answer)) {
        if (puzzle.givens[cell] != Given::None || !random.percent(30)) continue;
        const Case ship{{cell}, {}, {}, {}, false};
        const Case water{{}, {cell}, {}, {}, false};
        const bool isShip = answer[cell] == Mark::Ship;
        EXPECT_FALSE(whyNot(puzzle, givenMarks(puzzle), isShip ? ship : water).value());
        const Step step = whyNot(puzzle, givenMarks(puzzle), isShip ? water : ship).value().value();
        EXPECT_EQ(isShip ? step.ship : step.water, std::vector{cell});
        Marks marks = givenMarks(puzzle);
        marks[cell] = isShip ? Mark::Water : Mark::Ship;
        EXPECT_EQ(checker.faultIn(step.cases.at(0).steps, marks), "");
        EXPECT_NE(step.cases[0].steps.back().breach, Breach::None);
    }
}

TEST(Proof, ItsRankIsThatOfTheBoardHoweverItNests) {
    for (int seed = 0; seed < 6; ++seed)
        for (const Rank rank : {Rank::Commodore, Rank::Admiral})
            EXPECT_EQ(explain(*generate({rank}, seed)).rank, rank);
}

TEST(Proof, EffortCountsEveryStepAtEveryDepthByItsRank) {
    const auto by = [](Technique technique) { return Step{technique, Breach::None, {}, {}, {}, {}}; };
    std::vector steps{by(Technique::LineFull), by(Technique::WhatIf)};
    steps[1].cases.push_back(
        {{}, {}, {}, {by(Technique::Cap), by(Technique::OnlyBerths), by(Technique::Overlap)}, true});
    EXPECT_EQ(effortOf(steps), 1 + 4 + 2 + 2 + 4);
}

TEST(Proof, ShorteningKeepsTheBreachAndLessensTheEffort) {
    int walked = 0;
    int shortened = 0;
    const Puzzle puzzle = samples::lessonOn(Technique::WhatIf);
    const Clues clues(puzzle);
    const Control control;
    for (const Cell cell : cellsOf(puzzle.givens)) {
        Position start(givenMarks(puzzle));
        start.decide(cell, Mark::Ship);
        Position end = start;
        Shortener shortener(clues, start, control);
        const auto [script, breaks] = shortener.walk(end);
        if (!breaks) continue;
        const std::vector<Step> steps = stepsOf(clues, start, shortener.polished(start, script, 10));
        EXPECT_NE(steps.back().breach, Breach::None);
        EXPECT_LE(effortOf(steps), effortOf(script));
        walked += effortOf(script);
        shortened += effortOf(steps);
    }
    EXPECT_LT(2 * shortened, walked);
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
