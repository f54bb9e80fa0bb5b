#include "app/shell/files/sequence.h"

#include "app/shell/files/closer.h"
#include "app/shell/library/library.h"
#include "app/shell/new_tab.h"
#include "app/shell/packs/packs.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"

#include <QPointer>

namespace gridwright {

Sequence::Sequence(Tabs& tabs, Tasks& tasks, Packs& packs, Show show)
    : m_tabs(tabs), m_tasks(tasks), m_packs(packs), m_show(std::move(show)) {}

void Sequence::listenTo(PuzzleTab& tab) {
    connect(&tab, &PuzzleTab::nextPuzzleRequested, this, [this, &tab] { showNextPuzzle(tab); });
    connect(&tab, &PuzzleTab::packRequested, this, [this, &tab] { m_packs.show(tab.shelf()); });
    connect(&tab, &PuzzleTab::stepRequested, this, [this, &tab](int direction) {
        withShelfOf(tab, [this, &tab, direction](const SharedShelf& shelf) {
            // Solve would give the next one away.
            if (const auto place = shelf ? shelf->playableFrom(tab.source().index, direction) : std::nullopt)
                moveOn(tab, shelf, *place, tab.page().mode() == Mode::Edit ? Mode::Edit : Mode::Play);
        });
    });
}

void Sequence::showNextPuzzle(PuzzleTab& tab) {
    withShelfOf(tab, [this, &tab](const SharedShelf& shelf) { advance(tab, shelf); });
}

void Sequence::withShelfOf(PuzzleTab& tab, const std::function<void(const SharedShelf&)>& then) {
    if ((tab.shelf() && !tab.shelf()->pack) || tab.source().path.isEmpty()) return then(tab.shelf());
    if (tab.source().isBuiltIn()) return then(library::builtInShelf(tab.source().path));
    m_tasks.run(
        tr("Finding the next puzzle"), [path = tab.source().path](const Control&) { return shelfFromFile(path); },
        [then, asking = QPointer(&tab)](const Result<SharedShelf>& file) {
            if (!asking) return;
            if (file) asking->catchUpWith(*file);
            then(file ? *file : asking->shelf());
        });
}

void Sequence::moveOn(PuzzleTab& tab, const SharedShelf& shelf, int index, Mode mode) {
    // A puzzle that is nowhere else keeps its tab until it has been won.
    const bool isSpent = !tab.source().path.isEmpty() || shelf->pack || tab.isFinished();
    m_show(isSpent ? &tab : nullptr, shelf, index, mode);
}

void Sequence::advance(PuzzleTab& tab, const SharedShelf& shelf) {
    // A built-in series may have grown since the tab was opened, so there the puzzle is known by what it is.
    const auto isThisOne = [&](const Shelf::Item& item) {
        if (tab.source().isBuiltIn()) return item.entry && item.entry->puzzle == tab.savedEntry().puzzle;
        return item.source.path == tab.source().path && item.source.index == tab.source().index;
    };
    bool passed = false;
    for (int index = 0; shelf && index < std::ssize(shelf->items); ++index) {
        const Shelf::Item& item = shelf->items[index];
        if (passed && item.isPlayable()) return moveOn(tab, shelf, index, Mode::Play);
        passed |= isThisOne(item);
    }
    if (shelf && shelf->pack) {
        m_packs.show(shelf);
        if (tab.isFinished() && !Closer::wouldLoseWork(tab)) m_tabs.remove(&tab);
        return;
    }
    if (const auto next = library::unfinishedAfter(tab.entry(), tab.source().path, tab.page().document().grade()))
        return moveOn(tab, next->shelf, next->index, Mode::Play);
    m_tabs.showOnly<NewTab>();
}

} // namespace gridwright
