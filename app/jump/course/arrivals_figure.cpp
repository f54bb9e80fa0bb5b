#include "app/jump/course/arrivals_figure.h"

#include "app/common/text.h"
#include "app/jump/paint/tags.h"
#include "app/jump/wording.h"

#include <QPainter>

namespace gridwright::jump {

ArrivalsFigure::ArrivalsFigure(const std::vector<Arrival>& arrivals, const QRectF& room) : m_arrivals(arrivals) {
    const auto [first, last] = std::ranges::minmax(arrivals, {}, &Arrival::second);
    const auto [least, most] = std::ranges::minmax(arrivals, {}, &Arrival::energy);
    m_firstSecond = std::max<std::int64_t>(0, first.second - 1);
    m_lastSecond = last.second + std::max<std::int64_t>(2, (last.second - first.second) / 5);
    m_mostEnergy = most.energy + std::max<std::int64_t>(4, (most.energy - least.energy) / 2);
    makeRoomForOvertaking();
    m_leastEnergy = least.energy > m_mostEnergy - least.energy ? least.energy - 1 : 0;
    const qreal gutter = QFontMetricsF(drawingFont(11)).horizontalAdvance(numberText(m_mostEnergy));
    m_field = room.adjusted(32 + gutter, 42, -44, -42);
}

// That one line passes another is the reason why both are kept. A late crossing would squeeze all else out of sight.
void ArrivalsFigure::makeRoomForOvertaking() {
    const std::int64_t latest = m_lastSecond + 2 * (m_lastSecond - m_firstSecond);
    for (const Arrival& fast : m_arrivals)
        for (const Arrival& slow : m_arrivals) {
            if (fast.beatenBy || slow.beatenBy || fast.power <= slow.power) continue;
            const std::int64_t from = std::max(fast.second, slow.second);
            const std::int64_t lead = slow.energyAt(from) - fast.energyAt(from);
            const std::int64_t past = from + lead / (fast.power - slow.power) + 2;
            if (lead < 0 || past > latest) continue;
            m_lastSecond = std::max(m_lastSecond, past);
            m_mostEnergy = std::max(m_mostEnergy, fast.energyAt(past));
        }
}

QPointF ArrivalsFigure::pointOf(double second, double energy) const {
    const auto share = [](double value, std::int64_t least, std::int64_t most) {
        return (value - static_cast<double>(least)) / static_cast<double>(most - least);
    };
    return {m_field.left() + m_field.width() * share(second, m_firstSecond, m_lastSecond),
            m_field.bottom() - m_field.height() * share(energy, m_leastEnergy, m_mostEnergy)};
}

QLineF ArrivalsFigure::lineOf(const Arrival& arrival) const {
    const auto second = static_cast<double>(arrival.second);
    const auto energy = static_cast<double>(arrival.energy);
    double length = static_cast<double>(m_lastSecond) - second;
    if (arrival.power > 0) length = std::min(length, (static_cast<double>(m_mostEnergy) - energy) / arrival.power);
    return {pointOf(second, energy), pointOf(second + length, energy + length * arrival.power)};
}

std::optional<int> ArrivalsFigure::arrivalAt(QPointF point, int count) const {
    std::optional<int> nearest;
    qreal distance = 16;
    for (int index = 0; index < count; ++index)
        if (const qreal away = QLineF(point, lineOf(m_arrivals[index]).p1()).length(); away < distance) {
            distance = away;
            nearest = index;
        }
    return nearest;
}

void ArrivalsFigure::paintAxes(QPainter& painter, const Theme& theme) const {
    const auto strideFor = [](std::int64_t span, qreal ticks) {
        for (std::int64_t decade = 1;; decade *= 10)
            for (const int factor : {1, 2, 5})
                if (static_cast<qreal>(span) <= std::max(1.0, ticks) * static_cast<qreal>(factor * decade))
                    return factor * decade;
    };
    painter.setFont(drawingFont(11));
    const std::int64_t rise = strideFor(m_mostEnergy - m_leastEnergy, m_field.height() / 30);
    for (std::int64_t energy = (m_leastEnergy + rise - 1) / rise * rise; energy <= m_mostEnergy; energy += rise) {
        const qreal y = pointOf(0, static_cast<double>(energy)).y();
        painter.fillRect(QRectF(m_field.left(), y, m_field.width(), 1), theme.border);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, y - 8, m_field.left() - 10, 16), Qt::AlignRight | Qt::AlignVCenter,
                         numberText(energy));
    }
    const std::int64_t run = strideFor(m_lastSecond - m_firstSecond, m_field.width() / 46);
    for (std::int64_t second = (m_firstSecond + run - 1) / run * run; second <= m_lastSecond; second += run)
        painter.drawText(QRectF(pointOf(static_cast<double>(second), 0).x() - 30, m_field.bottom() + 7, 60, 16),
                         Qt::AlignCenter, numberText(second));
    painter.drawText(QRectF(m_field.left(), m_field.bottom() + 22, m_field.width(), 16), Qt::AlignCenter,
                     Wording::tr("second"));
}

void ArrivalsFigure::paintLine(QPainter& painter, const Arrival& arrival, const QPen& pen, qreal drop) const {
    const QLineF line = lineOf(arrival).translated(0, drop);
    painter.setPen(pen);
    painter.drawLine(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawEllipse(line.p1(), 5, 5);
}

void ArrivalsFigure::paint(QPainter& painter, const Theme& theme, const QString& title, int count,
                           double fraction) const {
    painter.setPen(theme.text);
    painter.setFont(drawingFont(12, QFont::DemiBold));
    painter.drawText(QPointF(20, m_field.top() - 22), title);
    paintAxes(painter, theme);
    // An arrival is first seen where it stands, and only then falls.
    const double fallen = std::clamp(2 * fraction - 1, 0.0, 1.0);
    for (int index = 0; index < count; ++index) {
        const Arrival& arrival = m_arrivals[index];
        if (!isBeaten(arrival, count)) continue;
        const bool isFalling = index == count - 1 || !isBeaten(arrival, count - 1);
        if (isFalling && fallen < 1)
            paintLine(painter, arrival, QPen(faded(theme.muted, 1 - fallen), 2), 60 * fallen * fallen);
        if (isFalling && fallen == 0) continue;
        const QPointF point = lineOf(arrival).p1();
        painter.setPen(theme.penOf(Owner::Other, 1.5));
        if (isFalling && fallen == 1) painter.drawLine(lineOf(arrival));
        painter.setPen(QPen(isFalling ? theme.danger : theme.muted, isFalling ? 2 : 1.3));
        painter.drawLine(point - QPointF(4, 4), point + QPointF(4, 4));
        painter.drawLine(point - QPointF(4, -4), point + QPointF(4, -4));
    }
    for (int index = 0; index < count; ++index) {
        const Arrival& arrival = m_arrivals[index];
        if (isBeaten(arrival, count)) continue;
        const bool isWinner = index == m_arrivals[count - 1].beatenBy || index == count - 1;
        paintLine(painter, arrival, QPen(theme.best, isWinner ? 3.2 : 1.6), 0);
        const Tag tag{changeText(arrival.power), 11, theme.chargerInk, theme.weakCharger};
        tag.paint(painter, lineOf(arrival).p2() + QPointF(tag.size().width() / 2, 0));
    }
    if (count == 0) return;
    painter.setPen(QPen(theme.premise, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(lineOf(m_arrivals[count - 1]).p1(), 10, 10);
}

} // namespace gridwright::jump
