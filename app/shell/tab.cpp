#include "app/shell/tab.h"

#include "app/common/widgets/screen_fit.h"

namespace gridwright {

Tab::Tab() : m_body(new QVBoxLayout(new QWidget)) {
    QWidget* const content = m_body->parentWidget();
    auto* area = new OverflowArea(content, [this] {
        const QSize whole = window()->size();
        if (whole.expandedTo(leastWindow) == whole) return QSize(0, 0);
        return m_body->minimumSize().boundedTo(leastWindow - (whole - size()));
    });
    for (QWidget* layer : {area->viewport(), content})
        layer->setAutoFillBackground(false);
    m_body->setContentsMargins({});
    m_body->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
}

} // namespace gridwright
