#include "app/shell/notices.h"

#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"
#include "app/shell/tab.h"

#include <QLabel>
#include <QLoggingCategory>

namespace gridwright {
namespace {

Q_LOGGING_CATEGORY(noticeLog, "gridwright.notices", QtWarningMsg)

} // namespace

Notices::Notices() : m_shelter(std::make_unique<QWidget>()), m_banner(new Banner), m_status(label({}, "accent")) {
    m_banner->setParent(m_shelter.get());
    m_confirmationEnds.setSingleShot(true);
    connect(&m_confirmationEnds, &QTimer::timeout, m_status, &QLabel::clear);
}

Notices::~Notices() = default;

void Notices::warn(const QString& text, const QString& remedy, std::function<void()> action) {
    qCInfo(noticeLog) << text;
    m_banner->warn(text, remedy, std::move(action));
}

void Notices::inform(const QString& text, const QString& remedy, std::function<void()> action) {
    qCInfo(noticeLog) << text;
    m_banner->inform(text, remedy, std::move(action));
}

void Notices::clear() { m_banner->hide(); }

void Notices::confirm(const QString& text) {
    constexpr int widest = 420;
    qCInfo(noticeLog) << text;
    m_status->setText(m_status->fontMetrics().elidedText(text, Qt::ElideMiddle, widest));
    m_confirmationEnds.start(4000);
}

void Notices::showIn(Tab& tab) {
    if (m_banner->parentWidget() == &tab) return;
    m_banner->dismissNotice();
    const bool stays = !m_banner->isHidden();
    tab.addAtTop(m_banner);
    m_banner->setVisible(stays);
}

} // namespace gridwright
