#pragma once

#include "gridwright/battleships.h"
#include "look.h"

#include <QImage>

namespace gridwright::drawing {

/// The board with the fleet next to it, if the look shows one.
QImage withFleet(const QImage& board, const Look& look, const battleships::Fleet& fleet, Random& random);

} // namespace gridwright::drawing
