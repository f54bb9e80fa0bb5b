#include "app/jump/course/bar_chart.h"

#include "solver/core/cells.h"

#include <QPainter>

namespace gridwright::jump {
namespace {

constexpr qreal labelHeight = 18;

QRectF slotOf(int index, int bars, const QRectF& room) {
    const QRectF field = room.adjusted(20, 2 * labelHeight + 14, -20, -2 * labelHeight - 4);
    const qreal width = std::min(76.0, field.width() / bars);
    return {field.center().x() + (index - bars / 2.0) * width, field.top(), width, field.height()};
}

} // namespace

std::optional<int> BarChart::barAt(QPointF point, const QRectF& room) const {
    for (int index = 0; index < sizeOf(bars); ++index)
        if (const QRectF slot = slotOf(index, sizeOf(bars), room); point.x() >= slot.left() && point.x() < slot.right())
            return index;
    return std::nullopt;
}

void BarChart::paint(QPainter& painter, const QRectF& room, const Theme& theme) const {
    const QColor lowerColour = blend(theme.surface, theme.best, 0.55);
    QRectF heading(room.left() + 20, room.top() + 6, room.width() - 40, labelHeight);
    painter.setPen(theme.text);
    painter.setFont(drawingFont(12, QFont::DemiBold));
    painter.drawText(heading, Qt::AlignLeft | Qt::AlignVCenter, title);
    painter.setFont(drawingFont(11));
    for (const auto& [name, colour] : {std::pair(upperName, theme.strongCharger), std::pair(lowerName, lowerColour)}) {
        if (name.isEmpty()) continue;
        QRectF written;
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, name, &written);
        painter.fillRect(QRectF(written.left() - 15, heading.center().y() - 5, 10, 10), colour);
        heading.setRight(written.left() - 28);
    }
    painter.setPen(theme.muted);
    painter.drawText(room.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom, axis);

    for (int index = 0; index < sizeOf(bars); ++index) {
        const Bar& bar = bars[index];
        const QRectF slot = slotOf(index, sizeOf(bars), room);
        const auto upTo = [&](double value) {
            const qreal height = slot.height() * std::clamp(value / most, 0.0, 1.0);
            return QRectF(slot.left() + slot.width() * 0.16, slot.bottom() - height, slot.width() * 0.68, height);
        };
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(theme.selection);
        if (bar.isChosen) painter.drawRoundedRect(slot.adjusted(1, -labelHeight - 2, -1, labelHeight), 5, 5);
        const QRectF whole = upTo(bar.lower + bar.upper);
        painter.fillRect(whole, theme.strongCharger);
        painter.fillRect(upTo(bar.lower), bar.isBest ? theme.best : lowerColour);
        if (bar.lower + bar.upper > most)
            painter.fillRect(QRectF(whole.left(), whole.top() + 6, whole.width(), 3), theme.surface);
        painter.fillRect(QRectF(slot.left(), slot.bottom(), slot.width(), 1), theme.muted);
        painter.setFont(drawingFont(11, bar.isBest ? QFont::Bold : QFont::Normal));
        painter.setPen(bar.fails ? theme.danger : theme.text);
        painter.drawText(QRectF(slot.left() - 20, whole.top() - labelHeight, slot.width() + 40, labelHeight),
                         Qt::AlignCenter, bar.isBest ? "★ " + bar.value : bar.value);
        painter.setPen(bar.isBest ? theme.text : theme.muted);
        painter.drawText(QRectF(slot.left(), slot.bottom() + 1, slot.width(), labelHeight), Qt::AlignCenter, bar.label);
    }
}

} // namespace gridwright::jump
