#include "app/jump/paint/prospect_painter.h"

#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QPainterPath>

namespace gridwright::jump {
namespace {

/// It bows upwards, or for an upright jump to the right.
QPainterPath arcOf(const BoardLayout& layout, Cell from, Cell to) {
    const QLineF chord(layout.centreOf(from), layout.centreOf(to));
    const qreal bow = layout.cell < 16 ? 0 : std::min(0.16 * chord.length() + 0.2 * layout.cell, 0.7 * layout.cell);
    QPainterPath arc(chord.p1());
    arc.quadTo(chord.center() + (from.row == to.row ? QPointF(0, -bow) : QPointF(bow, 0)), chord.p2());
    return arc;
}

void paintCross(QPainter& painter, QPointF centre, qreal radius, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.danger);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.surface, radius / 4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(0.4, 0.4), {0.4, -0.4}})
        painter.drawLine(centre - arm * radius, centre + arm * radius);
}

QRectF squareAround(QPointF centre, qreal radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

QPointF failingPointOf(const BoardLayout& layout, const Prospect& prospect) {
    return arcOf(layout, prospect.cells[prospect.firstFailing], prospect.cells[prospect.firstFailing + 1])
        .pointAtPercent(0.5);
}

qreal crossRadius(const BoardLayout& layout) { return std::clamp(layout.cell * 0.16, 7.0, 11.0); }

} // namespace

void paintProspect(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Prospect& prospect,
                   TagPlacer& placer) {
    const qreal width = std::clamp(layout.cell / 24, 1.8, 3.2);
    const auto colourOf = [&](int jump) { return jump < prospect.firstFailing ? theme.accent : theme.danger; };
    const int jumps = sizeOf(prospect.cells) - 1;
    for (int jump = 0; jump < jumps; ++jump) {
        const QPainterPath arc = arcOf(layout, prospect.cells[jump], prospect.cells[jump + 1]);
        const QRectF bounds = arc.boundingRect().adjusted(-6, -6, 6, 6);
        if (!bounds.intersects(layout.window)) continue;
        QPen pen(colourOf(jump), width, Qt::SolidLine, Qt::RoundCap);
        if (layout.cell >= 16) pen.setDashPattern({0.6, 2.2});
        painter.strokePath(arc, pen);
        placer.avoid(bounds, TagPlacer::Worth::Line);
    }
    for (int jump = 0; jump < jumps && layout.cell >= 16; ++jump) {
        painter.setPen(QPen(colourOf(jump), width * 0.8));
        painter.setBrush(theme.surface);
        painter.drawEllipse(layout.centreOf(prospect.cells[jump + 1]), 1.9 * width, 1.9 * width);
    }
}

void paintProspectWords(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Prospect& prospect,
                        TagPlacer& placer) {
    const QRectF cross =
        prospect.fails() ? placer.claim(squareAround(failingPointOf(layout, prospect), crossRadius(layout))) : QRectF();
    for (int jump = 0; jump + 1 < sizeOf(prospect.cells); ++jump) {
        const std::int64_t cells = jumpBetween(prospect.cells[jump], prospect.cells[jump + 1]).value().amount;
        // A long row of single steps needs no "−1" on each.
        if (cells == 1 && sizeOf(prospect.cells) > 5) continue;
        if (layout.cell * static_cast<qreal>(cells) < 44) continue;
        const Tag tag{changeText(-cells * cells), std::clamp(layout.cell * 0.16, 10.0, 12.0), theme.surface,
                      jump < prospect.firstFailing ? theme.accent : theme.danger};
        QRectF place({}, tag.size());
        place.moveCenter(arcOf(layout, prospect.cells[jump], prospect.cells[jump + 1]).pointAtPercent(0.5));
        tag.paint(painter, placer.claim(place).center());
    }
    if (prospect.fails()) {
        paintCross(painter, cross.center(), crossRadius(layout), theme);
        if (prospect.lines.isEmpty() && !prospect.heading.isEmpty()) {
            const Tag tag{prospect.heading, 12, theme.danger, theme.dangerFill, true};
            tag.paint(painter, placer.placeBeside(cross.adjusted(-2, -2, 2, 2), tag.size(), layout.cell / 2).center());
        }
    }
    if (prospect.lines.isEmpty()) return;

    constexpr qreal padding = 11;
    constexpr qreal lineHeight = 18;
    const QFont bold = drawingFont(13.5, QFont::Bold);
    const QFont plain = drawingFont(12);
    qreal width = QFontMetricsF(bold).horizontalAdvance(prospect.heading);
    const QStringList lines = prospect.lines + (prospect.keys.isEmpty() ? QStringList() : QStringList(prospect.keys));
    for (const QString& line : lines)
        width = std::max(width, QFontMetricsF(plain).horizontalAdvance(line));
    const QRectF box =
        placer.placeBeside(squareAround(layout.centreOf(prospect.cells.back()), std::max(14.0, layout.cell * 0.56)),
                           {width + 2 * padding, lineHeight * (1 + sizeOf(lines)) + padding + 3}, layout.cell);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(theme.surface);
    painter.setFont(bold);
    QPointF baseline = box.topLeft() + QPointF(padding, lineHeight + 3);
    painter.drawText(baseline, prospect.heading);
    painter.setFont(plain);
    for (const QString& line : lines) {
        baseline.ry() += lineHeight;
        if (line == prospect.keys) painter.setPen(blend(theme.surface, theme.text, 0.28));
        painter.drawText(baseline, line);
    }
}

} // namespace gridwright::jump
