#pragma once

#include "gridwright/battleships.h"

#include <QString>

namespace gridwright::battleships {

/// One length for each ship, as "4 3 3 2"; a length that comes more than four times as "1×9".
QString fleetText(const Fleet& fleet);
/// Reads that, with commas or spaces between the ships, and x or * for ×.
Result<Fleet> parseFleet(const QString& text);

} // namespace gridwright::battleships
