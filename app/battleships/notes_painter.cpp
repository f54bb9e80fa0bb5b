#include "app/battleships/notes_painter.h"

#include "app/battleships/highlight_painter.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void paintColour(QPainter& painter, const QRectF& cell, int colour, const Theme& theme) {
    // Highlighter inks, which nothing else on a board uses.
    constexpr std::array<QRgb, Notes::colours> inks{0xf5d90a, 0xff6fb1, 0x9be22d};
    painter.fillRect(cell, faded(inks.at(colour - 1), theme.dark ? 0.3 : 0.42));
    if (cell.width() < 20) return;
    painter.setPen(theme.text);
    painter.setFont(drawingFont(std::clamp(cell.width() * 0.22, 9.0, 13.0)));
    painter.drawText(cell.adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, QString(QChar('a' + colour - 1)));
}

void paintWashes(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Cell by cell, as Qt is slow to fill anything that is tall and translucent.
    for (const Line line : scene.litLines)
        for (const Cell cell : cellsOn(scene.puzzle, line))
            painter.fillRect(layout.rectOf(cell), faded(theme.text, 0.06));
    for (const auto& [cell, colour] : scene.notes.coloured)
        paintColour(painter, layout.rectOf(cell), colour, theme);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintJottings(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    for (const auto& [cell, mark] : scene.notes.pencilled) {
        if (scene.marks[cell] != Mark::Open) continue;
        const qreal inset = layout.cell * (mark == Mark::Ship ? 0.3 : 0.2);
        painter.strokePath(pathOf(layout.rectOf(cell).adjusted(inset, inset, -inset, -inset),
                                  mark == Mark::Ship ? Given::Ship : Given::Water),
                           QPen(theme.muted, std::max(1.1, layout.cell / 34), Qt::SolidLine, Qt::RoundCap));
    }
    const qreal stroke = strokeOn(layout);
    for (const auto& [berth, depth] : scene.notes.crossed) {
        // Water says as much.
        if (std::ranges::any_of(bodyOf(berth), [&](Cell cell) { return scene.marks[cell] == Mark::Water; })) continue;
        const QPen pen(depth > 0 ? theme.supposed : theme.muted, 0.55 * stroke);
        const QRectF rect = rectOf(layout, berth, layout.cell * 0.36);
        const qreal radius = std::min(rect.width(), rect.height()) / 2;
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect, radius, radius);
        paintCross(painter, rect.center(), layout.cell * 0.19, QPen(pen.color(), 0.8 * stroke));
    }
}

} // namespace gridwright::battleships
