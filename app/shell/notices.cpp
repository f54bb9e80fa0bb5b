#include "app/shell/notices.h"

#include "app/common/widgets/banner.h"
#include "app/common/widgets/status_line.h"
#include "app/shell/tabs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLoggingCategory>

namespace gridwright {
namespace {

Q_LOGGING_CATEGORY(noticeLog, "gridwright.notices", QtWarningMsg)

bool carriesOn(const QEvent& event) {
    if (event.type() != QEvent::KeyPress) return event.type() == QEvent::MouseButtonPress;
    // A modifier alone may be the start of a shortcut that leaves the tab.
    const int key = static_cast<const QKeyEvent&>(event).key();
    return key != Qt::Key_Control && key != Qt::Key_Shift && key != Qt::Key_Alt && key != Qt::Key_Meta;
}

/// Takes back what a banner says now, when the user next does something in its tab.
class PassingNotice : public QObject {
public:
    explicit PassingNotice(Banner& banner) : QObject(&banner), m_banner(banner), m_text(banner.text()) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!carriesOn(*event) || !m_banner.parentWidget()->isAncestorOf(qobject_cast<QWidget*>(watched))) return false;
        if (m_banner.text() == m_text) m_banner.hide();
        qApp->removeEventFilter(this);
        deleteLater();
        return false;
    }

private:
    Banner& m_banner;
    QString m_text;
};

} // namespace

Notices::Notices(Tabs& tabs, StatusLine& line)
    : m_tabs(tabs), m_line(line), m_everywhere(new Banner(&tabs)), m_inFront(tabs.current()) {
    connect(&tabs, &Tabs::changed, this, &Notices::followTabs);
}

void Notices::followTabs() {
    if (m_inFront == m_tabs.current()) return;
    Tab* const left = std::exchange(m_inFront, m_tabs.current());
    m_subject = nullptr;
    m_everywhere->dismissNotice();
    if (std::exchange(m_confirmsHere, false)) m_line.confirm({});
    if (m_tabs.indexOf(left) < 0) return;
    bannerOf(*left).dismissNotice();
    // It may not have been seen, as when the next of several files opens.
    m_tabs.setUnread(*left, !bannerOf(*left).isHidden());
}

Tab& Notices::subject() const { return m_tabs.indexOf(m_subject) >= 0 ? *m_subject : *m_tabs.current(); }

Banner& Notices::bannerOf(Tab& tab) {
    const QString name = "windowNotice";
    auto* banner = static_cast<Banner*>(tab.findChild<QWidget*>(name, Qt::FindDirectChildrenOnly));
    if (!banner) (banner = new Banner(&tab))->setObjectName(name);
    return *banner;
}

void Notices::warn(const QString& text, const QString& remedy, std::function<void()> action) {
    qCInfo(noticeLog) << text;
    bannerOf(subject()).warn(text, remedy, std::move(action));
    if (&subject() == m_tabs.current()) return;
    m_tabs.setUnread(subject(), true);
    m_confirmsHere = false;
    m_line.confirm(tr("A warning waits in %1").arg(quotedTitle(m_tabs.nameOf(subject()))));
}

void Notices::warnInPassing(const QString& text, const QString& remedy, std::function<void()> action) {
    warn(text, remedy, std::move(action));
    new PassingNotice(bannerOf(subject()));
}

void Notices::inform(const QString& text, const QString& remedy, std::function<void()> action) {
    qCInfo(noticeLog) << text;
    bannerOf(subject()).inform(text, remedy, std::move(action));
    m_tabs.setUnread(subject(), false);
}

void Notices::clear() {
    bannerOf(subject()).hide();
    m_tabs.setUnread(subject(), false);
}

void Notices::warnEverywhere(const QString& text) {
    qCInfo(noticeLog) << text;
    m_everywhere->warn(text);
}

void Notices::informEverywhere(const QString& text) {
    qCInfo(noticeLog) << text;
    m_everywhere->inform(text);
}

void Notices::confirm(const QString& text) {
    qCInfo(noticeLog) << text;
    m_confirmsHere = false;
    m_line.confirm(text);
}

void Notices::confirmHere(const QString& text) {
    confirm(text);
    m_confirmsHere = true;
}

} // namespace gridwright
