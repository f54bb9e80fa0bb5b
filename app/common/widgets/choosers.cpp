#include "app/common/widgets/choosers.h"

#include "app/common/widgets/parts.h"

#include <QPainter>

namespace gridwright {
namespace {

std::vector<QPushButton*> segmentsFor(const QStringList& names) {
    std::vector<QPushButton*> segments;
    for (const QString& name : names)
        segments.push_back(button(name, {}, {}, "segment"));
    return segments;
}

} // namespace

GlyphButton::GlyphButton(const QString& name, Draw draw, int side) : m_draw(std::move(draw)) {
    withRole(this, "glyph");
    setAccessibleName(name);
    setToolTip(plainToolTip(name));
    setFixedSize(side, side);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    connect(this, &QPushButton::pressed, this, finishTyping);
}

void GlyphButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    m_draw(painter, QRectF(rect()).adjusted(4, 4, -4, -4), Theme::current());
    if (!isChecked()) return;
    painter.setPen(QPen(Theme::current().accent, 2));
    painter.setBrush(Qt::NoBrush);
    if (!hasFocus()) painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
}

Chooser::Chooser(const QStringList& names, const std::function<void(int)>& chosen)
    : Chooser(segmentsFor(names), chosen) {
    withRole(this, "card");
    layout()->setContentsMargins(2, 2, 2, 2);
    layout()->setSpacing(0);
}

Chooser::Chooser(const std::vector<QPushButton*>& buttons, const std::function<void(int)>& chosen) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QPushButton* choice : buttons) {
        choice->setCheckable(true);
        m_group.addButton(choice, layout->count());
        layout->addWidget(choice);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCurrent(0);
    if (chosen) connect(&m_group, &QButtonGroup::idClicked, this, chosen);
}

} // namespace gridwright
