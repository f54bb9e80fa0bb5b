#pragma once

#include "app/battleships/checking/picture_check.h"

#include <QTimer>
#include <QWidget>

namespace gridwright::battleships {

/// The whole picture, with its boards numbered and the corners of the one in hand to drag.
class CornerView : public QWidget {
    Q_OBJECT

public:
    explicit CornerView(PictureCheck& check);

    /// As `Straightener::setPicture`.
    void setPicture(const QImage& preview, QSize whole);
    /// The columns and rows to draw between corners that have not been read; none if it is empty.
    void setCells(QSize cells);
    QTransform pictureToView() const;
    bool showsCorners() const { return m_check.hasPicture() && !m_check.isSearching(); }

signals:
    /// They have come to rest.
    void cornersPlaced();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<int> cornerAt(QPointF point) const;
    /// Not the one in hand.
    std::optional<int> boardAt(QPointF point) const;
    void takeCorner(int corner);
    void moveCornerTo(QPointF point);
    void paintBoards(QPainter& painter) const;
    void paintCorners(QPainter& painter) const;

    PictureCheck& m_check;
    QImage m_preview;
    QImage m_fitted;
    QSize m_whole;
    QSize m_cells;
    int m_corner = 0;
    /// From the pointer to the corner that it drags.
    std::optional<QPointF> m_grip;
    /// Keys move a corner in many small steps, which are read once they end.
    QTimer m_rest;
};

} // namespace gridwright::battleships
