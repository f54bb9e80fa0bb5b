#pragma once

#include "app/common/board/board_view.h"
#include "app/jump/play/plan.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// A battery and a time bar, which stand over the board and are as wide as it is.
class Gauges : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(jump::Gauges)
public:
    /// Seconds of a plan that are spent in one way.
    struct Span {
        enum class Use : std::uint8_t { Jumping, Charging, Idling, Spare, Previewed };
        Use use = Use::Jumping;
        std::int64_t seconds = 0;
    };

    struct Reading {
        std::int64_t energy = 0;
        /// What the way under the pointer would leave.
        std::int64_t energyAfter = 0;
        /// What fills the battery. It leaves room above par for the way home, so that the scale seldom has to change.
        std::int64_t capacity = 1;
        std::int64_t duration = 1;
        std::int64_t secondsLeft = 0;
        bool countsSpare = false;
        std::vector<Span> spans;

        /// Of a plan, and of the longer one that is previewed, if any.
        static Reading of(const Level& level, const Plan& plan, const Plan* previewed, std::int64_t par);
    };

    explicit Gauges(const BoardView& board);

    const Reading& reading() const { return m_reading; }
    void setReading(Reading reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the room that is left for the gauge.
    static QRectF paintFigure(QPainter& painter, const QRectF& area, const QString& name, std::int64_t value,
                              std::int64_t widest);
    void paintBattery(QPainter& painter, const QRectF& area) const;
    void paintTime(QPainter& painter, const QRectF& area) const;

    const BoardView& m_board;
    Reading m_reading;
};

} // namespace gridwright::jump
