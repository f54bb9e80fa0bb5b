#include "app/battleships/painter.h"
#include "app/common/picture_file.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/drawing/specimen.h"

#include <QBuffer>
#include <QPainter>
#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

using drawing::allStyles;
using drawing::faultsOf;
using drawing::Specimen;
using drawing::specimenOf;
using testing::HasSubstr;

/// The percentage of boards, four in each of half the styles, that are read with nothing to correct.
int percentRight(bool isHeldBack, bool isPhotographed) {
    int boards = 0;
    int right = 0;
    for (const drawing::Style& style : allStyles())
        for (int seed = 1; style.isHeldBack == isHeldBack && seed <= 4; ++seed) {
            const Specimen specimen = specimenOf(style, seed, isPhotographed);
            const Result<std::vector<BoardScan>> scans = scanBoards(specimen.picture, {});
            ++boards;
            if (!scans) continue;
            const std::string faults = faultsOf(scans->front(), specimen.truth);
            right += faults.empty() && scans->size() == 1;
            EXPECT_TRUE(faults.empty() || drawing::isWarnedOf(scans->front(), specimen.truth))
                << style.name << " " << seed << ":" << faults;
        }
    return 100 * right / boards;
}

TEST(Drawings, AreRead) { EXPECT_GE(percentRight(false, false), 95); }
TEST(Drawings, AreReadFromPhotographs) { EXPECT_GE(percentRight(false, true), 85); }
TEST(HeldBackDrawings, AreRead) { EXPECT_GE(percentRight(true, false), 95); }
TEST(HeldBackDrawings, AreReadFromPhotographs) { EXPECT_GE(percentRight(true, true), 85); }

QByteArray bytesOf(const QImage& picture, const char* format) {
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data();
}

class Picture : public testing::Test {
protected:
    const Specimen specimen = specimenOf(allStyles()[0], 1, false);

    std::string faultsIn(const QImage& picture) const {
        const Result<std::vector<BoardScan>> scans = scanBoards(picture, {});
        return scans ? faultsOf(scans->front(), specimen.truth) : scans.error().message;
    }
};

TEST_F(Picture, IsReadAtAnyTurn) {
    for (const int degrees : {20, -35, 90, 180, 270})
        EXPECT_EQ(faultsIn(specimen.picture.transformed(QTransform().rotate(degrees), Qt::SmoothTransformation)), "")
            << degrees;
}

TEST_F(Picture, IsReadInEveryDepthOfColour) {
    for (const QImage::Format format : {QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_RGBA64})
        EXPECT_EQ(faultsIn(specimen.picture.convertToFormat(format)), "") << format;
}

TEST_F(Picture, IsReadWhenLarge) {
    EXPECT_EQ(faultsIn(specimen.picture.scaledToWidth(4000, Qt::SmoothTransformation)), "");
}

TEST_F(Picture, WithSeveralBoardsGivesThemInReadingOrder) {
    constexpr int room = 1000;
    QImage page(2 * room, 2 * room, QImage::Format_RGB32);
    page.fill(Qt::white);
    std::vector<Specimen> boards;
    for (int place = 0; place < 4; ++place) {
        boards.push_back(specimenOf(allStyles()[0], 10 + place, false));
        const QImage fitted = boards.back().picture.scaled(room, room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&page).drawImage(place % 2 * room, place / 2 * room, fitted);
    }
    const Result<std::vector<BoardScan>> scans = scanBoards(page, {});
    ASSERT_TRUE(scans);
    ASSERT_EQ(scans->size(), 4);
    for (int place = 0; place < 4; ++place)
        EXPECT_EQ(faultsOf((*scans)[place], boards[place].truth), "") << place;
}

TEST_F(Picture, IsReadBetweenRoughCorners) {
    QPolygonF corners = scanBoards(specimen.picture, {})->front().corners;
    const Puzzle& puzzle = specimen.truth.puzzle;
    const double slip = 0.3 * (corners[1] - corners[0]).x() / puzzle.width();
    corners[0] += QPointF(slip, -slip);
    corners[2] += QPointF(slip, slip);
    for (const auto size : {std::optional<QSize>(), std::optional(QSize(puzzle.width(), puzzle.height()))}) {
        const Result<BoardScan> scan = scanBoardAt(specimen.picture, corners, size, {});
        ASSERT_TRUE(scan);
        EXPECT_EQ(faultsOf(*scan, specimen.truth), "");
    }
    EXPECT_EQ(scanBoardAt(specimen.picture, corners, QSize(4, 5), {})->puzzle.givens.size(), 4 * 5);
    std::swap(corners[0], corners[1]);
    EXPECT_THAT(scanBoardAt(specimen.picture, corners, {}, {}).error().message, HasSubstr("the corners cross"));
}

