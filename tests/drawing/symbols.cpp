#include "symbols.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridwright::drawing {
namespace {

using battleships::Given;

/// Shapes are made in this square, then fitted to their place.
constexpr QRectF unitSquare(-1, -1, 2, 2);

QPainterPath leftEnd(Ends ends) {
    QPainterPath path({1, -1});
    switch (ends) {
    case Ends::Round:
        path.lineTo(0, -1);
        path.arcTo(unitSquare, 90, 180);
        break;
    case Ends::Pointed:
        path.lineTo(0.25, -1);
        path.lineTo(-1, 0);
        path.lineTo(0.25, 1);
        break;
    case Ends::Bowed:
        path.quadTo(-0.3, -1, -1, 0);
        path.quadTo(-0.3, 1, 1, 1);
        break;
    }
    path.lineTo(1, 1);
    path.closeSubpath();
    return path;
}

QPainterPath middle(Middles middles) {
    QPainterPath path;
    switch (middles) {
    case Middles::Square: path.addRect(unitSquare); break;
    case Middles::Rounded: path.addRoundedRect(unitSquare, 0.35, 0.35); break;
    case Middles::Diamond: path.addPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}})); break;
    }
    path.closeSubpath();
    return path;
}

QPainterPath outlineOf(const Look& look, Given piece, const QRectF& box) {
    QTransform place;
    place.translate(box.center().x(), box.center().y()).scale(box.width() / 2, box.height() / 2);
    QPainterPath path;
    switch (piece) {
    case Given::Left: path = leftEnd(look.ends); break;
    case Given::Top: path = QTransform().rotate(90).map(leftEnd(look.ends)); break;
    case Given::Right: path = QTransform().rotate(180).map(leftEnd(look.ends)); break;
    case Given::Bottom: path = QTransform().rotate(270).map(leftEnd(look.ends)); break;
    case Given::Middle: path = middle(look.middles); break;
    case Given::Submarine: path.addEllipse(unitSquare); break;
    case Given::Ship: path.addRect(scaledAboutCentre(unitSquare, 0.5)); break;
    case Given::None:
    case Given::Water: break;
    }
    return place.map(path);
}

void paintHull(QPainter& painter, const Look& look, const QPainterPath& hull, const QColor& colour) {
    if (look.fill != Fill::Outline)
        painter.fillPath(hull, look.fill == Fill::Solid ? colour : blend(look.palette.cell, colour, 0.42));
    if (look.fill != Fill::Solid)
        painter.strokePath(hull, QPen(colour, std::max(1.5, hull.boundingRect().height() * 0.07)));
}

