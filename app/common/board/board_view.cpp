#include "app/common/board/board_view.h"

#include "app/common/board/accessible_board.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QMouseEvent>
#include <QToolTip>
#include <cmath>

namespace gridwright {

std::optional<Cell> arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up: return Cell{-1, 0};
    case Qt::Key_Down: return Cell{1, 0};
    case Qt::Key_Left: return Cell{0, -1};
    case Qt::Key_Right: return Cell{0, 1};
    default: return std::nullopt;
    }
}

BoardView::BoardView() {
    makeBoardsAccessible();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(220, 220);
}

void BoardView::setShape(const BoardShape& shape) {
    if (shape == m_shape) return;
    m_shape = shape;
    m_cursor = {std::min(m_cursor.row, shape.rows - 1), std::min(m_cursor.column, shape.columns - 1)};
    m_hovered.reset();
    announceNewShape(this);
    update();
}

BoardLayout BoardView::boardLayout() const {
    return BoardLayout::fit(
        QRectF(contentsRect()).adjusted(10, 6, m_shape.hasCounts ? -10 : -28, m_shape.hasCounts ? -8 : -24), m_shape,
        m_zoom, &m_pan);
}

void BoardView::setCursorCell(Cell cell) {
    m_cursor = cell;
    refresh();
}

void BoardView::pointWithKeys(Cell cell) {
    m_usingKeys = true;
    reveal(cell);
    m_cursor = cell;
    m_hovered.reset();
    hover(cell);
    refresh();
}

void BoardView::refresh() {
    update();
    announceCursor(this);
}

void BoardView::reveal(Cell cell) {
    const BoardLayout layout = boardLayout();
    const QRectF rect =
        layout.rectOf({std::min(cell.row, m_shape.rows - 1), std::min(cell.column, m_shape.columns - 1)})
            .adjusted(-layout.cell, -layout.cell, layout.cell, layout.cell);
    const QRectF& window = layout.window;
    m_pan += QPointF(std::max(0.0, rect.right() - window.right()) + std::min(0.0, rect.left() - window.left()),
                     std::max(0.0, rect.bottom() - window.bottom()) + std::min(0.0, rect.top() - window.top()));
    update();
}

void BoardView::zoomBy(qreal factor) { zoomAround(factor, boardLayout().centreOf(m_cursor)); }

void BoardView::zoomToFit() { zoomAround(0, {}); }

void BoardView::zoomAround(qreal factor, QPointF point) {
    constexpr qreal largestCell = 140;
    const BoardLayout before = boardLayout();
    m_zoom = std::max(1.0, m_zoom * std::min(factor, largestCell / before.cell));
    const BoardLayout after = boardLayout();
    m_pan += after.origin + (point - before.origin) / before.cell * after.cell - point;
    update();
}

bool BoardView::event(QEvent* event) {
    constexpr qreal smallestLegible = 14;
    if (event->type() != QEvent::ToolTip || !describe || !m_hovered || boardLayout().cell >= smallestLegible ||
        !m_shape.contains(*m_hovered))
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       plainToolTip(cellText(*m_hovered) + ": " + describe(*m_hovered)), this,
                       boardLayout().rectOf(*m_hovered).toAlignedRect());
    return true;
}

void BoardView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const BoardLayout layout = boardLayout();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    if (paint) paint(painter, layout, theme);
    painter.restore();
    paintScrollMarks(painter, layout);
    if (!hasFocus() || (!m_usingKeys && !m_cursorAlwaysShown)) return;
    painter.setClipRect(layout.window.adjusted(-3, -3, layout.countMargin + 3, layout.countMargin + 3));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair{theme.surface, 4.5}, {theme.text, 2.0}}) {
        painter.setPen(QPen(colour, width));
        painter.drawRoundedRect(layout.rectOf(m_cursor), layout.cell / 8, layout.cell / 8);
    }
}

