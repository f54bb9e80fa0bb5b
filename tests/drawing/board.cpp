#include "board.h"

#include "canvas.h"
#include "symbols.h"

#include <algorithm>
#include <cmath>

namespace gridwright::drawing {
namespace {

using battleships::Given;
using battleships::Mark;
using battleships::Marks;
using battleships::Puzzle;

Marks withGivens(Marks marks, const Puzzle& puzzle) {
    for (int index = 0; index < marks.size(); ++index)
        if (puzzle.givens[index] != Given::None)
            marks[index] = puzzle.givens[index] == Given::Water ? Mark::Water : Mark::Ship;
    return marks;
}

/// As in most apps, a player's piece takes its shape only once its neighbours settle it.
Given settledShape(const Marks& known, Cell cell) {
    const auto neighbour = [&](int down, int across) {
        const Cell other{cell.row + down, cell.column + across};
        return known.contains(other) ? known[other] : Mark::Water;
    };
    const Mark up = neighbour(-1, 0), down = neighbour(1, 0), left = neighbour(0, -1), right = neighbour(0, 1);
    if ((up == Mark::Ship && down == Mark::Ship) || (left == Mark::Ship && right == Mark::Ship)) return Given::Middle;
    if (up == Mark::Water && down == Mark::Ship) return Given::Top;
    if (up == Mark::Ship && down == Mark::Water) return Given::Bottom;
    if (left == Mark::Water && right == Mark::Ship) return Given::Left;
    if (left == Mark::Ship && right == Mark::Water) return Given::Right;
    const bool isAlone = up == Mark::Water && down == Mark::Water && left == Mark::Water && right == Mark::Water;
    return isAlone ? Given::Submarine : Given::Ship;
}

class BoardDrawing {
public:
    BoardDrawing(QPainter& painter, const Look& look, const Puzzle& puzzle, const QPoint& origin)
        : m_painter(painter), m_look(look), m_puzzle(puzzle),
          m_grid(origin, QSize(puzzle.width(), puzzle.height()) * look.cellSize) {}

    void draw(const Marks& marks, Random& random) {
        const Marks known = withGivens(marks, m_puzzle);
        for (int index = 0; index < known.size(); ++index)
            drawCell(known, known.cellAt(index), random);
        drawMargins(known);
        if (!isTiled()) drawLines();
        drawFrame();
    }

private:
    bool isTiled() const { return m_look.lines == Lines::Tiles || m_look.lines == Lines::RoundedTiles; }
    double tileInset() const { return isTiled() ? std::max(1.0, std::round(m_look.cellSize * 0.04)) : 0; }

    /// Lines of odd width are sharp only along the centres of pixels.
    static QRectF sharpened(const QRectF& box, double lineWidth) {
        return std::lround(lineWidth) % 2 ? box.translated(0.5, 0.5) : box;
    }

    QRectF boxOf(Cell cell) const {
        const double size = m_look.cellSize, inset = tileInset();
        return QRectF(m_grid.topLeft() + QPointF(cell.column, cell.row) * size, QSizeF(size, size))
            .adjusted(inset, inset, -inset, -inset);
    }

    void fillRounded(const QRectF& box, double roundness, const QColor& colour) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(box, box.width() * roundness, box.width() * roundness);
        m_painter.setBrush(Qt::NoBrush);
    }

    double tileRoundness() const { return m_look.lines == Lines::RoundedTiles ? 0.16 : 0; }

    void drawCell(const Marks& known, Cell cell, Random& random) {
        const QRectF box = boxOf(cell);
        const Given given = m_puzzle.givens[cell];
        fillRounded(box, tileRoundness(), m_look.palette.cell);
        if (given == Given::Water)
            drawWater(m_painter, m_look.water, m_look, box, m_look.palette.water);
        else if (given != Given::None)
            drawPiece(m_painter, m_look, given, scaledAboutCentre(box, m_look.pieceSize), m_look.palette.ship);
        else if (known[cell] == Mark::Water)
            drawPlayerWater(m_painter, m_look, box, random);
        else if (known[cell] == Mark::Ship)
            drawPlayerShip(m_painter, m_look, settledShape(known, cell), box, random);
    }

    void drawLines() {
        QPen pen(m_look.palette.line, m_look.lineWidth, Qt::SolidLine, Qt::FlatCap);
        if (m_look.lines == Lines::Dashed) pen.setDashPattern({4, 3});
        if (m_look.lines == Lines::Dotted) pen.setDashPattern({1.5, 2});
        m_painter.setPen(pen);
        const QRectF grid = sharpened(m_grid, m_look.lineWidth);
        for (int row = 0; row <= m_puzzle.height(); ++row)
            m_painter.drawLine(QLineF(grid.topLeft(), grid.topRight()).translated(0, row * m_look.cellSize));
        for (int column = 0; column <= m_puzzle.width(); ++column)
            m_painter.drawLine(QLineF(grid.topLeft(), grid.bottomLeft()).translated(column * m_look.cellSize, 0));
    }

