#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace gridwright {

/// A position on a timeline of steps: 0 is before the first, and 2.5 is halfway through the third.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// The milliseconds that a step, counted from 0, takes at normal speed.
    std::function<int(int step)> durationOf = [](int) { return 600; };
    /// Steps that playing and stepping pass over.
    std::function<bool(int step)> isSkipped = [](int) { return false; };

    void setStepCount(int steps);
    int stepCount() const { return m_steps; }
    double position() const { return m_position; }
    /// The step being made or just made; -1 at the start.
    int step() const;
    /// How much of it is made, from 0 to 1.
    double fraction() const;
    bool isPlaying() const { return m_playing; }

    void play();
    void pause();
    void toggle() {
        if (m_playing)
            pause();
        else
            play();
    }
    void stepForward();
    void stepBack();
    void seek(double position);
    /// Pauses, and makes one step from its beginning.
    void show(int step);
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void moved();

private:
    void runTo(int goal);
    void tick();
    int nextShown(int step) const;

    QTimer m_timer;
    QElapsedTimer m_clock;
    int m_steps = 0;
    int m_goal = 0;
    double m_position = 0;
    double m_speed = 1;
    bool m_playing = false;
};

} // namespace gridwright
