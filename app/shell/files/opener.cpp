#include "app/shell/files/opener.h"

#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/shell/files/closer.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/library/library.h"
#include "app/shell/library/library_tab.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/new_tab.h"
#include "app/shell/notices.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"

#include <QFileInfo>
#include <QMimeData>
#include <QPointer>
#include <QUrl>

namespace gridwright {
namespace {

/// Someone who brings a contest case wants the answer; anyone else, a game.
Mode firstModeOf(const Shelf::Item& item) {
    if (problemWith(*item.entry)) return Mode::Edit;
    return item.source.format == formats::Format::TopCoder ? Mode::Solve : Mode::Play;
}

} // namespace

Opener::Opener(Tabs& tabs, Tasks& tasks, Notices& notices) : m_tabs(tabs), m_tasks(tasks), m_notices(notices) {
    connect(&tabs, &Tabs::added, this, [this](Tab* tab) {
        connect(tab, &Tab::puzzleChosen, this, &Opener::showPuzzle);
        connect(tab, &Tab::listMade, this, &Opener::showShelf);
        if (auto* puzzle = qobject_cast<PuzzleTab*>(tab))
            connect(puzzle, &PuzzleTab::nextPuzzleRequested, this, [this, puzzle] { showNextPuzzle(*puzzle); });
    });
}

void Opener::load(const QString& name, std::function<Result<SharedShelf>()> read,
                  std::function<void(const SharedShelf&)> take) {
    m_tasks.run(
        tr("Reading %1").arg(name), [read = std::move(read)](const Control&) { return read(); },
        [this, name, take = std::move(take)](const Result<SharedShelf>& shelf) {
            const bool usable = shelf && ((*shelf)->items.size() > 1 || (*shelf)->items[0].entry);
            if (usable) return take(*shelf);
            m_notices.warn(tr("Could not open %1: %2.")
                               .arg(name, errorText(shelf ? (*shelf)->items[0].entry.error() : shelf.error())));
        });
}

void Opener::openFile(const QString& path) {
    load(
        QFileInfo(path).fileName(), [path] { return shelfFromFile(path); },
        [this](const SharedShelf& shelf) {
            rememberFile(shelf->path);
            for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
                if (tab->path() == shelf->path) tab->catchUpWith(*shelf);
            showShelf(shelf);
        });
}

void Opener::openText(const QByteArray& text) {
    load(
        tr("the pasted text"), [text, name = tr("Pasted puzzles")] { return shelfFromText(text, name); },
        [this](const SharedShelf& shelf) {
            m_notices.clear();
            showShelf(shelf);
        });
}

void Opener::open(const QMimeData& data) {
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty()) return openText(data.text().toUtf8());
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            openFile(url.toLocalFile());
        else
            openText(url.toEncoded());
    }
}

void Opener::showShelf(const SharedShelf& shelf) {
    if (shelf->items.size() == 1) return showPuzzle(shelf, 0);
    for (ListTab* tab : m_tabs.all<ListTab>())
        if (!shelf->path.isEmpty() && tab->path() == shelf->path) {
            tab->setShelf(shelf);
            return m_tabs.setCurrentWidget(tab);
        }
    m_tabs.add(new ListTab(shelf));
}

void Opener::showPuzzle(const SharedShelf& shelf, int index, std::optional<Mode> mode) {
    const Shelf::Item& item = shelf->items[index];
    if (!item.entry)
        return m_notices.warn(tr("Could not open puzzle %1: %2.").arg(index + 1).arg(errorText(item.entry.error())));

    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>()) {
        const bool samePlace = tab->source().path == item.source.path && tab->source().index == item.source.index;
        const bool samePuzzle =
            item.source.isFile() || (!tab->isModified() && nativeText(tab->savedEntry()) == nativeText(*item.entry));
        if (!samePlace || !samePuzzle) continue;
        if (mode) tab->page().setMode(*mode);
        return m_tabs.setCurrentWidget(tab);
    }
    m_tabs.add(new PuzzleTab(*item.entry, item.source, mode.value_or(firstModeOf(item)), shelf));
}

