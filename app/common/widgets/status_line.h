#pragma once

#include <QPointer>
#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace gridwright {

class Banner;
class NoticeSheet;

/// The line at the foot of the window: the status, or the notices in its place, and beside that any lasting work or a
/// confirmation. Its height is fixed, so whatever comes and goes in it moves nothing else.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* window);
    /// That of a widget's window. A dialog has none.
    static StatusLine* of(const QWidget& widget);

    /// `page` is what it is the status of, which takes the focus back from the line.
    void setStatus(const QString& text, QWidget* page);
    /// Says something for a moment.
    void confirm(const QString& text);
    void postNotice(Banner& banner);
    void withdrawNotice(const Banner& banner);
    /// Adopts a widget that shows work, or takes up its new size. Only the latest is in sight.
    void postWork(QWidget& progress);
    void withdrawWork(QWidget& progress);
    /// Takes the keyboard to the notice, from there to the work, and from there back to the page.
    void passFocus();

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    QLabel* m_status;
    QLabel* m_confirmation;
    QTimer m_confirmationEnds;
    /// It belongs to the window, as it may be taller than the line.
    QPointer<NoticeSheet> m_notices;
    std::vector<QWidget*> m_work;
    QPointer<QWidget> m_page;
};

} // namespace gridwright
