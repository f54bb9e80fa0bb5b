#include "app/common/widgets/transport_bar.h"

#include "app/common/playback.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"

#include <QAccessible>
#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <cmath>

namespace gridwright {
namespace {

constexpr int ticksPerStep = 100;

void paintArrow(QPainter& painter, QPointF centre, qreal way, const QColor& colour, bool stops) {
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (stops) centre.rx() -= 2 * way;
    painter.drawPolygon(
        QPolygonF({centre + QPointF(-3.5 * way, -5), centre + QPointF(4.5 * way, 0), centre + QPointF(-3.5 * way, 5)}));
    if (stops) painter.drawLine(centre + QPointF(8 * way, -5.5), centre + QPointF(8 * way, 5.5));
}

GlyphButton::Draw arrow(qreal way, bool stops) {
    return [=](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintArrow(painter, rect.center(), way, theme.text, stops);
    };
}

void paintPlay(QPainter& painter, const QRectF& rect, const Theme& theme, bool playing) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawEllipse(rect.adjusted(-1, -1, 1, 1));
    if (!playing) return paintArrow(painter, rect.center() + QPointF(1, 0), 1, theme.onAccent, false);
    painter.setPen(QPen(theme.onAccent, 3, Qt::SolidLine, Qt::RoundCap));
    for (const qreal side : {-3.5, 3.5})
        painter.drawLine(rect.center() + QPointF(side, -5), rect.center() + QPointF(side, 5));
}

} // namespace

Scrubber::Scrubber(const QString& name) : QSlider(Qt::Horizontal) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
}

void Scrubber::setChapters(std::vector<Chapter> chapters) {
    m_chapters = std::move(chapters);
    update();
}

void Scrubber::paintEvent(QPaintEvent* event) {
    if (m_chapters.empty() || maximum() == 0) return QSlider::paintEvent(event);
    constexpr qreal radius = 7;
    const Theme& theme = Theme::current();
    const auto xOf = [&](int at) { return radius + 1 + (width() - 2 * radius - 2) * at / maximum(); };
    const qreal middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    int first = 0;
    for (const auto& [end, isKey] : m_chapters) {
        const qreal depth = isKey ? 4 : 2;
        QRectF bar(QPointF(xOf(first), middle - depth), QPointF(xOf(end), middle + depth));
        if (bar.width() > 4) bar.adjust(1, 0, -1, 0);
        painter.setBrush(isKey ? blend(theme.border, theme.accent, 0.3) : theme.border);
        painter.drawRoundedRect(bar, depth, depth);
        bar.setRight(std::min(bar.right(), xOf(value())));
        painter.setBrush(theme.accent);
        if (bar.width() > 0) painter.drawRoundedRect(bar, depth, depth);
        first = end;
    }
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(hasFocus() ? theme.accent : theme.surface);
    painter.drawEllipse(QPointF(xOf(value()), middle), radius, radius);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    // Qt keeps "go there" for the middle button.
    QMouseEvent direct(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton, Qt::MiddleButton,
                       event->modifiers());
    QSlider::mousePressEvent(&direct);
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    if (m_passesKeysOn) return event->ignore();
    QSlider::keyPressEvent(event);
}

