#include "app/entries/sharing.h"

#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/shell/share/booklet_dialog.h"
#include "app/shell/share/booklet_settings.h"
#include "app/shell/share/preview.h"
#include "app/shell/share/shared_text.h"
#include "gridwright/unstable/packs.h"
#include "tests/app/fixtures.h"
#include "tests/app/printed.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QPrinter>
#include <QRegularExpression>
#include <QSpinBox>
#include <QThreadPool>

namespace gridwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string ships = "[battleships]\ntitle: Seaman, seed 77\nauthor: Ann\nnote: Mind the *gap*.\nfleet: 2 1\n"
                          "solution: ##. ... ..#\n... 2\n... 0\n..o 1\n1 1 1\n";
const std::string sharedLevel = "[jump]\ntitle: Detour\nenergy: 2\nseconds: 10\nbest: 13\n*$.\n#2.\n...\n";

TEST(SharedText, HoldsThePuzzlesAndThePackButNoAnswerOrSeed) {
    const std::vector<Entry> entries = samples::entriesIn(ships + sharedLevel);
    const About pack{"Club night", "Bob", "Enjoy."};
    const std::string text = sharedTextOf(entries, pack)->toStdString();
    EXPECT_EQ(formats::packIn(text), pack);
    const std::vector<Entry> pasted = samples::entriesIn(text);
    ASSERT_EQ(pasted.size(), 2U);
    EXPECT_EQ(pasted[0].about, (About{"Seaman", "Ann", "Mind the *gap*."}));
    for (std::size_t index = 0; index < pasted.size(); ++index) {
        EXPECT_EQ(pasted[index].puzzle, entries[index].puzzle);
        EXPECT_FALSE(pasted[index].statedSolution || pasted[index].statedEnergy);
        EXPECT_THAT(pasted[index].doubts, testing::IsEmpty());
    }
    const Entry fromCampaign = samples::entriesOf("resources/library/campaign.gridwright")[9];
    EXPECT_NE(fromCampaign.about.note, "");
    EXPECT_EQ(sharedEntryOf(fromCampaign).about.note, "");
}

TEST(SharedText, SurvivesMailThatWrapsAndIndents) {
    std::vector<Entry> entries = samples::entriesIn(ships + sharedLevel);
    entries[1].about.note = QString("Some words of advice. ").repeated(12).toStdString() + "The end.";
    entries.push_back({battleships::blankPuzzle(40, 3, {0, 40}), {}, {}, {}});
    const QString text = *sharedTextOf(entries, {});
    QString mailed;
    for (QString line : text.split('\n')) {
        if (const qsizetype space = line.lastIndexOf(' ', 70); line.size() > 70 && space > 0) line[space] = '\n';
        mailed += "  " + line + "\r\n";
    }
    const std::vector<Entry> pasted = samples::entriesIn(mailed.toStdString());
    ASSERT_EQ(pasted.size(), entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index)
        EXPECT_EQ(pasted[index].puzzle, entries[index].puzzle);
    EXPECT_EQ(pasted[1].about, entries[1].about);
}

/// As Share draws it. The window's own thread letters from a cache, which may differ by a part of a pixel.
QImage drawnOnAWorker(const Picture& picture) {
    QImage image;
    Job::pool().start([&] { image = imageOf(picture); });
    Job::pool().waitForDone();
    return image;
}

class Publishing : public WindowTest {
protected:
    void open(const char* shortcut) {
        press(shortcut);
        ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog()));
        settle();
    }
    OutputDialog& dialog() const {
        auto* open = window().findChild<OutputDialog*>();
        if (!open) throw std::runtime_error("no dialog is open");
        return *open;
    }
    BookletDialog& booklet() const { return dynamic_cast<BookletDialog&>(dialog()); }
    std::size_t pages() const { return booklet().model().booklet()->pages.size(); }
    void close() {
        dialog().close();
        window().activateWindow();
        settle();
    }
    void saveAs(const QString& button, const QString& name) {
        push(button);
        auto* files = dialog().findChild<QFileDialog*>();
        ASSERT_TRUE(files);
        files->findChild<QLineEdit*>("fileNameEdit")->setText(pathOf(name));
        static_cast<QDialog*>(files)->accept();
        dialog().activateWindow();
        settle();
    }
};