void Opener::showNextPuzzle(PuzzleTab& tab) {
    if (tab.shelf() || tab.source().path.isEmpty()) return advance(tab, tab.shelf());
    if (tab.source().isBuiltIn()) return advance(tab, library::builtInShelf(tab.source().path));
    m_tasks.run(
        tr("Finding the next puzzle"), [path = tab.source().path](const Control&) { return shelfFromFile(path); },
        [this, finished = QPointer(&tab)](const Result<SharedShelf>& shelf) {
            if (finished) advance(*finished, shelf ? *shelf : nullptr);
        });
}

void Opener::advance(PuzzleTab& tab, const SharedShelf& shelf) {
    const auto moveOn = [&](const SharedShelf& to, int index) {
        showPuzzle(to, index, Mode::Play);
        if (!Closer::wouldLoseWork(tab) && !tab.source().path.isEmpty()) m_tabs.remove(&tab);
    };
    const auto isPlayable = [](const Shelf::Item& item) { return item.entry && !problemWith(*item.entry); };
    // A built-in series may have grown since the tab was opened, so there the puzzle is known by what it is.
    const auto isThisOne = [&](const Shelf::Item& item) {
        if (tab.source().isBuiltIn()) return item.entry && item.entry->puzzle == tab.savedEntry().puzzle;
        return item.source.path == tab.source().path && item.source.index == tab.source().index;
    };
    bool passed = false;
    for (int index = 0; shelf && index < std::ssize(shelf->items); ++index) {
        const Shelf::Item& item = shelf->items[index];
        if (passed && isPlayable(item)) return moveOn(shelf, index);
        passed |= isThisOne(item);
    }
    const Entry finished = tab.entry();
    for (const SharedShelf& builtIn : library::builtInShelves())
        for (int index = 0; index < std::ssize(builtIn->items); ++index) {
            if (!builtIn->items[index].entry) continue;
            const Entry& entry = *builtIn->items[index].entry;
            const bool isOther = entry.puzzle.index() == finished.puzzle.index() && entry.puzzle != finished.puzzle;
            if (isOther && !Progress(identityOf(entry)).glance().record.finished) return moveOn(builtIn, index);
        }
    m_tabs.showOnly<NewTab>();
}

bool Opener::restore(const QJsonObject& json) {
    const QString kind = json["kind"].toString();
    const QString path = json["path"].toString();
    if (kind == "library") {
        m_tabs.showOnly<LibraryTab>()->showSection(json["section"].toInt());
    } else if (kind == "new") {
        m_tabs.showOnly<NewTab>();
    } else if (kind == "list") {
        auto* tab = new ListTab(std::make_shared<Shelf>(Shelf{json["name"].toString(), path, {}}));
        m_tabs.add(tab);
        tab->reload(json["text"].toString().toUtf8());
    } else if (PuzzleTab* tab = PuzzleTab::fromJson(json)) {
        m_tabs.add(tab);
        if (tab->source().isFile()) checkFileOf(*tab);
    } else {
        return false;
    }
    return true;
}

void Opener::checkFileOf(PuzzleTab& tab) {
    const QString path = tab.path();
    m_tasks.run(
        tr("Reading %1").arg(QFileInfo(path).fileName()), [path](const Control&) { return shelfFromFile(path); },
        [restored = QPointer(&tab)](const Result<SharedShelf>& file) {
            if (!restored) return;
            if (file) return restored->catchUpWith(**file);
            restored->noteFileLost(restored->hasLostItsFile() ? tr("has been moved or deleted")
                                                              : tr("cannot be read (%1)").arg(errorText(file.error())));
        });
}

void Opener::reopenClosedTab() {
    if (m_tabs.hasClosed()) restore(m_tabs.takeClosed());
}

void Opener::showExamples() {
    const SharedShelf examples = library::examples();
    constexpr int inviting = 4;
    showPuzzle(examples, inviting, Mode::Play);
    showPuzzle(examples, static_cast<int>(examples->items.size()) - 1, Mode::Play);
    m_notices.inform(
        tr("New to these puzzles? The library has a Jump campaign and a Battleships course that start from nothing."),
        tr("Open the library"), [this] { m_tabs.showOnly<LibraryTab>(); });
}

} // namespace gridwright
