#include "app/jump/play/gauges.h"

#include "app/common/text.h"
#include "solver/core/exhaustive.h"

#include <QRegularExpression>
#include <cmath>

namespace gridwright::jump {
namespace {

using Use = Gauges::Span::Use;

/// The battery's scale is bent so that one unit is always a sliver that can be seen, whatever it can hold.
qreal shareOf(std::int64_t energy, std::int64_t capacity) {
    constexpr double slivers = 24;
    const auto whole = static_cast<double>(std::max<std::int64_t>(2, capacity));
    return std::pow(std::clamp(static_cast<double>(energy) / whole, 0.0, 1.0),
                    std::min(1.0, std::log(slivers) / std::log(whole)));
}

void paintBar(QPainter& painter, const QRectF& bar, const QColor& colour, bool isHatched) {
    const qreal rounding = std::min(3.0, bar.width() / 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isHatched ? faded(colour, 0.25) : colour);
    painter.drawRoundedRect(bar, rounding, rounding);
    if (!isHatched) return;
    painter.setPen(colour);
    painter.setBrush(QBrush(colour, Qt::BDiagPattern));
    painter.drawRoundedRect(bar.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
}

QColor colourOf(Use use, const Theme& theme) {
    switch (use) {
    case Use::Jumping:
    case Use::Previewed: return theme.accent;
    case Use::Charging:
    case Use::Spare: return theme.strongCharger;
    case Use::Idling: return theme.muted;
    }
    noSuchValue();
}

} // namespace

Gauges::Reading Gauges::Reading::of(const Level& level, const Plan& plan, const Plan* previewed, std::int64_t par) {
    const Plan& shown = previewed ? *previewed : plan;
    Reading reading{plan.end().energy,
                    shown.end().energy,
                    std::max(level.energy, par + par / 2),
                    level.seconds,
                    plan.secondsToSpare(),
                    plan.spareLeg() != nullptr,
                    {}};
    if (plan.end().cell == level.target && plan.end().secondsLeft == 0) {
        reading.secondsLeft = 0;
        reading.countsSpare = false;
    }
    if (const std::optional<int> failing = plan.failingMove()) {
        // The figure has stopped there, and so has the battery.
        reading.energy = plan.at(*failing).energy;
        reading.energyAfter = plan.at(*failing + 1).energy;
    }
    const int planned = static_cast<int>(plan.moves().size());
    for (const Leg& leg : plan.legs())
        reading.capacity = std::max(reading.capacity, leg.to.energy);
    for (const Leg& leg : shown.legs()) {
        if (leg.isStay) {
            const Use charging = leg.takesSpareTime ? Use::Spare : Use::Charging;
            reading.spans.push_back({leg.power > 0 ? charging : Use::Idling, leg.seconds()});
            continue;
        }
        const int made = std::clamp(planned - leg.firstMove, 0, leg.moves);
        reading.spans.insert(reading.spans.end(), {{Use::Jumping, made}, {Use::Previewed, leg.moves - made}});
    }
    std::erase_if(reading.spans, [](const Span& span) { return span.seconds == 0; });
    return reading;
}

Gauges::Gauges(const BoardView& board) : m_board(board) {
    setFixedHeight(70);
    setAccessibleName(tr("Energy and time"));
}

void Gauges::setReading(Reading reading) {
    m_reading = std::move(reading);
    setAccessibleDescription(
        tr("%1 energy, %2 s left").arg(numberText(m_reading.energy), numberText(m_reading.secondsLeft)));
    update();
}

QRectF Gauges::paintFigure(QPainter& painter, const QRectF& area, const QString& name, std::int64_t value,
                           std::int64_t widest) {
    const Theme& theme = Theme::current();
    painter.setPen(theme.muted);
    painter.setFont(drawingFont(11, QFont::Bold));
    painter.drawText(area.topLeft() + QPointF(0, 10), name.toUpper());
    const QString longest = numberText(widest).replace(QRegularExpression("\\d"), "0");
    painter.setFont(drawingFont(longest.size() <= 5 ? 30 : longest.size() <= 9 ? 20 : 15, QFont::Bold));
    painter.setPen(value < 0 ? theme.danger : theme.text);
    const QRectF line = area.adjusted(0, 14, 0, 0);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, numberText(value));
    const QFontMetricsF metrics(painter.font());
    const qreal taken = std::max(metrics.horizontalAdvance(longest), metrics.horizontalAdvance(numberText(value)));
    return line.adjusted(taken + 12, 5, 0, -5);
}

void Gauges::paintBattery(QPainter& painter, const QRectF& area) const {
    const Theme& theme = Theme::current();
    const QRectF shell = area.adjusted(1, 0, -6, 0);
    if (shell.width() < 30) return;
    painter.setPen(QPen(m_reading.energyAfter < 0 ? theme.danger : theme.text, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(shell, 7, 7);
    paintBar(painter, {shell.right() + 2, shell.center().y() - 6, 4, 12}, painter.pen().color(), false);
    const QRectF inside = shell.adjusted(4, 4, -4, -4);
    const auto upTo = [&](std::int64_t energy) { return inside.width() * shareOf(energy, m_reading.capacity); };
    const qreal kept = upTo(std::min(m_reading.energy, m_reading.energyAfter));
    const qreal held = upTo(m_reading.energy);
    if (kept > 0) paintBar(painter, {inside.topLeft(), QSizeF(kept, inside.height())}, theme.strongCharger, false);
    if (m_reading.energyAfter == m_reading.energy) return;
    const QColor colour = m_reading.energyAfter < 0 ? theme.danger : theme.premise;
    if (held > kept + 2)
        paintBar(painter, {inside.left() + kept + 1, inside.top(), held - kept - 1, inside.height()}, colour, true);
    painter.setFont(drawingFont(13, QFont::Bold));
    const QString change = changeText(m_reading.energyAfter - m_reading.energy);
    const qreal width = painter.fontMetrics().horizontalAdvance(change) + 10;
    const QRectF place(inside.left() + (held + width < inside.width() ? held : std::max(0.0, kept - width)),
                       inside.top(), width, inside.height());
    const bool isOnCharge = place.left() < inside.left() + held;
    if (isOnCharge) paintBar(painter, place.adjusted(2, 1, -2, -1), theme.surface, false);
    painter.setPen(colour);
    painter.drawText(place, Qt::AlignCenter, change);
}

void Gauges::paintTime(QPainter& painter, const QRectF& area) const {
    const Theme& theme = Theme::current();
    const QRectF bar = area.adjusted(0, 3, 0, -3);
    const qreal each = bar.width() / static_cast<qreal>(m_reading.duration);
    const bool hasPips = each >= 5;
    // Without pips, a few seconds among billions still get a sliver, at the cost of the longest stretch.
    const qreal sliver = hasPips ? 0 : std::min(5.0, bar.width() / 3 / static_cast<qreal>(m_reading.spans.size() + 1));
    const qreal scale =
        each - sliver * static_cast<qreal>(m_reading.spans.size()) / static_cast<qreal>(m_reading.duration);
    qreal x = bar.left();
    std::int64_t left = m_reading.duration;
    const auto paintSeconds = [&](std::int64_t seconds, qreal extra, const QColor& colour, bool isHatched) {
        seconds = std::min(seconds, left);
        left -= seconds;
        const qreal width = hasPips ? each : scale * static_cast<qreal>(seconds) + extra;
        for (std::int64_t piece = hasPips ? seconds : std::min<std::int64_t>(seconds, 1); piece > 0; --piece) {
            const qreal gap = hasPips ? std::min(3.0, each / 4) : std::min(1.0, width / 4);
            paintBar(painter, {x, bar.top(), width - gap, bar.height()}, colour, isHatched);
            x += width;
        }
    };
    for (const auto& [use, seconds] : m_reading.spans)
        paintSeconds(seconds, sliver, colourOf(use, theme), use == Use::Spare || use == Use::Previewed);
    paintSeconds(left, 0, theme.border, false);
}

void Gauges::paintEvent(QPaintEvent*) {
    const qreal narrowest = std::max(m_reading.duration, m_reading.capacity) < 100'000 ? 560 : 760;
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF board = m_board.boardLayout().window;
    QRectF area(0, 16, std::min(std::max(board.width(), narrowest), width() - 40.0), height() - 18);
    area.moveLeft(std::clamp(board.center().x() - area.width() / 2, 16.0, std::max(16.0, width() - area.width() - 16)));
    const qreal split = area.width() * (m_reading.duration < 100'000 ? 0.42 : 0.5);
    const QRectF energy = area.adjusted(0, 0, split - area.width() - 16, 0);
    const QRectF time = area.adjusted(split + 16, 0, 0, 0);
    paintBattery(painter, paintFigure(painter, energy, tr("Energy"), m_reading.energy, m_reading.capacity));
    paintTime(painter, paintFigure(painter, time, m_reading.countsSpare ? tr("Seconds to spare") : tr("Seconds left"),
                                   m_reading.secondsLeft, m_reading.duration));
}

} // namespace gridwright::jump
