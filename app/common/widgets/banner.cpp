#include "app/common/widgets/banner.h"

#include "app/common/widgets/status_line.h"

#include <QEvent>

namespace gridwright {

Banner::Banner(QWidget* parent) : QWidget(parent) {
    setFixedSize(0, 0);
    hide();
}

Banner::~Banner() {
    if (m_line) m_line->withdrawNotice(*this);
}

void Banner::inform(const QString& text, const QString& remedy, std::function<void()> action) {
    say(text, false, remedy, std::move(action));
}

void Banner::warn(const QString& text, const QString& remedy, std::function<void()> action) {
    say(text, true, remedy, std::move(action));
}

void Banner::say(const QString& text, bool isTrouble, const QString& remedy, std::function<void()> action) {
    m_text = text;
    m_isTrouble = isTrouble;
    m_remedy = remedy;
    m_action = std::move(action);
    if (isVisible())
        post();
    else
        show();
}

void Banner::dismissNotice() {
    if (!m_isTrouble) hide();
}

void Banner::takeRemedy() {
    const std::function<void()> action = std::exchange(m_action, {});
    hide();
    if (action) action();
}

void Banner::post() {
    m_line = StatusLine::of(*this);
    if (m_line) m_line->postNotice(*this);
}

bool Banner::event(QEvent* event) {
    // The spontaneous ones tell of a window that is minimised or restored.
    if (event->type() == QEvent::Show && !event->spontaneous()) post();
    if (event->type() == QEvent::Hide && !event->spontaneous() && m_line) m_line->withdrawNotice(*this);
    return QWidget::event(event);
}

} // namespace gridwright
