#include "app/battleships/checking/check_view.h"
#include "app/battleships/checking/corner_view.h"
#include "app/battleships/checking/doubt_list.h"
#include "app/battleships/entry.h"
#include "app/battleships/play/play_view.h"
#include "app/common/store/kept_picture.h"
#include "app/shell/picture_tab.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"
#include "tests/app/picture_samples.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QSemaphore>

namespace gridwright::battleships {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

QByteArray fileOf(const QImage& picture, const char* format = "png") {
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

class PictureTest : public WindowTest {
protected:
    ~PictureTest() override { QApplication::clipboard()->clear(); }

    void bring(const std::vector<BoardScan>& scans, const QImage& picture = plainPicture()) {
        window().tabs().add(new PictureTab(new CheckView(scannerOf(scans)), *keepPicture(picture), {}));
        settle();
    }
    const PictureCheck& check() const { return viewAs<CheckView>().check(); }
    const CheckedBoard& checked() const { return check().boards().at(check().current()); }
    const Game& game() const { return viewAs<BoardPlayView>().game(); }
    int pictureTabs() const { return sizeOf(window().tabs().all<PictureTab>()); }
    int keptPictures() const { return sizeOf(QDir(pathOf("data/gridwright/pictures")).entryList(QDir::Files)); }

    CornerView& cornerView() const { return *static_cast<CornerView*>(named("Corners of the grid")); }
    void dragInPicture(QPointF from, QPointF to) {
        const QTransform toView = cornerView().pictureToView();
        QTest::mousePress(&cornerView(), Qt::LeftButton, {}, toView.map(from).toPoint());
        QTest::mouseMove(&cornerView(), toView.map(to).toPoint());
        QTest::mouseRelease(&cornerView(), Qt::LeftButton, {}, toView.map(to).toPoint());
        settle();
    }
};

class BringingAPicture : public PictureTest {
protected:
    void pasteData(QMimeData* data) {
        QApplication::clipboard()->setMimeData(data);
        press("Ctrl+V");
    }
    static QMimeData* dataWith(const QImage& picture) {
        auto* data = new QMimeData;
        data->setImageData(picture);
        return data;
    }
    bool drop(const QMimeData& data) {
        // Qt 6.12 deprecates the one kind of point that earlier versions take.
        using Point = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;
        QDragEnterEvent enter(Point(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        if (enter.isAccepted()) QApplication::sendEvent(&window(), &dropped);
        settle();
        return enter.isAccepted();
    }
};

TEST_F(BringingAPicture, ItIsTakenFromBesideABrowsersLinkAndMarkup) {
    auto* data = new QMimeData;
    data->setData("image/png", fileOf(plainPicture()));
    data->setUrls({QUrl("https://example.org/board")});
    data->setHtml("<img src='https://example.org/board'>");
    pasteData(data);
    EXPECT_EQ(window().tabs().current()->title(), "Pasted picture");
    EXPECT_THAT(shown(), HasSubstr("No Battleships board was found"));
    EXPECT_TRUE(cornerView().showsCorners());
    press("Ctrl+H");
    press("Ctrl+V");
    EXPECT_EQ(pictureTabs(), 1);
    EXPECT_EQ(window().tabs().current()->title(), "Pasted picture");
}

TEST_F(BringingAPicture, ATextFieldLetsAPictureByButStillTakesText) {
    playExample();
    press("Ctrl+1");
    named("Author")->setFocus();
    paste("Ann");
    EXPECT_THAT(tab().entry().about.author, HasSubstr("Ann"));
    pasteData(dataWith(plainPicture()));
    EXPECT_EQ(pictureTabs(), 1);
}

TEST_F(BringingAPicture, LinesOfTextBesideItComeFirstIfTheyAreAPuzzle) {
    for (const std::string& text : {nativeText({smallBoard(), {}, {}, {}}), std::string("Dear Ann,\nlook at this")}) {
        QMimeData* data = dataWith(plainPicture());
        data->setText(QString::fromStdString(text));
        pasteData(data);
    }
    EXPECT_EQ(window().tabs().all<PuzzleTab>().size(), 1U);
    EXPECT_EQ(pictureTabs(), 1);
}

TEST_F(BringingAPicture, ItIsDroppedAsDataOrAsAFileOrSpeltOutInALink) {
    EXPECT_TRUE(drop(*std::unique_ptr<QMimeData>(dataWith(plainPicture(Qt::yellow)))));
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(write("<b>photo", fileOf(plainPicture(), "jpeg").toStdString()))});
    file.setImageData(plainPicture(Qt::yellow));
    EXPECT_TRUE(drop(file));
    EXPECT_EQ(window().tabs().current()->title(), "<b>photo");
    paste("data:image/png;base64," + fileOf(plainPicture(Qt::cyan)).toBase64().toStdString());
    EXPECT_EQ(pictureTabs(), 3);
}

TEST_F(BringingAPicture, WhatCannotBeReadSaysWhatToDoAndOpensNothing) {
    QImage huge(9000, 6000, QImage::Format_Mono);
    huge.fill(1);
    for (const auto& [bytes, message] : {std::pair(QByteArray("%PDF-1.4\n"), "take a screenshot"),
                                         {fileOf(plainPicture()).left(60), "damaged"},
                                         {fileOf(huge), "past the limit"}}) {
        window().opener().openFile(write("board", bytes.toStdString()));
        settle();
        EXPECT_THAT(shown(), HasSubstr(message));
    }
    paste("https://example.org/board.png");
    EXPECT_THAT(shown(), HasSubstr("only a link to a picture"));
    paste(" ");
    EXPECT_THAT(shown(), HasSubstr("or a screenshot of a board"));
    EXPECT_EQ(window().tabs().count(), 1);
    EXPECT_EQ(keptPictures(), 0);
}

using CheckingAPicture = PictureTest;

TEST_F(CheckingAPicture, ThePicturesCountsAreLaidBesideThoseThatWereRead) {
    QImage picture = plainPicture();
    QPainter(&picture).fillRect(QRect(0, 200, 95, 50), Qt::red);
    QPainter(&picture).fillRect(QRect(200, 255, 50, 95), Qt::green);
    QPainter(&picture).fillRect(QRect(150, 100, 50, 50), Qt::blue);
    BoardScan scan = scanOf(smallBoard(), {}, {100, 100, 150, 150});
    scan.hasRowCountsAtLeft = true;
    bring({scan}, picture);
    type("p");
    const BoardLayout layout = board().boardLayout();
    const qreal beyond = (layout.countMargin + layout.cell) / 2;
    const auto colourAt = [&](QPointF point) { return board().grab().toImage().pixelColor(point.toPoint()); };
    EXPECT_EQ(colourAt(layout.centreOf({0, 1})), QColor(Qt::blue));
    EXPECT_EQ(colourAt(layout.centreOf({2, 3}) + QPointF(beyond, 0)), QColor(Qt::red));
    EXPECT_EQ(colourAt(layout.centreOf({3, 2}) + QPointF(0, beyond)), QColor(Qt::green));
    QTest::mouseClick(&board(), Qt::LeftButton, {}, (layout.centreOf({2, 3}) + QPointF(beyond, 0)).toPoint());
    EXPECT_THAT(shown(), HasSubstr("Correct the count of row 3"));
    type("p");
    EXPECT_NE(colourAt(layout.centreOf({0, 1})), QColor(Qt::blue));
}

TEST_F(CheckingAPicture, TheKeysGoThroughTheDoubtsAndSettleThem) {
    Puzzle misread = smallBoard();
    misread.givens[8] = Given::Middle;
    misread.columnCounts[1] = 2;
    bring({scanOf(misread, {{std::vector<Cell>{{2, 2}}, "C3 may be a submarine."},
                            {Line{Axis::Down, 1}, "Column B may be 1."},
                            {Doubt::TheFleet{}, "The fleet was inferred."}})});
    EXPECT_THAT(shown(), HasSubstr("3 doubts to check"));
    EXPECT_THAT(shown(), HasSubstr("The sums disagree"));
    type("n");
    EXPECT_THAT(board().describe(board().cursorCell()).toStdString(), HasSubstr("C3 may be a submarine."));
    type("sn1nc");
    EXPECT_EQ(checked().puzzle(), smallBoard());
    EXPECT_THAT(shown(), HasSubstr("No doubt is left"));
    EXPECT_THAT(shown(), HasSubstr("One solution"));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_THAT(check().openDoubts(), ElementsAre(1, 2));
    press("Ctrl+Y");
    EXPECT_EQ(checked().puzzle(), smallBoard());
}

TEST_F(CheckingAPicture, TheMouseDoesTheSame) {
    Puzzle misread = smallBoard();
    misread.givens[8] = Given::None;
    misread.givens[0] = Given::Water;
    misread.rowCounts[0] = 1;
    misread.fleet = {0, 3};
    bring({scanOf(misread,
                  {{std::vector<Cell>{{2, 2}}, "C3 may be a submarine."}, {Line{Axis::Down, 1}, "B is faint."}})});
    auto& doubts = *static_cast<DoubtList*>(named("Doubts"));
    const auto clickDoubt = [&](int doubt, int x) {
        QTest::mouseClick(doubts.viewport(), Qt::LeftButton, {},
                          {x, doubts.visualItemRect(doubts.item(doubt)).center().y()});
        settle();
    };
    clickDoubt(0, 100);
    EXPECT_TRUE(board().hasFocus());
    push("Submarine (S)");
    clickDoubt(1, 12);
    EXPECT_THAT(check().openDoubts(), IsEmpty());
    click({0, 0}, Qt::RightButton);
    click({0, 3});
    push("2");
    EXPECT_FALSE(doubts.item(1)->font().strikeOut());
    EXPECT_TRUE(doubts.item(0)->font().strikeOut());
    fill("Fleet", "2 1x");
    EXPECT_THAT(shown(), HasSubstr("is not a ship's length"));
    ASSERT_TRUE(named("Fleet")->hasFocus());
    push("Play");
    EXPECT_THAT(shown(), HasSubstr("The fleet that you typed cannot be read"));
    press("Escape");
    EXPECT_EQ(named("Fleet")->property("text").toString(), "1, 1, 1");
    EXPECT_THAT(shown(), testing::Not(HasSubstr("cannot be read")));
    fill("Fleet", "2 1x");
    press("Backspace");
    press("Return");
    EXPECT_EQ(checked().puzzle(), smallBoard());
    click({1, 1});
    push("Your own water (Shift+W)");
    EXPECT_EQ(checked().marks()[4], Mark::Water);
    push("Make it a given");
    EXPECT_EQ(checked().puzzle().givens[4], Given::Water);
    type("g");
    press("Left");
    press("Shift+S");
    EXPECT_EQ(checked().puzzle(), smallBoard());
    EXPECT_EQ(checked().marks()[3], Mark::Ship);
}

TEST_F(CheckingAPicture, AGridThatWasMissedIsGivenItsCorners) {
    bring({});
    EXPECT_THAT(shown(), HasSubstr("Where is the board?\nThere is no grid; crop the picture."));
    press("Return");
    dragInPicture(check().corners()[0], {100, 40});
    EXPECT_LT(QLineF(checked().now().read.corners[0], {100, 40}).length(), 2);
    EXPECT_THAT(shown(), HasSubstr("One solution"));

    const QPointF second = check().corners()[1];
    press("Space");
    press("Right");
    ASSERT_TRUE(QTest::qWaitFor([&] { return checked().now().read.corners[1].x() > second.x(); }));
    fill("Columns", "7");
    EXPECT_EQ(checked().puzzle().width(), 7);
    EXPECT_EQ(checked().puzzle().height(), 3);
    press("Ctrl+Z");
    press("Return");
    EXPECT_EQ(game().puzzle(), smallBoard());
}

TEST_F(CheckingAPicture, OneOfSeveralBoardsIsPlayedAndTheOthersWait) {
    Puzzle other = smallBoard();
    std::swap(other.givens[6], other.givens[8]);
    bring({scanOf(smallBoard()), scanOf(other, {}, {320, 50, 200, 200})});
    dragInPicture({400, 150}, {400, 150});
    EXPECT_THAT(shown(), HasSubstr("Board 2 of 2"));
    press("Return");
    EXPECT_EQ(game().puzzle(), other);
    window().tabs().setCurrentWidget(window().tabs().all<PictureTab>().at(0));
    EXPECT_THAT(shown(), HasSubstr("Board 2 of 2, played"));
    press("PgDown");
    push("Add a board that was missed");
    dragInPicture(check().corners()[2], {500, 380});
    EXPECT_THAT(shown(), HasSubstr("Board 3 of 3"));
    push("Next board");
    push("Play board 1");
    EXPECT_EQ(game().puzzle(), smallBoard());
}

TEST_F(CheckingAPicture, ItsOnlyBoardTakesItsPlaceAndTheNameOfItsFile) {
    const Scanner scanner = scannerOf({scanOf(smallBoard(), {Doubt{Doubt::TheFleet{}, "?"}})});
    window().tabs().add(new PictureTab(new CheckView(scanner), *keepPicture(plainPicture()), "pencil-8.png"));
    settle();
    push("Play");
    EXPECT_EQ(tab().title(), "pencil-8");
    EXPECT_THAT(window().tabs().all<PictureTab>(), IsEmpty());
}

TEST_F(CheckingAPicture, EnterThatComesEarlyPlaysOnlyAReadingWithNoDoubt) {
    for (const bool isDoubted : {true, false}) {
        const auto gate = std::make_shared<QSemaphore>();
        Scanner slow = scannerOf({scanOf(smallBoard(), std::vector(isDoubted ? 1 : 0, Doubt{Doubt::TheFleet{}, "?"}))});
        slow.findBoards = [gate, find = slow.findBoards](const QImage& picture, const Control& control) {
            gate->acquire();
            return find(picture, control);
        };
        window().tabs().add(new PictureTab(new CheckView(slow), *keepPicture(plainPicture()), {}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        gate->release();
        settle();
        EXPECT_EQ(window().tabs().currentPuzzle() == nullptr, isDoubted);
    }
}

TEST_F(CheckingAPicture, CorrectionsOutlastARestartAndClosingAsksFirst) {
    bring({scanOf(smallBoard(), {{Line{Axis::Down, 1}, "B is faint."}})});
    type("l");
    const Puzzle corrected = checked().puzzle();
    restart();
    EXPECT_TRUE(check().hasPicture());
    EXPECT_EQ(checked().puzzle(), corrected);
    EXPECT_THAT(shown(), HasSubstr("1 doubt to check"));
    press("Ctrl+W");
    EXPECT_THAT(shown(), HasSubstr("That discards your corrections"));
    answer("Discard");
    press("Ctrl+Shift+T");
    EXPECT_TRUE(check().hasPicture());
    EXPECT_EQ(checked().puzzle(), corrected);
    press("Ctrl+W");
    answer("Discard");
    EXPECT_EQ(keptPictures(), 1);
    restart();
    EXPECT_EQ(keptPictures(), 0);
}

TEST_F(CheckingAPicture, AReadingWhosePictureHasGoneCanStillBePlayed) {
    bring({scanOf(smallBoard())});
    quit();
    QDir(pathOf("data/gridwright/pictures")).removeRecursively();
    start();
    EXPECT_THAT(shown(), HasSubstr("The copy of this picture cannot be read"));
    type("kp");
    press("Return");
    EXPECT_EQ(game().puzzle(), smallBoard());
}

TEST_F(CheckingAPicture, WhatWasFirstStoredOfAPictureOpensWhole) {
    adoptStoredSample(4);
    start();
    EXPECT_TRUE(game().wentOnFromPicture());
    EXPECT_THAT(shown(), HasSubstr("Aided"));
    window().tabs().setCurrentWidget(window().tabs().all<PictureTab>().at(0));
    settle();
    EXPECT_TRUE(check().hasPicture());
    EXPECT_EQ(checked().marks()[0], Mark::Water);
    EXPECT_TRUE(checked().isCorrected() && checked().isPlayed());
    EXPECT_FALSE(check().openDoubts().empty());
}

/// A classic board of which the first five rows have been played.
class PlayingAPicture : public PictureTest {
protected:
    PlayingAPicture() {
        for (const Cell cell : cellsOf(solution))
            if (cell.row < 5 && puzzle.givens[cell] == Given::None) scan.marks[cell] = solution[cell];
    }
    Marks broughtPosition() const { return givenMarks(withMarks(puzzle, scan.marks)); }
    void bringAndPlay() {
        bring({scan});
        press("Return");
    }

    const Puzzle puzzle = samples::boardOf(samples::entriesOf("tests/samples/seed-1.gridwright")[0]);
    const Marks solution = *solve(puzzle).solution;
    BoardScan scan = scanOf(puzzle);
};

TEST_F(PlayingAPicture, ItsMarksAreThePlayersOwnAndTheHintStartsThere) {
    bringAndPlay();
    EXPECT_EQ(pictureTabs(), 0);
    EXPECT_EQ(game().puzzle(), puzzle);
    EXPECT_EQ(game().now().marks, broughtPosition());
    EXPECT_THAT(shown(), HasSubstr("Aided"));
    type("h");
    ASSERT_EQ(game().told().size(), 1U);
    for (const Cell cell : game().told()[0].cells)
        EXPECT_GE(cell.row, 5);
    press("Ctrl+Z");
    EXPECT_EQ(game().now().marks, givenMarks(puzzle));
    press("Ctrl+Shift+T");
    EXPECT_EQ(checked().marks(), scan.marks);
}

TEST_F(PlayingAPicture, AScreenshotIsPastedPlayedAndHinted) {
    play({puzzle, {}, {}, {}});
    QApplication::clipboard()->setImage(window().grab().toImage());
    press("Ctrl+W");
    press("Ctrl+V");
    press("Return");
    EXPECT_EQ(game().puzzle(), puzzle);
    type("h");
    EXPECT_EQ(game().told().size(), 1U);
}

TEST_F(PlayingAPicture, AWinFromThereIsNeitherUnaidedNorTimed) {
    bringAndPlay();
    restart();
    for (const Cell cell : cellsOf(solution))
        if (solution[cell] == Mark::Ship && game().now().marks[cell] == Mark::Open) click(cell);
    ASSERT_TRUE(game().isWon());
    EXPECT_THAT(shown(), HasSubstr("With marks from a picture"));
    quit();
    const Record record = Progress(identityOf(puzzle)).glance().record;
    EXPECT_EQ(record.stars, 2);
    EXPECT_FALSE(record.isUnaided || record.milliseconds);
    EXPECT_THAT(Journal::load().wins, IsEmpty());
}

TEST_F(PlayingAPicture, AnEarlierGameIsKeptOrIsOneUndoAway) {
    play({puzzle, {}, {}, {}});
    click({9, 9}, Qt::RightButton);
    const Marks earlier = game().now().marks;
    ASSERT_NE(earlier, givenMarks(puzzle));
    press("Ctrl+W");
    bring({scanOf(puzzle)});
    press("Return");
    EXPECT_EQ(game().now().marks, earlier);
    EXPECT_THAT(shown(), HasSubstr("your game goes on"));
    EXPECT_THAT(shown(), Not(HasSubstr("Aided")));

    bringAndPlay();
    EXPECT_EQ(window().tabs().all<PuzzleTab>().size(), 1U);
    EXPECT_EQ(game().now().marks, broughtPosition());
    EXPECT_THAT(shown(), HasSubstr("Undo brings those back"));
    press("Ctrl+Z");
    EXPECT_EQ(game().now().marks, earlier);
}

TEST_F(PlayingAPicture, RewindingTakesOutOnlyItsWrongMarks) {
    const Marks right = broughtPosition();
    const std::vector<Cell> cells = cellsOf(solution);
    const Cell wrong = *std::ranges::find_if(
        cells, [&](Cell cell) { return right[cell] == Mark::Open && solution[cell] == Mark::Ship; });
    scan.marks[wrong] = Mark::Water;
    bringAndPlay();
    type("h");
    EXPECT_THAT(shown(), HasSubstr("There is a mistake"));
    type("b");
    EXPECT_THAT(shown(), HasSubstr("mark at " + cellName(wrong) + " did not fit"));
    EXPECT_EQ(game().now().marks, right);
}

} // namespace
} // namespace gridwright::battleships
