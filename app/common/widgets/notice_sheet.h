#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace gridwright {

class Banner;

/// The notices that are in sight, as `StatusLine` shows them: as much of the latest as fits the line, until the user
/// asks for more. It then grows upwards, over the foot of the window.
class NoticeSheet : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NoticeSheet)

public:
    explicit NoticeSheet(QWidget* window);

    /// Puts it in front of the others. It must be withdrawn before it is destroyed.
    void post(Banner& banner);
    void withdraw(const Banner& banner);
    bool isEmpty() const { return m_banners.empty(); }
    /// Where it lies when it has one line, in its parent.
    void setRoom(const QRect& room);
    /// Highlights the first button of the latest notice. There must be one.
    void takeFocus();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Strip;

    void arrange();

    /// The latest first. There are at least as many strips, which are kept, as their own buttons withdraw notices.
    std::vector<Banner*> m_banners;
    std::vector<Strip*> m_strips;
    QRect m_room;
    bool m_isUnfolded = false;
};

} // namespace gridwright
