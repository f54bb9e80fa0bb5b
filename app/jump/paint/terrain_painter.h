#pragma once

#include "app/common/board/board_layout.h"
#include "gridwright/jump.h"

/// What a level is made of.
namespace gridwright::jump {

/// On smaller cells there is no room for a number, and lines between them would make a moiré.
inline constexpr qreal smallestRuledCell = 12;

void paintFloor(QPainter& painter, const BoardLayout& layout, const Theme& theme);
/// Neighbouring walls join into one mass.
/// Tiny walls are softened, unless they have to stand out from a coloured floor.
void paintWalls(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Grid<Tile>& tiles,
                bool isOnColour = false);
/// A coin where there is room, a number on a tile where there is less, and otherwise a dot that grows with the power.
void paintCharger(QPainter& painter, const QRectF& cell, const Theme& theme, int power);
void paintStart(QPainter& painter, const QRectF& cell, const Theme& theme);
/// `wave` runs from 0 to 1 while the flag flutters.
void paintTarget(QPainter& painter, const QRectF& cell, const Theme& theme, qreal wave = 0);
/// One character of a level on a cell of its own, as for a palette.
void paintSwatch(QPainter& painter, const QRectF& cell, const Theme& theme, char character);

} // namespace gridwright::jump
