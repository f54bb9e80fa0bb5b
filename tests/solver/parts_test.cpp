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
    for (int i = 0; i < 100 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        confirm(reference::randomBoard(random, i % 5 == 0 ? 1 : 5, 7));
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, SeededParts, testing::Range(11, 19));

class GeneratedParts : public Parts, public testing::WithParamInterface<std::tuple<Rank, int>> {};

TEST_P(GeneratedParts, FollowFromWhatTheyNameInsideNestedCases) {
    const auto [rank, seed] = GetParam();
    confirm(*generate({rank}, seed));
}
INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedParts,
                         testing::Combine(testing::Values(Rank::Captain, Rank::Commodore, Rank::Admiral),
                                          testing::Values(11, 12)));

/// The lessons and the Captain's shelf, with a board that has no solution.
std::vector<Puzzle> boardsWithEveryKind() {
    std::vector<Puzzle> boards{blankPuzzle(6, 1, {0, 0, 2})};
    for (const Technique technique : allTechniques())
        boards.push_back(samples::lessonOn(technique));
    for (const auto& entry : samples::entriesOf("resources/library/ranks/captain.gridwright"))
        boards.push_back(samples::boardOf(entry));
    return boards;
}

/// Adds the kinds of the claims that some steps make, at any depth and in their details.
void addKindsIn(const Puzzle& puzzle, Marks marks, const std::vector<Step>& steps, std::set<std::size_t>& kinds) {
    for (const Step& step : steps) {
        for (const Part& part : partsOf(puzzle, marks, step)) {
            kinds.insert(part[0].index());
            for (const Part& detail : detailsOf(puzzle, marks, step, part[0]))
                kinds.insert(detail[0].index());
        }
        for (const Case& branch : step.cases)
            addKindsIn(puzzle, marksAfter(marks, branch), branch.steps, kinds);
        marks = marksAfter(marks, step);
    }
}

class LibraryParts : public Parts, public testing::WithParamInterface<int> {
public:
    static constexpr int shares = 6;
};

TEST_P(LibraryParts, FollowFromWhatTheyName) {
    const std::vector<Puzzle> boards = boardsWithEveryKind();
    for (int index = GetParam(); index < sizeOf(boards); index += shares)
        confirm(boards[index]);
}
INSTANTIATE_TEST_SUITE_P(Shares, LibraryParts, testing::Range(0, LibraryParts::shares));

TEST_F(Parts, OfEveryKindAreChecked) {
    for (const Puzzle& board : boardsWithEveryKind()) {
        std::set<std::size_t> with = kinds;
        addKindsIn(board, givenMarks(board), explain(board).steps, with);
        if (with != kinds) confirm(board);
    }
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
