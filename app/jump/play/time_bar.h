#pragma once

#include "app/common/widgets/plot.h"

#include <QFrame>

class QLabel;
class QSlider;

namespace gridwright::jump {

/// A game's seconds, to be dragged forward for a wait or back to take moves back.
class TimeBar : public QFrame {
    Q_OBJECT
public:
    TimeBar();

    void showSecond(std::int64_t second, std::int64_t duration);

signals:
    void secondPicked(qint64 second);

private:
    std::int64_t secondAt(int tick) const;

    QSlider* m_slider;
    QLabel* m_caption;
    FoldedAxis m_axis;
    std::int64_t m_second = 0;
};

} // namespace gridwright::jump
