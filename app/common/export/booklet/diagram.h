#pragma once

#include "app/common/board/board_layout.h"
#include "app/common/export/booklet/type.h"

namespace gridwright::print {

/// A board drawn for paper, at any size of cell. It owns all that it shows.
struct Diagram {
    BoardShape shape;
    /// Whether its columns and rows are named.
    bool isLabelled = true;
    /// Draws the grid and any counts.
    std::function<void(QPainter&, const BoardLayout&)> paintBoard;
    /// Room to the right of the grid and under it, for what is drawn outside.
    QSizeF apron{0, 0};

    /// The largest cell with which it fits, labels and counts included.
    qreal cellWithin(QSizeF room) const;
    QSizeF sizeWith(qreal cell) const;
    /// From its left edge to that of the grid.
    qreal labelMargin() const { return isLabelled ? 4.2 * mm : 0; }
    void paint(QPainter& painter, QPointF corner, qreal cell) const;
};

/// The lines between the cells, and the frame round them.
void paintRuling(QPainter& painter, const BoardLayout& layout);
void paintFrame(QPainter& painter, const BoardLayout& layout);

} // namespace gridwright::print
