#include "app/common/widgets/plot.h"

#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace gridwright {
namespace {

constexpr int tickSize = 10;

/// The index of the interval of a sorted list in which a value lies.
template <class T>
std::size_t intervalOf(const std::vector<T>& ends, T value) {
    return static_cast<std::size_t>(std::upper_bound(ends.begin() + 1, ends.end() - 1, value) - ends.begin()) - 1;
}

} // namespace

FoldedAxis::FoldedAxis(std::vector<qint64> stops, qint64 widestGap) : m_stops(std::move(stops)), m_shares{0} {
    sortUnique(m_stops);
    while (m_stops.size() < 2)
        m_stops.push_back(m_stops.empty() ? 0 : m_stops.back() + 1);
    for (std::size_t i = 1; i < m_stops.size(); ++i) {
        const qint64 gap = m_stops[i] - m_stops[i - 1];
        const bool folds = gap > 2 * widestGap;
        m_shares.push_back(m_shares.back() + static_cast<double>(folds ? widestGap : gap));
        if (!folds) continue;
        m_folds.push_back((m_shares[i - 1] + m_shares[i]) / 2);
        append(m_foldEdges, {m_stops[i - 1], m_stops[i]});
    }
    const double whole = m_shares.back();
    for (auto* shares : {&m_shares, &m_folds})
        for (double& share : *shares)
            share /= whole;
}

double FoldedAxis::shareOf(qint64 value) const {
    const std::size_t i = intervalOf(m_stops, value);
    const double part = static_cast<double>(value - m_stops[i]) / static_cast<double>(m_stops[i + 1] - m_stops[i]);
    return std::lerp(m_shares[i], m_shares[i + 1], std::clamp(part, 0.0, 1.0));
}

qint64 FoldedAxis::valueAt(double share) const {
    const std::size_t i = intervalOf(m_shares, share);
    const double part = std::clamp((share - m_shares[i]) / (m_shares[i + 1] - m_shares[i]), 0.0, 1.0);
    return m_stops[i] + std::llround(part * static_cast<double>(m_stops[i + 1] - m_stops[i]));
}

