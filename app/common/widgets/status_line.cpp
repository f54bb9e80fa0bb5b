#include "app/common/widgets/status_line.h"

#include "app/common/widgets/notice_sheet.h"
#include "app/common/widgets/parts.h"

#include <QApplication>
#include <QKeyEvent>

namespace gridwright {
namespace {

bool holdsFocus(const QWidget* part) { return part->isAncestorOf(QApplication::focusWidget()); }

} // namespace

StatusLine::StatusLine(QWidget* window)
    : QStatusBar(window), m_status(label({}, "muted")), m_confirmation(label({}, "accent")),
      m_notices(new NoticeSheet(window)) {
    setSizeGripEnabled(false);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_status->setParent(this);
    m_confirmation->setParent(this);
    m_confirmation->hide();
    m_confirmationEnds.setSingleShot(true);
    connect(&m_confirmationEnds, &QTimer::timeout, this, [this] { confirm({}); });
}

StatusLine* StatusLine::of(const QWidget& widget) {
    return widget.window()->findChild<StatusLine*>(QString(), Qt::FindDirectChildrenOnly);
}

void StatusLine::setStatus(const QString& text, QWidget* page) {
    m_status->setText(text);
    m_page = page;
}

void StatusLine::confirm(const QString& text) {
    constexpr int widest = 420;
    constexpr int lasts = 4000;
    showText(m_confirmation, m_confirmation->fontMetrics().elidedText(text, Qt::ElideMiddle, widest));
    if (!text.isEmpty()) m_confirmationEnds.start(lasts);
    arrange();
}

void StatusLine::postNotice(Banner& banner) {
    if (!m_notices) return;
    m_notices->post(banner);
    arrange();
}

void StatusLine::withdrawNotice(const Banner& banner) {
    if (!m_notices) return;
    if (holdsFocus(m_notices) && m_page) m_page->setFocus();
    m_notices->withdraw(banner);
    arrange();
}

void StatusLine::postWork(QWidget& progress) {
    if (progress.parentWidget() != this) progress.setParent(this);
    if (std::ranges::find(m_work, &progress) == m_work.end()) m_work.push_back(&progress);
    arrange();
}

void StatusLine::withdrawWork(QWidget& progress) {
    if (holdsFocus(&progress) && m_page) m_page->setFocus();
    std::erase(m_work, &progress);
    progress.hide();
    arrange();
}

void StatusLine::passFocus() {
    const bool isAtWork = holdsFocus(this);
    if (!m_notices->isEmpty() && !holdsFocus(m_notices) && !isAtWork)
        m_notices->takeFocus();
    else if (!m_work.empty() && !isAtWork && m_work.back()->focusProxy()->isEnabled())
        m_work.back()->setFocus();
    else if (m_page)
        m_page->setFocus();
}

void StatusLine::arrange() {
    constexpr int margin = 10;
    if (!m_notices) return;
    // Cancel keeps to one end and a notice's buttons to the other, so neither moves when the other comes or goes.
    QRect room = rect();
    const auto setAside = [&](QWidget* part, bool isAtStart) {
        const int width = part->sizeHint().width();
        part->setGeometry(isAtStart ? room.left() + margin : room.right() - margin - width, 1, width, height() - 1);
        const int taken = width + 2 * margin;
        room.adjust(isAtStart ? taken : 0, 0, isAtStart ? 0 : -taken, 0);
    };
    for (QWidget* progress : m_work)
        progress->setVisible(progress == m_work.back());
    if (!m_work.empty()) setAside(m_work.back(), true);
    if (!m_confirmation->isHidden()) setAside(m_confirmation, !m_notices->isEmpty());
    m_status->setGeometry(room.adjusted(margin, 1, -margin, 0));
    m_notices->setRoom(room.translated(pos()));
}

bool StatusLine::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) arrange();
    if (event->type() == QEvent::KeyPress && pressFocusedButton(*static_cast<QKeyEvent*>(event))) return true;
    return QStatusBar::event(event);
}

} // namespace gridwright