    void drawFrame() {
        if (m_look.frame == Frame::None) return;
        const bool isThick = m_look.frame == Frame::Thick;
        const double width = isThick ? m_look.lineWidth + 2 : m_look.lineWidth, out = tileInset();
        const QColor colour = blend(m_look.palette.line, m_look.palette.text, isThick ? 0.8 : 0.2);
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(sharpened(m_grid.adjusted(-out, -out, out, out), width));
    }

    QRectF besideRow(int row, bool isLeft) const {
        return boxOf({row, isLeft ? -1 : m_puzzle.width()}).translated(isLeft ? -m_look.countGap : m_look.countGap, 0);
    }

    QRectF besideColumn(int column, bool isAbove) const {
        return boxOf({isAbove ? -1 : m_puzzle.height(), column})
            .translated(0, isAbove ? -m_look.countGap : m_look.countGap);
    }

    void drawMargins(const Marks& known) {
        std::vector<int> inRow(known.height()), inColumn(known.width());
        for (int index = 0; index < known.size(); ++index) {
            if (known[index] != Mark::Ship) continue;
            ++inRow[known.cellAt(index).row];
            ++inColumn[known.cellAt(index).column];
        }
        for (int row = 0; row < known.height(); ++row) {
            drawCount(besideRow(row, m_look.hasRowCountsLeft), m_puzzle.rowCounts[row], inRow[row]);
            drawLabel(besideRow(row, !m_look.hasRowCountsLeft), QChar('A' + row % 26));
        }
        for (int column = 0; column < known.width(); ++column) {
            drawCount(besideColumn(column, m_look.hasColumnCountsAbove), m_puzzle.columnCounts[column],
                      inColumn[column]);
            drawLabel(besideColumn(column, !m_look.hasColumnCountsAbove), QString::number(column + 1));
        }
    }

    void drawCount(const QRectF& box, int count, int shipCells) {
        const Palette& palette = m_look.palette;
        const QString text =
            count == battleships::hiddenCount ? QString::fromUtf8(m_look.hiddenCount) : QString::number(count);
        QColor ink = palette.text;
        switch (m_look.counts) {
        case Counts::Plain: break;
        case Counts::Coloured: ink = palette.accent; break;
        case Counts::GreyedWhenMet:
            if (count == shipCells) ink = blend(ink, palette.page, 0.52);
            break;
        case Counts::RoundBadges:
            if (!text.isEmpty()) fillRounded(scaledAboutCentre(box, 0.92), 0.5, palette.accent);
            ink = palette.page;
            break;
        case Counts::SquareBadges:
            fillRounded(scaledAboutCentre(box, 0.88), 0.2, blend(palette.page, palette.accent, 0.25));
            break;
        case Counts::TableCells:
            fillRounded(box, tileRoundness(), blend(palette.page, palette.text, 0.1));
            m_painter.setPen(QPen(palette.line, m_look.lineWidth));
            if (!isTiled()) m_painter.drawRect(sharpened(box, m_look.lineWidth));
            break;
        }
        drawCentred(box, text, m_look.countSize, ink);
    }

    void drawLabel(const QRectF& box, const QString& text) {
        if (m_look.hasLabels)
            drawCentred(box, text, std::max(10.0, m_look.countSize * 0.72),
                        blend(m_look.palette.text, m_look.palette.page, 0.35));
    }

    void drawCentred(const QRectF& box, const QString& text, double size, const QColor& ink) {
        // Two digits of a wide face would run into their neighbours.
        while (size > 10 && QFontMetricsF(m_look.fontOfSize(size)).horizontalAdvance(text) > box.width() * 0.74)
            --size;
        m_painter.setFont(m_look.fontOfSize(size));
        m_painter.setPen(ink);
        // Faces differ in where a line's digits sit, so centre on a digit.
        const QFontMetricsF metrics(m_painter.font());
        const QPointF centre(metrics.horizontalAdvance(text) / 2, metrics.tightBoundingRect("0").center().y());
        m_painter.drawText(box.center() - centre, text);
    }

    QPainter& m_painter;
    const Look& m_look;
    const Puzzle& m_puzzle;
    QRectF m_grid;
};

} // namespace

QImage boardPicture(const Look& look, const Puzzle& puzzle, const Marks& marks, Random& random) {
    const auto margin = [&](bool hasCounts) {
        return 6 + (hasCounts || look.hasLabels ? look.cellSize + static_cast<int>(look.countGap) : 0);
    };
    const QMargins margins(margin(look.hasRowCountsLeft), margin(look.hasColumnCountsAbove),
                           margin(!look.hasRowCountsLeft), margin(!look.hasColumnCountsAbove));
    Canvas canvas((QSize(puzzle.width(), puzzle.height()) * look.cellSize).grownBy(margins), look.palette.page);
    BoardDrawing(canvas.painter(), look, puzzle, {margins.left(), margins.top()}).draw(marks, random);
    return canvas.finish();
}

} // namespace gridwright::drawing