QPen roundPen(const QColor& colour, const QRectF& cell) {
    return {colour, std::max(1.3, cell.width() * 0.045), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath wave(const QPointF& centre, double width, double amplitude, double periods) {
    constexpr int steps = 32;
    QPainterPath path(centre - QPointF(width / 2, 0));
    for (int step = 1; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        const double rise = amplitude * std::sin(2 * std::numbers::pi * periods * along);
        path.lineTo(centre + QPointF(width * (along - 0.5), -rise));
    }
    return path;
}

QPointF shaken(const QPointF& point, double reach, Random& random) {
    const double x = uniform(random, -reach, reach);
    return point + QPointF(x, uniform(random, -reach, reach));
}

QPainterPath handStroke(const QPointF& from, const QPointF& to, double reach, Random& random) {
    QPainterPath path(shaken(from, reach, random));
    const QPointF bend = shaken((from + to) / 2, reach, random);
    path.quadTo(bend, shaken(to, reach, random));
    return path;
}

QPainterPath scribble(const QRectF& box, Random& random) {
    constexpr int strokes = 11;
    QPainterPath path(box.bottomLeft());
    for (int stroke = 0; stroke <= strokes; ++stroke) {
        const QPointF turn(box.left() + box.width() * stroke / strokes, stroke % 2 ? box.bottom() : box.top());
        path.lineTo(shaken(turn, box.width() * 0.08, random));
    }
    return path;
}

/// A ring gone over until it is nearly filled.
QPainterPath spiral(const QRectF& box, Random& random) {
    constexpr int steps = 60;
    const QPointF centre = shaken(box.center(), box.width() * 0.07, random);
    QPainterPath path(centre);
    for (int step = 1; step <= steps; ++step) {
        const double radius = box.width() / 2 * std::min(1.0, 1.2 * step / steps) * uniform(random, 0.93, 1.07);
        path.lineTo(centre + radius * QPointF(std::cos(step * 0.5), std::sin(step * 0.5)));
    }
    return path;
}

} // namespace

QRectF scaledAboutCentre(const QRectF& box, double factor) {
    QRectF result({}, box.size() * factor);
    result.moveCenter(box.center());
    return result;
}

void drawPiece(QPainter& painter, const Look& look, Given piece, const QRectF& box, const QColor& colour) {
    paintHull(painter, look, outlineOf(look, piece, box), colour);
}

void drawWholeShip(QPainter& painter, const Look& look, const QRectF& box) {
    const double beam = box.height();
    QPainterPath hull;
    if (look.ends == Ends::Round || box.width() < 1.5 * beam) {
        hull.addRoundedRect(box, beam / 2, beam / 2);
    } else {
        const QRectF waist = box.adjusted(0.6 * beam, 0, -0.6 * beam, 0);
        const double keel = box.center().y();
        hull.addPolygon(QPolygonF({{box.left(), keel},
                                   waist.topLeft(),
                                   waist.topRight(),
                                   {box.right(), keel},
                                   waist.bottomRight(),
                                   waist.bottomLeft()}));
        hull.closeSubpath();
    }
    paintHull(painter, look, hull, look.palette.ship);
}

void drawWater(QPainter& painter, Water water, const Look& look, const QRectF& cell, const QColor& colour) {
    const double size = cell.width();
    const QPen pen = roundPen(colour, cell);
    QPainterPath path;
    if (water == Water::Tint || water == Water::TintedWaves) {
        const double radius = look.lines == Lines::RoundedTiles ? size * 0.16 : 0;
        path.addRoundedRect(cell, radius, radius);
        painter.fillPath(path, blend(look.palette.cell, colour, water == Water::Tint ? 0.5 : 0.22));
    }
    switch (water) {
    case Water::Tint: break;
    case Water::TintedWaves:
        for (const double offset : {-0.12, 0.12})
            painter.strokePath(wave(cell.center() + QPointF(0, offset * size), size * 0.6, size * 0.05, 1.5), pen);
        break;
    case Water::Waves:
        for (const double offset : {-0.22, 0.0, 0.22})
            painter.strokePath(wave(cell.center() + QPointF(0, offset * size), size * 0.74, size * 0.045, 2), pen);
        break;
    case Water::Tilde:
        painter.strokePath(wave(cell.center(), size * 0.46, size * 0.07, 1),
                           roundPen(colour, scaledAboutCentre(cell, 1.4)));
        break;
    case Water::Dot:
        path.addEllipse(scaledAboutCentre(cell, 0.19));
        painter.fillPath(path, colour);
        break;
    case Water::Cross: {
        const QRectF box = scaledAboutCentre(cell, 0.42);
        painter.setPen(pen);
        painter.drawLine(box.topLeft(), box.bottomRight());
        painter.drawLine(box.topRight(), box.bottomLeft());
        break;
    }
    }
}

void drawPlayerShip(QPainter& painter, const Look& look, Given piece, const QRectF& cell, Random& random) {
    const QColor& colour = look.palette.accent;
    const QRectF box = scaledAboutCentre(cell, 0.64);
    switch (look.marks) {
    case PlayerMarks::None: break;
    case PlayerMarks::Recoloured:
        drawPiece(painter, look, piece, scaledAboutCentre(cell, look.pieceSize), colour);
        break;
    case PlayerMarks::PencilStrokes: painter.strokePath(scribble(box, random), roundPen(colour, cell)); break;
    case PlayerMarks::PenRings: painter.strokePath(spiral(box, random), roundPen(colour, cell)); break;
    case PlayerMarks::SquaresAndCrosses:
    case PlayerMarks::SquaresAndDots: painter.fillRect(scaledAboutCentre(cell, 0.44), colour); break;
    }
}

void drawPlayerWater(QPainter& painter, const Look& look, const QRectF& cell, Random& random) {
    const QColor& colour = look.palette.accent;
    const QRectF box = scaledAboutCentre(cell, 0.5);
    const double reach = cell.width() * 0.07;
    switch (look.marks) {
    case PlayerMarks::None: break;
    case PlayerMarks::Recoloured: drawWater(painter, look.water, look, cell, colour); break;
    case PlayerMarks::PencilStrokes:
    case PlayerMarks::PenRings:
        painter.strokePath(handStroke(box.topLeft(), box.bottomRight(), reach, random), roundPen(colour, cell));
        painter.strokePath(handStroke(box.topRight(), box.bottomLeft(), reach, random), roundPen(colour, cell));
        break;
    case PlayerMarks::SquaresAndCrosses: drawWater(painter, Water::Cross, look, cell, colour); break;
    case PlayerMarks::SquaresAndDots: drawWater(painter, Water::Dot, look, cell, colour); break;
    }
}

} // namespace gridwright::drawing
