// Files that come close to a format, or that one reader could take for its own.
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/jump_rules.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>

namespace gridwright::formats {
namespace {

using battleships::Puzzle;
using samples::faultInText;
using samples::onlyEntryIn;
using samples::replaced;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Rows = std::vector<std::string>;

std::string file(const std::string& name) {
    return samples::bytesOf(samples::pathOf("tests/samples/formats/awkward/" + name));
}

/// The one solution, its rows parted by spaces.
std::string answerTo(const Entry& entry) {
    const battleships::Verdict verdict = solve(samples::boardOf(entry));
    if (verdict.status != battleships::Status::Unique) return verdict.solution ? "several" : "none";
    std::string rows;
    for (int cell = 0; cell < verdict.solution->size(); ++cell) {
        if (cell > 0 && cell % verdict.solution->width() == 0) rows += ' ';
        rows += (*verdict.solution)[cell] == battleships::Mark::Ship ? '#' : '.';
    }
    return rows;
}

std::vector<std::string> doubtsWhenPasted(const std::string& text, std::size_t index = 0) {
    return readAsStored(text, TextOrigin::Paste)->entries.at(index)->doubts;
}

TEST(PastedMessage, ItsGreetingAndFarewellMakeOneDoubtThatNamesNoLine) {
    const std::string told =
        "The puzzle was picked out of a longer message. The words round it, such as \"Hi Bob\", were left out.";
    for (const std::string puzzle : {"```\ngridwright 1\n[jump]\nenergy: 4\nseconds: 2\n*.$\n```\n",
                                     "fleet: 2 1\n\n  1 1 1\n2 . . .\n0 . . .\n1 . . o\n"}) {
        const std::string mail = "Hi Bob\n\n" + puzzle + "\nSee you on Tuesday\n";
        EXPECT_THAT(doubtsWhenPasted(mail), ElementsAre(told));
        EXPECT_THAT(doubtsWhenPasted(puzzle), IsEmpty());
        EXPECT_THAT(onlyEntryIn(mail).doubts, Contains(HasSubstr("no part of the puzzle")));
    }
}

TEST(PastedMessage, WhatStandsBetweenItsPuzzlesIsStillToldByLine) {
    const std::string level = "```\n[jump]\nenergy: 4\nseconds: 2\n*.$\n```\n";
    const std::string mail = "Hi Bob\n" + level + "And another\n" + level;
    EXPECT_THAT(doubtsWhenPasted(mail), ElementsAre(HasSubstr("The puzzles were picked out")));
    EXPECT_THAT(doubtsWhenPasted(mail, 1), ElementsAre(HasSubstr("Line 8 is no part")));
}

TEST(FullWidthDigits, AreReadAsDigits) {
    const std::string sheet = file("comma-grid.csv");
    EXPECT_EQ(onlyEntryIn(replaced(sheet, "w,2", "w,２")).puzzle, onlyEntryIn(sheet).puzzle);
    const Entry level = onlyEntryIn("[jump]\ntitle: Ｎｏ．１\nenergy: １９０\nseconds: 2\n*.$\n");
    EXPECT_EQ(samples::levelOf(level).energy, 190);
    EXPECT_EQ(level.about.title, "Ｎｏ．１");
}

TEST(NoFormat, IsToldFromAFaultInAKnownOne) {
    EXPECT_TRUE(isInNoFormat("Dear diary\n"));
    EXPECT_FALSE(isInNoFormat("gridwright 2\n"));
    EXPECT_FALSE(isInNoFormat("gridwright 1\n[jump]\n"));
    EXPECT_FALSE(isInNoFormat(""));
}

constexpr const char* sixBySix = ".#.#.. .#.#.. ...#.. .#...# ...... .##..#";
constexpr const char* classic =
    ".#.#....#. .#....#.#. ........#. ...###.... ........#. #..####... ........#. ....#...#. ....#..... ..........";
constexpr const char* tiny = "##. ... ..#";
constexpr const char* codyExample =
    "...##..... .......... ..#...#... ..#...#... #.....#... #.....#..# #........# ..#.#....# .......... #...##..#.";
constexpr const char* smallLink = "https://puzz.link/p?battleship/3/3/111201n6/2/11g/21o";
constexpr const char* gameId = "3x3f2,1,1:1,1,1,2,0,1,hS";

jump::Level detour() { return *jump::levelFromRows({"*$.", "#2.", "..."}, 2, 10); }

TEST(AwkwardFiles, EachBoardHasItsAnswerAndOnlyTheDoubtsThatAreDue) {
    const std::vector<std::array<std::string, 3>> cases{
        {"cody-assignments.m", classic, ""},
        {"cody-matrix-then-assignments.m", codyExample, ""},
        {"cody-continuation.m", codyExample, ""},
        {"cody-matlab-display.txt", codyExample, ""},
        {"question-count.gridwright", tiny, ""},
        {"ascii-bar.txt", sixBySix, "No fleet is named"},
        {"ascii-frame.txt", sixBySix, "No fleet is named"},
        {"ascii-packed.txt", sixBySix, "No fleet is named"},
        {"ascii-top-left.txt", sixBySix, "No fleet is named"},
        {"comma-grid.csv", sixBySix, "\"U\" was read as a bottom end"},
        {"grid-then-lists.txt", sixBySix, "the first was taken for the rows"},
        {"post-with-table.txt", sixBySix, ""},
        {"quoted-box.txt", sixBySix, "\"x\" was read as water"},
        {"link-full-stop.txt", tiny, ""},
        {"link-in-markup.txt", tiny, ""},
        {"link-variant.txt", tiny, "setter added rules"},
        {"link-empty-bank.txt", "none", ""},
        {"pzprv3-file.txt", tiny, ""},
        {"pzprv3-duplicate-link.txt", tiny, ""},
        {"boats-saved-game.sav", tiny, ""},
        {"ist-count-too-low.txt", classic, "given as 2, but the file has 4"},
        {"ist-count-too-high.txt", classic, "given as 6, but the file has 4"},
        {"csc384-columns-first.txt", "none", "swapping the two lines of counts"},
        {"counts-disagree.dzn", "none", ""},
        {"mzn-array2d.dzn", tiny, ""},
        {"mzn-block-comment.dzn", tiny, ""}};
    for (const auto& [name, answer, doubt] : cases) {
        SCOPED_TRACE(name);
        ASSERT_EQ(faultInText(file(name)), "");
        const Entry entry = onlyEntryIn(file(name));
        EXPECT_EQ(answerTo(entry), answer);
        if (doubt.empty())
            EXPECT_THAT(entry.doubts, IsEmpty());
        else
            EXPECT_THAT(entry.doubts, Contains(HasSubstr(doubt)));
    }
    EXPECT_EQ(samples::boardOf(onlyEntryIn(file("link-empty-bank.txt"))).fleet, battleships::Fleet{});
}

TEST(AwkwardFiles, TextInNoFormatGetsOneMessageThatSaysWhatToDo) {
    for (const std::string& text :
         Rows{file("size-and-cells.json"), file("array-literal.py.txt"), "Dear Sir,\nI enclose 2 puzzles.\n",
              "a,b,c\n1,2,3\n4,5,6\n7,8,9\n", "1 2 3\n4 5 6\n7 8 9\n", "12\n34\n56\n78\n",
              R"({"$schema": "x", "files": ["*.py"], "a": 1, "b": 2})", R"({"problem": "none"})",
              "height = 3\nwidth = 4\nrowsum = [1, 2]\n", "def problem(x, y=[1, 2]):\n    print(\"*\" * 3)\n",
              "r = [1, 2]\nc = [3, 4]\n", "See src/battleship/main.py for the rules.\n",
              "The preset 10x10f4 is the classic one.\n", "[section]\nkey = value\n",
              "grid = [['*', '$'],\n        ['.', '.']]\nE = 1\nT = 2\n", "column 3\nrow 4\n",
              "2 1 2 3- - - - - ,\n  2,\n  0,\n\n, 3]\n -\n\"col_numbers\": [\n\n  2\n ]\n", "*$.\n#2.\n...\n"}) {
        ASSERT_FALSE(read(text)) << text << faultInText(text);
        EXPECT_THAT(faultInText(text),
                    AllOf(HasSubstr("no format that Gridwright reads"), HasSubstr("screenshot"), HasSubstr("editor")));
    }
}

TEST(AwkwardFiles, WhatHoldsNoBoardItselfIsRefusedByName) {
    for (const std::string& text : Rows{file("boats-seed.txt"), "10x10f4#77"})
        EXPECT_THAT(faultInText(text), AllOf(HasSubstr("seed"), HasSubstr("game ID")));
    for (const std::string& text :
         Rows{file("site-link.txt"), "Look: www.example.org/battleship/today", "https://puzz.link/p?nurikabe/2/2/1i"})
        EXPECT_THAT(faultInText(text), AllOf(HasSubstr("nothing is downloaded"), HasSubstr("screenshot")));
    EXPECT_THAT(faultInText(replaced(file("boats-saved-game.sav"), "5:Boats", "4:Solo")),
                HasSubstr("saved game of \"Solo\""));
    EXPECT_THAT(faultInText(replaced(file("pzprv3-file.txt"), "battleship", "nurikabe")),
                HasSubstr("holds \"nurikabe\""));
    EXPECT_THAT(faultInText(replaced(file("pzprv3-file.txt"), ". 6", ". 8")),
                HasSubstr("line 11: this puzzle has bent ships"));
}

TEST(AwkwardFiles, ALineThatIsPassedOverIsADoubt) {
    for (const Format format : allFormats()) {
        // A statement has prose of its own.
        if (format == Format::TopCoder) continue;
        const std::string sample =
            samples::bytesOf(samples::pathOf("tests/samples/formats/" + std::string(nameOf(format)) + ".txt"));
        EXPECT_THAT(onlyEntryIn(sample).doubts, IsEmpty()) << sample;
        EXPECT_THAT(onlyEntryIn("```\n" + sample + "```\n").doubts, IsEmpty()) << sample;
        EXPECT_THAT(onlyEntryIn("Ships may touch\n" + sample).doubts,
                    ElementsAre(AllOf(HasSubstr("Line 1 "), HasSubstr("Ships may touch"))))
            << sample;
        // In a native file such a line is part of the last puzzle, and an error.
        if (format == Format::Gridwright) continue;
        EXPECT_THAT(onlyEntryIn(sample + "Ships may touch\n").doubts, ElementsAre(HasSubstr("Ships may touch")))
            << sample;
    }
}

TEST(AwkwardFiles, AMistypedHeadingIsAnErrorInItsPuzzlesPlace) {
    const std::string typo = file("heading-typo.gridwright");
    const std::string good = "[jump]\nenergy: 1\nseconds: 1\n*$\n";
    for (const char* heading : {"[jump\n", "jump]\n", "[jupm]\n", "(jump)\n", ""}) {
        const auto first = read(replaced(typo, "[jump\n", heading));
        EXPECT_THAT(first->entries, ElementsAre(testing::IsFalse(), testing::IsTrue())) << heading;
        EXPECT_NE(faultInText(good + replaced(typo, "[jump\n", heading)), "") << heading;
    }
    EXPECT_THAT(faultInText(replaced(good, "jump", "jumb")), HasSubstr("line 1: expected [jump]"));
    EXPECT_THAT(faultInText(typo), HasSubstr("line 1: expected [jump] or [battleships]"));
}

TEST(AwkwardFiles, ACommentMayEndANativeLineAndOutlivesAnEdit) {
    const auto entries = samples::entriesIn(file("heading-comment.gridwright"));
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(samples::levelOf(entries[1]).energy, 2);
    const std::string text =
        "gridwright 1 // a\n[jump] // b: c\ntitle: http://x\nenergy: 2 // d\nseconds: 10\n*$. // e: f\n#2.\n...\n";
    Entry entry = onlyEntryIn(text);
    EXPECT_EQ(samples::levelOf(entry), detour());
    EXPECT_EQ(entry.about.title, "http://x");
    EXPECT_EQ(commentsIn(text), 4);
    entry.puzzle = *jump::levelFromRows({"*$#", "#2.", "..."}, 3, 10);
    EXPECT_EQ(*withPuzzleReplaced(text, 0, entry), replaced(replaced(text, "energy: 2", "energy: 3"), "*$.", "*$#"));
    entry.puzzle = *jump::levelFromRows({"*$"}, 3, 10);
    EXPECT_EQ(commentsIn(*withPuzzleReplaced(text, 0, entry)), 4);
    EXPECT_THAT(onlyEntryIn(replaced(text, "// b: c", "second")).doubts,
                ElementsAre(HasSubstr("\"second\" after the heading")));
}

TEST(AwkwardFiles, AStrayLineIsNotSilentlyARowOfChargers) {
    const std::string stray = file("stray-line.gridwright");
    EXPECT_THAT(faultInText(stray), HasSubstr("line 5: \"# my\" is not spaced like the other rows"));
    EXPECT_THAT(onlyEntryIn(replaced(stray, "# my", "# a b")).doubts, ElementsAre(HasSubstr("Line 5")));
    EXPECT_THAT(onlyEntryIn(replaced(stray, "# my\n", "") + "\nend\n").doubts, ElementsAre(HasSubstr("Line 9")));
    EXPECT_THAT(onlyEntryIn("[jump]\nenergy: 1\nseconds: 1\n*$ ..\n.. ..\n").doubts, IsEmpty());
}

TEST(AwkwardFiles, AQuestionMarkIsACountOnlyWhereOneIsDue) {
    const Puzzle puzzle = samples::board("fleet: 2 1\n?.. ?\n... 0\n..? 1\n? 1 ?\n");
    EXPECT_EQ(puzzle, samples::board("fleet: 2 1\n?.. -\n... 0\n..? 1\n- 1 -\n"));
    EXPECT_THAT(faultInText("[battleships]\n..?\n... 0\n1 1 1\n"), HasSubstr("line 2"));
}

TEST(AwkwardFiles, ALevelIsFoundInCodeAndCommentsAndNothingElseIs) {
    for (const std::string& text :
         Rows{file("jump-brace-in-string.cpp.txt"), file("jump-in-comment.cpp.txt"), file("jump-tuple.py.txt"),
              "/*\n * {\"*$.\",\n *  \"#2.\",\n *  \"...\"}\n * 2\n * 10\n * Returns: 13\n */\n",
              "# [\n#   '*$.',\n#   '#2.',\n#   '...',\n# ]\n# 2\n# 10\n# Returns: 13\n",
              "names = {\"a\", \"b\"};\ncheck(List.of(\"*$.\", \"#2.\", \"...\"), 2, 10, 13L);\nputs(\"done\");\n",
              "rows = [\n  '*$.',  # top\n  # '###',\n  '#2.',\n  '...']\nT = 10  # 10 s\nE = 2\nwant = 13\n"}) {
        ASSERT_EQ(faultInText(text), "") << text;
        EXPECT_EQ(samples::levelOf(onlyEntryIn(text)), detour()) << text;
        EXPECT_EQ(onlyEntryIn(text).statedEnergy, 13) << text;
    }
    EXPECT_THAT(faultInText("rows = ['*$']\nE = 10**9\nT = 5\n"), HasSubstr("plain digits"));
    const auto damaged = read("0)\n{\"*$\"}\n1\n1\n1)\n{\"..\",\n \"..}\n1\n1\n");
    EXPECT_THAT(damaged->entries, ElementsAre(testing::IsTrue(), testing::IsFalse()));
}

TEST(AwkwardFiles, LinksAndIdsAreCutFromWhatSurroundsThem) {
    for (const std::string puzzle : {smallLink, gameId}) {
        for (const std::string form :
             {"@.", "(@)", "**@**", "_@_", "<@>", "`@`,", "See @!", "[url=@]", "<a href=\"@\">", "@?"})
            EXPECT_EQ(answerTo(onlyEntryIn(replaced(form, "@", puzzle))), tiny) << form;
        for (const std::string gap : {" ", ", ", " and "})
            EXPECT_EQ(samples::entriesIn(smallLink + gap + replaced(smallLink, "n6", "o")).size(), 2U);
    }
    EXPECT_THAT(onlyEntryIn(replaced(gameId, "hS", " Ta")).doubts, ElementsAre(HasSubstr("stands apart")));
    EXPECT_EQ(samples::entriesIn(file("link-two-on-a-line.txt")).size(), 2U);
    EXPECT_EQ(samples::entriesIn(std::string(gameId) + ' ' + gameId).size(), 2U);
    EXPECT_EQ(answerTo(onlyEntryIn(replaced(replaced("[@](@)", "@", smallLink), "@", smallLink))), tiny);
    EXPECT_EQ(
        answerTo(onlyEntryIn(
            "https://example.org/?u=https%3A%2F%2Fpuzz.link%2Fp%3Fbattleship%2F3%2F3%2F111201n6%2F2%2F11g%2F21o&x=1")),
        tiny);
    EXPECT_EQ(samples::boardOf(onlyEntryIn("https://puzz.link/p?battleship/3/3/111201n6//cx/more")).fleet,
              (battleships::Fleet{0, 3, 2, 1}));
}

TEST(AwkwardFiles, ALinkOrAnIdInACommentIsReadOnlyIfNothingElseIs) {
    for (const std::string cited : {smallLink, gameId}) {
        EXPECT_EQ(samples::levelOf(onlyEntryIn("// After " + cited + '\n' + file("jump-tuple.py.txt"))), detour());
        EXPECT_EQ(answerTo(onlyEntryIn("% After " + cited + '\n' + file("cody-assignments.m"))), classic);
        EXPECT_EQ(answerTo(onlyEntryIn("# " + cited)), tiny);
    }
}

TEST(AwkwardFiles, SavedGamesGiveTheirBoardAndSayThatTheMovesAreLeftOut) {
    const std::string marked =
        replaced(replaced(file("pzprv3-file.txt"), "\n. . . \n", "\n# # + \n"), "\n2 . . .", "\nc2 - . .");
    EXPECT_EQ(samples::boardOf(onlyEntryIn(marked)), samples::board("fleet: 2 1\n?.. 2\n... 0\n..o 1\n1 1 1\n"));
    EXPECT_THAT(onlyEntryIn(marked).doubts, ElementsAre(HasSubstr("player's marks")));
    const std::string played =
        replaced(file("boats-saved-game.sav"), "PARAMS  :11:3x3f2de,1,1", "PARAMS  :5:6x6f3") + "MOVE    :9:P0,0,0,0\n";
    EXPECT_EQ(answerTo(onlyEntryIn(played)), tiny);
    EXPECT_THAT(onlyEntryIn(played).doubts, ElementsAre(HasSubstr("moves")));
}

TEST(AwkwardFiles, ACodySuiteIsFollowedStatementByStatement) {
    const std::string set = file("cody-assignments.m");
    const std::string checks =
        "tic\nb=solve(m,r,c);\ntoc\nb(b>1)=0;\nassert(isequal(sum(b,2),r))\nassert(all(b(m==1)==1), 'subs')\n";
    const auto suite = samples::entriesIn("%%\nglobal m\n" + set + checks + "%%\n" + file("cody-continuation.m") +
                                          checks + "%%\n" + set + checks);
    ASSERT_EQ(suite.size(), 3U);
    EXPECT_EQ(answerTo(suite[1]), codyExample);
    EXPECT_EQ(suite[2].puzzle, onlyEntryIn(set).puzzle);
    EXPECT_THAT(suite[0].doubts, IsEmpty());
    const std::string start = "m=zeros(12); m(2:end-1,2:end-1)=7;";
    for (const char* other : {"m = zeros(12, 12);\nm(2:11, 2:11) = 7; % open",
                              "m=7*ones(12); m([1 end],:)=0; m(:,[1,12])=0;", "m=ones(12)*7, m(1:12)=0"})
        EXPECT_EQ(onlyEntryIn(replaced(set, start, other)).puzzle, onlyEntryIn(set).puzzle) << other;
    EXPECT_EQ(onlyEntryIn(replaced(set, "0 6 0 0];", "0 5 0 0]; c(10)=6;")).puzzle, onlyEntryIn(set).puzzle);
    for (const char* beyond : {"m(k,2)=1;", "m=m';", "m(m==7)=0;", "r=r+1;"})
        EXPECT_THAT(faultInText(set + beyond), HasSubstr("line 8: Gridwright cannot work out")) << beyond;
    EXPECT_THAT(faultInText(set + "if k > 1\nm(4,4)=1;\nend\n"),
                HasSubstr("line 9: Gridwright cannot work out a condition"));
    const std::string comment = "%{\nm(4,4)=1;\n%}\n";
    EXPECT_EQ(onlyEntryIn(comment + set + comment + checks + "c=0;\n").puzzle, onlyEntryIn(set).puzzle);
    EXPECT_THAT(faultInText(set + "m(13,2)=1;"), HasSubstr("outside the 12 x 12"));
    EXPECT_THAT(onlyEntryIn(set + checks + "m(2,2)=0;\n").doubts, ElementsAre(HasSubstr("m(2,2)=0")));
    const std::string wrapped = replaced(
        file("cody-matlab-display.txt"), "     0     4     0     3     1     3     1     4     0     1     3     0",
        "  Columns 1 through 8\n\n  0 4 0 3 1 3 1 4\n\n  Columns 9 through 12\n\n  0 1 3 0");
    EXPECT_EQ(answerTo(onlyEntryIn(wrapped)), codyExample);
}

TEST(AwkwardFiles, MiniZincArraysMayBeBuiltByCalls) {
    const std::string data = file("mzn-array2d.dzn");
    for (const std::string& text : Rows{replaced(data, "1..3, 1..3", "1..height, 1..width"),
                                        replaced(data, "[2,0,1]", "array1d(1..3, [2, /* none */ 0, 1])")})
        EXPECT_EQ(onlyEntryIn(text).puzzle, onlyEntryIn(data).puzzle) << text;
    EXPECT_THAT(faultInText(replaced(data, "1..3, 1..3", "1..9, 1..1")), HasSubstr("9 rows, not 3"));
    EXPECT_THAT(onlyEntryIn(data + "diagonal = true;\n").doubts, ElementsAre(HasSubstr("diagonal")));
}

TEST(AwkwardFiles, APuzzleOfAnotherFormatIsNotTakenForProse) {
    const std::string statement = file("../topcoder.txt");
    EXPECT_THAT(onlyEntryIn(statement + "\nThe best route waits\non the charger.\n").doubts, IsEmpty());
    for (const std::string name : {"bare", "csc384", "ist", "puzzlekit"})
        EXPECT_THAT(onlyEntryIn(statement + "\n" + file("../" + name + ".txt")).doubts,
                    ElementsAre(HasSubstr("left out")))
            << name;
}

TEST(AwkwardFiles, WritersHoldToWhatTheirProgramsTake) {
    const auto written = [](Format format, const Entry& entry) {
        const Result<std::string> text = write(format, {&entry, 1});
        return text ? *text : text.error().message;
    };
    EXPECT_THAT(written(Format::Boats, onlyEntryIn(file("long-ship.txt"))),
                HasSubstr("cannot hold a ship longer than 9"));
    EXPECT_THAT(written(Format::Boats, onlyEntryIn(file("link-empty-bank.txt"))),
                HasSubstr("cannot hold an empty fleet"));
    EXPECT_THAT(written(Format::Boats, {battleships::blankPuzzle(1, 9), {}, {}, {}}), HasSubstr("a side of 1"));
    EXPECT_EQ(written(Format::Csc384, onlyEntryIn(file("short-fleet.txt"))), "201\n111\n11000\n000\n000\n00S\n");
    const std::vector oblong{onlyEntryIn(file("oblong.txt"))};
    EXPECT_THAT(written(Format::MiniZinc, oblong[0]), HasSubstr("width = 4"));
    EXPECT_THAT(noticesOnWriting(Format::MiniZinc, oblong), ElementsAre(HasSubstr("only square boards")));
    EXPECT_THAT(noticesOnWriting(Format::PuzzLink, oblong), IsEmpty());
    EXPECT_THAT(noticesOnWriting(Format::MiniZinc, samples::entriesIn(gameId)), IsEmpty());
}

} // namespace
} // namespace gridwright::formats
