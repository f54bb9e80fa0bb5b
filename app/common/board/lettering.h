#pragma once

#include <QPainter>

/// Short texts that recur from frame to frame, such as a board's labels and counts. Shaping one costs many times more
/// than drawing it, so the window's thread shapes each only once. On paper and in SVG they are plain text.
namespace gridwright {

/// One line in the painter's font, which the rectangle places and does not clip. Returns where it fell.
QRectF paintLettering(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text);
qreal widthOfLettering(const QFont& font, const QString& text);

} // namespace gridwright
