#include "app/battleships/edit/path_bars.h"

#include "app/common/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace gridwright::battleships {

PathBars::PathBars(const SolvingPath& path) : m_path(path) {
    setAccessibleName(tr("Solving path"));
    setFixedHeight(32);
    setMouseTracking(true);
    reset();
}

void PathBars::reset() {
    setFocusPolicy(m_path.size() > 0 ? Qt::StrongFocus : Qt::NoFocus);
    point(std::nullopt, std::nullopt);
}

QRectF PathBars::slotOf(int step) const {
    const qreal pitch = static_cast<qreal>(width()) / std::max(1, m_path.size());
    return {step * pitch, 0, pitch, static_cast<qreal>(height())};
}

std::optional<int> PathBars::stepAt(QPointF point) const {
    if (m_path.size() == 0) return std::nullopt;
    const int step = std::clamp(static_cast<int>(point.x() / slotOf(0).width()), 0, m_path.size() - 1);
    // On a long path a bar is too thin to hit, so a hard moment draws the pointer to it.
    constexpr qreal reach = 3;
    for (const auto hard : {m_path.hardMomentFrom(step - 1, 1), m_path.hardMomentFrom(step, -1)})
        if (hard && (*hard == step || std::abs(slotOf(*hard).center().x() - point.x()) <= reach)) return hard;
    return step;
}

void PathBars::point(std::optional<int> hovered, std::optional<int> picked) {
    const std::optional<int> before = current();
    m_hovered = hovered;
    m_picked = picked;
    update();
    if (current() != before) emit moved();
}

void PathBars::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal floor = height() - 3;
    painter.fillRect(QRectF(0, floor, width(), 1), theme.border);
    for (int step = 0; step < m_path.size(); ++step) {
        const QRectF slot = slotOf(step);
        const bool isHard = m_path.isHard(step);
        const qreal thickness =
            std::clamp(slot.width() - 2, isHard ? 2.0 : slot.width() / 2, std::max(18.0, slot.width() / 2));
        const qreal share = static_cast<qreal>(m_path.rankAt(step)) / static_cast<qreal>(Rank::Admiral);
        const qreal tall = isHard ? 5 + share * (floor - 7) : 3;
        painter.fillRect(QRectF(slot.center().x() - thickness / 2, floor - tall, thickness, tall),
                         isHard ? theme.best : faded(theme.muted, 0.6));
        if (!m_path.isMarked(step)) continue;
        painter.setPen(QPen(theme.surface, 1));
        painter.setBrush(theme.text);
        painter.drawEllipse(QPointF(slot.center().x(), std::max(4.0, floor - tall - 5)), 3.5, 3.5);
    }
    if (const auto step = current()) {
        QRectF frame = slotOf(*step).adjusted(0, 1, 0, -1);
        frame.adjust(std::min(0.0, frame.width() / 2 - 3), 0, std::max(0.0, 3 - frame.width() / 2), 0);
        painter.setPen(QPen(theme.text, hasFocus() ? 1.6 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(frame & QRectF(rect()).adjusted(1, 0, -1, 0), 2, 2);
    }
}

void PathBars::mouseMoveEvent(QMouseEvent* event) { point(stepAt(event->position()), m_picked); }

void PathBars::mousePressEvent(QMouseEvent* event) {
    point(stepAt(event->position()), stepAt(event->position()));
    if (current()) emit asked();
}

void PathBars::mouseDoubleClickEvent(QMouseEvent*) {
    if (current()) emit opened();
}

void PathBars::leaveEvent(QEvent*) { point(std::nullopt, m_picked); }

void PathBars::keyPressEvent(QKeyEvent* event) {
    if (m_path.size() == 0 || !isPlain(*event)) return QWidget::keyPressEvent(event);
    const int step = current().value_or(0);
    const auto pick = [this](int picked) { point(std::nullopt, std::clamp(picked, 0, m_path.size() - 1)); };
    switch (event->key()) {
    case Qt::Key_Left: return pick(step - 1);
    case Qt::Key_Right: return pick(step + 1);
    case Qt::Key_Up: return pick(m_path.hardMomentFrom(step, -1).value_or(step));
    case Qt::Key_Down: return pick(m_path.hardMomentFrom(step, 1).value_or(step));
    case Qt::Key_Home: return pick(0);
    case Qt::Key_End: return pick(m_path.size() - 1);
    case Qt::Key_Space: pick(step); return emit asked();
    case Qt::Key_Return:
    case Qt::Key_Enter: pick(step); return emit opened();
    default: return QWidget::keyPressEvent(event);
    }
}

void PathBars::focusInEvent(QFocusEvent* event) {
    const Qt::FocusReason reason = event->reason();
    const bool isByKeys =
        reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason;
    if (isByKeys && m_path.size() > 0) point(std::nullopt, m_path.hardMomentFrom(-1, 1).value_or(0));
}

void PathBars::focusOutEvent(QFocusEvent*) {
    // Later, so that a click on the board can still tell that it was made on a moment.
    QTimer::singleShot(0, this, [this] {
        if (!hasFocus()) point(m_hovered, std::nullopt);
    });
}

} // namespace gridwright::battleships
