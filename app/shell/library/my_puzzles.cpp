#include "app/shell/library/my_puzzles.h"

#include "app/common/text.h"
#include "app/shell/files/saver.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/library_page.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pack_menus.h"
#include "app/shell/packs/packs.h"
#include "app/shell/question.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"

#include <QMenu>

namespace gridwright {
namespace {

/// The one of My puzzles that has a puzzle's title, or failing that, its grid.
std::optional<Shelf::Item> namesakeOf(const Entry& entry, const Control& control) {
    const SharedShelf own = library::sections()[library::ownSection()].load(control);
    for (const Shelf::Item& item : own->items)
        if (item.entry && !entry.about.title.empty() && item.entry->about.title == entry.about.title) return item;
    const std::optional<int> place = retitledOnShelf(*own, entry, 0);
    return place ? std::optional(own->items[*place]) : std::nullopt;
}

} // namespace

MyPuzzles::MyPuzzles(Tabs& tabs, Tasks& tasks, Notices& notices, Saver& saver, Packs& packs)
    : m_tabs(tabs), m_tasks(tasks), m_notices(notices), m_saver(saver), m_packs(packs) {
    connect(&tabs.home(), &HomeTab::libraryMade, this, &MyPuzzles::listenTo);
}

void MyPuzzles::listenTo(LibraryPage* page) {
    m_page = page;
    Gallery& gallery = page->gallery();
    connect(&m_packs, &Packs::stored, page, &LibraryPage::reload);
    connect(&gallery, &Gallery::renamed, this, &MyPuzzles::rename);
    connect(&gallery, &Gallery::removalRequested, this, [this, &gallery] {
        const Picked picked = gallery.picked();
        carryOut([picked] { return trashOwn(picked); }, tr("Could not remove %1").arg(nameOf(picked)),
                 tr("Moved %1 to the trash.").arg(nameOf(picked)));
    });
    connect(&gallery, &Gallery::menuOpening, this, [this, &gallery](QMenu* menu) {
        if (!gallery.isEditable()) return;
        const Picked picked = gallery.picked();
        offerReplacements(menu, m_tabs, picked,
                          [this, item = picked.front()](const Entry& entry) { replace(item, entry); });
    });
    connect(page, &LibraryPage::undoRequested, this, &MyPuzzles::undo);
    connect(page, &LibraryPage::redoRequested, this, &MyPuzzles::redo);
}

void MyPuzzles::add(Tab& tab) {
    auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    if (library::isOwn(tab.path()) && !tab.hasLostItsFile() && !(puzzle && puzzle->isInPack())) {
        if (puzzle && puzzle->isModified()) return m_saver.save(tab);
        return m_notices.confirm(tr("That is in My puzzles already"));
    }
    if (!puzzle) return m_saver.addToLibrary(tab);
    m_tasks.run(
        tr("Looking through My puzzles"),
        [entry = puzzle->entry()](const Control& control) { return namesakeOf(entry, control); },
        [this, adding = QPointer(puzzle)](const std::optional<Shelf::Item>& old) {
            if (!adding) return;
            if (!old) return m_saver.addToLibrary(*adding);
            if (nativeText(*old->entry) == nativeText(adding->entry()))
                return m_notices.confirm(tr("That is in My puzzles already"));
            ask(m_tabs.window(), adding, tr("My puzzles already has %1.").arg(nameOf({*old})),
                tr("If you replace it, the old one goes to the trash."),
                {{tr("&Keep both"), QMessageBox::AcceptRole, [=, this] { m_saver.addToLibrary(*adding); }},
                 {tr("&Replace"), QMessageBox::DestructiveRole, [=, this] { replace(*old, adding->entry()); }}});
        });
}

void MyPuzzles::rename(const Shelf::Item& item, const QString& title) {
    // A pack that is open has to follow its file to the new name.
    if (const std::shared_ptr<Pack> open = item.pack ? m_packs.packAt(item.source.path) : nullptr)
        return open->change(changes::describing(&About::title, title));
    carryOut([item, title] { return renameOwn(item, title); }, tr("Could not rename %1").arg(nameOf({item})));
}

void MyPuzzles::replace(const Shelf::Item& item, const Entry& entry) {
    carryOut([item, entry] { return replaceOwn(item, entry); }, tr("Could not replace %1").arg(nameOf({item})),
             tr("Replaced %1 in My puzzles. The old one is in the trash.").arg(nameOf({item})));
}

void MyPuzzles::carryOut(const Work& work, const QString& failed, const QString& done) {
    inTurn([=, this] {
        run(work, failed, [this, done](const Step& step) {
            m_done.push_back(step);
            m_undone.clear();
            if (!done.isEmpty()) m_notices.inform(done, tr("Undo"), [this] { undo(); });
        });
    });
}

void MyPuzzles::undo() { reverse(m_done, m_undone, tr("Could not undo that")); }

void MyPuzzles::redo() { reverse(m_undone, m_done, tr("Could not redo that")); }

void MyPuzzles::reverse(std::vector<Step>& from, std::vector<Step>& to, const QString& failed) {
    inTurn([this, &from, &to, failed] {
        if (from.empty()) return;
        run([step = from.back()] { return takeBack(step); }, failed, [&to](const Step& step) { to.push_back(step); });
        from.pop_back();
    });
}

void MyPuzzles::inTurn(std::function<void()> begin) {
    m_waiting.push_back(std::move(begin));
    beginNext();
}

void MyPuzzles::beginNext() {
    for (; !m_running && !m_waiting.empty(); m_waiting.pop_front())
        m_waiting.front()();
}

void MyPuzzles::run(const Work& work, const QString& failed, const std::function<void(const Step&)>& keep) {
    m_running = &m_tasks.runToEnd(
        tr("Changing My puzzles"), [work](const Control&) { return work(); },
        [=, this](const Alterations& alterations) {
            m_notices.clear();
            if (!alterations.made.empty()) keep(alterations.made);
            show(alterations, failed);
        });
    connect(m_running, &QObject::destroyed, this, &MyPuzzles::beginNext, Qt::QueuedConnection);
}

void MyPuzzles::show(const Alterations& alterations, const QString& failed) {
    if (alterations.failure) m_notices.warn(tr("%1: %2.").arg(failed, errorText(*alterations.failure)));
    for (const Alteration& alteration : alterations.made)
        m_packs.followEdit(alteration.path, alteration.after);
    if (!m_page) return;
    m_page->setSteps(!m_done.empty(), !m_undone.empty());
    m_page->reload();
}

} // namespace gridwright
