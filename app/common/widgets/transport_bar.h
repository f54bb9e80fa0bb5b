#pragma once

#include <QCoreApplication>
#include <QFrame>
#include <QSlider>
#include <array>

class QComboBox;
class QLabel;

namespace gridwright {

class Playback;

/// A slider that goes straight to where it is clicked.
class Scrubber : public QSlider {
public:
    /// A stretch of the timeline that ends at a value. A key one stands out.
    struct Chapter {
        int end = 0;
        bool isKey = false;
    };

    explicit Scrubber(const QString& name);
    void setChapters(std::vector<Chapter> chapters);
    /// For a timeline, for which the view has keys of its own.
    void passKeysOn() { m_passesKeysOn = true; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Chapter> m_chapters;
    bool m_passesKeysOn = false;
};

/// Play, pause, step, scrub and speed for a `Playback`. A narrow bar does without the buttons for the two ends, and
/// then without the caption.
class TransportBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(TransportBar)

public:
    explicit TransportBar(Playback& playback);

    Playback& playback() const { return m_playback; }
    /// Says where playback stands, in room enough for `widest`.
    void setCaption(const QString& caption, const QString& widest);
    /// Divides the timeline. Here each chapter ends after that many steps.
    void setChapters(std::vector<Scrubber::Chapter> chapters);
    /// Puts a control before the speed.
    void addControl(QWidget* control);
    /// Space, the arrows, Home, End, + and -.
    bool takeKey(const QKeyEvent& event);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    /// What the parts that never give way need.
    int leastWidth() const;

    Playback& m_playback;
    std::array<QWidget*, 2> m_ends{};
    Scrubber* m_slider;
    QLabel* m_caption;
    QComboBox* m_speed;
};

} // namespace gridwright
