#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/part_checker.h"
#include "tests/support/samples.h"

#include <gtest/gtest.h>

namespace gridwright::battleships {
namespace {

using reference::PartChecker;

class Parts : public testing::Test {
protected:
    /// A step at a time, as the checker's formula grows with all that it is asked.
    void confirm(const Puzzle& puzzle) {
        Marks marks = givenMarks(puzzle);
        std::optional<PartChecker> checker;
        for (const Step& step : explain(puzzle).steps) {
            if (!checker || !step.cases.empty()) {
                collect(checker);
                checker.emplace(puzzle);
            }
            ASSERT_EQ(checker->faultIn({step}, marks), "");
            marks = marksAfter(marks, step);
        }
        collect(checker);
    }
    void collect(const std::optional<PartChecker>& checker) {
        if (!checker) return;
        vacuous += checker->tally().vacuous;
        for (const auto& [kind, claims] : checker->tally().checked) {
            kinds.insert(kind);
            checked += claims;
        }
    }
    void TearDown() override {
        RecordProperty("checked", checked);
        RecordProperty("vacuous", vacuous);
        EXPECT_LT(vacuous * 10, checked);
    }

    std::set<std::size_t> kinds;
    int checked = 0;
    int vacuous = 0;
};

class SeededParts : public Parts, public testing::WithParamInterface<int> {};

TEST_P(SeededParts, FollowFromWhatTheyNameOnRandomBoards) {
    Random random(GetParam());
    for (int i = 0; i < 400 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        confirm(reference::randomBoard(random, i % 5 == 0 ? 1 : 5, 7));
    }
}

TEST_P(SeededParts, FollowFromWhatTheyNameInsideNestedCases) {
    for (const Rank rank : {Rank::Captain, Rank::Commodore, Rank::Admiral})
        confirm(*generate({rank}, GetParam()));
}
INSTANTIATE_TEST_SUITE_P(Seeds, SeededParts, testing::Range(11, 13));

TEST_F(Parts, OfEveryKindAreChecked) {
    for (const Technique technique : allTechniques())
        confirm(samples::lessonOn(technique));
    for (const auto& entry : samples::entriesOf("resources/library/ranks/captain.gridwright"))
        confirm(samples::boardOf(entry));
    confirm(blankPuzzle(6, 1, {0, 0, 2}));
    for (std::size_t kind = 0; kind < std::variant_size_v<claims::Any>; ++kind)
        EXPECT_TRUE(kinds.contains(kind)) << "no claim of kind " << kind;
}

std::string faultWhenSpoiled(Technique technique, const PartChecker::Spoiler& spoil) {
    const Puzzle puzzle = samples::lessonOn(technique);
    return PartChecker(puzzle, spoil).faultIn(explain(puzzle).steps, givenMarks(puzzle));
}

template <class Claim>
void dropAll(std::vector<Part>& parts) {
    std::erase_if(parts, [](const Part& part) { return std::holds_alternative<Claim>(part[0]); });
}

template <class Claim>
PartChecker::Spoiler changing(std::function<void(Claim&)> change) {
    return [change](std::vector<Part>& parts) {
        for (Part& part : parts)
            if (auto* claim = std::get_if<Claim>(part.data())) change(*claim);
    };
}

TEST(ThePartCheck, FailsWhenAPartIsLeftOut) {
    using testing::HasSubstr;
    EXPECT_THAT(faultWhenSpoiled(Technique::StarvedLine, dropAll<claims::Starves>), HasSubstr("does not follow"));
    EXPECT_THAT(faultWhenSpoiled(Technique::Overlap, dropAll<claims::BerthList>), HasSubstr("does not follow"));
    EXPECT_THAT(faultWhenSpoiled(Technique::LinePatterns, dropAll<claims::LineNeeds>), HasSubstr("does not follow"));
    EXPECT_THAT(faultWhenSpoiled(Technique::SubmarineAccounting, dropAll<claims::NothingLonger>),
                HasSubstr("does not follow"));
}

TEST(ThePartCheck, FailsOnAShortListOrAWrongNumber) {
    using testing::HasSubstr;
    EXPECT_THAT(
        faultWhenSpoiled(Technique::Overlap, changing<claims::BerthList>([](auto& list) { list.berths.pop_back(); })),
        HasSubstr("does not follow"));
    EXPECT_THAT(
        faultWhenSpoiled(Technique::StarvedLine, changing<claims::Starves>([](auto& claim) { ++claim.needed; })),
        HasSubstr("wrong number"));
}

} // namespace
} // namespace gridwright::battleships
