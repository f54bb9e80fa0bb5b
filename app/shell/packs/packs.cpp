#include "app/shell/packs/packs.h"

#include "app/common/text.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/library/library.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/tab_names.h"
#include "app/shell/tabs.h"
#include "gridwright/unstable/packs.h"

#include <QDateTime>
#include <QPointer>

namespace gridwright {
namespace {

SharedShelf unreadShelfAt(const QString& path) {
    return std::make_shared<Shelf>(Shelf{QFileInfo(path).fileName(), path, {}});
}

/// Only the start of the file is read, as a menu is waiting.
std::optional<QString> packTitleAt(const QFileInfo& info) {
    constexpr qint64 start = 8192;
    QFile file(info.filePath());
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) return std::nullopt;
    const std::optional<About> about = formats::packIn(file.read(start).toStdString());
    if (!about) return std::nullopt;
    return about->title.empty() ? info.fileName() : shownTitle(about->title);
}

} // namespace

std::shared_ptr<Pack> Packs::packAt(const QString& path) const {
    for (const std::shared_ptr<Pack>& pack : m_packs)
        if (!path.isEmpty() && pack->shelf()->path == path) return pack;
    return nullptr;
}

std::shared_ptr<Pack> Packs::packOf(const SharedShelf& shelf) {
    if (auto inUse = packAt(shelf->path)) return inUse;
    std::erase_if(m_packs,
                  [](const auto& held) { return held.use_count() == 1 && !held->canUndo() && !held->canRedo(); });
    // A worker may be the last to let go of it.
    std::shared_ptr<Pack> made(new Pack(shelf, m_tasks), [](Pack* pack) { pack->deleteLater(); });
    m_packs.insert(m_packs.begin(), made);
    Pack* pack = made.get();
    connect(pack, &Pack::updated, this, &Packs::stored);
    connect(pack, &Pack::edited, this,
            [this, pack](const QString& formerPath) { followEdit(formerPath, pack->shelf()); });
    connect(pack, &Pack::reread, this, [this, pack] {
        for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
            if (tab->path() == pack->shelf()->path) tab->catchUpWith(pack->shelf());
    });
    connect(pack, &Pack::refused, this, [this, pack](const QString& cause) {
        if (tabOf(*pack) != m_tabs.current())
            m_notices.warn(tr("%1 was not changed: %2.").arg(quotedTitle(pack->shelf()->title()), cause));
    });
    return made;
}

