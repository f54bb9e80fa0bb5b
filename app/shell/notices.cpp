#include "app/shell/notices.h"

#include "app/common/widgets/banner.h"
#include "app/common/widgets/status_line.h"
#include "app/shell/tabs.h"

#include <QLoggingCategory>

namespace gridwright {
namespace {

Q_LOGGING_CATEGORY(noticeLog, "gridwright.notices", QtWarningMsg)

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
    m_line.confirm(tr("A warning waits in %1").arg(quotedTitle(m_tabs.nameOf(subject()))));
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
    m_line.confirm(text);
}

} // namespace gridwright
