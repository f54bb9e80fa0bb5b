#pragma once

#include "gridwright/battleships.h"
#include "look.h"

#include <QImage>

namespace gridwright::drawing {

/// The grid with its counts and labels, on the colour of the page.
QImage boardPicture(const Look& look, const battleships::Puzzle& puzzle, const battleships::Marks& marks,
                    Random& random);

} // namespace gridwright::drawing