TEST_F(Publishing, TheLinkAndTheTextPasteBack) {
    for (const std::string& puzzles : {ships, ships + "[battleships]\nfleet: 1\n.. 1\n.. 0\n0 1\n"})
        for (const char* way : {"Link", "Text"}) {
            paste(puzzles);
            open("Ctrl+E");
            push(way == std::string("Text") ? "&Text" : puzzles == ships ? "&Link" : "&Links");
            press("Return");
            EXPECT_THAT(shown(), HasSubstr(" copied."));
            EXPECT_EQ(QApplication::clipboard()->text().startsWith("https://puzz.link/"), way == std::string("Link"));
            close();
            press("Ctrl+W");
            press("Ctrl+V");
            const std::vector<Entry> pasted = window().tabs().current()->entries();
            ASSERT_EQ(pasted.size(), samples::entriesIn(puzzles).size());
            EXPECT_EQ(pasted.back().puzzle, samples::entriesIn(puzzles).back().puzzle);
            EXPECT_FALSE(pasted[0].statedSolution);
            press("Ctrl+W");
        }
}

TEST_F(Publishing, TheTextPastesBackFromAReplyThatHasQuotedAndWrappedIt) {
    std::vector<Entry> entries = samples::entriesIn(ships + sharedLevel);
    for (Entry& entry : entries)
        entry.about.note = QString("Some words, and a hint: look left. ").repeated(6).toStdString() + "The end.";
    const QString copied = *sharedTextOf(entries, {"Club", "Ann", entries[0].about.note});
    const QString cut = QString(copied).replace(QRegularExpression("(.{72})(?=.)"), "\\1\n");
    const QString text = QString(copied).replace(QChar::Nbsp, ' ');
    const QString wrapped = QString(text).replace(QRegularExpression("(.{50,72}) "), "\\1\n");
    for (const QString& sent : {copied, cut, text, wrapped})
        for (const QString marks : {"", "> ", "> > ", ">>"}) {
            paste(("Ann wrote:\r\n" + marks + sent.split('\n').join("\r\n" + marks) + "\r\nBob\r\n").toStdString());
            const std::vector<Entry> pasted = window().tabs().current()->entries();
            ASSERT_EQ(pasted.size(), entries.size()) << shown();
            EXPECT_EQ(window().tabs().current()->pack(), (About{"Club", "Ann", entries[0].about.note}));
            for (std::size_t index = 0; index < entries.size(); ++index) {
                EXPECT_EQ(pasted[index].puzzle, entries[index].puzzle);
                EXPECT_EQ(pasted[index].about.note, entries[index].about.note);
            }
            press("Ctrl+W");
        }
    const QByteArray rowsFirst = "gridwright 1\n[jump]\ntitle: Mine\n*.$\nenergy: 4\nseconds: 2\n";
    EXPECT_EQ(outOfMail(rowsFirst), rowsFirst);
    EXPECT_THAT(formats::read("> gridwright 1\n> [jump]\n").error().message, HasSubstr("quoted from a mail"));
}

TEST_F(Publishing, SavingStartsWhereItLastEndedAndNeverBehindMyPuzzles) {
    paste(sharedLevel);
    open("Ctrl+E");
    push("&Picture");
    saveAs("&Save…", "level.png");
    close();
    press("Ctrl+D");
    open("Ctrl+E");
    push("&Picture");
    push("&Save…");
    EXPECT_EQ(dialog().findChild<QFileDialog*>()->directory(), QDir(pathOf("")));
}

TEST_F(Publishing, BothOutputsWarnOfPuzzlesThatAreNotProper) {
    paste(ships + "[battleships]\nfleet: 1\n.. -\n- -\n" + sharedLevel + "[jump]\nenergy: 1\nseconds: 2\n*#$\n");
    const char* warning = "Check puzzles 2 and 4: they have several solutions, or cannot be won.";
    open("Ctrl+P");
    EXPECT_THAT(shown(), HasSubstr(warning));
    close();
    open("Ctrl+E");
    EXPECT_THAT(shown(), HasSubstr(warning));
    push("&Web page");
    saveAs("&Save web page…", "four.html");
    EXPECT_THAT(shown(), HasSubstr(std::string("Saved four.html. ") + warning));
}

