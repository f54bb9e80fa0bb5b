#include "gridwright/unstable/battleships_locks.h"
#include "gridwright/unstable/files.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::formats {
namespace {

using namespace battleships;
using testing::ElementsAre;
using testing::HasSubstr;

std::string fileWith(const std::string& lockLines) {
    return "gridwright 1\n\n[battleships]\nfleet: 2 1\n" + lockLines + "< . .  2\n. . .  0\n. . o  -\n1 1 1\n";
}

Entry entryWith(const std::string& lockLines) { return samples::entriesIn(fileWith(lockLines)).at(0); }

std::string written(const Entry& entry) { return *write(Format::Gridwright, {&entry, 1}); }

constexpr const char* everyKind =
    "//! locked givens: A1 C3\n//! locked ships: A1-B1\n//! locked counts: 3 B\n//! symmetry: half-turn\n";

TEST(LocksInFiles, AreReadAndWrittenBack) {
    const Entry entry = entryWith(everyKind);
    EXPECT_EQ(
        entry.locks,
        (Locks{
            {{0, 0}, {2, 2}}, {{{0, 0}, Axis::Across, 2}}, {{Axis::Across, 2}, {Axis::Down, 1}}, Symmetry::HalfTurn}));
    EXPECT_THAT(entry.doubts, ElementsAre());
    EXPECT_EQ(written(entry), fileWith(everyKind));
    EXPECT_EQ(entryWith("  //!Locked Givens : a1, // corners\n//! locked givens: c3;\n//! locked ships: b1-a1\n"
                        "//! locked counts: b 3\n//! symmetry: Half-Turn\n")
                  .locks,
              entry.locks);
}

TEST(LocksInFiles, AddNothingButWhatRelease1TakesForComments) {
    const std::string sample = samples::bytesOf(samples::pathOf("tests/samples/stored/locks.gridwright"));
    Entry entry = samples::entriesIn(sample).at(0);
    ASSERT_EQ(written(entry), sample);
    std::string uncommented;
    std::istringstream lines(sample);
    for (std::string line; std::getline(lines, line);)
        if (!line.starts_with("//")) uncommented += line + '\n';
    ASSERT_NE(uncommented, sample);
    entry.locks = {};
    EXPECT_EQ(written(entry), uncommented);
}

TEST(LocksInFiles, WhatCannotBeALockIsADoubtThatNamesItsLine) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"locked givens: B2", "has no given"},
             {"locked givens: D1 A0 1A A 7 A99999999999", "5 more on that line"},
             {"locked ships: A1-B2", "no straight run"},
             {"locked ships: A1-", "no straight run"},
             {"locked ships: A1-C1", "no such ship"},
             {"locked counts: 4", "neither a row's number"},
             {"symmetry: spiral", "none of half-turn"},
             {"locked given: A1", "taken for a comment"},
             {"locked givens A1", "taken for a comment"}}) {
        const Entry entry = entryWith("//! " + line + '\n');
        EXPECT_EQ(entry.locks, Locks{}) << line;
        EXPECT_THAT(entry.doubts, ElementsAre(testing::AllOf(HasSubstr("ine 5"), HasSubstr(cause)))) << line;
    }
    EXPECT_THAT(entryWith("//! locked ships: A1-B1 C2\n").doubts, ElementsAre(HasSubstr("touches")));
    EXPECT_THAT(entryWith("solution: ##. ... ..#\n//! locked ships: A1\n").doubts,
                ElementsAre(HasSubstr("the solution has no such ship")));
    EXPECT_THAT(entryWith("//! a remark: of mine\n").doubts, ElementsAre());
}

TEST(LocksInFiles, AreNoComments) {
    EXPECT_EQ(commentsIn(fileWith(everyKind)), 0);
    EXPECT_EQ(commentsIn(fileWith("//! locked givens: A1 // mine\n//! a remark\n")), 2);
}

TEST(LocksInFiles, AnEditChangesOnlyTheLinesThatDiffer) {
    const std::string own = "//!  Locked givens: a1,c3  // corners\n// a remark\n";
    const auto edited = [&](const Locks& locks) {
        Entry entry = entryWith(own);
        entry.locks = locks;
        return *withPuzzleReplaced(fileWith(own), 0, entry);
    };
    EXPECT_EQ(edited({{{0, 0}, {2, 2}}, {}, {{Axis::Down, 0}}}), fileWith(own + "//! locked counts: A\n"));
    EXPECT_EQ(edited({{{0, 0}}}), fileWith("//! locked givens: A1  // corners\n// a remark\n"));
    EXPECT_EQ(edited({}), fileWith("// corners\n// a remark\n"));
}

TEST(LocksInFiles, AnyEditReadsBackWhateverLinesWereThere) {
    const std::vector<std::string> lines{
        "//! locked givens: B2\n",  "//! locked givens: A1 C3\n",  "// remark\n",
        "//! locked counts: 1 Z\n", "//! locked ships: C3 // x\n", "//! symmetry: diagonal\n"};
    Random random(1);
    for (int i = 0; i < 300; ++i) {
        std::string file = fileWith(random.pick(lines));
        for (int more = random.below(4); more > 0; --more)
            file += random.pick(lines);
        Entry entry = entryWith(random.percent(70) ? random.pick(lines) : everyKind);
        if (random.percent(50)) std::get<Puzzle>(entry.puzzle).givens[Cell{1, 1}] = Given::Water;
        if (random.percent(20)) file += "unreadable\n";
        const Result<std::string> edited = withPuzzleReplaced(file, 0, entry);
        ASSERT_TRUE(edited) << file;
        EXPECT_EQ(samples::entriesIn(*edited).at(0).locks, entry.locks) << file;
        EXPECT_EQ(commentsIn(*edited), commentsIn(file)) << file;
    }
}

} // namespace
} // namespace gridwright::formats
