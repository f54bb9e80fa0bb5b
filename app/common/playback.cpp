#include "app/common/playback.h"

#include <cmath>

namespace gridwright {

Playback::Playback(QObject* parent) : QObject(parent) {
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setStepCount(int steps) {
    m_steps = steps;
    if (m_position > steps || m_goal > steps) return seek(std::min<double>(m_position, steps));
    emit moved();
}

int Playback::step() const { return static_cast<int>(std::ceil(m_position)) - 1; }

int Playback::part() const {
    constexpr double rounding = 1e-9;
    if (step() < 0) return 0;
    return std::max(0, static_cast<int>(std::ceil((m_position - step()) * partsIn(step()) - rounding)) - 1);
}

double Playback::endOf(int step, int part) const { return step < 0 ? 0 : step + (part + 1.0) / partsIn(step); }

double Playback::fraction() const {
    if (m_position == endOf(step(), part()) || (m_timer.isActive() && m_reducedMotion.isOn())) return 1;
    return (m_position - step()) * partsIn(step()) - part();
}

int Playback::nextShown(int step) const {
    while (step < m_steps - 1 && isSkipped(step))
        ++step;
    return step;
}

void Playback::play() {
    if (m_steps == 0) return;
    if (m_position >= m_steps) m_position = 0;
    m_playing = true;
    runTo(m_steps);
}

void Playback::pause() { seek(m_timer.isActive() ? endOf(step(), part()) : m_position); }

void Playback::stepForward() {
    // A step under way is cut short, so that input never waits.
    if (!m_timer.isActive() && m_position < endOf(step(), part())) return seekPart(step(), part());
    if (step() >= 0 && part() + 1 < partsIn(step())) return show(step(), part() + 1);
    show(nextShown(step() + 1));
}

void Playback::stepBack() {
    if (part() > 0) return seekPart(step(), part() - 1);
    int to = std::max(0, step());
    while (to > 0 && isSkipped(to - 1))
        --to;
    seek(to);
}

void Playback::seekPart(int step, int part) { seek(endOf(step, part)); }

void Playback::seek(double position) {
    m_timer.stop();
    m_playing = false;
    m_position = std::clamp<double>(position, 0, m_steps);
    m_goal = 0;
    emit moved();
}

void Playback::show(int step, int part) {
    if (step < 0 || step >= m_steps) return seek(step + 1);
    if (settings::isOn(settings::reducedMotion)) return seekPart(step, part);
    constexpr double justBegun = 1e-4;
    m_playing = false;
    m_position = endOf(step, part - 1) + justBegun;
    runTo(endOf(step, part));
}

void Playback::runTo(double goal) {
    // Another window may have changed it since the last run.
    m_reducedMotion = settings::FollowedSwitch(settings::reducedMotion);
    m_goal = goal;
    m_clock.start();
    m_timer.start();
    emit moved();
}

void Playback::tick() {
    if (m_playing) m_goal = m_steps;
    for (double left = static_cast<double>(m_clock.restart()) * m_speed; left > 0 && m_position < m_goal;) {
        int current = static_cast<int>(m_position);
        if (m_playing && m_position == current) m_position = current = nextShown(current);
        const double duration = std::max(1, durationOf(current));
        const double toEnd = (current + 1 - m_position) * duration;
        m_position = left >= toEnd ? current + 1 : m_position + left / duration;
        left -= toEnd;
    }
    if (m_position >= m_goal) return seek(m_goal);
    emit moved();
}

} // namespace gridwright
