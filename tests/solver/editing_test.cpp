#include "gridwright/unstable/files.h"
#include "solver/core/random.h"
#include "tests/support/board_reference.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>
#include <regex>

namespace gridwright::formats {
namespace {

using battleships::Given;
using battleships::Puzzle;

/// Three puzzles, of which the second cannot be read, with comments in every place that one can stand.
std::string collection() { return samples::bytesOf(samples::pathOf("tests/samples/annotated.gridwright")); }

template <class Edit>
std::string edited(const std::string& bytes, std::size_t index, Edit edit) {
    Entry entry = *read(bytes)->entries.at(index);
    edit(entry);
    const Result<std::string> result = withPuzzleReplaced(bytes, index, entry);
    return result ? *result : result.error().message;
}

void lengthen(Entry& entry) { std::get<jump::Level>(entry.puzzle).seconds = 99; }
void addWater(Entry& entry) { std::get<Puzzle>(entry.puzzle).givens[{1, 1}] = Given::Water; }

TEST(Editing, OnlyTheLinesThatWereEditedChange) {
    const std::string text = collection();
    EXPECT_EQ(edited(text, 0, [](Entry&) {}), text);
    EXPECT_EQ(edited(text, 0, lengthen), samples::replaced(text, "Seconds :  10", "seconds: 99"));
    EXPECT_EQ(edited(text, 2, addWater), samples::replaced(text, "... | 0", ".~. | 0"));
    EXPECT_EQ(edited(text, 0, [](Entry& entry) { entry.about = {{}, "Me", {}}; }),
              samples::replaced(text, "title: Harbour\n", "author: Me\n"));
}

TEST(Editing, ANewShapeKeepsTheComments) {
    const std::string text = collection();
    const auto shrink = [](Entry& entry) { entry.puzzle = *jump::levelFromRows({"*$"}, 2, 10); };
    EXPECT_EQ(edited(text, 0, shrink),
              samples::replaced(text, "*$.\n// between the rows\n#2.\n...\n", "*$\n// between the rows\n"));
}

TEST(Editing, TheEncodingTheLineEndsAndStrayBytesStay) {
    const std::string text = collection();
    const std::string wanted = samples::replaced(text, "... | 0", ".~. | 0");
    const auto withEnds = [](const char* end) {
        return [end](const std::string& plain) { return std::regex_replace(plain, std::regex("\n"), end); };
    };
    const auto wide = [](const std::string& plain) {
        std::string bytes = "\xFE\xFF";
        for (const char character : plain)
            bytes += std::string{'\0', character};
        return bytes;
    };
    const std::vector<std::function<std::string(const std::string&)>> forms{
        withEnds("\r\n"),
        withEnds("\r"),
        wide,
        [](const std::string& plain) { return "\xEF\xBB\xBF" + plain; },
        [](const std::string& plain) { return plain.substr(0, plain.size() - 1); },
        [](const std::string& plain) {
            return samples::replaced(samples::replaced(plain, "Harbour", "Übung"), "Strait", "Caf\xe9");
        }};
    for (const auto& form : forms)
        EXPECT_EQ(edited(form(text), 2, addWater), form(wanted));
}

TEST(Editing, APuzzleCanTakeThePlaceOfAnUnreadableOneOrBeAdded) {
    const std::string text = collection();
    const Entry entry = samples::entriesIn("{\"*$\"}\n1\n1\n")[0];
    const std::string section = "[jump]\nenergy: 1\nseconds: 1\n*$\n";
    EXPECT_EQ(*withPuzzleReplaced(text, 1, entry),
              samples::replaced(text, "[jump]\nenergy: lots\nseconds: 10\n*$\n", section));
    EXPECT_EQ(*withPuzzleReplaced(text, 3, entry), text + '\n' + section);
    EXPECT_FALSE(withPuzzleReplaced(text, 4, entry));
}

TEST(Editing, AnyPuzzleCanReplaceAnyOther) {
    Random random(1);
    const auto any = [&] {
        Entry entry;
        if (random.percent(40))
            entry.puzzle = reference::randomLevel(random, 3, 9);
        else
            entry.puzzle = reference::randomBoard(random, 2, 3);
        if (random.percent(50)) entry.about.title = "Number " + std::to_string(random.below(3));
        return entry;
    };
    for (int i = 0; i < 500; ++i) {
        std::vector entries{any(), any(), any()};
        const std::string spaced = *write(Format::Gridwright, entries);
        const std::string before = i % 2 == 0 ? spaced : std::regex_replace(spaced, std::regex("([.~o^v<>#?]) "), "$1");
        const auto index = static_cast<std::size_t>(random.below(3));
        entries[index] = any();
        const Result<std::string> after = withPuzzleReplaced(before, index, entries[index]);
        ASSERT_TRUE(after) << before;
        ASSERT_EQ(*write(Format::Gridwright, samples::entriesIn(*after)), *write(Format::Gridwright, entries))
            << before;
    }
}

TEST(Editing, InAnotherFormatAPuzzleIsExchangedWhereItStandsOrNotAtAll) {
    Entry entry = samples::entriesOf("tests/samples/seed-1.gridwright")[0];
    const auto link = [&] { return *write(Format::PuzzLink, {&entry, 1}); };
    const std::string first = link();
    const std::string text = "Monday\n" + first + "Tuesday, which is broken\nhttps://puzz.link/p?battleship/4/3/2g\n";
    addWater(entry);
    ASSERT_NE(link(), first);
    EXPECT_EQ(edited(text, 0, addWater), samples::replaced(text, first, link()));
    EXPECT_EQ(edited("2\n*3$\n123\n1\n4\n", 0, lengthen), "2\n*3$\n123\n1\n99\n");
    EXPECT_THAT(edited("2\n*3$\n123\n1 4\n", 0, lengthen), testing::HasSubstr("cannot be replaced"));
}

} // namespace
} // namespace gridwright::formats
