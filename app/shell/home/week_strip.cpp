#include "app/shell/home/week_strip.h"

#include "app/common/theme.h"
#include "app/common/widgets/parts.h"

namespace gridwright {
namespace {

constexpr int days = 7;
constexpr int pitch = 27;
constexpr int stripMargin = 4;

} // namespace

void paintKeptDay(QPainter& painter, QPointF centre, qreal radius) {
    const Theme& theme = Theme::current();
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::light().strongCharger);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(
        QPen(theme.dark ? theme.window : theme.chargerInk, radius / 5.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const qreal unit = radius / 9;
    painter.drawPolyline(QPolygonF({{-4 * unit, 0}, {-unit, 3 * unit}, {4 * unit, -3 * unit}}).translated(centre));
}

WeekStrip::WeekStrip() {
    withRole(this, "flat");
    setFixedSize(days * pitch + 2 * stripMargin, pitch + 2 * stripMargin);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

void WeekStrip::showWeek(const Streak& streak, QDate today) {
    m_streak = streak;
    m_today = today;
    update();
}

void WeekStrip::paintEvent(QPaintEvent* event) {
    constexpr qreal radius = 11;
    QPushButton::paintEvent(event);
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(drawingFont(11));
    for (int place = 0; place < days && m_today.isValid(); ++place) {
        const QDate day = m_today.addDays(place + 1 - days);
        const QRectF cell(stripMargin + place * pitch, stripMargin, pitch, pitch);
        if (m_streak.kept.contains(day)) {
            paintKeptDay(painter, cell.center(), radius);
            continue;
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(day == m_today ? QPen(Theme::light().strongCharger, 2) : QPen(theme.border, 1.2));
        painter.drawEllipse(cell.center(), radius - 0.5, radius - 0.5);
        painter.setPen(day == m_today ? theme.text : theme.muted);
        painter.drawText(cell, Qt::AlignCenter, locale().dayName(day.dayOfWeek(), QLocale::ShortFormat).left(1));
    }
}

} // namespace gridwright