TEST_F(Picture, WithCountsPastReadingStillShowsWhereTheyStand) {
    const BoardScan sharp = scanBoards(specimen.picture, {})->front();
    const QImage blurred =
        specimen.picture.scaled(specimen.picture.size() / 14, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .scaled(specimen.picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const Result<BoardScan> scan =
        scanBoardAt(blurred, sharp.corners, QSize(sharp.puzzle.width(), sharp.puzzle.height()), {});
    ASSERT_TRUE(scan);
    EXPECT_NE(scan->puzzle.rowCounts, sharp.puzzle.rowCounts);
    EXPECT_EQ(scan->hasColumnCountsAbove, sharp.hasColumnCountsAbove);
}

TEST(OwnBoards, AreReadWithThePlayersMarksInBothThemes) {
    for (int seed = 1; seed <= 8; ++seed) {
        Random random(seed);
        const Puzzle puzzle = drawing::publishedBoard(random);
        const Marks marks = seed > 4 ? *solve(puzzle).solution : drawing::someMarksOn(puzzle, random);
        const Scene scene(puzzle, givenMarks(withMarks(puzzle, marks)));
        QImage picture(640, 640, QImage::Format_RGB32);
        const Theme& theme = seed % 2 == 0 ? Theme::light() : Theme::night();
        picture.fill(theme.surface);
        QPainter painter(&picture);
        paintBoard(painter, BoardLayout::fit(picture.rect(), shapeOf(puzzle)), theme, scene);
        const Result<std::vector<BoardScan>> scans = scanBoards(picture, {});
        ASSERT_TRUE(scans) << seed;
        EXPECT_EQ(givenMarks(withMarks(scans->front().puzzle, scans->front().marks)), scene.marks) << seed;
    }
}

TEST_F(Picture, IsNotReadOnceStopped) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(scanBoards(specimen.picture, {stop.get_token(), {}}).error().message, HasSubstr("not read to its end"));
}

/// A grid with a number in each cell for which `numberAt` gives one.
QImage tableOf(int side, const std::function<int(Cell)>& numberAt) {
    constexpr int pitch = 44;
    QImage picture(pitch * (side + 2), pitch * (side + 2), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setFont(QFont("DejaVu Sans", 15));
    for (const Cell cell : cellsOf(Marks(side, side))) {
        const QRect box((cell.column + 1) * pitch, (cell.row + 1) * pitch, pitch, pitch);
        painter.drawRect(box);
        if (const int number = numberAt(cell)) painter.drawText(box, Qt::AlignCenter, QString::number(number));
    }
    return picture;
}

TEST(NoBoard, IsSaidOfOtherGridsAndOfNothing) {
    Random random(1);
    QImage noise(600, 400, QImage::Format_Grayscale8);
    std::generate_n(noise.bits(), noise.sizeInBytes(), [&] { return random.below(256); });
    const std::vector<QImage> pictures{noise,
                                       noise.copy(0, 0, 1, 1),
                                       noise.copy(0, 0, 600, 17),
                                       tableOf(10, [](Cell) { return 0; }),
                                       tableOf(9, [&](Cell) { return random.percent(40) ? random.between(1, 9) : 0; }),
                                       tableOf(8, [&](Cell) { return random.between(1, 4); }),
                                       tableOf(6, [](Cell cell) { return cell.row * 6 + cell.column + 1; })};
    for (int index = 0; index < sizeOf(pictures); ++index) {
        const Result<std::vector<BoardScan>> scans = scanBoards(pictures[index], {});
        EXPECT_THAT(scans ? "a board" : scans.error().message, HasSubstr("no Battleships board was found")) << index;
    }
}

TEST_F(Picture, FilesAreDecodedOrRefusedWithWhatToDo) {
    for (const char* format : {"png", "jpeg"}) {
        const QByteArray bytes = bytesOf(specimen.picture, format);
        ASSERT_TRUE(isPicture(bytes));
        EXPECT_EQ(faultsIn(*decodePicture(bytes)), "") << format;
        EXPECT_THAT(decodePicture(bytes.left(40)).error().message, HasSubstr("damaged or cut short"));
    }
    EXPECT_THAT(decodePicture("%PDF-1.7\n").error().message, HasSubstr("take a screenshot"));
    EXPECT_FALSE(isPicture("gridwright 1\n"));
    EXPECT_FALSE(isPicture({}));

    EXPECT_THAT(decodePicture(bytesOf(specimen.picture, "bmp")).error().message, HasSubstr("BMP files are not read"));
    EXPECT_FALSE(isPicture("BMW puzzle club\n"));
    QImage large(6000, 6000, QImage::Format_RGB32);
    large.fill(Qt::red);
    EXPECT_TRUE(decodePicture(bytesOf(large, "jpeg")));

    QImage huge(8000, 7000, QImage::Format_Mono);
    huge.fill(0);
    EXPECT_THAT(decodePicture(bytesOf(huge, "png")).error().message, HasSubstr("past the limit of 50 million pixels"));
}

} // namespace
} // namespace gridwright::battleships
