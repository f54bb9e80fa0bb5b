#include "gridwright/unstable/files.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/support/samples.h"

#include <numeric>

namespace gridwright::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Entry levelTitled(const std::string& title) { return {*jump::levelFromRows({"*.$"}, 4, 2), {title, {}, {}}, {}, {}}; }

/// Those that cannot be read are "?".
std::vector<std::string> titlesIn(const std::string& bytes) {
    std::vector<std::string> titles;
    const Result<StoredCollection> file = readAsStored(bytes);
    if (!file) return {file.error().message};
    for (const Result<Entry>& entry : file->entries)
        titles.push_back(entry ? entry->about.title : "?");
    return titles;
}

std::string withLineEnds(std::string_view text, std::string_view ending) {
    std::string changed;
    for (const char c : text)
        changed += c == '\n' ? ending : std::string_view(&c, 1);
    return changed;
}

constexpr std::string_view typedPack = "// for the club\ngridwright 1\n  Pack :  Club night\nauthor: The club\n\n"
                                       "// a warm-up\n[jump]\ntitle: One\nenergy: 4\nseconds: 2 // tight\n*.$\n\n\n"
                                       "[jump]\ntitle: Broken\nenergy: lots\n*$\n// mend this\n\n"
                                       "[battleships]\ntitle: Three\nfleet: 1\n. 1\n1\n";

TEST(Packs, ATitleAuthorAndNoteAreWrittenAsLinesThatRelease1TakesForComments) {
    const About about{"Club night: [one], // two,", "Zoë", "Two\nlines"};
    const std::string text = *writePack(about, std::array{levelTitled("One")});
    EXPECT_THAT(text, testing::StartsWith("gridwright 1\n//! pack: Club night: [one], // two,\n//! author: Zoë\n"
                                          "//! note: Two lines\n\n[jump]\n"));
    const StoredCollection file = *readAsStored(text);
    EXPECT_EQ(file.pack, (About{about.title, "Zoë", "Two lines"}));
    EXPECT_EQ(packIn(text), file.pack);
    EXPECT_EQ(commentsIn(text), 0);
    EXPECT_EQ(file.entries.at(0)->about, (About{"One", {}, {}}));
    EXPECT_THAT(file.entries.at(0)->doubts, IsEmpty());
}

TEST(Packs, OnlyAPackLineAboveThePuzzlesMakesOne) {
    const std::string plain = *write(Format::Gridwright, std::array{levelTitled("pack: no")});
    EXPECT_EQ(packIn(plain), std::nullopt);
    EXPECT_EQ(packIn("// pack: no\n" + plain), std::nullopt);
    EXPECT_EQ(packIn("pack: no\n{\"*.$\"}\n4\n2\n"), std::nullopt);
    EXPECT_THAT(read("author: Nobody's\n" + plain)->entries[0]->doubts, ElementsAre(HasSubstr("Line 1")));
    EXPECT_THAT(read("pack: A\nautor: B\npack: C\n" + plain)->entries[0]->doubts, ElementsAre(HasSubstr("Lines 2, 3")));
}

TEST(Packs, OneThatIsJoinedOnKeepsThePuzzleBeforeItWhole) {
    const std::string first = *writePack({"First", {}, {}}, std::array{levelTitled("One")});
    const std::string typed =
        "pack: Second\nauthor: Theirs\n" + *write(Format::Gridwright, std::array{levelTitled("Two")});
    EXPECT_THAT(read(first + typed)->entries.at(1)->doubts, ElementsAre(HasSubstr("pack: Second")));
    for (const std::string& joined :
         {first + typed, first + *writePack({"Second", "Theirs", {}}, std::array{levelTitled("Two")})}) {
        EXPECT_EQ(read(joined)->entries.at(0)->about, (About{"One", {}, {}}));
        EXPECT_THAT(titlesIn(*withPuzzleReplaced(joined, 0, levelTitled("Won"))), ElementsAre("Won", "Two"));
        const std::string swapped = *withPuzzlesInOrder(joined, std::array{1, 0});
        EXPECT_THAT(titlesIn(swapped), ElementsAre("Two", "One"));
        EXPECT_EQ(packIn(swapped), (About{"First", {}, {}}));
    }
}

TEST(Packs, AHeadRightAboveTheFirstPuzzleDoesNotGoWithIt) {
    const std::string tight = "gridwright 1\n//! pack: Club\n// easy\n[jump]\nenergy: 4\nseconds: 2\n*.$\n";
    EXPECT_EQ(*withPuzzlesInOrder(tight, {}), "gridwright 1\n//! pack: Club\n");
}

