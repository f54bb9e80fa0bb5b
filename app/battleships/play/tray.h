#pragma once

#include "gridwright/battleships.h"

#include <QWidget>

namespace gridwright::battleships {

/// The fleet in Play: a labelled group for each length, which is clicked to pick a ship up, or dragged onto the board.
class Tray : public QWidget {
    Q_OBJECT
public:
    Tray();

    void setFleet(const Fleet& fleet, const Fleet& found);
    const Fleet& found() const { return m_found; }
    /// 0 for none.
    void setPicked(int length);
    /// Empty for a length that the fleet lacks.
    QRectF rectOf(int length) const;

signals:
    /// With 0 when the ship is put back.
    void picked(int length);
    void carried(QPointF globalPosition);
    void dropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int lengthAt(QPointF point) const;
    void paintGroup(QPainter& painter, int length) const;

    Fleet m_fleet{};
    Fleet m_found{};
    /// Those that the fleet has, longest first.
    std::vector<int> m_lengths;
    int m_picked = 0;
    /// Whether the press that is on was on the ship that was held already.
    bool m_putsBack = false;
};

} // namespace gridwright::battleships
