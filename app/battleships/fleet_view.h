#pragma once

#include "app/battleships/painter.h"

#include <QWidget>

namespace gridwright::battleships {

/// The fleet in a panel. In the editor, ships are dragged out of it.
class FleetView : public QWidget {
    Q_OBJECT

public:
    /// A compact one fits the classic fleet in one row, but its ships are too small to take hold of.
    explicit FleetView(bool isCompact = false);

    void setFleet(const Fleet& fleet, const Fleet& found);

signals:
    void shipTaken(int length);
    void shipMoved(QPointF globalPosition);
    void shipDropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    FleetChart chart() const { return {m_fleet, static_cast<qreal>(width()), m_isCompact ? 12.0 : 16.0}; }

    bool m_isCompact;
    Fleet m_fleet{};
    Fleet m_found{};
};

} // namespace gridwright::battleships
