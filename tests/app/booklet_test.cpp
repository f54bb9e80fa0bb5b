#include "app/entries/booklet.h"

#include "app/common/export/exporters.h"
#include "app/common/export/seedless.h"
#include "app/common/generating.h"
#include "app/common/text.h"
#include "app/jump/print/diagrams.h"
#include "app/jump/print/route_text.h"
#include "gridwright/unstable/packs.h"
#include "tests/app/command_line.h"
#include "tests/app/printed.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Booklets : public CommandLine {
protected:
    /// Eight boards and four levels, titled as a generator titles them.
    static std::vector<Entry> twelve() {
        std::vector<Entry> entries;
        for (const char* rank : {"seaman", "ensign", "captain", "admiral"}) {
            const auto shelf = samples::entriesOf(std::string("resources/library/ranks/") + rank + ".gridwright");
            for (Entry entry : {shelf.at(20), shelf.at(21)}) {
                entry.about = aboutGenerated(capitalised(rank), 987654);
                entries.push_back(entry);
            }
        }
        for (const Entry& entry : samples::entriesOf("tests/samples/seed-7-expert.gridwright"))
            entries.push_back(entry);
        entries.resize(12, entries.back());
        return entries;
    }
    /// The text of each page.
    std::vector<std::string> exported(const QString& flags, const std::string& puzzles) {
        outcome = run("export --out x.pdf " + flags + " -", puzzles);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return pagesIn(pathOf("x.pdf"));
    }
    static std::string fileOf(const std::vector<Entry>& entries, const About& pack = {"Club night", "Ann", "Enjoy."}) {
        return *formats::writePack(pack, entries);
    }

    Outcome outcome;
};

TEST(Seeds, OnlyAGeneratorsTitleLosesItsEnd) {
    EXPECT_EQ(titleWithoutSeed(qs(aboutGenerated("Captain with Overlap", ~std::uint64_t{0}).title)),
              "Captain with Overlap");
    for (const char* title : {"Seed 7", "Poppy, seed cake", "Hard, seed 3 (mine)", ""})
        EXPECT_EQ(titleWithoutSeed(title), title);
}

TEST_F(Booklets, TwelvePuzzlesHaveACoverRulesNumbersGradesAndOnePageOfSolutions) {
    std::vector<Entry> entries = twelve();
    entries[1].about = {"Corners", "Bob", "Start at the top."};
    entries[2].about.author = "Ann";
    const auto pages = exported("--solution --paper a4", fileOf(entries));
    ASSERT_EQ(pages.size(), 6U);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(pages[0],
                AllOf(HasSubstr("Club night"), HasSubstr("by Ann"), HasSubstr("Enjoy."), HasSubstr("page 6")));
    EXPECT_THAT(pages[1], AllOf(HasSubstr("no two ships touch"), HasSubstr("k² energy")));
    EXPECT_THAT(pages[2], AllOf(HasSubstr("Corners"), HasSubstr("by Bob"), HasSubstr("Start at the top."),
                                HasSubstr("Seaman"), HasSubstr("Ensign"), Not(HasSubstr("by Ann"))));
    const jump::Level& last = samples::levelOf(entries.back());
    const std::string par = numberText(jump::solve(last)->energy).toStdString();
    EXPECT_THAT(pages[4], AllOf(HasSubstr("Par " + par), HasSubstr("Energy " + std::to_string(last.energy))));
    EXPECT_THAT(pages[5], AllOf(HasSubstr("Solutions"), HasSubstr("Wait"), HasSubstr(par + " energy.")));
    for (std::size_t page = 1; page < pages.size(); ++page) {
        EXPECT_THAT(pages[page], HasSubstr("Club night · Ann " + std::to_string(page + 1)));
        EXPECT_THAT(pages[page], Not(HasSubstr("seed")));
    }
}

