#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/files.h"
#include "tests/solver/drawing_style.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::formats {
namespace {

using namespace battleships;
using reference::DrawingStyle;
using samples::faultInText;
using samples::onlyEntryIn;
using samples::replaced;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Proper boards with usual fleets: square and oblong, and some with hidden counts.
const std::vector<Puzzle>& boards() {
    static const std::vector<Puzzle> made = [] {
        const std::vector<Recipe> recipes{
            {Rank::Seaman, 6, 6, {0, 3, 2, 1}},        {Rank::Seaman, 7, 7, {0, 3, 2, 1, 1}},
            {Rank::Ensign, 8, 8, {0, 3, 2, 2, 1}},     {Rank::Ensign, 10, 10},
            {Rank::Seaman, 7, 5, {0, 3, 2, 1}},        {Rank::Seaman, 9, 11},
            {Rank::Seaman, 6, 6, {0, 3, 2, 1}, 2},     {Rank::Ensign, 10, 10, classicFleet, 4},
            {Rank::Seaman, 15, 15, {0, 5, 4, 3, 2, 1}}};
        std::vector<Puzzle> puzzles;
        puzzles.reserve(6 * recipes.size());
        for (std::uint64_t seed = 0; seed < 6 * recipes.size(); ++seed)
            puzzles.push_back(*generate(recipes[seed % recipes.size()], seed));
        return puzzles;
    }();
    return made;
}

Puzzle known() {
    return samples::board(
        "fleet: 3 2 2 1 1 1\n.....~ 2\n.v.... 2\n...... 1\n...... 2\n...... 0\n.....o 3\n0 4 1 3 0 2\n");
}

std::string drawing() { return "  041302\n2 .....~\n2 .v....\n1 ......\n2 ......\n0 ......\n3 .....o\n"; }

TEST(Drawn, ABoardIsReadInAnyStyle) {
    Random random(1);
    int guessedOtherwise = 0;
    constexpr int drawings = 3000;
    for (int i = 0; i < drawings; ++i) {
        const Puzzle& board = random.pick(boards());
        const DrawingStyle style(random);
        const std::string text = style.draw(board);
        ASSERT_EQ(faultInText(text), "") << text;
        const Entry entry = onlyEntryIn(text);
        const Puzzle& found = samples::boardOf(entry);
        ASSERT_TRUE(found.rowCounts == board.rowCounts && found.columnCounts == board.columnCounts) << text;
        ASSERT_EQ(testing::Value(entry.doubts, Contains(HasSubstr("No fleet is named"))), style.fleetForm == 0) << text;
        if (found == board) continue;
        // U and D may fit either way round, and hidden counts may suit two fleets.
        ASSERT_THAT(entry.doubts,
                    Contains(HasSubstr(found.fleet == board.fleet ? "would do as well" : "No fleet is named")))
            << text;
        ++guessedOtherwise;
    }
    EXPECT_LT(guessedOtherwise, drawings / 100);
}

TEST(Drawn, SeveralBoardsAreReadFromAmongProse) {
    Random random(2);
    for (int i = 0; i < 400; ++i) {
        DrawingStyle style(random);
        style.symbols[static_cast<int>(Given::Top)] = "^";
        style.symbols[static_cast<int>(Given::Bottom)] = "v";
        const std::string between = random.pick<std::string>(
            {"\n", "\n2)\n", "```\nAnd a harder one, 10 x 10:\n```\n", "\nPuzzle 2\n\n", "\n==========\n\n"});
        const std::vector<Puzzle> drawn{random.pick(boards()), random.pick(boards()), random.pick(boards())};
        std::string text = "I have been stuck on these for 3 days. Can anyone help?\n\n";
        for (const Puzzle& board : drawn)
            text += style.draw(board) + between;
        ASSERT_EQ(faultInText(text), "") << text;
        const std::vector<Entry> entries = samples::entriesIn(text);
        ASSERT_EQ(entries.size(), drawn.size()) << text;
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            Puzzle found = samples::boardOf(entries[index]);
            if (style.fleetForm == 0) found.fleet = drawn[index].fleet;
            ASSERT_EQ(found, drawn[index]) << text;
        }
        EXPECT_THAT(entries[0].doubts, Contains(HasSubstr("I have been stuck")));
    }
}

