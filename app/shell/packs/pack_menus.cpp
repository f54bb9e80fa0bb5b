#include "app/shell/packs/pack_menus.h"

#include "app/common/widgets/parts.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/files/opener.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/library_page.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/new_tab.h"
#include "app/shell/packs/note_dialog.h"
#include "app/shell/packs/pack_picker.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/packs/packs.h"
#include "app/shell/tabs.h"

#include <QMenu>
#include <QPointer>

namespace gridwright {
namespace {

QString menuTextOf(const QString& title, const QMenu& menu) {
    constexpr int widest = 320;
    return plainMenuText(menu.fontMetrics().elidedText(title.simplified(), Qt::ElideMiddle, widest));
}

void offerNote(QMenu* menu, PackTab& pack, const Picked& picked) {
    if (picked.size() != 1 || !picked.front().entry) return;
    menu->addAction(PackMenus::tr("&Note and author…"), &pack, [&pack, item = picked.front()] {
        askForNote(&pack, PackMenus::tr("No. %L1").arg(item.source.index + 1), *item.entry,
                   [&pack, item](const About& about) { pack.change(changes::annotating(item, about)); });
    });
}

} // namespace

PackMenus::PackMenus(Tabs& tabs, Packs& packs, Opener& opener) : m_tabs(tabs), m_packs(packs), m_opener(opener) {
    connect(&tabs, &Tabs::added, this, qOverload<Tab*>(&PackMenus::listenTo));
    connect(&tabs.home(), &HomeTab::libraryMade, this, [this](LibraryPage* page) { listenTo(page); });
    connect(&tabs.home(), &HomeTab::newPackRequested, this, &PackMenus::beginPack);
}

void PackMenus::beginPack() { m_packs.create(m_packs.freeTitle()); }

void PackMenus::askWhichPack(Tab& tab) {
    auto* menu = new QMenu(&tab);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerPacks(menu, tab);
    const QList<QAction*> offers = menu->actions();
    menu->popup(tab.mapToGlobal(QPoint((tab.width() - menu->sizeHint().width()) / 2, tab.height() / 5)));
    menu->setActiveAction(*std::ranges::find_if(
        offers, [](const QAction* offer) { return offer->isEnabled() && !offer->isSeparator(); }));
}

void PackMenus::listenTo(Tab* tab) {
    if (auto* cards = qobject_cast<GalleryTab*>(tab)) listenTo(cards->gallery());
    if (auto* list = qobject_cast<ListTab*>(tab))
        connect(list, &ListTab::packRequested, this, [this, list] { m_packs.makePackOf(list->shelf()); });
    if (auto* form = qobject_cast<NewTab*>(tab)) {
        form->knownPacks = [this] { return m_packs.known(); };
        connect(form, &NewTab::madeForPack, this, [this](const KnownPack& pack, const std::vector<Entry>& made) {
            const std::vector<Result<Entry>> entries(made.begin(), made.end());
            if (pack.path.isEmpty()) return m_packs.create(pack.title, entries);
            m_packs.add(pack.path, entries);
        });
        connect(form, &NewTab::drawnForPack, this,
                [this](const QString& path) { m_packs.addDrawing(path, *m_tabs.currentPuzzle()); });
    }
    if (auto* pack = qobject_cast<PackTab*>(tab)) {
        connect(pack, &PackTab::addMenuOpening, this, [this, pack](QMenu* menu) { offerSources(menu, *pack); });
        connect(&pack->gallery(), &Gallery::menuOpening, this, [this, pack](QMenu* menu) {
            const Picked picked = pack->gallery().picked();
            offerNote(menu, *pack, picked);
            offerReplacements(menu, m_tabs, picked, [pack, picked](const Entry& entry) {
                pack->change(changes::replacing(picked.front(), entry));
            });
        });
    }
}

void PackMenus::listenTo(Gallery& gallery) {
    connect(&gallery, &Gallery::menuOpening, this, [this, &gallery](QMenu* menu) {
        const std::vector<Result<Entry>> entries = entriesOf(gallery.picked());
        if (std::ranges::none_of(entries, [](const Result<Entry>& entry) { return !!entry; })) return;
        offerPacks(menu->addMenu(gallery.shelf()->pack ? tr("&Add to another pack") : tr("&Add to a pack")), entries,
                   nullptr);
    });
}

void PackMenus::offerPacks(QMenu* menu, Tab& tab) {
    const std::vector<Entry> entries = tab.entries();
    offerPacks(menu, {entries.begin(), entries.end()}, qobject_cast<PuzzleTab*>(&tab));
}

void PackMenus::offerPacks(QMenu* menu, const std::vector<Result<Entry>>& entries, PuzzleTab* from) {
    constexpr std::size_t mostOffered = 20;
    const auto shared = std::make_shared<const std::vector<Result<Entry>>>(entries);
    const QPointer tab(from);
    menu->addAction(tr("Add {this puzzle|%Ln puzzles} to:", nullptr, static_cast<int>(entries.size())))
        ->setEnabled(false);
    for (const PackTab* open : m_tabs.all<PackTab>())
        if (open->path().isEmpty() && open != m_tabs.current())
            menu->addAction(menuTextOf(m_tabs.nameOf(*open), *menu), open,
                            [=, this] { m_packs.add(open->held().shared_from_this(), *shared, tab); });
    std::vector<KnownPack> packs = m_packs.known();
    // A puzzle gets to its own pack by Save.
    if (const Tab* own = from ? static_cast<Tab*>(from->isAdrift() ? nullptr : from) : m_tabs.current())
        std::erase_if(packs, [own](const KnownPack& pack) { return pack.path == own->path(); });
    for (const KnownPack& pack : std::span(packs).first(std::min(packs.size(), mostOffered)))
        menu->addAction(menuTextOf(pack.title, *menu), this, [=, this] { m_packs.add(pack.path, *shared, tab); });
    menu->addSeparator();
    menu->addAction(tr("A &new pack"), this, [=, this] { m_packs.create(m_packs.freeTitle(), *shared, tab); });
}

void PackMenus::offerSources(QMenu* menu, PackTab& tab) {
    const QPointer pack(&tab);
    QMenu* open = menu->addMenu(tr("An &open puzzle"));
    for (PuzzleTab* puzzle : m_tabs.all<PuzzleTab>())
        if (const bool isIn = puzzle->isInPack() && puzzle->path() == tab.path();
            !isIn && !retitledOnShelf(*tab.held().shelf(), puzzle->entry(), 0))
            open->addAction(menuTextOf(m_tabs.nameOf(*puzzle), *menu), puzzle, [this, &tab, puzzle] {
                m_packs.add(tab.held().shared_from_this(), {puzzle->entry()}, puzzle);
            });
    open->menuAction()->setVisible(!open->isEmpty());
    // Elsewhere a pack is known by its file, so one that was pasted needs to have one first.
    const auto once = [pack](const std::function<void()>& action) {
        return [pack, action] { pack->onceStored(action); };
    };
    menu->addAction(tr("From the &library…"), &tab, once([this, pack] { pickFor(pack->held().shared_from_this()); }));
    menu->addAction(tr("&Generate or draw some…"), &tab,
                    once([this, pack] { m_tabs.showOnly<NewTab>()->aimAt(pack->path()); }));
    menu->addAction(tr("From a &file…"), &tab, [this, pack] {
        askWhatToOpen(m_tabs.window(), [this, pack](const QString& path) { m_opener.openFile(path, pack); });
    });
    menu->addAction(tr("&Paste\tCtrl+V"), &tab, [this] { m_opener.paste(); });
}

void PackMenus::pickFor(const std::shared_ptr<Pack>& pack) {
    new PackPicker(m_tabs.showHome().showLibrary(), pack, [this, pack] { m_packs.show(pack); });
}

void offerReplacements(QMenu* menu, const Tabs& tabs, const Picked& picked,
                       const std::function<void(const Entry&)>& replace) {
    if (picked.size() != 1 || picked.front().pack) return;
    const Result<Entry>& old = picked.front().entry;
    QMenu* others = menu->addMenu(PackMenus::tr("Replace &with an open puzzle"));
    for (const PuzzleTab* tab : tabs.all<PuzzleTab>())
        if (const Entry entry = tab->entry(); !old || nativeText(entry) != nativeText(*old))
            others->addAction(menuTextOf(tabs.nameOf(*tab), *menu), others, [=] { replace(entry); });
    others->menuAction()->setVisible(!others->isEmpty());
}

} // namespace gridwright