TEST_F(Booklets, EachLayoutKeepsToItsMarginsAndNoWordsOverlap) {
    std::vector<Entry> entries = twelve();
    const std::string rambling = QString("A note that goes on, and on. ").repeated(30).toStdString();
    entries[0].about = {std::string(300, 'W'), std::string(300, 'M'), rambling};
    entries[3].about.note = std::string(900, 'x');
    entries[9].about = {"<b>&amp;%1", "%2", "<i>as typed</i> " + rambling};
    const std::string file = fileOf(entries, {rambling, rambling, rambling + rambling});
    for (int perPage = 1; perPage <= print::BookletOptions::mostPerPage; ++perPage) {
        SCOPED_TRACE(perPage);
        const auto pages = exported(
            QString("--solution --paper %1 --per-page %2").arg(perPage % 2 ? "a4" : "letter").arg(perPage), file);
        const std::size_t odd = 2 + 9 / perPage;
        EXPECT_THAT(pages.at(odd), AllOf(HasSubstr("<b>&amp;%1"), HasSubstr("by %2"), HasSubstr("<i>as typed</i>")));
        EXPECT_THAT(pages.at(2 + (12 + perPage - 1) / perPage), HasSubstr("Solutions"));
        EXPECT_THAT(overlappingWordsIn(pathOf("x.pdf")), IsEmpty());
        for (const QImage& page : picturesOf(pathOf("x.pdf"))) {
            EXPECT_NEAR(page.width(), perPage % 2 ? 413 : 425, 1);
            const QRect inside = page.rect().adjusted(20, 20, -20, -20);
            EXPECT_GT(inkOn(page), 0);
            EXPECT_EQ(inkOn(page), inkOn(page.copy(inside)));
            EXPECT_TRUE(page.allGray());
        }
    }
    EXPECT_THAT(outcome.err, HasSubstr("The note is cut short on puzzles 1, 4 and 10"));
}

TEST_F(Booklets, ALonePuzzleIsOneSheetWithItsRulesAndAuthor) {
    const std::string lone =
        "gridwright 1\n[jump]\ntitle: Detour\nauthor: Ann\nenergy: 2\nseconds: 10\n*$.\n#2.\n...\n";
    EXPECT_THAT(exported("", lone), ElementsAre(AllOf(HasSubstr("Detour"), HasSubstr("by Ann"), HasSubstr("Par 13"),
                                                      HasSubstr("k² energy"), Not(HasSubstr("Wait on")))));
    const auto pages = exported("--cover --rules --solution --title Gift --author Bob", lone);
    ASSERT_EQ(pages.size(), 4U);
    EXPECT_THAT(pages[0], AllOf(HasSubstr("Gift"), HasSubstr("by Bob")));
    EXPECT_THAT(pages[1], Not(HasSubstr("Battleships")));
    EXPECT_THAT(pages[3], HasSubstr("Right 1 · Down 1 · Wait on B2 for 7 s"));
    EXPECT_EQ(exported("--no-cover --no-rules", lone + lone.substr(lone.find('['))).size(), 1U);
}

TEST_F(Booklets, TheRulesAreWholeAndCallWaitingByOneName) {
    const auto pages = exported("--solution --paper a4", fileOf(twelve()));
    const auto ofJump = AllOf(HasSubstr("never diagonally"), HasSubstr("wait anywhere"), HasSubstr("Your score is"),
                              HasSubstr("4 for two"), HasSubstr("Start Flag Wall"));
    const auto ofBattleships = AllOf(HasSubstr("is not 0"), HasSubstr("A middle"),
                                     HasSubstr("Seaman, Petty Officer, Ensign, Captain, Commodore and Admiral"));
    EXPECT_THAT(pages[1], AllOf(ofJump, ofBattleships));
    EXPECT_THAT(exported("", level), ElementsAre(ofJump));
    EXPECT_THAT(exported("", board), ElementsAre(ofBattleships));
    EXPECT_THAT(pages.back(), HasSubstr("Several waits are numbered"));
    EXPECT_THAT(exported("--solution", board).back(), Not(HasSubstr("waits")));
    for (const std::string& page : pages)
        EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("Stay"), HasSubstr("Charge "))));
}

TEST_F(Booklets, ALastPuzzleHasTheMiddleOfItsPageAndALevelHasLinesToWorkOn) {
    for (const std::string& last : {level, board}) {
        std::vector<Entry> entries = twelve();
        entries.resize(4);
        entries.push_back(samples::entriesIn(last)[0]);
        const auto pages = exported("--no-cover --no-rules --paper a4", fileOf(entries));
        ASSERT_EQ(pages.size(), 2U);
        EXPECT_EQ(pages[1].find("Your route") != std::string::npos, last == level);
        const QImage page = picturesOf(pathOf("x.pdf")).back();
        const QImage middle = page.copy(page.rect().adjusted(150, 190, -150, -250));
        EXPECT_GT(inkOn(middle), inkOn(page) / 5);
    }
}