TEST(Drawn, ALostLineIsNeverSilent) {
    Random random(3);
    for (int i = 0; i < 400; ++i) {
        const Puzzle& board = boards()[random.below(6)];
        std::string text = DrawingStyle(random).draw(board);
        const std::size_t start = text.rfind('\n', random.below(static_cast<int>(text.size()) - 1)) + 1;
        text.erase(start, text.find('\n', start) + 1 - start);
        if (!faultInText(text).empty()) continue;
        for (const Entry& entry : samples::entriesIn(text)) {
            const Puzzle& found = samples::boardOf(entry);
            // Nothing shows that a row with no ship in it was there.
            const bool lacksEmptyRow = found.height() == board.height() - 1 && found.columnCounts == board.columnCounts;
            ASSERT_TRUE(found == board || !entry.doubts.empty() || lacksEmptyRow || solve(found).status == Status::None)
                << text;
        }
    }
}

TEST(Drawn, LayoutsOfOtherHands) {
    for (const char* text : {
             "|   | 0 | 4 | 1 | 3 | 0 | 2 |\n|---|---|---|---|---|---|---|\n| 2 | | | | | | ~ |\n| 2 | | v | | | | |\n"
             "| 1 | | | | | | |\n| 2 | | | | | | |\n| 0 | | | | | | |\n| 3 | | | | | | o |\n",
             "\"  041302\",\n\"2|     ~\",\n\"2| v    \",\n\"1|      \",\n\"2|      \",\n\"0|      \",\n\"3|     "
             "•\",\n",
             "0 4 1 3 0 2\n2             ~\n2     v\n1\n2\n0\n3             o\n",
             "0,4,1,3,0,2\n2,,,,,,w\n2,,v\n1\n2\n0\n3,,,,,,o\n",
             "- - - - - x 2\n- v - - - - 2\n- - - - - - 1\n- - - - - - 2\n- - - - - - 0\n- - - - - o 3\n0 4 1 3 0 2 "
             "10\n",
             "cols: 0 4 1 3 0 2 rows: 2 2 1 2 0 3\n_____w\n_v____\n______\n______\n______\n_____o\n",
             "6 6\n2 2 1 2 0 3\n0 4 1 3 0 2\n.....w\n.v....\n......\n......\n......\n.....o\n",
             "Row counts:\n221203\nColumn counts:\n041302\n\n.....w\n.v....\n......\n......\n......\n.....o\n",
             "r = [2,2,1,2,0,3]\nc = [0,4,1,3,0,2]\n.....w\n.v....\n......\n......\n......\n.....o\n",
             "row 2 2 1 2 0 3\ncolumn 0 4 1 3 0 2\n.....w\n.v....\n......\n......\n......\n.....o\n",
             "    0  4  1  3  0  2\n2: [ ][ ][ ][ ][ ][~]\n2: [ ][v][ ][ ][ ][ ]\n1: [ ][ ][ ][ ][ ][ ]\n"
             "2: [ ][ ][ ][ ][ ][ ]\n0: [ ][ ][ ][ ][ ][ ]\n3: [ ][ ][ ][ ][ ][o]\n",
             "    0 4 1  3 0 2\nA 2 . . .| . . ~\nB 2 . v .| . . .\nC 1 . . .| . . .\n    -----+------\nD 2 . . .| . . "
             ".\n"
             "E 0 . . .| . . .\nF 3 . . .| . . o\n",
             ". . . . . ~ (2)\n. v . . . . (2)\n. . . . . . (1)\n. . . . . . (2)\n. . . . . . (0)\n. . . . . o "
             "(3)\n(0)(4)(1)(3)(0)(2)\n",
             ".....~ = 2\n.v.... = 2\n...... = 1\n...... = 2\n...... = 0\n.....o = 3\n041302\n",
             "  041302\n ########\n2#     ~#\n2# v    #\n1#      #\n2#      #\n0#      #\n3#     o#\n ########\n",
             "~ 2\n v     2\n       1\n       2\n       0\n     o 3\n041302\n",
             "_,_,_,_,_,w,2.0\n_,v,_,_,_,_,2.0\n_,_,_,_,_,_,1.0\n_,_,_,_,_,_,2.0\n_,_,_,_,_,_,0.0\n_,_,_,_,_,o,3.0\n0,"
             "4,1,3,0,2,\n",
             "6 6 3 2 1\n0 4 1 3 0 2\n2 2 1 2 0 3\n.....w\n.v....\n......\n......\n......\n.....o\n",
             "1\n.....~ 2\n.v.... 2\n...... 1\n...... 2\n...... 0\n.....o 3\n041302\n",
             "⬜⬜⬜⬜⬜🌊 2\n⬜🔻⬜⬜⬜⬜ 2\n⬜⬜⬜⬜⬜⬜ 1\n⬜⬜⬜⬜⬜⬜ 2\n⬜⬜⬜⬜⬜⬜ 0\n⬜⬜⬜⬜⬜⚫ 3\n0 4 1 3 "
             "0 2\n",
         }) {
        ASSERT_EQ(faultInText(text), "") << text;
        EXPECT_EQ(samples::boardOf(onlyEntryIn(text)), known()) << text;
    }
}