TEST(Packs, ASignatureUnderTheFenceIsNoRow) {
    const Entry sent = levelTitled("One");
    const std::string mail = "Try this:\n```\n" + *writePack({"Club", {}, {}}, {&sent, 1}) + "```\nBob\n";
    const Entry got = *read(mail)->entries.at(0);
    EXPECT_EQ(got.puzzle, sent.puzzle);
    EXPECT_THAT(got.doubts, testing::Contains(HasSubstr("Bob")));
    EXPECT_THAT(*withPuzzleReplaced(mail, 0, levelTitled("Won")), testing::EndsWith("*.$\n```\nBob\n"));
    EXPECT_EQ(read("[jump]\n```\n*.$\n```\nenergy: 4\nseconds: 2\n")->entries.at(0)->puzzle, sent.puzzle);
}

TEST(Packs, AnEmptyOneOpensForEditingButHasNothingToSolve) {
    const std::string empty = *writePack({}, {});
    EXPECT_EQ(readAsStored(empty)->pack, About());
    EXPECT_EQ(*withPuzzlesInOrder("//! pack:\n[jump]\n", {}), empty);
    EXPECT_THAT(read(empty).error().message, HasSubstr("holds no puzzle"));
    EXPECT_THAT(titlesIn(*withPuzzleReplaced(empty, 0, levelTitled("One"))), ElementsAre("One"));
    EXPECT_EQ(*withPuzzlesAdded(empty, std::array{levelTitled("One")}), *writePack({}, std::array{levelTitled("One")}));
}

TEST(Packs, CommentsAndAnUnreadablePuzzleMoveWithTheirPlace) {
    EXPECT_EQ(*withPuzzlesInOrder(typedPack, std::array{2, 1, 0}),
              "// for the club\ngridwright 1\n  Pack :  Club night\nauthor: The club\n\n"
              "[battleships]\ntitle: Three\nfleet: 1\n. 1\n1\n\n\n"
              "[jump]\ntitle: Broken\nenergy: lots\n*$\n// mend this\n\n"
              "// a warm-up\n[jump]\ntitle: One\nenergy: 4\nseconds: 2 // tight\n*.$\n");
}

TEST(Packs, OnlyTheLinesOfTheHeadThatDifferAreWritten) {
    std::string expected(typedPack);
    expected.replace(expected.find("author: The club"), 16, "//! note: Bring a pencil");
    EXPECT_EQ(*withPackAbout(typedPack, {"Club night", "", "Bring a pencil"}), expected);
    EXPECT_EQ(*withPackAbout("\xef\xbb\xbf[jump]\r\nenergy: 4\r\nseconds: 2\r\n*.$", {"New", {}, {}}),
              "\xef\xbb\xbfgridwright 1\r\n//! pack: New\r\n[jump]\r\nenergy: 4\r\nseconds: 2\r\n*.$");
}

TEST(Packs, WhatCannotBeDoneIsRefusedWithItsCause) {
    EXPECT_THAT(withPackAbout("{\"*.$\"}\n4\n2\n", {}).error().message, HasSubstr("own format"));
    EXPECT_THAT(withPuzzlesInOrder(typedPack, std::array{3}).error().message, HasSubstr("no longer holds"));
    const std::string headless = "gridwright 1\nenergy: 4\nseconds: 2\n*.$\n[jump]\nenergy: 4\nseconds: 2\n*.$\n";
    EXPECT_THAT(withPuzzlesInOrder(headless, std::array{1, 0}).error().message, HasSubstr("no heading"));
}

TEST(Packs, RandomEditsAgreeWithAPlainListHoweverTheFileWasSaved) {
    const std::string text(typedPack);
    for (const std::string& saved :
         {text, withLineEnds(text, "\r\n"), withLineEnds(text, "\r"), "\xef\xbb\xbf" + text,
          samples::utf16(withLineEnds(text, "\r\n"), false), text.substr(0, text.size() - 1)}) {
        EXPECT_EQ(*withPuzzlesInOrder(saved, std::array{0, 1, 2}), saved);
        EXPECT_EQ(*withPackAbout(saved, *packIn(saved)), saved);
        Random random(saved.size());
        std::string bytes = saved;
        std::vector<std::string> titles{"One", "?", "Three"};
        About about = *packIn(saved);
        for (int edit = 0; edit < 60; ++edit) {
            const std::string word = "Nº " + std::to_string(edit);
            if (random.percent(40)) {
                bytes = *withPuzzlesAdded(bytes, std::array{levelTitled(word)});
                titles.push_back(word);
            } else if (random.percent(30)) {
                about = {word, random.percent(50) ? word : "", random.percent(50) ? word : ""};
                bytes = *withPackAbout(bytes, about);
            } else {
                std::vector<int> places(titles.size());
                std::iota(places.begin(), places.end(), 0);
                random.shuffle(places);
                if (!places.empty() && random.percent(60)) places.pop_back();
                bytes = *withPuzzlesInOrder(bytes, places);
                const std::vector<std::string> before = std::exchange(titles, {});
                for (const int place : places)
                    titles.push_back(before[place]);
            }
            ASSERT_EQ(titlesIn(bytes), titles);
            ASSERT_EQ(packIn(bytes), about);
            ASSERT_THAT(*textOf(bytes), HasSubstr("// for the club"));
        }
    }
}

} // namespace
} // namespace gridwright::formats
