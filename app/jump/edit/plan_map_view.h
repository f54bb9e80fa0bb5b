#pragma once

#include "gridwright/unstable/jump_setting.h"

#include <QWidget>

namespace gridwright::jump {

/// The best plan for each E and T, as coloured and lettered regions. A click or the arrow keys pick a point.
class PlanMapView : public QWidget {
    Q_OBJECT
public:
    PlanMapView();

    const std::optional<PlanMap>& map() const { return m_map; }
    void setMap(std::optional<PlanMap> map);
    /// Marks the level's own point. Returns false if that is not on the map.
    bool mark(std::int64_t energy, std::int64_t seconds);
    QPointF centreOf(Cell point) const { return rectOf(point).center(); }
    /// What the point under the pointer holds, or else the marked one.
    QString reading() const;

signals:
    void picked(qint64 energy, qint64 seconds);
    void readingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF field() const;
    QRectF rectOf(Cell point) const;
    void paintAxes(QPainter& painter) const;
    void paintLetters(QPainter& painter) const;
    void pick(Cell point);

    std::optional<PlanMap> m_map;
    std::optional<Cell> m_marked;
    std::optional<Cell> m_hovered;
};

} // namespace gridwright::jump
