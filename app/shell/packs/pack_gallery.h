#pragma once

#include "app/shell/library/gallery.h"

namespace gridwright {

/// A gallery whose cards can be dragged, or moved with Alt and an arrow.
class PackGallery : public Gallery {
    Q_OBJECT

public:
    PackGallery();

signals:
    /// The first of the picked puzzles is to come to this place, and the others after it.
    void movedTo(int place);
    void movedBy(int places);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The side of a card.
    struct Gap {
        int row = 0;
        bool isAfter = false;
    };

    int columns() const;
    Gap gapAt(QPoint point) const;
    void endDrag();

    /// Where a card was pressed, while the button is down.
    std::optional<QPoint> m_pressedAt;
    /// Where the pointer is, once it has gone far enough for a drag.
    std::optional<QPoint> m_draggedTo;
    bool m_isCancelled = false;
    QPixmap m_ghost;
};

} // namespace gridwright
