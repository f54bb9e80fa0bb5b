#pragma once

#include "app/common/theme.h"
#include "gridwright/core.h"

#include <QPainter>
#include <optional>

namespace gridwright {

struct BoardShape {
    int columns = 1;
    int rows = 1;
    /// Whether there is a count to the right of each row and under each column. A count's place is addressed as a
    /// cell one past the end of its line.
    bool hasCounts = false;
    /// Whether room is kept beyond the counts for a few words on a line.
    bool hasTags = false;

    bool operator==(const BoardShape&) const = default;
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
};

/// Where a board's cells fall on a surface. When the grid is larger than the room for it, its labels and counts keep
/// to the edges of the part that shows.
struct BoardLayout {
    BoardShape shape;
    qreal cell = 1;
    QPointF origin;
    /// The part of the grid that shows.
    QRectF window;
    /// The depth of the margins for labels and for counts; 0 on a thumbnail.
    qreal labelMargin = 0;
    qreal countMargin = 0;
    /// The room for tags to the right of the counts and under them. A narrow board has none to the right.
    QSizeF tagRoom{0, 0};
    static constexpr QSize fullTagRoom{124, 26};

    /// `pan` shifts a grid that `zoom` has made too large, and is corrected to what is possible.
    static BoardLayout fit(const QRectF& surface, const BoardShape& shape, qreal zoom = 1, QPointF* pan = nullptr);

    QRectF grid() const { return {origin, QSizeF(cell * shape.columns, cell * shape.rows)}; }
    QRectF rectOf(Cell place) const;
    QPointF centreOf(Cell place) const { return rectOf(place).center(); }
    std::optional<Cell> placeAt(QPointF point) const;
    Cell nearestCell(QPointF point) const;
    std::vector<Cell> visibleCells() const;
    bool isClipped() const { return window.size() != grid().size(); }
    /// Keeps what is drawn next off the margins, where the grid runs on under them.
    void clipToWindow(QPainter& painter) const;
};

/// The letters above the grid and the numbers to its left.
void paintLabels(QPainter& painter, const BoardLayout& layout, const Theme& theme);
/// The line round a set of cells, drawn just inside them.
void paintOutline(QPainter& painter, const BoardLayout& layout, const std::vector<Cell>& cells, const QPen& pen,
                  qreal inset);

/// Draws something the size of a cell that recurs all over a board. On a large board on screen it is rendered once for
/// each `key`; on paper and in SVG it stays a drawing.
class Stamper {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    /// `family` keeps one painter's keys apart from another's.
    Stamper(QPainter& painter, const BoardLayout& layout, const Theme& theme, int family);
    void stamp(Cell cell, int key, const Draw& draw);

private:
    QPainter& m_painter;
    const BoardLayout& m_layout;
    std::vector<QImage>* m_images = nullptr;
};

} // namespace gridwright
