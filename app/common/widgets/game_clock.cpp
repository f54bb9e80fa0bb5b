#include "app/common/widgets/game_clock.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QEvent>

namespace gridwright {

GameClock::GameClock()
    : m_reading(label({}, "title")),
      m_pause(button({}, [this] { setPaused(!m_paused); }, tr("Stop or restart the clock (P)"), "link")) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_reading);
    layout->addWidget(m_pause);
    m_ticker.setInterval(1000);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        constexpr int secondsBetweenSaves = 10;
        refresh();
        if (milliseconds() / 1000 % secondsBetweenSaves == 0) emit worthSaving();
    });
    refresh();
}

void GameClock::reset(qint64 milliseconds) {
    m_lap.invalidate();
    m_banked = milliseconds;
    m_running = m_paused = false;
    refresh();
}

void GameClock::setRunning(bool running) {
    m_running = running;
    refresh();
}

void GameClock::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) == paused) return;
    refresh();
    emit pausedChanged();
}

bool GameClock::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::ActivationChange) refresh();
    return QWidget::event(event);
}

void GameClock::refresh() {
    const bool counts = m_running && !m_paused && isVisible() && isActiveWindow();
    if (counts && !m_lap.isValid()) {
        m_lap.start();
        m_ticker.start();
    } else if (!counts) {
        m_ticker.stop();
        const bool wasCounting = m_lap.isValid();
        m_banked = milliseconds();
        m_lap.invalidate();
        if (wasCounting) emit worthSaving();
    }
    m_reading->setText(clockText(milliseconds()));
    m_pause->setEnabled(m_running || m_paused);
    m_pause->setText(m_paused ? tr("Resume") : tr("Pause"));
}

} // namespace gridwright