TEST_F(Booklets, ASolutionKeepsItsWholeTitle) {
    std::vector<Entry> entries = twelve();
    entries[0].about.title = "The long Wednesday evening race for the cake";
    EXPECT_THAT(exported("--solution", fileOf(entries)).at(5),
                AllOf(HasSubstr("Solutions"), HasSubstr(entries[0].about.title)));
}

TEST_F(Booklets, LargeGridsGetMoreRoomOrAWarning) {
    std::vector<Entry> entries = twelve();
    entries.resize(4);
    entries.push_back({battleships::blankPuzzle(24, 24), {}, {}, {}});
    entries.push_back(samples::entriesOf("tests/samples/slow/jump100-spiral.gridwright")[0]);
    EXPECT_EQ(exported("--no-cover --no-rules", fileOf(entries)).size(), 3U);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("puzzle 6 are under 5 mm even on a whole page"), Not(HasSubstr("fewer"))));
    EXPECT_EQ(exported("--no-cover --no-rules --per-page 6", fileOf(entries)).size(), 1U);
    EXPECT_THAT(outcome.err, HasSubstr("The cells of puzzle 5 are under 5 mm, which is small to write in"));
}

TEST_F(Booklets, SolutionsAreManyToAPageAndPale) {
    std::vector<Entry> boards = samples::entriesOf("resources/library/ranks/seaman.gridwright");
    std::erase_if(boards, [](const Entry& entry) { return gridSizeOf(entry) != QSize(10, 10); });
    boards.resize(16, boards[0]);
    ASSERT_EQ(exported("--solution --no-cover --no-rules --paper a4", fileOf(boards)).size(), 5U);
    const QImage page = picturesOf(pathOf("x.pdf")).back();
    EXPECT_THAT(inkOn(page) / (page.width() * page.height()), AllOf(testing::Gt(0.02), testing::Lt(0.07)));
}

TEST_F(Booklets, AFewSolutionsGrowIntoTheirPageAndHaveTheirColumnsNamed) {
    std::vector<Entry> boards = samples::entriesOf("resources/library/ranks/seaman.gridwright");
    std::erase_if(boards, [](const Entry& entry) { return gridSizeOf(entry) != QSize(10, 10); });
    for (const int count : {3, 7}) {
        boards.resize(count, Entry(boards[0]));
        const auto pages = exported("--solution --no-cover --no-rules --paper a4", fileOf(boards));
        EXPECT_THAT(pages.back(), AllOf(HasSubstr("Solutions"), testing::ContainsRegex("A ?B ?C ?D")));
        const QImage page = picturesOf(pathOf("x.pdf")).back();
        const QImage lowerHalf = page.copy(0, page.height() / 2, page.width(), page.height() * 2 / 5);
        EXPECT_GT(inkOn(lowerHalf), inkOn(page) / 10);
    }
}

TEST_F(Booklets, WhatHasNoSolutionToShowSaysWhy) {
    const std::string file = "gridwright 1\n[jump]\nenergy: 0\nseconds: 1\n*$\n"
                             "[battleships]\nfleet: 2\n.. 1\n.. 0\n1 0\n[battleships]\nfleet: 1\n.. -\n.. -\n- -\n";
    EXPECT_THAT(exported("--solution", file).back(),
                AllOf(HasSubstr("It cannot be won."), HasSubstr("It has no solution."), HasSubstr("One of several")));
    EXPECT_THAT(exported("", "gridwright 1\n[jump]\nenergy: 0\nseconds: 1\n*.\n")[0], HasSubstr("Unfinished"));
    EXPECT_THAT(exported("--timeout 0.000000001", level)[0], Not(HasSubstr("Par")));
    EXPECT_EQ(run("export --solution --timeout 0.000000001 --out x.pdf -", level).status, 1);
    EXPECT_THAT(pagesIn(pathOf("x.pdf")).at(1), HasSubstr("Not solved in time."));
}

TEST_F(Booklets, ACampaignLevelsNoteGoesWithItsSolution) {
    const Entry first = samples::entriesOf("resources/library/campaign.gridwright")[0];
    const std::string words = first.about.note.substr(0, 20);
    EXPECT_THAT(exported("--solution", nativeText(first)), ElementsAre(Not(HasSubstr(words)), HasSubstr(words)));
}

