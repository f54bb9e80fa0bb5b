// What the window says of text that it had to guess at, and of formats that fall short.
#include "tests/app/fixtures.h"

#include <QClipboard>
#include <QMenu>

namespace gridwright {
namespace {

using formats::Format;
using testing::HasSubstr;
using testing::Not;

class Doubts : public WindowTest {
protected:
    static std::string awkward(const std::string& name) {
        return samples::bytesOf(samples::pathOf("tests/samples/formats/awkward/" + name));
    }
    void open(const QString& name, const std::string& bytes) {
        window().opener().openFile(write(name, bytes));
        settle();
    }
    void saveTo(const QString& file, Format format) {
        window().saver().saveTo(*window().tabs().current(), pathOf(file), format);
        settle();
    }
    QStringList copyAsOffers() {
        QStringList offers;
        for (QMenu* menu : window().findChildren<QMenu*>()) {
            if (menu->title() != "Copy &as") continue;
            menu->popup({});
            for (const QAction* action : menu->actions())
                if (action->isVisible()) offers << action->text();
            menu->close();
        }
        return offers;
    }

    const std::string drawing = awkward("ascii-frame.txt");
};

TEST_F(Doubts, TheWordsRoundAPastedPuzzleAreToldOnceAndWithoutLineNumbers) {
    paste("Hi Bob\n```\ngridwright 1\n[jump]\nenergy: 4\nseconds: 2\n*.$\n```\nAnn\n");
    EXPECT_THAT(shown(), HasSubstr("The puzzle was picked out of a longer message. The words round it, such as "
                                   "\"Hi Bob\", were left out."));
    EXPECT_THAT(shown(), Not(HasSubstr("no part of the puzzle")));
}

TEST_F(Doubts, TheyStayWithTheirTabUntilDismissed) {
    paste("<b>Help</b>\n" + drawing);
    EXPECT_THAT(shown(), HasSubstr("No fleet is named"));
    EXPECT_THAT(shown(), HasSubstr("\"<b>Help</b>\""));
    Tab* doubtful = &tab();
    paste(awkward("short-fleet.txt"));
    EXPECT_THAT(shown(), Not(HasSubstr("No fleet is named")));
    window().tabs().setCurrentWidget(doubtful);
    restart();
    EXPECT_THAT(shown(), HasSubstr("No fleet is named"));
    push("Dismiss");
    restart();
    EXPECT_THAT(shown(), Not(HasSubstr("No fleet is named")));
}

TEST_F(Doubts, AListSaysWhichOfItsPuzzlesHaveThem) {
    paste("fleet: 3 2 2 1 1 1\n" + drawing + '\n' + drawing);
    EXPECT_THAT(shown(), HasSubstr("2 boards drawn in text. Something was guessed or left out in no. 2;"));
    saveTo("both.gridwright", Format::Gridwright);
    EXPECT_THAT(read("both.gridwright"), testing::StartsWith("gridwright 1"));
}

TEST_F(Doubts, ALayoutThatIsOnlyReadIsNeverSavedOverUnasked) {
    const std::vector<std::pair<std::string, Format>> files{{drawing, Format::Gridwright},
                                                            {awkward("pzprv3-file.txt"), Format::PuzzLink},
                                                            {awkward("boats-saved-game.sav"), Format::Boats},
                                                            {awkward("cody-assignments.m"), Format::Cody}};
    for (const auto& [bytes, format] : files) {
        const QString name = QString("post%1.gridwright").arg(static_cast<int>(format));
        open(name, bytes);
        restart();
        EXPECT_FALSE(tab().ownsFile());
        saveTo(name, format);
        EXPECT_THAT(shown(),
                    HasSubstr(format == Format::Gridwright ? "the drawing as it is laid out" : "the file's layout"));
        answer("Cancel");
        EXPECT_EQ(read(name), bytes);
    }
}

TEST_F(Doubts, CopyAsOffersOnlyWhatCanHoldThePuzzle) {
    paste(awkward("long-ship.txt"));
    EXPECT_EQ(copyAsOffers(), QStringList({"Gridwright", "puzz.link address", "puzzlekit"}));
    paste(awkward("jump-tuple.py.txt"));
    EXPECT_EQ(copyAsOffers(), QStringList({"Gridwright", "TopCoder statement", "Bare contest input"}));
}

TEST_F(Doubts, AWritersNoticeFollowsCopyAsAndSaveAs) {
    paste(awkward("oblong.txt"));
    window().saver().copyAs(tab(), Format::MiniZinc);
    settle();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("width = 4"));
    EXPECT_THAT(shown(), HasSubstr("only square boards"));
    saveTo("board.txt", Format::PuzzLink);
    EXPECT_THAT(shown(), Not(HasSubstr("only square boards")));
    saveTo("board.dzn", Format::MiniZinc);
    EXPECT_THAT(shown(), HasSubstr("only square boards"));
}

} // namespace
} // namespace gridwright
