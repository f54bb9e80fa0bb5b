#pragma once

#include <QCoreApplication>
#include <QFrame>
#include <QSlider>

class QComboBox;
class QLabel;

namespace gridwright {

class Playback;

/// A slider that goes straight to where it is clicked.
class Scrubber : public QSlider {
public:
    explicit Scrubber(const QString& name);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// Play, pause, step, scrub and speed for a `Playback`.
class TransportBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(TransportBar)

public:
    explicit TransportBar(Playback& playback);

    Playback& playback() const { return m_playback; }
    /// Says where playback stands, in room enough for `widest`.
    void setCaption(const QString& caption, const QString& widest);
    /// Space, the arrows, Home, End, + and -.
    bool takeKey(const QKeyEvent& event);

private:
    Playback& m_playback;
    Scrubber* m_slider;
    QLabel* m_caption;
    QComboBox* m_speed;
};

} // namespace gridwright