TEST_F(Booklets, ItsFlagsAreRefusedWhereTheyMeanNothing) {
    for (const char* flags :
         {"x.pdf --per-page 7", "x.pdf --paper a3", "x.pdf --cover --no-cover", "x.png --per-page 2"})
        EXPECT_EQ(run(QString("export --out %1 -").arg(flags), board).status, 2) << flags;
    EXPECT_FALSE(QFile::exists(pathOf("x.pdf")) || QFile::exists(pathOf("x.png")));
}

TEST(WorkedExamples, AreThoseOfTheSolver) {
    for (const Entry& entry :
         samples::entriesIn("[jump]\nenergy: 1\nseconds: 1\n*$\n[battleships]\nfleet: 1\n. 1\n1\n")) {
        const print::Primer primer = primerOf(entry);
        ASSERT_EQ(primer.stages.size(), 3U);
        const std::string end = primer.stages.back().sentences.back().toStdString();
        if (entry.puzzle.index() == 1) {
            // Its last picture has every cell decided, and so a mark in the middle of each.
            QImage picture = blankImage({500, 500});
            QPainter painter(&picture);
            print::Diagram last = primer.stages.back().diagram;
            last.isLabelled = false;
            last.paint(painter, {}, 80);
            for (int cell = 0; cell < 25; ++cell)
                EXPECT_NE(picture.pixelColor(cell % 5 * 80 + 40, cell / 5 * 80 + 40), print::white) << cell;
            EXPECT_THAT(end, HasSubstr("are ship"));
            continue;
        }
        const QString par = QRegularExpression("par is (\\d+)").match(primer.stages[0].sentences[0]).captured(1);
        EXPECT_THAT(end, HasSubstr("leaves " + par.toStdString() + ", with 0 seconds to go"));
    }
}

/// The best route on cells of `cell` pixels, with a margin of one cell all round.
QImage routePictureOf(const jump::Level& level, int cell) {
    print::Diagram diagram = jump::diagramOf(level, {level, jump::solve(level)->route});
    diagram.isLabelled = false;
    QImage picture = blankImage(QSize(level.tiles.width() + 2, level.tiles.height() + 2) * cell);
    QPainter painter(&picture);
    diagram.paint(painter, QPointF(cell, cell), cell);
    painter.end();
    return picture;
}

TEST(RouteDiagrams, EveryJumpHasAnArrowheadAndNoTagIsOnTheFrame) {
    constexpr int cell = 60;
    // Four jumps of one cell, with a wait after the second.
    const QImage row = routePictureOf(*jump::levelFromRows({"*.1.$"}, 2, 8), cell);
    for (int border = 2; border <= 5; ++border)
        EXPECT_EQ(row.pixelColor(border * cell - 5, cell * 3 / 2 - 4), print::black) << border;
    for (int x = cell; x < 6 * cell; ++x)
        EXPECT_EQ(row.pixelColor(x, 2 * cell), print::black) << x;
    EXPECT_GT(inkOn(row.copy(0, 2 * cell + 4, row.width(), cell - 4)), 0);

    const QImage corners = routePictureOf(*jump::levelFromRows({"9..1*", ".....", "$...."}, 1, 30), cell);
    EXPECT_EQ(inkOn(corners), inkOn(corners.copy(corners.rect() - QMargins(1, 1, 1, 1) * (cell - 3))));
}

TEST(RouteInWords, AVeryLongRouteKeepsEveryStayAndCountsWhatIsCut) {
    using jump::Action;
    const jump::Level level = *jump::levelFromRows({"*1$"}, 1000, 1000);
    jump::Route route;
    for (int trip = 0; trip < 200; ++trip) {
        route.push_back({Action::Right, 1});
        if (trip == 90 || trip == 110) route.push_back({Action::Wait, trip});
        route.push_back({Action::Left, 1});
    }
    const QString words = jump::routeInWords(level, {level, route}).replace(QChar::Nbsp, ' ');
    EXPECT_THAT(
        words.toStdString(),
        HasSubstr("[141 jumps to B1, only drawn] · Wait (1) on B1 for 90 s, +90 · [40 jumps to B1, only drawn] · "
                  "Wait (2) on B1 for 110 s, +110 · [139 jumps to A1, only drawn]"));
    EXPECT_EQ(words.count("Right") + words.count("Left"), 400 - 141 - 40 - 139);
}

} // namespace
} // namespace gridwright
