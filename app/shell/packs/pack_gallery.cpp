#include "app/shell/packs/pack_gallery.h"

#include <QApplication>
#include <QKeyEvent>

namespace gridwright {

PackGallery::PackGallery() {
    constexpr int edgeThatScrolls = 40;
    setAutoScrollMargin(edgeThatScrolls);
}

int PackGallery::columns() const {
    int count = 1;
    while (count < model()->rowCount() && cardAt(count).top() == cardAt(0).top())
        ++count;
    return count;
}

PackGallery::Gap PackGallery::gapAt(QPoint point) const {
    const QRect first = cardAt(0);
    const int last = model()->rowCount() - 1;
    const int column = std::clamp((point.x() - first.left()) / first.width(), 0, columns() - 1);
    const int row = std::max(0, (point.y() - first.top()) / first.height()) * columns() + column;
    if (row > last) return {last, true};
    return {row, point.x() > cardAt(row).center().x()};
}

void PackGallery::paintEvent(QPaintEvent* event) {
    Gallery::paintEvent(event);
    if (!m_draggedTo || model()->rowCount() == 0) return;
    const Gap gap = gapAt(*m_draggedTo);
    const QRect card = cardAt(gap.row);
    const int x = std::max(2, gap.isAfter ? card.right() + 1 : card.left());
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(Theme::current().accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(x, card.top() + 10, x, card.bottom() - 10);
    painter.setOpacity(0.85);
    painter.drawPixmap(QRect(*m_draggedTo + QPoint(10, 10), card.size() / 2), m_ghost);
}

void PackGallery::keyPressEvent(QKeyEvent* event) {
    if (m_draggedTo) {
        m_isCancelled = event->key() == Qt::Key_Escape;
        if (m_isCancelled) endDrag();
        return;
    }
    const std::map<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns()}, {Qt::Key_Down, columns()}};
    if (event->modifiers().testFlag(Qt::AltModifier) && moves.contains(event->key()))
        return emit movedBy(moves.at(event->key()));
    Gallery::keyPressEvent(event);
}

void PackGallery::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex card = indexAt(point);
    const bool mayDrag = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && card.isValid();
    m_pressedAt = mayDrag && !isOnMenuButton(point) ? std::optional(point) : std::nullopt;
    m_isCancelled = false;
    // The press would leave this card selected alone, and the others are to be dragged with it.
    const QItemSelection before = selectionModel()->selection();
    Gallery::mousePressEvent(event);
    if (m_pressedAt && before.contains(card)) selectionModel()->select(before, QItemSelectionModel::ClearAndSelect);
}

void PackGallery::mouseMoveEvent(QMouseEvent* event) {
    if (m_isCancelled) return;
    if (!m_pressedAt) return Gallery::mouseMoveEvent(event);
    const QPoint point = event->position().toPoint();
    if (!m_draggedTo) {
        if ((point - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()) return;
        m_ghost = viewport()->grab(visualRect(indexAt(*m_pressedAt)));
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    m_draggedTo = point;
    if (point.y() < autoScrollMargin() || point.y() > viewport()->height() - autoScrollMargin()) startAutoScroll();
    viewport()->update();
}

void PackGallery::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDragged = m_draggedTo.has_value();
    endDrag();
    if (std::exchange(m_isCancelled, false)) return;
    if (!wasDragged) return Gallery::mouseReleaseEvent(event);
    if (model()->rowCount() == 0) return;
    const Gap gap = gapAt(event->position().toPoint());
    const int before = placeOf(gap.row) + (gap.isAfter ? 1 : 0);
    const auto isEarlier = [before](const Shelf::Item& item) { return item.source.index < before; };
    emit movedTo(before - static_cast<int>(std::ranges::count_if(picked(), isEarlier)));
}

void PackGallery::endDrag() {
    m_pressedAt.reset();
    m_draggedTo.reset();
    stopAutoScroll();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace gridwright
