#pragma once

#include "app/common/board/board_layout.h"

namespace gridwright::jump {

/// Finds room on a board for words, so that they cover as little as they can of what matters.
class TagPlacer {
public:
    enum class Worth : std::uint8_t { Line = 1, Cursor = 6, Number = 12, Target = 48 };

    /// `surface` is all that can be painted on.
    TagPlacer(const BoardLayout& layout, const QRectF& surface);

    void avoid(const QRectF& rect, Worth worth) { m_taken.emplace_back(rect, worth); }
    /// A place next to a rectangle, under it if that is as good as any, or `leeway` further off if that covers much
    /// less; with leeway it may also leave the board. It is avoided from then on.
    QRectF placeBeside(const QRectF& subject, QSizeF size, qreal leeway = 0);
    /// That very place, or the nearest that covers no number. It too is avoided from then on.
    QRectF claim(const QRectF& place);

private:
    QRectF m_room;
    QRectF m_surface;
    std::vector<std::pair<QRectF, Worth>> m_taken;
};

/// A few words with round ends.
struct Tag {
    QString text;
    qreal textSize = 11;
    QColor ink;
    QColor fill;
    bool isOutlined = false;
    /// A number in a disc before the words, unless it is 0.
    int order = 0;

    QSizeF size() const;
    void paint(QPainter& painter, QPointF centre) const;
};

} // namespace gridwright::jump
