#pragma once

#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// A colour's wash, with its letter in the corner so that it can be told without seeing colour.
void paintColour(QPainter& painter, const QRectF& cell, int colour, const Theme& theme);
/// The player's colours and the light on the hovered lines, which lie under the marks.
void paintWashes(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);
/// Pencil marks and crossed-off berths.
void paintJottings(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

} // namespace gridwright::battleships