std::vector<qint64> FoldedAxis::ticks() const {
    std::vector<qint64> values{most(), least()};
    append(values, m_foldEdges);
    if (!m_folds.empty()) return values;
    constexpr int mostSteps = 5;
    qint64 step = 1;
    for (int turn = 0; (most() - least()) / step >= mostSteps; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    for (qint64 value = (least() / step + 1) * step; value < most(); value += step)
        values.push_back(value);
    return values;
}

Plot::Plot(const QString& title, int height) {
    setAccessibleName(title);
    setFixedHeight(height);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void Plot::setData(PlotData shown) {
    m_data = std::move(shown);
    m_leftMargin = 16 + QFontMetricsF(drawingFont(tickSize)).horizontalAdvance(numberText(m_data.y.most()));
    m_chart = {};
    m_hover.reset();
    update();
}

void Plot::setCursorAt(std::optional<qint64> x) {
    if (std::exchange(m_cursor, x) != x) update();
}

QRectF Plot::field() const { return QRectF(rect()).adjusted(m_leftMargin, m_data.markers.empty() ? 32 : 42, -12, -20); }

qreal Plot::screenX(qint64 x) const { return field().left() + m_data.x.shareOf(x) * field().width(); }

QPolygonF Plot::outlineOf(const PlotData::Curve& curve) const {
    QPolygonF outline;
    const auto add = [&](qint64 x, qint64 y) {
        const QPointF point(screenX(x), field().bottom() - m_data.y.shareOf(y) * field().height());
        if (outline.size() > 1 && QLineF(outline[outline.size() - 2], point).length() < 1) outline.removeLast();
        outline << point;
    };
    auto stop = m_data.x.stops().begin();
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        const PlotData::Point& to = curve.points[i];
        // A straight stretch bends wherever the axis changes its scale.
        for (; stop != m_data.x.stops().end() && *stop < to.x; ++stop)
            if (const PlotData::Point& from = curve.points[i == 0 ? 0 : i - 1]; *stop > from.x)
                add(*stop,
                    from.y + std::llround(static_cast<double>(to.y - from.y) / static_cast<double>(to.x - from.x) *
                                          static_cast<double>(*stop - from.x)));
        add(to.x, to.y);
    }
    return outline;
}

void Plot::paintMarkers(QPainter& painter, const Theme& theme) const {
    const QRectF area = field();
    qreal free = 0;
    for (const PlotData::Marker& marker : m_data.markers) {
        const qreal x = screenX(marker.x);
        painter.setPen(QPen(theme.marker, 1, Qt::DotLine));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        const qreal room = painter.fontMetrics().horizontalAdvance(marker.text);
        const qreal left = std::max(area.left(), std::min(x - room / 2, width() - room - 4));
        if (left < free) continue;
        painter.drawText(QPointF(left, area.top() - 3), marker.text);
        free = left + room + 4;
    }
}

void Plot::paintAxes(QPainter& painter, const Theme& theme) const {
    const QRectF area = field();
    painter.setFont(drawingFont(tickSize));
    std::vector<QRectF> written;
    const auto write = [&](qint64 value, const auto& placeFor) {
        const QString text = numberText(value);
        const QRectF place = placeFor(QSizeF(painter.fontMetrics().horizontalAdvance(text) + 1, tickSize + 2));
        if (std::ranges::any_of(written, [&](const QRectF& other) { return other.intersects(place); })) return false;
        written.push_back(place.adjusted(-6, 0, 6, 0));
        painter.setPen(theme.muted);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
        painter.setPen(theme.border);
        return true;
    };
    for (const qint64 value : m_data.y.ticks()) {
        const qreal y = std::round(area.bottom() - m_data.y.shareOf(value) * area.height()) + 0.5;
        if (write(value,
                  [&](QSizeF size) { return QRectF({area.left() - 6 - size.width(), y - size.height() / 2}, size); }))
            painter.drawLine(QPointF(area.left() - 2, y), QPointF(area.right(), y));
    }
    written.clear();
    for (const qint64 value : m_data.x.ticks()) {
        const qreal x = screenX(value);
        const auto placeFor = [&](QSizeF size) {
            return QRectF({std::min(x - size.width() / 2, width() - 6 - size.width()), area.bottom() + 5}, size);
        };
        if (write(value, placeFor)) painter.drawLine(QPointF(x, area.bottom()), QPointF(x, area.bottom() + 4));
    }
    // A hatched band runs across wherever an axis leaves values out.
    const QBrush hatching(faded(theme.muted, 0.45), Qt::BDiagPattern);
    for (const double fold : m_data.x.folds())
        painter.fillRect(QRectF(area.left() + fold * area.width() - 4, area.top(), 8, area.height() + 3), hatching);
    for (const double fold : m_data.y.folds())
        painter.fillRect(QRectF(area.left(), area.bottom() - fold * area.height() - 3, area.width(), 6), hatching);
}

const QImage& Plot::chartIn(const Theme& theme) {
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(m_chartTheme, &theme) == &theme && m_chart.size() == pixels) return m_chart;
    m_chart = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    m_chart.setDevicePixelRatio(devicePixelRatioF());
    m_chart.fill(Qt::transparent);
    QPainter painter(&m_chart);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, theme);
    paintMarkers(painter, theme);
    for (const PlotData::Curve& curve : m_data.curves) {
        painter.setPen(theme.penOf(curve.owner, 2));
        painter.drawPolyline(outlineOf(curve));
    }
    return m_chart;
}

void Plot::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const QRectF area = field();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    const auto read = m_hover ? m_hover : hasFocus() ? m_cursor : std::nullopt;
    painter.setFont(drawingFont(12));
    painter.setPen(read ? theme.text : theme.muted);
    painter.drawText(QPointF(12, 19),
                     painter.fontMetrics().elidedText(read && describe ? describe(*read) : accessibleName(),
                                                      Qt::ElideRight, width() - 20));
    if (m_data.curves.empty()) return;

    painter.drawImage(0, 0, chartIn(theme));
    for (const auto& [x, pen] : {std::pair{m_hover, QPen(theme.muted, 1)}, {m_cursor, QPen(theme.premise, 1.5)}}) {
        painter.setPen(pen);
        if (x) painter.drawLine(QPointF(screenX(*x), area.top() - 2), QPointF(screenX(*x), area.bottom() + 3));
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (m_data.curves.empty()) return;
    m_hover = m_data.x.valueAt((event->position().x() - field().left()) / field().width());
    update();
    if (event->buttons() & Qt::LeftButton) emit picked(*m_hover);
}

void Plot::leaveEvent(QEvent*) {
    m_hover.reset();
    update();
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const FoldedAxis& axis = m_data.x;
    const qint64 from = m_cursor.value_or(axis.least());
    qint64 to = 0;
    switch (m_data.curves.empty() ? 0 : event->key()) {
    case Qt::Key_Left: to = from - 1; break;
    case Qt::Key_Right: to = from + 1; break;
    case Qt::Key_PageDown: to = std::min(from - 1, axis.valueAt(axis.shareOf(from) - 0.1)); break;
    case Qt::Key_PageUp: to = std::max(from + 1, axis.valueAt(axis.shareOf(from) + 0.1)); break;
    case Qt::Key_Home: to = axis.least(); break;
    case Qt::Key_End: to = axis.most(); break;
    default: return QWidget::keyPressEvent(event);
    }
    emit picked(std::clamp(to, axis.least(), axis.most()));
}

} // namespace gridwright