void BoardView::paintScrollMarks(QPainter& painter, const BoardLayout& layout) const {
    const QRectF grid = layout.grid();
    const QRectF& window = layout.window;
    painter.setPen(QPen(faded(Theme::current().muted, 0.6), 4, Qt::SolidLine, Qt::RoundCap));
    if (const qreal share = window.width() / grid.width(); share < 1) {
        const qreal left = window.left() + m_pan.x() * share;
        painter.drawLine(QPointF(left, height() - 4), QPointF(left + window.width() * share, height() - 4));
    }
    if (const qreal share = window.height() / grid.height(); share < 1) {
        const qreal top = window.top() + m_pan.y() * share;
        painter.drawLine(QPointF(width() - 4, top), QPointF(width() - 4, top + window.height() * share));
    }
}

void BoardView::beginStroke(Qt::MouseButton button, bool isKeyDrag) {
    endStroke();
    m_keyStroke = isKeyDrag;
    m_stroking = true;
    emit pressed(m_cursor, button);
}

void BoardView::endStroke() {
    m_keyStroke = false;
    if (std::exchange(m_stroking, false)) emit released();
}

void BoardView::hover(std::optional<Cell> place) {
    if (std::exchange(m_hovered, place) != place) emit hovered(place);
}

void BoardView::hideEvent(QHideEvent*) { m_wasPressedSinceShown = false; }

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // Otherwise the first click went to whatever opened this board, and the second is no move.
    if (m_wasPressedSinceShown) mousePressEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_wasPressedSinceShown = true;
    m_usingKeys = false;
    const auto place = boardLayout().placeAt(event->position());
    if (event->button() == Qt::MiddleButton || !place) {
        m_panGrip = event->position() + m_pan;
        return;
    }
    setCursorCell(*place);
    beginStroke(event->button());
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panGrip) {
        m_pan = *m_panGrip - event->position();
        return update();
    }
    const BoardLayout layout = boardLayout();
    hover(layout.placeAt(event->position()));
    const Cell cell = layout.nearestCell(event->position());
    if (!m_stroking || m_keyStroke || cell == m_cursor || !m_shape.contains(m_cursor)) return;
    setCursorCell(cell);
    emit dragged(cell);
}

void BoardView::mouseReleaseEvent(QMouseEvent*) {
    m_panGrip.reset();
    endStroke();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        return zoomAround(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    if (takeWheel && !isZoomed()) {
        m_wheelTurn += event->angleDelta().y();
        const int notches = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep;
        m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
        if (notches != 0) takeWheel(notches);
        return;
    }
    const QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    m_pan -= event->modifiers() & Qt::ShiftModifier ? delta.transposed() : delta;
    update();
}

void BoardView::leaveEvent(QEvent*) { hover(std::nullopt); }

void BoardView::moveCursor(int down, int right, bool drags) {
    const Cell to{m_cursor.row + down, m_cursor.column + right};
    const bool isCount = m_shape.hasCounts && !m_watched && !drags && to.row >= 0 && to.column >= 0 &&
                         ((to.row == m_shape.rows && to.column < m_shape.columns) ||
                          (to.column == m_shape.columns && to.row < m_shape.rows));
    if (!m_shape.contains(to) && !isCount) return update();
    drags &= m_shape.contains(m_cursor);
    if (drags && !m_stroking) beginStroke(Qt::LeftButton, true);
    pointWithKeys(to);
    if (drags) emit dragged(to);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers() & Qt::ShiftModifier;
    if (m_keyStroke && !shift) endStroke();
    if (takeKey && isPlain(*event) && takeKey(*event)) return;
    const int key = event->key();
    if (const auto arrow = arrowOf(*event); arrow && (shift || !m_watched)) {
        m_usingKeys = true;
        moveCursor(arrow->row, arrow->column, shift && !m_watched);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Space && !m_watched)) {
        m_usingKeys = true;
        beginStroke(shift ? Qt::RightButton : Qt::LeftButton);
        endStroke();
        refresh();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && m_keyStroke) endStroke();
}

void BoardView::focusInEvent(QFocusEvent* event) {
    m_usingKeys |= event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    refresh();
}

void BoardView::focusOutEvent(QFocusEvent*) {
    endStroke();
    refresh();
}

} // namespace gridwright
