#include "app/battleships/painter.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/app/fixtures.h"

namespace gridwright::battleships {
namespace {

TEST(Painting, AnOutlineRunsAlongEverySideOfItsCellsThatFacesOut) {
    constexpr int side = 7;
    constexpr qreal inset = 4;
    const BoardLayout layout = BoardLayout::fit({0, 0, 320, 320}, {side, side});
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        std::vector<Cell> cells = cellsOf(Marks(side, side));
        std::erase_if(cells, [&](Cell) { return random.percent(50); });
        QImage image(320, 320, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintOutline(painter, layout, cells, QPen(Qt::black, 3), inset);
        painter.end();
        for (const Cell cell : cellsOf(Marks(side, side)))
            for (const Cell out : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
                const QPointF point = layout.centreOf(cell) + QPointF(out.column, out.row) * (layout.cell / 2 - inset);
                const bool facesOut =
                    contains(cells, cell) && !contains(cells, Cell{cell.row + out.row, cell.column + out.column});
                ASSERT_EQ(image.pixelColor(point.toPoint()) == Qt::black, facesOut)
                    << "round " << round << ", " << cellName(cell);
            }
    }
}

TEST(Painting, NeighbouringShipCellsAreOneHullThatIsRoundOnlyWhereItEnds) {
    using End = Hull::End;
    Puzzle puzzle = blankPuzzle(5, 3, {0, 1, 0, 1, 1});
    puzzle.givens[{2, 1}] = Given::Middle;
    puzzle.givens[{2, 4}] = Given::Submarine;
    Marks marks = givenMarks(puzzle);
    for (const Cell cell : {Cell{0, 0}, {0, 1}, {0, 2}, {2, 0}, {2, 3}})
        marks[cell] = Mark::Ship;
    EXPECT_EQ(hullsOf(puzzle, marks), (std::vector<Hull>{{{{0, 0}, Axis::Across, 3}, End::Round, End::Blunt},
                                                         {{{2, 0}, Axis::Across, 2}, End::Round, End::Cut}}));
}

TEST(Painting, InAGameAShipThatFillsItsLineIsRoundBeforeItsWaterIsMarked) {
    Scene scene(samples::board("fleet: 2\n... 2\n1 1 0\n"));
    scene.marks[0] = scene.marks[1] = Mark::Ship;
    const BoardLayout layout = BoardLayout::fit({0, 0, 400, 200}, shapeOf(scene.puzzle));
    const auto fillsItsCorner = [&] {
        QImage image(400, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        paintBoard(painter, layout, Theme::light(), scene);
        painter.end();
        return image.pixelColor((layout.centreOf({0, 1}) + QPointF(0.29, 0.29) * layout.cell).toPoint()) ==
               Theme::light().ship;
    };
    EXPECT_TRUE(fillsItsCorner());
    scene.roundsEvidentEnds = true;
    EXPECT_FALSE(fillsItsCorner());
}

TEST(Painting, AHullHasNoSeamBetweenItsCells) {
    Scene scene(blankPuzzle(3, 1, {0, 0, 0, 1}), Marks(3, 1, Mark::Ship));
    const BoardLayout layout = BoardLayout::fit({0, 0, 400, 200}, shapeOf(scene.puzzle));
    QImage image(400, 200, QImage::Format_RGB32);
    QPainter painter(&image);
    paintBoard(painter, layout, Theme::light(), scene);
    painter.end();
    for (QPoint point = layout.centreOf({0, 0}).toPoint(); point.x() < layout.centreOf({0, 2}).x(); ++point.rx())
        ASSERT_EQ(image.pixelColor(point), Theme::light().ship);
}

} // namespace
} // namespace gridwright::battleships
