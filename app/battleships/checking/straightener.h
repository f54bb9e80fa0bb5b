#pragma once

#include "app/battleships/scan/board_scan.h"

#include <QTransform>

namespace gridwright::battleships {

/// From a grid in which a cell is 1 × 1 to the picture in which it has these corners.
std::optional<QTransform> gridToPicture(QSize cells, const QPolygonF& corners);

/// Draws parts of a board's picture as if it had been taken from straight above.
class Straightener {
public:
    /// How many cells beyond the grid can be drawn.
    static constexpr qreal margin = 1.5;

    /// `preview` is the picture at some scale, and `whole` the size that corners refer to.
    void setPicture(const QImage& preview, QSize whole);
    bool hasPicture() const { return !m_preview.isNull(); }
    /// `cells` is in a grid in which a cell is 1 × 1.
    void paint(QPainter& painter, const BoardScan& scan, const QRectF& cells, const QRectF& target, qreal cellSide);

private:
    void straighten(const QPolygonF& corners, QSize cells, int pixels);

    QImage m_preview;
    QSize m_whole;
    /// The last result, and what it was made for.
    QImage m_straight;
    std::tuple<QPolygonF, QSize, int> m_madeFor;
};

} // namespace gridwright::battleships
