#include "app/battleships/print/diagrams.h"

#include "app/battleships/painter.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

using print::mm;

void printShip(QPainter& painter, const QPainterPath& shape, qreal cell) {
    painter.fillPath(shape, print::lightGrey);
    painter.strokePath(shape, QPen(print::black, std::clamp(cell / 22, 0.17 * mm, 0.6 * mm)));
}

void printShips(QPainter& painter, const BoardLayout& layout, const Puzzle& puzzle, const Marks& marks) {
    Marks lone = marks;
    for (const Hull& hull : hullsOf(puzzle, marks)) {
        printShip(painter, pathOf(layout, hull), layout.cell);
        for (const Cell cell : bodyOf(hull.cells))
            lone[cell] = Mark::Open;
    }
    const Marks closed = closedByGivens(puzzle, marks);
    for (const Cell cell : cellsOf(marks))
        if (lone[cell] == Mark::Ship) {
            const Given given = puzzle.givens[cell];
            const bool hasShape = given != Given::None && given != Given::Ship;
            printShip(painter, pathOf(layout.rectOf(cell), hasShape ? given : pieceOf(closed, cell)), layout.cell);
        }
}

/// A hidden count leaves its place free for the solver's own.
void printCounts(QPainter& painter, const BoardLayout& layout, const Puzzle& puzzle) {
    const print::Type type{std::min(layout.cell * 0.56, 6.5 * mm), QFont::DemiBold};
    for (const Line line : linesOf(puzzle))
        if (const int count = countOf(puzzle, line); count != hiddenCount)
            type.writeAt(painter, layout.centreOf(placeOfCount(puzzle, line)), QString::number(count));
}

/// Ships of one length. Many are one drawing and a number.
struct Berthed {
    QRectF rect;
    int length = 0;
    QString tally;
};

constexpr print::Type tallyType{2.6 * mm, QFont::Medium};

std::vector<Berthed> berthsIn(const Fleet& fleet, qreal width) {
    constexpr int mostCellsDrawn = 48;
    const bool isTallied = cellsIn(fleet) > mostCellsDrawn;
    const qreal inOneRow = width / std::max(1.0, cellsIn(fleet) + 0.45 * shipsIn(fleet));
    // A narrow column needs several rows in any case, and has the height for one to each length.
    const bool isColumn = !isTallied && inOneRow < 3.3 * mm && width < 78 * mm;
    const qreal unit = isTallied ? 2.4 * mm : isColumn ? 4 * mm : std::clamp(inOneRow, 2.8 * mm, 5 * mm);
    std::vector<Berthed> ships;
    QPointF next;
    for (int length = maxShipLength; length > 0; --length)
        for (int ship = 0; ship < std::min(fleet[length], isTallied ? 1 : maxShips); ++ship) {
            const QString tally = isTallied ? QString(" ×%1").arg(fleet[length]) : QString();
            const qreal taken = length * unit + (isTallied ? tallyType.widthOf(tally) + unit / 2 : 0);
            if (next.x() > 0 && (next.x() + taken > width || (isColumn && ship == 0)))
                next = {0, next.y() + 1.45 * unit};
            ships.push_back({{next, QSizeF(length * unit, unit)}, length, tally});
            next.rx() += taken + 0.45 * unit;
        }
    return ships;
}

void printBerthed(QPainter& painter, const Berthed& ship) {
    const QRectF& rect = ship.rect;
    const qreal unit = rect.height();
    painter.setPen(QPen(print::midGrey, 0.16 * mm));
    for (int joint = 1; joint < ship.length; ++joint)
        painter.drawLine(QLineF(rect.topLeft(), rect.bottomLeft()).translated(joint * unit, 0));
    painter.setPen(QPen(print::black, 0.24 * mm));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect, unit / 2, unit / 2);
    tallyType.write(painter, {rect.topRight(), QSizeF(20 * mm, unit)}, ship.tally);
}

} // namespace

void printGiven(QPainter& painter, const QRectF& cell, Given given) {
    if (given == Given::Water) {
        const QPen pen(print::black, cell.width() / 18, Qt::SolidLine, Qt::RoundCap);
        for (const qreal lift : {-0.1, 0.1})
            painter.strokePath(pathOf(cell.translated(0, lift * cell.width()), given), pen);
    } else if (given != Given::None) {
        painter.fillPath(pathOf(cell, given), print::black);
    }
    // Its rounded corners alone would not tell it from a middle piece in a small cell.
    if (given == Given::Ship)
        print::Type{cell.width() * 0.5, QFont::Bold, print::white}.writeAt(painter, cell.center(), "?");
}

print::Diagram diagramOf(const Puzzle& puzzle, const Marks& marks) {
    const auto position = std::make_shared<const std::pair<Puzzle, Marks>>(puzzle, marks);
    return {shapeOf(puzzle), true, [position](QPainter& painter, const BoardLayout& layout) {
                const auto& [board, marked] = *position;
                print::paintRuling(painter, layout);
                if (marked != givenMarks(board)) printShips(painter, layout, board, marked);
                for (const Cell cell : cellsOf(marked)) {
                    printGiven(painter, layout.rectOf(cell), board.givens[cell]);
                    if (marked[cell] != Mark::Water || board.givens[cell] != Given::None) continue;
                    painter.setPen(Qt::NoPen);
                    painter.setBrush(print::darkGrey);
                    painter.drawEllipse(layout.centreOf(cell), layout.cell / 14, layout.cell / 14);
                }
                print::paintFrame(painter, layout);
                printCounts(painter, layout, board);
            }};
}

print::Diagram shipsDiagramOf(const Puzzle& puzzle, const Marks& solution) {
    const auto position = std::make_shared<const std::pair<Puzzle, Marks>>(puzzle, solution);
    return {{puzzle.width(), puzzle.height()}, false, [position](QPainter& painter, const BoardLayout& layout) {
                print::paintRuling(painter, layout);
                printShips(painter, layout, position->first, position->second);
                print::paintFrame(painter, layout);
            }};
}

print::Strip fleetStripOf(const Fleet& fleet) {
    return {[fleet](qreal width) {
                const std::vector<Berthed> ships = berthsIn(fleet, width);
                return ships.empty() ? 0 : ships.back().rect.bottom();
            },
            [fleet](QPainter& painter, QPointF corner, qreal width) {
                for (Berthed& ship : berthsIn(fleet, width)) {
                    ship.rect.translate(corner);
                    printBerthed(painter, ship);
                }
            }};
}

} // namespace gridwright::battleships