TransportBar::TransportBar(Playback& playback)
    : m_playback(playback), m_slider(new Scrubber(tr("Timeline"))), m_caption(label()), m_speed(new QComboBox) {
    withRole(this, "bar");
    m_slider->passKeysOn();
    m_slider->setMinimumWidth(40);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->setSpacing(0);
    const auto add = [&](const QString& name, GlyphButton::Draw draw, int side, const std::function<void()>& action) {
        auto* made = withRole(new GlyphButton(name, std::move(draw), side), "flat");
        connect(made, &QPushButton::clicked, this, action);
        layout->addWidget(made);
        return made;
    };
    m_ends[0] = add(tr("To the start (Home)"), arrow(-1, true), 30, [this] { m_playback.seek(0); });
    add(tr("Step back (Left)"), arrow(-1, false), 30, [this] { m_playback.stepBack(); });
    const auto face = [this](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintPlay(painter, rect, theme, m_playback.isPlaying());
    };
    QWidget* play = add(tr("Play or pause (Space)"), face, 40, [this] { m_playback.toggle(); });
    add(tr("Step forward (Right)"), arrow(1, false), 30, [this] { m_playback.stepForward(); });
    m_ends[1] = add(tr("To the end (End)"), arrow(1, true), 30, [this] { m_playback.seek(m_playback.stepCount()); });

    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0})
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    m_speed->setCurrentIndex(2);
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed (+ and -)"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_slider, m_caption, m_speed}) {
        layout->addSpacing(12);
        layout->addWidget(widget, widget == m_slider ? 1 : 0);
    }

    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_playback.setSpeed(m_speed->currentData().toDouble()); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int value) { m_playback.seek(static_cast<double>(value) / ticksPerStep); });
    connect(&playback, &Playback::moved, this, [this, play] {
        const QSignalBlocker blocker(m_slider);
        m_slider->setRange(0, m_playback.stepCount() * ticksPerStep);
        // A screen reader hears of each new value, and would fall seconds behind on one for every frame.
        const bool goesByStep = QAccessible::isActive() && !m_slider->isSliderDown();
        const double position = goesByStep ? std::ceil(m_playback.position()) : m_playback.position();
        m_slider->setValue(qRound(position * ticksPerStep));
        setEnabled(m_playback.stepCount() > 0);
        play->update();
    });
}

void TransportBar::setCaption(const QString& caption, const QString& widest) {
    m_caption->setText(caption);
    // Only a label of fixed size changes its text without the whole view being laid out again.
    const QFontMetrics metrics = m_caption->fontMetrics();
    const QSize size(metrics.horizontalAdvance(widest) + 2 * metrics.averageCharWidth(), metrics.height() + 2);
    if (size == m_caption->minimumSize()) return;
    m_caption->setFixedSize(size);
    // A hidden caption tells the layout nothing, and may fit now.
    layout()->invalidate();
}

int TransportBar::leastWidth() const {
    const QMargins margins = layout()->contentsMargins();
    int least = margins.left() + margins.right() + 2 * frameWidth();
    for (int index = 0; index < layout()->count(); ++index) {
        const QLayoutItem& item = *layout()->itemAt(index);
        const QWidget* part = item.widget();
        if (part != m_caption && part != m_ends[0] && part != m_ends[1]) least += item.minimumSize().width();
    }
    return least;
}

QSize TransportBar::minimumSizeHint() const { return {leastWidth(), QFrame::minimumSizeHint().height()}; }

bool TransportBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int spare = width() - leastWidth() - m_caption->minimumWidth();
        m_caption->setVisible(spare >= 0);
        for (QWidget* end : m_ends)
            end->setVisible(spare >= 2 * end->minimumWidth());
    }
    return QFrame::event(event);
}

void TransportBar::setChapters(std::vector<Scrubber::Chapter> chapters) {
    for (Scrubber::Chapter& chapter : chapters)
        chapter.end *= ticksPerStep;
    m_slider->setChapters(std::move(chapters));
}

void TransportBar::addControl(QWidget* control) {
    auto* bar = static_cast<QBoxLayout*>(layout());
    const int place = bar->indexOf(m_speed);
    bar->insertWidget(place, control);
    bar->insertSpacing(place + 1, 6);
}

bool TransportBar::takeKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Space: m_playback.toggle(); break;
    case Qt::Key_Left:
    case Qt::Key_Up: m_playback.stepBack(); break;
    case Qt::Key_Right:
    case Qt::Key_Down: m_playback.stepForward(); break;
    case Qt::Key_Home: m_playback.seek(0); break;
    case Qt::Key_End: m_playback.seek(m_playback.stepCount()); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: m_speed->setCurrentIndex(std::min(m_speed->currentIndex() + 1, m_speed->count() - 1)); break;
    case Qt::Key_Minus: m_speed->setCurrentIndex(std::max(m_speed->currentIndex() - 1, 0)); break;
    default: return false;
    }
    return true;
}

} // namespace gridwright