TEST_F(Publishing, ABoardWithNoSolutionIsWarnedOfInEveryWayAndLeadsBackToEdit) {
    paste(ships);
    open("Ctrl+E");
    EXPECT_THAT(shown(), Not(HasSubstr("Check this")));
    EXPECT_THROW(named("&Edit"), std::runtime_error);
    close();
    play(samples::onlyEntryIn("[battleships]\nfleet: 2\n.. 1\n.. 0\n1 0\n"));
    open("Ctrl+E");
    for (const char* way : {"&Link", "&Text", "&Picture", "&Web page"}) {
        push(way);
        EXPECT_THAT(shown(), HasSubstr("Check this puzzle first: no solution."));
    }
    push("&Edit");
    EXPECT_EQ(window().findChild<OutputDialog*>(), nullptr);
    EXPECT_EQ(tab().page().mode(), Mode::Edit);
}

TEST_F(Publishing, APictureStartsOnTheHighlightedCard) {
    paste(ships + sharedLevel);
    press("Right");
    open("Ctrl+E");
    push("&Picture");
    push("&Copy picture");
    EXPECT_EQ(QApplication::clipboard()->image(), drawnOnAWorker(barePictureOf(samples::entriesIn(sharedLevel)[0])));
}

TEST_F(Publishing, ALevelHasNoLinkAndItsPictureIsBareUnlessAsked) {
    paste(sharedLevel);
    press("Ctrl+3");
    open("Ctrl+E");
    EXPECT_THROW(named("&Link"), std::runtime_error);
    push("&Picture");
    push("&Copy picture");
    const QImage bare = drawnOnAWorker(barePictureOf(tab().entry()));
    EXPECT_EQ(QApplication::clipboard()->image(), bare);
    push("As on screen");
    saveAs("&Save…", "position.png");
    EXPECT_THAT(shown(), HasSubstr("Saved position.png."));
    EXPECT_GT(QImage(pathOf("position.png")).height(), bare.height());
    saveAs("&Save…", "position.svg");
    EXPECT_THAT(read("position.svg"), HasSubstr("The best route"));
    saveAs("&Save…", "position.pdf");
    EXPECT_THAT(shown(), HasSubstr("Nothing was saved as position.pdf"));
    push("Solution as GIF");
    saveAs("&Save…", "solution.gif");
    EXPECT_GT(QImageReader(pathOf("solution.gif")).imageCount(), 3);
}

