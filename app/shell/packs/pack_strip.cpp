#include "app/shell/packs/pack_strip.h"

#include "app/common/widgets/parts.h"

namespace gridwright {

PackStrip::PackStrip()
    : m_pack(button(
          {}, [this] { emit packRequested(); }, tr("The whole pack, with your progress"), "link")),
      m_place(label({}, "muted")), m_save(button(
                                       tr("Save to the pack"), [this] { emit saveRequested(); }, tr("Ctrl+S"), "link")),
      m_previous(button(
          tr("Previous"), [this] { emit stepRequested(-1); }, {}, "link")),
      m_next(button(tr("Next"), [this] { emit stepRequested(1); }, tr("Ctrl+Shift+N"), "link")) {
    withRole(this, "strip");
    m_pack->setAccessibleName(tr("Back to the pack"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 2);
    layout->setSpacing(10);
    layout->addWidget(m_pack);
    layout->addWidget(m_place);
    layout->addWidget(m_save);
    layout->addStretch();
    layout->addWidget(m_previous);
    layout->addWidget(m_next);
    hide();
}

void PackStrip::present(const SharedShelf& shelf, int place, bool isEdited) {
    constexpr int widest = 420;
    const bool isInPack = shelf && shelf->pack && place < std::ssize(shelf->items);
    setVisible(isInPack);
    if (!isInPack) return;
    const QString title = fontMetrics().elidedText(shelf->title().simplified(), Qt::ElideRight, widest);
    m_pack->setText(plainMenuText(tr("‹ %1").arg(title)));
    const QString number = tr("No. %L1 of %L2").arg(place + 1).arg(shelf->items.size());
    m_place->setText(isEdited ? tr("%1 · Your edits are not in the pack yet").arg(number) : number);
    m_save->setVisible(isEdited);
    m_previous->setEnabled(shelf->playableFrom(place, -1).has_value());
    m_next->setEnabled(shelf->playableFrom(place, 1).has_value());
}

} // namespace gridwright
