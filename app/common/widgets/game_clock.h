#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {

/// The time spent on a game, with a button to pause it. It also stands still while it is out of sight or the window is
/// not the active one.
class GameClock : public QWidget {
    Q_OBJECT

public:
    GameClock();

    qint64 milliseconds() const { return m_banked + (m_lap.isValid() ? m_lap.elapsed() : 0); }
    /// Stops at a reading, and ends any pause.
    void reset(qint64 milliseconds);
    /// Whether a game is on.
    void setRunning(bool running);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);

signals:
    void pausedChanged();
    /// Now and then while it runs, and when it stops, so that the reading can be stored.
    void worthSaving();

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    QLabel* m_reading;
    QPushButton* m_pause;
    QTimer m_ticker;
    QElapsedTimer m_lap;
    qint64 m_banked = 0;
    bool m_running = false;
    bool m_paused = false;
};

} // namespace gridwright
