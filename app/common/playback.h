#pragma once

#include "app/common/store/settings.h"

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

    /// A step may be made in several equal parts, at each of which stepping stops.
    std::function<int(int step)> partsIn = [](int) { return 1; };

    void setStepCount(int steps);
    int stepCount() const { return m_steps; }
    double position() const { return m_position; }
    /// The step being made or just made; -1 at the start.
    int step() const;
    int part() const;
    /// How much of that part is made, from 0 to 1.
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
    /// Pauses at the end of a part of a step.
    void seekPart(int step, int part);
    /// Pauses, and makes one part of a step from its beginning.
    void show(int step, int part = 0);
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void moved();

private:
    double endOf(int step, int part) const;
    void runTo(double goal);
    void tick();
    int nextShown(int step) const;

    QTimer m_timer;
    QElapsedTimer m_clock;
    settings::FollowedSwitch m_reducedMotion{settings::reducedMotion};
    int m_steps = 0;
    double m_goal = 0;
    double m_position = 0;
    double m_speed = 1;
    bool m_playing = false;
};

} // namespace gridwright
