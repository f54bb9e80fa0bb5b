#pragma once

#include "app/common/board/board_layout.h"

#include <QWidget>

namespace gridwright {

/// Shows a board, zooms and pans it, and turns the mouse and the keyboard into the same strokes: Space or Enter is a
/// click on the cursor's cell, and Shift with the arrows is a drag.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    std::function<void(QPainter&, const BoardLayout&, const Theme&)> paint;
    /// What a screen reader says of a cell or a count.
    std::function<QString(Cell)> describe;
    /// Sees keys first, and returns whether it took one. Those pressed with Ctrl or Alt are left to the shortcuts.
    std::function<bool(const QKeyEvent&)> takeKey;
    /// Has the wheel while there is nothing to pan, in whole notches away from the user.
    std::function<void(int notches)> takeWheel;

    void setShape(const BoardShape& shape);
    const BoardShape& shape() const { return m_shape; }
    BoardLayout boardLayout() const;
    /// For a board that is watched: Space and the plain arrows are left to the playback, and Shift with an arrow moves
    /// the cursor.
    void setWatched(bool watched) { m_watched = watched; }
    /// Keeps the cursor in view after a click, for a board that is typed on.
    void setCursorAlwaysShown(bool shown) { m_cursorAlwaysShown = shown; }

    /// Whether the stroke that is on is a drag by the keyboard.
    bool isDraggedByKeys() const { return m_keyStroke; }
    Cell cursorCell() const { return m_cursor; }
    void setCursorCell(Cell cell);
    /// Until a key next moves it.
    void hideCursor() { m_usingKeys = false; }
    /// Moves the cursor as the arrows do, which points at its cell.
    void pointWithKeys(Cell cell);
    /// Pans, if need be, so that a cell is in view.
    void reveal(Cell cell);
    bool isZoomed() const { return m_zoom > 1; }
    void zoomBy(qreal factor);
    void zoomToFit();
    /// Repaints, and tells a screen reader what is now under the cursor.
    void refresh();

signals:
    void pressed(gridwright::Cell place, Qt::MouseButton button);
    /// The stroke has come to another cell. A fast drag leaves cells out.
    void dragged(gridwright::Cell cell);
    void released();
    /// The pointer or the cursor has come to a place, or has left the board.
    void hovered(std::optional<gridwright::Cell> place);

protected:
    /// A cell too small to read is described in a tooltip.
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void zoomAround(qreal factor, QPointF point);
    void moveCursor(int down, int right, bool drags);
    void beginStroke(Qt::MouseButton button, bool isKeyDrag = false);
    void endStroke();
    void hover(std::optional<Cell> place);
    void paintScrollMarks(QPainter& painter, const BoardLayout& layout) const;

    BoardShape m_shape;
    qreal m_zoom = 1;
    mutable QPointF m_pan;
    std::optional<QPointF> m_panGrip;
    /// A touch pad turns the wheel by parts of a notch.
    int m_wheelTurn = 0;
    Cell m_cursor;
    std::optional<Cell> m_hovered;
    bool m_stroking = false;
    bool m_keyStroke = false;
    bool m_usingKeys = false;
    bool m_wasPressedSinceShown = false;
    bool m_watched = false;
    bool m_cursorAlwaysShown = false;
};

/// The way that an arrow key points, as a change of row and column.
std::optional<Cell> arrowOf(const QKeyEvent& event);

} // namespace gridwright
