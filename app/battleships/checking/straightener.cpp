#include "app/battleships/checking/straightener.h"

#include <QPainter>

namespace gridwright::battleships {

std::optional<QTransform> gridToPicture(QSize cells, const QPolygonF& corners) {
    const QRectF grid(QPointF(), cells);
    QTransform transform;
    if (!QTransform::quadToQuad(QPolygonF({grid.topLeft(), grid.topRight(), grid.bottomRight(), grid.bottomLeft()}),
                                corners, transform))
        return std::nullopt;
    return transform;
}

void Straightener::setPicture(const QImage& preview, QSize whole) {
    m_preview = preview;
    m_whole = whole;
    m_madeFor = {};
}

void Straightener::straighten(const QPolygonF& corners, QSize cells, int pixels) {
    const QRectF surround = QRectF(QPointF(), cells).adjusted(-margin, -margin, margin, margin);
    m_straight = QImage((surround.size() * pixels).toSize(), QImage::Format_ARGB32_Premultiplied);
    m_straight.fill(Qt::transparent);
    const std::optional<QTransform> toWhole = gridToPicture(cells, corners);
    if (!toWhole) return;
    const QTransform toPreview = *toWhole * QTransform::fromScale(1.0 * m_preview.width() / m_whole.width(),
                                                                  1.0 * m_preview.height() / m_whole.height());
    const QRect used = toPreview.mapRect(surround).intersected(m_preview.rect()).toAlignedRect();
    if (used.isEmpty()) return;
    // A painter samples only four pixels for each, and so would drop the thin lines of a picture that it shrinks.
    const qreal shrink = std::min(1.0, cells.width() * pixels / toPreview.mapRect(QRectF(QPointF(), cells)).width());
    const QImage part = m_preview.copy(used).scaled((used.size() * shrink).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                                    Qt::SmoothTransformation);
    QPainter painter(&m_straight);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toPreview.inverted() * QTransform::fromScale(pixels, pixels).translate(margin, margin));
    painter.drawImage(QRectF(used), part);
}

void Straightener::paint(QPainter& painter, const BoardScan& scan, const QRectF& cells, const QRectF& target,
                         qreal cellSide) {
    constexpr int longestSide = 2400;
    const QSize size(scan.puzzle.width(), scan.puzzle.height());
    // An even number, so that the margin is one of whole pixels.
    const int pixels = 2 * std::clamp(qCeil(cellSide * painter.device()->devicePixelRatioF() / 2), 1,
                                      longestSide / 2 / (std::max(size.width(), size.height()) + 3));
    if (const std::tuple wanted(scan.corners, size, pixels); std::exchange(m_madeFor, wanted) != wanted)
        straighten(scan.corners, size, pixels);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, m_straight,
                      QRectF((cells.topLeft() + QPointF(margin, margin)) * pixels, cells.size() * pixels));
}

} // namespace gridwright::battleships
