#include "app/common/widgets/banner.h"

#include "app/common/widgets/parts.h"

#include <QAccessible>

namespace gridwright {

Banner::Banner()
    : m_sign(label("!", "title")), m_text(paragraph()), m_remedy(button({}, [this] {
          hide();
          std::exchange(m_action, {})();
      })) {
    m_text->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->setSpacing(10);
    layout->addWidget(m_sign);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_remedy);
    layout->addWidget(button(tr("Dismiss"), [this] { hide(); }, {}, "flat"));
    hide();
}

void Banner::inform(const QString& text, const QString& remedy, std::function<void()> action) {
    m_action = std::move(action);
    m_sign->hide();
    m_text->setText(text);
    m_remedy->setText(remedy);
    m_remedy->setVisible(m_action != nullptr);
    restyle(this, "role", "notice");
    setAccessibleName(text);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::dismissNotice() {
    if (m_sign->isHidden()) hide();
}

void Banner::warn(const QString& text, const QString& remedy, std::function<void()> action) {
    inform(text, remedy, std::move(action));
    m_sign->show();
    restyle(this, "role", "trouble");
}

} // namespace gridwright