TEST(Drawn, ABlankCountIsHiddenAndSaidToBe) {
    Puzzle expected = known();
    expected.rowCounts[3] = expected.columnCounts[2] = expected.columnCounts[5] = hiddenCount;
    for (const char* text :
         {"  0 4   3 0\n2 . . . . . ~\n2 . v . . . .\n1 . . . . . .\n  . . . . . .\n0 . . . . . .\n3 . . . . . o\n",
          "  0 4   3 0\n2           ~\n2   v\n1\n\n0\n3           o\n",
          "  04 30\n2|     ~|\n2| v    |\n1|      |\n |      |\n0|      |\n3|     o|\n",
          ",,,,,~,2\n,v,,,,,2\n,,,,,,1\n.,,,,,,\n,,,,,,0\n,,,,,o,3\n0,4,,3,0,,\n"}) {
        const std::string drawn = text[0] == ',' ? replaced(text, ".,", ",") : text;
        ASSERT_EQ(faultInText(drawn), "") << drawn;
        EXPECT_EQ(samples::boardOf(onlyEntryIn(drawn)), expected) << drawn;
        EXPECT_THAT(onlyEntryIn(drawn).doubts, Contains(HasSubstr("row 4, column C, column F")));
    }
}

TEST(Drawn, ANamedFleetIsReadInManyWordingsAndLeavesNoDoubt) {
    for (const char* fleet :
         {"fleet: 3 2 2 1 1 1", "Ships = {1: 3, 2: 2, 3: 1}", "Fleet: 1x3, 2x2, 3x1",
          "ships: 3sq x 1, 2sq x 2, 1sq x 3.", "One cruiser, two destroyers and three submarines",
          "Fleet:\n1 cruiser\n2 destroyers\n3 subs",
          "Find one ship of length 3, two of length 2 and three of length 1.", "Fleet:\n### x1\n## x2\n# x3",
          "\n<#> <> <>\no o o\n", "The ship lengths are 3, 2, 2, 1, 1 and 1", "Ships:\n3 2 2 1 1 1"})
        for (const std::string& text : {fleet + ('\n' + drawing()), drawing() + fleet}) {
            EXPECT_EQ(samples::boardOf(onlyEntryIn(text)), known()) << text;
            EXPECT_THAT(onlyEntryIn(text).doubts, IsEmpty()) << text;
        }
    EXPECT_THAT(onlyEntryIn("Fleet: 3 2 1\n" + drawing()).doubts,
                ElementsAre(HasSubstr("taken as the lengths 3 2 2 1 1 1")));
    EXPECT_EQ(samples::boardOf(onlyEntryIn("fleet: 4 4 2\n" + drawing())).fleet, (Fleet{0, 0, 1, 0, 2}));
    for (const char* title : {"Battleships 6x6\n", "Battleships no. 12\n", "Boats 6 x 6\n",
                              "These ships took me 2 days, 3 hours and 10 minutes\n"})
        EXPECT_THAT(onlyEntryIn(title + drawing()).doubts,
                    ElementsAre(HasSubstr("No fleet is named"), HasSubstr("Line 1")))
            << title;
}

