#include "app/battleships/clues/clue_painter.h"

namespace gridwright::battleships {

void paintSums(QPainter& painter, const BoardLayout& layout, const Theme& theme, const WrongSums& sums) {
    constexpr qreal tagHeight = 18;
    const QRectF& window = layout.window;
    const qreal depth = layout.countMargin - 3;
    painter.setFont(drawingFont(11, QFont::Bold));
    const auto paintSum = [&](int sum, const QRectF& counts, bool isUpright) {
        painter.setPen(QPen(theme.danger, 1.6));
        painter.setBrush(faded(theme.danger, 0.08));
        painter.drawRoundedRect(counts, 5, 5);
        const QString text = QString("=%1").arg(sum);
        QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, tagHeight);
        tag.moveCenter(isUpright ? QPointF(counts.center().x(), counts.top() - tagHeight / 2 - 2)
                                 : QPointF(counts.right() + tag.width() / 2 + 2, counts.center().y()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.danger);
        painter.drawRoundedRect(tag, 5, 5);
        painter.setPen(theme.surface);
        painter.drawText(tag, Qt::AlignCenter, text);
    };
    if (sums.rows) paintSum(*sums.rows, {window.right() + 4, window.top(), depth - 2, window.height()}, true);
    if (sums.columns) paintSum(*sums.columns, {window.left(), window.bottom() + 4, window.width(), depth - 2}, false);
}

void paintTyping(QPainter& painter, const BoardLayout& layout, const Theme& theme, Cell place, const QString& text) {
    if (text.isEmpty() || layout.shape.contains(place)) return;
    const QRectF rect = layout.rectOf(place);
    painter.fillRect(rect.adjusted(1, 1, -1, -1), theme.selection);
    painter.setPen(theme.text);
    painter.setFont(drawingFont(std::min(0.6 * std::min(rect.width(), rect.height()), 24.0), QFont::Bold));
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace gridwright::battleships
