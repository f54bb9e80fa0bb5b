#pragma once

#include "app/shell/home/streak.h"

#include <QPushButton>

namespace gridwright {

/// The last seven days, with those of the streak ticked. It is a button, which leads to the calendar.
class WeekStrip : public QPushButton {
public:
    WeekStrip();

    void showWeek(const Streak& streak, QDate today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Streak m_streak;
    QDate m_today;
};

/// A disc with a tick, for a day that was kept.
void paintKeptDay(QPainter& painter, QPointF centre, qreal radius);

} // namespace gridwright
