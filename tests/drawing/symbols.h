#pragma once

#include "gridwright/battleships.h"
#include "look.h"

#include <QPainter>

namespace gridwright::drawing {

QRectF scaledAboutCentre(const QRectF& box, double factor);

/// `Given::Ship` is a small square.
void drawPiece(QPainter& painter, const Look& look, battleships::Given piece, const QRectF& box, const QColor& colour);
/// A ship lying across `box` in one outline.
void drawWholeShip(QPainter& painter, const Look& look, const QRectF& box);
void drawWater(QPainter& painter, Water water, const Look& look, const QRectF& cell, const QColor& colour);

void drawPlayerShip(QPainter& painter, const Look& look, battleships::Given piece, const QRectF& cell, Random& random);
void drawPlayerWater(QPainter& painter, const Look& look, const QRectF& cell, Random& random);

} // namespace gridwright::drawing
