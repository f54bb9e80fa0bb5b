#include "gridwright/unstable/files.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>
#include <regex>

namespace gridwright::formats {
namespace {

using samples::faultInText;
using samples::firstErrorIn;
using samples::utf16;
using testing::HasSubstr;

std::string everyMatchReplaced(const std::string& text, const std::string& pattern, const std::string& by) {
    return std::regex_replace(text, std::regex(pattern), by);
}

class EachFormat : public testing::TestWithParam<int> {
protected:
    const Format format = static_cast<Format>(GetParam());
    const std::string sample =
        samples::bytesOf(samples::pathOf("tests/samples/formats/" + std::string(nameOf(format)) + ".txt"));
};

TEST_P(EachFormat, ItsSampleIsRecognisedAndIsTheKnownPuzzle) {
    ASSERT_EQ(readAsStored(sample)->format, format);
    ASSERT_EQ(read(sample)->format, format == Format::Bare ? Format::TopCoder : format);
    const auto known = samples::entriesOf("tests/samples/seed-1.gridwright");
    EXPECT_EQ(samples::entriesIn(sample).at(0).puzzle,
              known.at(read(sample)->format == Format::TopCoder ? 1 : 0).puzzle);
}

TEST_P(EachFormat, ReadsFilesAsPeopleSaveThem) {
    const auto clean = samples::entriesIn(sample).at(0).puzzle;
    const std::map<std::string, std::string> variants{
        {"CRLF", everyMatchReplaced(sample, "\n", "\r\n")},
        {"byte-order mark", "\xEF\xBB\xBF" + sample},
        {"UTF-16LE", utf16(sample, false)},
        {"UTF-16BE", utf16(sample, true)},
        {"UTF-16LE with no mark", utf16(sample, false).substr(2)},
        {"UTF-16BE with no mark", utf16(sample, true).substr(2)},
        {"Windows-1252 quotes and spaces",
         everyMatchReplaced(everyMatchReplaced(sample, "\"([^\"]*)\"", "\x93$1\x94"), " ", "\xA0")},
        {"tabs", everyMatchReplaced(sample, " ", "\t")},
        {"no-break spaces", everyMatchReplaced(sample, " ", "\xC2\xA0")},
        {"curly quotes", everyMatchReplaced(sample, "\"([^\"]*)\"", "“$1”")},
        {"indented", "  " + everyMatchReplaced(sample, "\n", "\n  ")},
        {"blank lines", "\n" + everyMatchReplaced(sample, "\n", "\n\n")},
        {"a title", "From the Sunday paper\n\n" + sample},
        {"no last line end", sample.substr(0, sample.size() - 1)}};
    for (const auto& [name, text] : variants) {
        ASSERT_EQ(faultInText(text), "") << name;
        EXPECT_EQ(samples::entriesIn(text).at(0).puzzle, clean) << name;
    }
}

TEST_P(EachFormat, WhatItWritesReadsBackTheSame) {
    Random random(GetParam());
    int written = 0;
    for (int i = 0; i < 600; ++i) {
        Entry entry;
        if (i % 3 == 0) {
            entry.puzzle = reference::randomLevel(random);
        } else {
            battleships::Puzzle board =
                i % 3 == 1 ? reference::randomBoard(random, 1, 20) : reference::randomBoard(random, 10, 10);
            if (i % 3 == 2) board.fleet = battleships::classicFleet;
            entry.puzzle = board;
        }
        const auto text = write(format, {&entry, 1});
        if (!text) continue;
        ++written;
        ASSERT_EQ(faultInText(*text), "") << *text;
        ASSERT_EQ(samples::entriesIn(*text).at(0).puzzle, entry.puzzle) << *text;
    }
    EXPECT_GT(written, 30);
}

INSTANTIATE_TEST_SUITE_P(Formats, EachFormat, testing::Range(0, static_cast<int>(allFormats().size())),
                         [](const auto& test) { return std::string(nameOf(static_cast<Format>(test.param))); });

TEST(Formats, ReadsTheOtherTopCoderLayouts) {
    const jump::Level level = *jump::levelFromRows({"*3$", "123"}, 1, 4);
    for (const char* text : {"2\n*3$\n123\n1\n4\n", R"(test(new String[]{"*3$","123"},1,4,5L);)",
                             R"(string Arr0[] = {"*3" "$", "123"}; int Arg1 = 1; int Arg2 = 4; long long Arg3 = 5LL;)"})
        EXPECT_EQ(samples::levelOf(samples::entriesIn(text).at(0)), level) << text;
}

TEST(Formats, BareInputHasNoAnswerAndReadsBackInASeries) {
    const std::vector<Entry> entries{{*jump::levelFromRows({"12", "*$"}, 3, 1), {}, 2, {}},
                                     {*jump::levelFromRows({"1", "*", "2", "$"}, 1, 2), {}, {}, {}},
                                     {*jump::levelFromRows({"$*"}, 1, 1), {}, {}, {}}};
    const std::string text = *write(Format::Bare, entries);
    EXPECT_EQ(text, "2\n12\n*$\n3\n1\n4\n1\n*\n2\n$\n1\n2\n1\n$*\n1\n1\n");
    EXPECT_TRUE(std::ranges::equal(samples::entriesIn(text), entries, {}, &Entry::puzzle, &Entry::puzzle));
}

TEST(Formats, AStatementsCasesKeepTheirLabels) {
    const auto titlesIn = [](const std::string& text) {
        std::vector<std::string> titles;
        for (const Entry& entry : samples::entriesIn(text))
            titles.push_back(entry.about.title);
        return titles;
    };
    const std::string level = "{\"*$\"}\n1\n2\nReturns: 0\n";
    const std::string statement =
        "Examples\r\n0)\r\n\t\r\n" + level + "Stay put.\n4) " + level + level + "Example 12:\n" + level;
    EXPECT_THAT(titlesIn(statement), testing::ElementsAre("Example 0", "Example 4", "", "Example 12"));
    EXPECT_THAT(titlesIn(*write(Format::TopCoder, samples::entriesIn(statement))),
                testing::ElementsAre("Example 0", "Example 4", "Example 2", "Example 12"));
    EXPECT_THAT(titlesIn("-- Example 3\n1\n*$\n1\n2\n\n0\n-- Example 4\n1\n$*\n1\n2\n"),
                testing::ElementsAre("Example 3", "Example 4"));
    EXPECT_THAT(titlesIn("f(3)\n" + level + "if (n == 1)\n" + level), testing::ElementsAre("", ""));
}

TEST(Formats, AStrayByteSpoilsNoOtherTitle) {
    const auto level = [](const std::string& title) {
        return "[jump]\ntitle: " + title + "\nenergy: 1\nseconds: 1\n*$\n";
    };
    const auto entries = samples::entriesIn("gridwright 1\n" + level("Übung 日本") + level("Caf\xe9") +
                                            level("\x80 \xc4\xd6\xdc \xe2\x80"));
    EXPECT_EQ(entries.at(0).about.title, "Übung 日本");
    EXPECT_EQ(entries.at(1).about.title, "Café");
    EXPECT_EQ(entries.at(2).about.title, "€ ÄÖÜ â€");
}

TEST(Formats, ARefusalNamesItsCause) {
    const std::string jumpHead = "gridwright 1\n[jump]\nenergy: 1\nseconds: 1\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"gridwright 2\n", "version"},
        {std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "not a text file"},
        {utf16(jumpHead + "*$", false) + 'x', "not a text file"},
        {jumpHead + "*$\n*.\n", "start"},
        {"{\"*$\"}\n1000000000001\n1\n", "limit"},
        {"https://puzz.link/p?battleship/4/3/2g113023p6//t", "bent"},
        {"https://puzz.link/p?battleship/4/3/2g113023p6", "truncated"},
        {"https://puzz.link/p?battleship/999999/999999/", "limit"},
        {"41x6f3,3,2,1:0,", "limit"},
        {std::string(maxFileBytes + 1, 'x'), "32 MB"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(firstErrorIn(text).value().message, HasSubstr(cause));
    EXPECT_EQ(firstErrorIn(jumpHead + "*$\n...\n").value().line, 6);
    EXPECT_LT(firstErrorIn(jumpHead + std::string(5000, 'k') + ": 1\n*$\n").value().message.size(), 200U);
}

TEST(Formats, AWriterSaysWhatItCannotHold) {
    Entry entry;
    entry.puzzle = battleships::blankPuzzle(10, 10);
    EXPECT_THAT(write(Format::Cody, {&entry, 1}).error().message, HasSubstr("hidden"));
    EXPECT_THAT(write(Format::TopCoder, {&entry, 1}).error().message, HasSubstr("Battleships"));
}

TEST(Formats, ABadPuzzleSparesItsNeighboursAlsoWhenOneIsReplaced) {
    const std::string level = "[jump]\nenergy: 1\nseconds: 1\n*$\n";
    const std::string bad = "// keep me\n[jump]\nenergy: x\n*$\n";
    const std::string text = "gridwright 1\n" + level + bad + level;
    Entry entry = *read(text)->entries.at(2);
    entry.about = {"<b>Ünïcode: & // more</b>", "A", "B"};
    const std::string changed = *withPuzzleReplaced(text, 2, entry);
    EXPECT_THAT(changed, HasSubstr(level + bad));
    EXPECT_FALSE(read(changed)->entries.at(1));
    EXPECT_EQ(read(changed)->entries.at(2)->about, entry.about);
}

} // namespace
} // namespace gridwright::formats
