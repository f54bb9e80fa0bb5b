#pragma once

#include "app/common/theme.h"
#include "gridwright/unstable/jump_teaching.h"

class QPainter;

namespace gridwright::jump {

/// Whether one of the first `count` arrivals dominates that one.
inline bool isBeaten(const Arrival& arrival, int count) { return arrival.beatenBy && *arrival.beatenBy < count; }

/// Arrivals as points of energy against time, each with the line on which a longer stay would put it.
class ArrivalsFigure {
public:
    /// There must be one.
    ArrivalsFigure(const std::vector<Arrival>& arrivals, const QRectF& room);

    /// The first `count`. The last of them is `fraction` of the way through coming, and what it beats through falling.
    void paint(QPainter& painter, const Theme& theme, const QString& title, int count, double fraction) const;
    /// The nearest of the first `count`, if one is near.
    std::optional<int> arrivalAt(QPointF point, int count) const;

private:
    void makeRoomForOvertaking();
    QPointF pointOf(double second, double energy) const;
    QLineF lineOf(const Arrival& arrival) const;
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintLine(QPainter& painter, const Arrival& arrival, const QPen& pen, qreal drop) const;

    const std::vector<Arrival>& m_arrivals;
    std::int64_t m_firstSecond = 0;
    std::int64_t m_lastSecond = 0;
    std::int64_t m_leastEnergy = 0;
    std::int64_t m_mostEnergy = 0;
    QRectF m_field;
};

} // namespace gridwright::jump
