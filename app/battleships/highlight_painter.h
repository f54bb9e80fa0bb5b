#pragma once

#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// The figures that lie on the cells, over the marks.
void paintHighlights(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);
/// Those that lie beyond the counts.
void paintTags(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

inline qreal strokeOn(const BoardLayout& layout) { return std::clamp(layout.cell / 17, 1.5, 3.2); }
void paintCross(QPainter& painter, QPointF centre, qreal reach, const QPen& pen);

} // namespace gridwright::battleships
