#pragma once

#include "app/battleships/checking/picture_check.h"
#include "app/battleships/checking/straightener.h"
#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// What is drawn on the cells of a board that is being checked.
enum class Layers : std::uint8_t { Both, Picture, Reading };

/// The room that the picture's own counts take beyond the board's, on a surface of this size.
int roomForPictureCounts(QSize surface, const BoardShape& shape);

/// The board in hand as a scene, with the clues that clash.
Scene sceneOf(const PictureCheck& check);

/// The board in hand and its picture, with the open doubts, of which `chosenDoubt` stands out. The picture's counts are
/// cut from whichever sides it has them on, and laid beside those that were read, as far as `surface` reaches.
void paintCheck(QPainter& painter, const BoardLayout& layout, const Theme& theme, const QRectF& surface,
                const PictureCheck& check, Straightener& picture, Layers layers, int chosenDoubt);

} // namespace gridwright::battleships