void Packs::finishChanges() const {
    while (std::ranges::any_of(m_packs, &Pack::isBusy))
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

void Packs::followEdit(const QString& formerPath, const SharedShelf& shelf) {
    if (formerPath.isEmpty()) return;
    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
        if (tab->lastPath() == formerPath) tab->followEdit(shelf);
    for (ListTab* tab : m_tabs.all<ListTab>()) {
        if (tab->path() != formerPath) continue;
        if (shelf && !shelf->pack)
            tab->setShelf(shelf);
        else
            m_tabs.remove(tab);
    }
    if (const std::shared_ptr<Pack> gone = shelf ? nullptr : packAt(formerPath)) {
        m_tabs.remove(tabOf(*gone));
        std::erase(m_packs, gone);
    }
}

PackTab* Packs::tabOf(const Pack& pack) const {
    for (PackTab* tab : m_tabs.all<PackTab>())
        if (&tab->held() == &pack) return tab;
    return nullptr;
}

PackTab& Packs::show(const SharedShelf& shelf) {
    for (const PackTab* tab : m_tabs.all<PackTab>())
        if (shelf->path.isEmpty() && tab->path().isEmpty() && tab->held().shelf()->bytes == shelf->bytes)
            return show(tab->held().shared_from_this());
    return show(packOf(shelf));
}

PackTab& Packs::show(const std::shared_ptr<Pack>& pack) {
    PackTab* tab = tabOf(*pack);
    if (!tab) {
        m_tabs.add(tab = new PackTab(pack));
        connect(tab, &PackTab::reported, &m_notices, &Notices::confirm);
    }
    m_tabs.setCurrentWidget(tab);
    pack->refresh();
    return *tab;
}

PackTab& Packs::restore(const QJsonObject& json) {
    const QString path = json["path"].toString();
    const Result<SharedShelf> kept = shelfFromText(json["text"].toString().toUtf8(), json["name"].toString(), path);
    return show(kept ? *kept : unreadShelfAt(path));
}

void Packs::create(const QString& title, const std::vector<Result<Entry>>& entries, PuzzleTab* from) {
    const QByteArray empty = QByteArray::fromStdString(*formats::writePack({title.toStdString(), {}, {}}, {}));
    const std::shared_ptr<Pack> pack = packOf(*shelfFromText(empty, title));
    show(pack).beginTitle();
    if (!entries.empty()) add(pack, entries, from);
}

QString Packs::freeTitle() const {
    QStringList taken;
    std::ranges::transform(known(), std::back_inserter(taken), &KnownPack::title);
    std::ranges::transform(m_tabs.all<PackTab>(), std::back_inserter(taken), &PackTab::title);
    for (int number = 1;; ++number)
        if (QString title = tr("Pack %1").arg(number); !taken.contains(title)) return title;
}

void Packs::add(const QString& path, const std::vector<Result<Entry>>& entries, PuzzleTab* from) {
    add(packOf(unreadShelfAt(path)), entries, from);
}

void Packs::add(const std::shared_ptr<Pack>& pack, const std::vector<Result<Entry>>& entries, PuzzleTab* from) {
    carryOut(pack, changes::adding(entries), from);
}

void Packs::addDrawing(const QString& path, PuzzleTab& tab) {
    carryOut(packOf(unreadShelfAt(path)), changes::addingBlank(tab.entry()), &tab);
}

void Packs::carryOut(const std::shared_ptr<Pack>& pack, ShelfChange adding, PuzzleTab* from) {
    const bool movesIn = from && !from->hasHome();
    const auto then = [this, tab = QPointer(movesIn ? from : nullptr), isCopy = from && !movesIn, added = pack.get(),
                       entry = movesIn ? from->entry() : Entry(),
                       revision = movesIn ? from->page().document().revision() : 0](Changed changed) {
        if (isCopy && !changed.report.isEmpty())
            changed.notices << tr("The pack holds a copy, so a change to one leaves the other as it is.");
        if (tab && !changed.report.isEmpty()) {
            tab->markSaved(entry, revision, added->shelf()->items[changed.places.front()].source);
            tab->followEdit(added->shelf());
        }
        tellOf(changed, added->shared_from_this());
    };
    pack->change(std::move(adding), {}, then);
}

void Packs::tellOf(const Changed& changed, const std::shared_ptr<Pack>& pack) {
    PackTab* tab = tabOf(*pack);
    if (tab) tab->gallery().pick(changed.places);
    QStringList sentences = changed.notices;
    if (tab == m_tabs.current()) {
        m_notices.confirm(changed.report);
        if (!sentences.isEmpty()) m_notices.inform(sentences.join('\n'));
        return;
    }
    if (!changed.report.isEmpty()) sentences.prepend(changed.report + '.');
    m_notices.inform(sentences.join(' '), tr("Show the pack"),
                     [this, pack, places = changed.places] { show(pack).gallery().pick(places); });
}

void Packs::makePackOf(const SharedShelf& list) {
    const QString title = list->path.isEmpty() ? list->name : QFileInfo(list->path).completeBaseName();
    if (!list->source().isFile() || !list->source().isIn(formats::Format::Gridwright))
        return create(title, entriesOf(list->items));
    const std::shared_ptr<Pack> pack = packOf(list);
    pack->change(changes::makingPack(title), {}, [this, made = pack.get()](const Changed&) {
        followEdit(made->shelf()->path, made->shelf());
        show(made->shared_from_this()).beginTitle();
    });
}

std::vector<KnownPack> Packs::known() const {
    QFileInfoList files = QDir(library::ownFolder()).entryInfoList(QDir::Files);
    for (const PackTab* tab : m_tabs.all<PackTab>())
        files << QFileInfo(tab->path());
    for (const QString& path : recentFiles())
        files << QFileInfo(path);
    std::ranges::stable_sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    std::vector<KnownPack> packs;
    for (const QFileInfo& file : std::as_const(files))
        if (const auto title = packTitleAt(file);
            title && std::ranges::find(packs, file.filePath(), &KnownPack::path) == packs.end())
            packs.push_back({*title, file.filePath()});
    QStringList titles;
    std::ranges::transform(packs, std::back_inserter(titles), &KnownPack::title);
    const QStringList suffixes = suffixesFor(titles, [&](int pack) {
        const QFileInfo file(packs[pack].path);
        return QStringList{file.fileName(), file.dir().dirName()};
    });
    for (int pack = 0; pack < suffixes.size(); ++pack)
        if (!suffixes[pack].isEmpty()) packs[pack].title = tr("%1 (%2)").arg(titles[pack], suffixes[pack]);
    return packs;
}

} // namespace gridwright
