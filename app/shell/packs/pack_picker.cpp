#include "app/shell/packs/pack_picker.h"

#include "app/shell/library/gallery_tab.h"

#include <QHideEvent>

namespace gridwright {

PackPicker::PackPicker(GalleryTab& page, std::shared_ptr<Pack> pack, std::function<void()> done)
    : Banner(&page), m_page(page), m_pack(std::move(pack)), m_done(std::move(done)) {
    page.divertChoices([this](const Shelf::Item& item) { take(item); });
    connect(m_pack.get(), &Pack::updated, this, [this] { present(); });
    present();
}

void PackPicker::take(const Shelf::Item& item) {
    const Shelf& pack = *m_pack->shelf();
    const std::optional<int> place = item.entry ? retitledOnShelf(pack, *item.entry, 0) : std::nullopt;
    if (!place) return m_pack->change(changes::adding(entriesOf({item})));
    if (pack.items[*place].entry->about == item.entry->about)
        return m_pack->change(changes::removing({pack.items[*place]}));
    // A second click would bring it back without them.
    inform(tr("That is no. %L1 of the pack, with words of your own, so it is removed only there.").arg(*place + 1),
           tr("Back to the pack"), m_done);
}

void PackPicker::present() {
    if (m_isOver) return;
    const Shelf& pack = *m_pack->shelf();
    QSet<QByteArray> taken;
    for (const Entry& entry : pack.entries())
        taken << identityOf(entry);
    m_page.gallery().setTaken(taken);
    inform(tr("%1 has %Ln puzzle(s). Click one on any shelf to add it, and again to take it out.", nullptr,
              static_cast<int>(pack.items.size()))
               .arg(quotedTitle(pack.title())),
           tr("Back to the pack"), m_done);
}

void PackPicker::hideEvent(QHideEvent* event) {
    if (event->spontaneous() || std::exchange(m_isOver, true)) return;
    m_page.divertChoices({});
    m_page.gallery().setTaken({});
    deleteLater();
}

} // namespace gridwright
