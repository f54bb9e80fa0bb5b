#include "app/jump/paint/tags.h"

#include "app/common/board/lettering.h"

namespace gridwright::jump {

TagPlacer::TagPlacer(const BoardLayout& layout, const QRectF& surface)
    : m_room(layout.window.adjusted(-4, 0, 24, 22)),
      m_surface(layout.isClipped() ? layout.window : surface.adjusted(4, 2, -4, -2)) {}

QRectF TagPlacer::placeBeside(const QRectF& subject, QSizeF size, qreal leeway) {
    constexpr std::array<QPointF, 12> ways{{{0, 1},
                                            {0, -1},
                                            {0.7, 1},
                                            {-0.7, 1},
                                            {0.7, -1},
                                            {-0.7, -1},
                                            {1, 0},
                                            {-1, 0},
                                            {1, 0.8},
                                            {-1, 0.8},
                                            {1, -0.8},
                                            {-1, -0.8}}};
    constexpr qreal harmOfAPixelAway = 12;
    const auto areaOf = [](const QRectF& rect) { return rect.width() * rect.height(); };
    const QRectF room = leeway > 0 ? m_surface : m_room;
    QRectF best;
    qreal least = std::numeric_limits<qreal>::max();
    const auto tryAround = [&](qreal gap) {
        const QSizeF reach = (subject.size() + size) / 2 + QSizeF(gap, gap);
        const auto placeTowards = [&](QPointF way) {
            QRectF place({}, size);
            place.moveCenter(subject.center() + QPointF(way.x() * reach.width(), way.y() * reach.height()));
            place.moveLeft(std::max(room.left(), std::min(place.left(), room.right() - size.width())));
            place.moveTop(std::max(room.top(), std::min(place.top(), room.bottom() - size.height())));
            return place;
        };
        // A long route takes thousands of rectangles, of which few are near.
        const QRectF around = placeTowards({-1, -1}) | placeTowards({1, 1});
        decltype(m_taken) near;
        for (const auto& taken : m_taken)
            if (const QRectF& rect = taken.first; rect.top() < around.bottom() && rect.bottom() > around.top() &&
                                                  rect.left() < around.right() && rect.right() > around.left())
                near.push_back(taken);
        qreal handicap = harmOfAPixelAway * gap;
        for (const QPointF way : ways) {
            const QRectF place = placeTowards(way);
            qreal harm = handicap + areaOf(place & subject) * static_cast<int>(Worth::Number);
            for (const auto& [rect, worth] : near)
                harm += areaOf(place & rect) * static_cast<int>(worth);
            handicap += 4;
            if (harm >= least) continue;
            least = harm;
            best = place;
        }
    };
    tryAround(0);
    if (leeway > 0) tryAround(leeway);
    const auto hides = [&](Worth lowest) {
        return std::ranges::any_of(
            m_taken, [&](const auto& taken) { return taken.second >= lowest && taken.first.intersects(best); });
    };
    // Among other tags and numbers, there may be room only a line or two further off.
    for (int lines = 1; lines <= 2 && hides(Worth::Number); ++lines)
        tryAround(lines * size.height());
    // In a corner, every place that touches its subject may be on the target.
    for (int heights = 1; heights <= 3 && hides(Worth::Target); ++heights)
        tryAround(heights * subject.height());
    avoid(best, Worth::Number);
    return best;
}

QRectF TagPlacer::claim(const QRectF& place) {
    for (const auto& [rect, worth] : m_taken)
        if (worth >= Worth::Number && rect.intersects(place)) return placeBeside(QRectF(rect), place.size());
    avoid(place, Worth::Number);
    return place;
}

QSizeF Tag::size() const {
    return {widthOfLettering(drawingFont(textSize, QFont::DemiBold), text) + textSize * (order > 0 ? 2.6 : 1.2),
            textSize * 1.65};
}

void Tag::paint(QPainter& painter, QPointF centre) const {
    QRectF rect({}, size());
    rect.moveCenter(centre);
    painter.setPen(isOutlined ? QPen(ink) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setFont(drawingFont(textSize, QFont::DemiBold));
    if (order > 0) {
        const QRectF disc(rect.topLeft(), QSizeF(rect.height(), rect.height()));
        painter.setBrush(ink);
        painter.drawEllipse(disc);
        painter.setPen(fill);
        paintLettering(painter, disc, Qt::AlignCenter, QString::number(order));
        rect.setLeft(disc.right() - textSize * 0.25);
    }
    painter.setPen(ink);
    paintLettering(painter, rect, Qt::AlignCenter, text);
}

} // namespace gridwright::jump