TEST(Drawn, AnOddFleetIsFoundByItsSolution) {
    Random random(4);
    DrawingStyle style(random);
    style.fleetForm = 0;
    for (const Fleet& fleet : {Fleet{0, 3, 3, 2, 1}, Fleet{0, 4, 2, 1}, Fleet{0, 4, 3, 2, 1, 1}}) {
        const Entry entry = onlyEntryIn(style.draw(*generate({Rank::Seaman, 10, 10, fleet}, 1)));
        EXPECT_EQ(solve(samples::boardOf(entry)).status, Status::Unique);
        EXPECT_EQ(cellsIn(samples::boardOf(entry).fleet), cellsIn(fleet));
        EXPECT_THAT(entry.doubts, Contains(HasSubstr("are a guess")));
    }
}

TEST(Drawn, TheUsualFleetStaysWhereItGivesSeveralSolutions) {
    const Entry entry = onlyEntryIn("  0502231322\n2\n4\n3\n3\n2\n4\n1\n1\n0\n0\n");
    EXPECT_EQ(samples::boardOf(entry).fleet, classicFleet);
    EXPECT_THAT(entry.doubts, ElementsAre(HasSubstr("several solutions")));
}

TEST(Drawn, TheRulesSettleASymbolAndTheChoiceIsStated) {
    for (const char* symbol : {"U", "D"}) {
        const Entry entry = onlyEntryIn(replaced(drawing(), "v", symbol));
        EXPECT_EQ(samples::boardOf(entry), known());
        EXPECT_THAT(entry.doubts, Contains(HasSubstr(std::string(symbol) + "\" was read as a bottom end")));
    }
    const Entry open = onlyEntryIn("fleet: 1\n  ? ? 0\n? x . .\n0 . . .\n0 . . .\n");
    EXPECT_THAT(open.doubts, Contains(HasSubstr("would do as well")));
}

TEST(Drawn, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(faultInText(replaced(drawing(), "v", "Q")), HasSubstr("line 3: unknown symbol \"Q\" at B2"));
    EXPECT_THAT(faultInText(replaced(drawing(), ".v....", ".v...")),
                HasSubstr("line 3: row 2 of the drawn board has 5 cells"));
    EXPECT_THAT(faultInText(replaced(drawing(), "041302", "0413021")),
                HasSubstr("line 1: the column counts do not line up"));
    EXPECT_THAT(faultInText(replaced(drawing(), "  041302\n", "")), HasSubstr("needs a line of column counts"));
    EXPECT_THAT(faultInText(replaced(drawing(), ".....~", ".....~ (see note 1)")),
                HasSubstr("line 2: \"2 .....~ (see note 1)\" cannot be read as a row"));
    std::string large = std::string(41, '0') + '\n';
    for (int row = 0; row < 41; ++row)
        large += std::string(41, '.') + " 0\n";
    EXPECT_THAT(faultInText(large), HasSubstr("limit of 40"));
    EXPECT_EQ(samples::entriesIn(drawing() + drawing()).size(), 2U);
    const auto mixed = read(drawing() + '\n' + replaced(drawing(), "v", "Q") + '\n' + drawing());
    EXPECT_THAT(mixed->entries, ElementsAre(testing::IsTrue(), testing::IsFalse(), testing::IsTrue()));
}

TEST(Drawn, ABoardWithNoSolutionStillOpens) {
    const Entry entry = onlyEntryIn(replaced(drawing(), "041302", "041303"));
    EXPECT_EQ(samples::boardOf(entry).columnCounts.back(), 3);
    EXPECT_THAT(entry.doubts, ElementsAre(HasSubstr("no fleet that was tried gives a solution")));
}

TEST(Drawn, APictureOfTheAnswerIsLeftOutAndSaidToBe) {
    const Entry entry = onlyEntryIn(drawing() + "\n.#.#..\n.#.#..\n...#..\n.#...#\n......\n.##..#\n");
    EXPECT_EQ(samples::boardOf(entry), known());
    EXPECT_THAT(entry.doubts, Contains(HasSubstr("Lines 9, 10, 11, 12, 13, 14")));
}

TEST(Drawn, ItIsNeverTakenForANativeFile) {
    EXPECT_TRUE(readAsStored(drawing())->isDrawn);
    EXPECT_FALSE(withPuzzleReplaced(drawing(), 0, onlyEntryIn(drawing())));
}

} // namespace
} // namespace gridwright::formats