TEST_F(Publishing, TheWebPageHasTheSolutionUnlessThatIsTurnedOff) {
    paste(ships + sharedLevel);
    open("Ctrl+E");
    push("&Web page");
    saveAs("&Save web page…", "with.html");
    push("&Include the solutions, shown only when asked for");
    saveAs("&Save web page…", "without.html");
    EXPECT_THAT(read("with.html"), HasSubstr(R"("solution":")"));
    EXPECT_THAT(read("without.html"), AllOf(HasSubstr("Detour"), Not(HasSubstr(R"("solution":")"))));
}

TEST_F(Publishing, AHalfFinishedPuzzleSaysWhyItHasNoWebPage) {
    paste(sharedLevel + "[jump]\nenergy: 2\nseconds: 10\n*..\n");
    open("Ctrl+E");
    push("&Web page");
    EXPECT_THAT(shown(), AllOf(HasSubstr("Puzzle 2 is not finished"), HasSubstr("target")));
    EXPECT_FALSE(named("&Save web page…")->isEnabled());
}

TEST_F(Publishing, TheBookletFollowsItsOptionsWithoutSolvingAgainAndRemembersThem) {
    paste(ships + sharedLevel + ships);
    open("Ctrl+P");
    EXPECT_EQ(pages(), 4U);
    int solvings = 0;
    QObject::connect(&booklet().model().solving(), &Job::runningChanged, [&] { ++solvings; });
    const auto& preview = dynamic_cast<Preview&>(*named("Pages"));
    const QImage cover = preview.image();
    fill("Title", "Club night");
    EXPECT_NE(preview.image(), cover);
    push("1");
    push("Letter");
    push("&Rules, with a worked example");
    EXPECT_EQ(pages(), 5U);
    saveAs("&Save as PDF…", "club.pdf");
    const std::vector<std::string> saved = pagesIn(pathOf("club.pdf"));
    ASSERT_EQ(saved.size(), 5U);
    EXPECT_THAT(saved[0], HasSubstr("Club night"));
    EXPECT_THAT(saved[2], HasSubstr("Par 13"));
    EXPECT_EQ(solvings, 0);
    const print::BookletOptions chosen = booklet().model().options();
    close();
    restart();
    open("Ctrl+P");
    EXPECT_EQ(booklet().model().options(), chosen);
    EXPECT_EQ(chosen.paper, print::Paper::Letter);
    close();
    paste(sharedLevel);
    open("Ctrl+P");
    EXPECT_EQ(pages(), 1U);
}

TEST_F(Publishing, PagesTurnByKeysAndClicks) {
    paste(ships + sharedLevel);
    open("Ctrl+P");
    const auto& preview = dynamic_cast<Preview&>(*named("Pages"));
    const auto page = [&] { return named("Page")->property("value").toInt(); };
    const QImage cover = preview.image();
    for (const auto& [key, reached] : {std::pair("Right", 2), {"End", 4}, {"PgDown", 4}, {"PgUp", 3}}) {
        press(key);
        EXPECT_EQ(page(), reached) << key;
        EXPECT_NE(preview.image(), cover);
    }
    push("Pages");
    push("Previous page");
    EXPECT_EQ(page(), 1);
    EXPECT_EQ(preview.image(), cover);
}

TEST_F(Publishing, TheSwitchOfEarlierReleasesStillDecidesOnSolutions) {
    EXPECT_TRUE(rememberedBookletFor(2).hasSolutions);
    EXPECT_FALSE(rememberedBookletFor(1).hasSolutions);
    for (const bool wanted : {false, true}) {
        settings::set(settings::printSolutions, wanted);
        EXPECT_EQ(rememberedBookletFor(1).hasSolutions, wanted);
        EXPECT_EQ(rememberedBookletFor(2).hasSolutions, wanted);
    }
}

TEST_F(Publishing, CancelledSolvingLeavesABookletAndCanGoOn) {
    window().opener().showShelf(shelfOf(samples::entriesIn(ships + sharedLevel), "Two"));
    settle();
    window().publisher().showBooklet(*window().tabs().current());
    EXPECT_FALSE(named("&Print…")->isEnabled());
    booklet().model().solving().abandon();
    settle();
    EXPECT_THAT(shown(), HasSubstr("2 puzzles are not fully solved"));
    EXPECT_TRUE(named("&Print…")->isEnabled());
    EXPECT_EQ(pages(), 4U);
    push("Go on solving");
    EXPECT_EQ(booklet().model().unsettled(), 0U);
    EXPECT_THAT(shown(), Not(HasSubstr("not fully solved")));
}

TEST_F(Publishing, ACancelledPrintSendsNothingButClosingDoesNotCancel) {
    paste(sharedLevel);
    const auto printer = std::make_shared<QPrinter>();
    printer->setOutputFileName(pathOf("printed.pdf"));
    open("Ctrl+P");
    booklet().printOn(printer);
    Job::pool().waitForDone();
    window().tasks().cancelAll();
    settle();
    EXPECT_FALSE(QFile::exists(pathOf("printed.pdf")));
    booklet().printOn(printer);
    delete &dialog();
    settle();
    EXPECT_THAT(shown(), HasSubstr("Sent to the printer"));
    EXPECT_THAT(pagesIn(pathOf("printed.pdf")), testing::ElementsAre(HasSubstr("Par 13")));
}

} // namespace
} // namespace gridwright
