#include "app/battleships/edit/share_painter.h"

namespace gridwright::battleships {

void paintSharesOverAnswer(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    if (scene.heat.size() == 0 || scene.carried) return;
    painter.save();
    layout.clipToWindow(painter);
    painter.setFont(drawingFont(layout.cell * 0.27));
    for (const Cell cell : layout.visibleCells()) {
        const float share = scene.heat[cell];
        if (scene.marks[cell] == Mark::Open || share <= 0 || share >= 1) continue;
        const QColor colour = blend(theme.cold, theme.hot, share);
        QRectF rect = layout.rectOf(cell).adjusted(0.5, 0.5, -0.5, -0.5);
        // On a ship it is a label along the foot of the cell, which leaves the hull and its padlock in sight.
        if (scene.marks[cell] == Mark::Ship)
            rect.adjust(0.14 * layout.cell, 0.66 * layout.cell, -0.14 * layout.cell, 0);
        painter.fillRect(rect, colour);
        paintShareFigure(painter, layout, theme, rect, share);
    }
    painter.restore();
}

} // namespace gridwright::battleships
