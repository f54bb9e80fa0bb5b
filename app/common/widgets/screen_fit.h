#pragma once

#include <QScrollArea>

namespace gridwright {

/// Every view works in a window of this size. Only on a smaller screen can the window be smaller.
constexpr QSize leastWindow(880, 540);

/// The largest that a window can be for it to fit its screen with a frame. The frame's own size is not known before
/// the window is shown, so a usual one is allowed for.
QSize roomOnScreen(const QWidget& window);
/// Shrinks and moves a window until it is all on its screen.
void fitToScreen(QWidget& window);
/// From now on each dialog is fitted as it is shown. One whose layout is too large for that scrolls.
void fitDialogsToScreen();

/// An area that the content fills, and in which it scrolls if it needs more.
QScrollArea* scrolling(QWidget* content);

/// Gives its content its own size, but never less than `least` says: it then scrolls, and follows the focus.
class OverflowArea : public QScrollArea {
public:
    OverflowArea(QWidget* content, std::function<QSize()> least);
    ~OverflowArea() override;

protected:
    bool event(QEvent* event) override;
    /// Keys are the content's, or its window's.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refit();

    std::function<QSize()> m_least;
};

} // namespace gridwright
