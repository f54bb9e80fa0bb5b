#pragma once

#include "app/common/export/booklet/diagram.h"
#include "app/jump/track.h"

/// Levels in black and white.
namespace gridwright::jump {

/// With any route: a line with an arrowhead for each jump and a dot for each landing, and a tag on each stay.
print::Diagram diagramOf(const Level& level, const Track& track = {});

void printWall(QPainter& painter, const QRectF& cell);
void printCharger(QPainter& painter, const QRectF& cell, int power);
void printStart(QPainter& painter, const QRectF& cell);
void printTarget(QPainter& painter, const QRectF& cell);

} // namespace gridwright::jump
