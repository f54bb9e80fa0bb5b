#include "app/shell/files/opener.h"

#include "app/common/store/game_store.h"
#include "app/common/text.h"
#include "app/shell/files/closer.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/new_tab.h"
#include "app/shell/notices.h"
#include "app/shell/practice_tab.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"
#include "app/shell/tool_tab.h"

#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QPointer>
#include <QUrl>

namespace gridwright {
namespace {

/// Someone who brings a contest case wants the answer; anyone else, a game.
Mode firstModeOf(const Shelf::Item& item) {
    if (problemWith(*item.entry)) return Mode::Edit;
    const formats::Format format = item.source.format;
    return format == formats::Format::TopCoder || format == formats::Format::Bare ? Mode::Solve : Mode::Play;
}

bool holds(const PuzzleTab& tab, const Shelf::Item& item, std::optional<Mode> mode) {
    const Source& own = tab.source();
    if (item.source.isFile()) return own.path == item.source.path && own.index == item.source.index;
    // A game is on the puzzle as it stands, and a built-in series may have been renumbered since the tab was opened.
    if (item.source.isBuiltIn()) return own.path == item.source.path && tab.entry().puzzle == item.entry->puzzle;
    if (mode == Mode::Play && tab.entry().puzzle == item.entry->puzzle) return true;
    // Each empty board that is asked for is a new one.
    return mode != Mode::Edit && own.path.isEmpty() && !tab.isModified() &&
           nativeText(tab.savedEntry()) == nativeText(*item.entry);
}

/// The streak is worked out from the journal, which has to know a daily puzzle for one.
void noteDaily(const Entry& entry, QDate day) {
    GameStore::instance().changeJournal(
        [key = Progress::keyOf(identityOf(entry)), day](Journal& journal) { journal.dailies[key] = day; });
}

} // namespace

Opener::Opener(Tabs& tabs, Tasks& tasks, Notices& notices) : m_tabs(tabs), m_tasks(tasks), m_notices(notices) {
    connect(&tabs, &Tabs::added, this, &Opener::listenTo);
    HomeTab& home = tabs.home();
    listenTo(&home);
    connect(&home, &HomeTab::pasteRequested, this, &Opener::paste);
    connect(&home, &HomeTab::openRequested, this, &Opener::askAndOpen);
    connect(&home, &HomeTab::newPuzzleRequested, this,
            [this](const std::string& game) { m_tabs.showOnly<NewTab>()->turnTo(game); });
    home.openPuzzles = [&tabs] { return tabs.openPuzzles(); };
}

void Opener::listenTo(Tab* tab) {
    connect(tab, &Tab::puzzleChosen, this, &Opener::showPuzzle);
    connect(tab, &Tab::listMade, this, &Opener::showShelf);
    connect(tab, &Tab::practiceRequested, this, &Opener::showPractice);
    connect(tab, &Tab::toolRequested, this, &Opener::showTool);
    if (auto* puzzle = qobject_cast<PuzzleTab*>(tab))
        connect(puzzle, &PuzzleTab::nextPuzzleRequested, this, [this, puzzle] { showNextPuzzle(*puzzle); });
}

void Opener::askAndOpen() {
    askWhatToOpen(m_tabs.window(), [this](const QString& path) { openFile(path); });
}

void Opener::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) open(*data);
}

void Opener::showPractice(const QString& topic) { m_tabs.showOnly<PracticeTab>()->turnTo(topic); }

ToolTab* Opener::showTool(const QString& id) {
    for (ToolTab* tab : m_tabs.all<ToolTab>())
        if (tab->id() == id) {
            m_tabs.setCurrentWidget(tab);
            return tab;
        }
    auto* tab = new ToolTab(id, [this] { return m_tabs.openPuzzles(); });
    m_tabs.add(tab);
    return tab;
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
    showPuzzleInPlaceOf(nullptr, shelf, index, mode);
}

void Opener::showPuzzleInPlaceOf(PuzzleTab* replaced, const SharedShelf& shelf, int index, std::optional<Mode> mode) {
    const Shelf::Item& item = shelf->items[index];
    if (!item.entry)
        return m_notices.warn(
            tr("Could not open puzzle %1: %2.").arg(shelf->numberOf(index)).arg(errorText(item.entry.error())));
    if (shelf->day.isValid()) noteDaily(*item.entry, shelf->day);
    if (replaced && Closer::wouldLoseWork(*replaced)) replaced = nullptr;

    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>()) {
        if (!holds(*tab, item, mode)) continue;
        if (mode) tab->page().setMode(*mode);
        m_tabs.setCurrentWidget(tab);
        if (tab != replaced) m_tabs.remove(replaced);
        return;
    }
    const Mode first = mode.value_or(firstModeOf(item));
    if (!replaced && first == Mode::Play) {
        replaced = finishedTabOf(gameOf(*item.entry).id);
        if (replaced)
            m_notices.confirm(
                tr("Closed the solved “%1”. Ctrl+Shift+T reopens it.").arg(replaced->title().simplified()));
    }
    m_tabs.add(new PuzzleTab(*item.entry, item.source, first, shelf), replaced);
}

PuzzleTab* Opener::finishedTabOf(const std::string& game) const {
    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
        if (tab->game() == game && tab->isFinished() && !Closer::wouldLoseWork(*tab)) return tab;
    return nullptr;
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
        // A puzzle that is nowhere else keeps its tab until it has been won.
        const bool isSpent = !tab.source().path.isEmpty() || tab.isFinished();
        showPuzzleInPlaceOf(isSpent ? &tab : nullptr, to, index, Mode::Play);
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
    if (const auto next = library::unfinishedAfter(tab.entry(), tab.source().path, tab.page().document().grade()))
        return moveOn(next->shelf, next->index);
    m_tabs.showOnly<NewTab>();
}

bool Opener::canRestore(const QJsonObject& json) {
    if (json["kind"] == "puzzle") return PuzzleTab::holdsPuzzle(json);
    if (json["kind"] == "tool") return ToolTab::exists(json["tool"].toString());
    return QStringList{"home", "library", "practice", "new", "list"}.contains(json["kind"].toString());
}

Tab* Opener::restore(const QJsonObject& json) {
    const QString kind = json["kind"].toString();
    // Version 1 had the library in a tab of its own.
    if (kind == "home" || kind == "library") {
        if (json.contains("section")) m_tabs.home().showSection(json["section"].toInt());
        return &m_tabs.home();
    }
    if (kind == "practice") {
        showPractice(json["topic"].toString());
    } else if (kind == "tool") {
        showTool(json["tool"].toString())->restore(json["state"].toObject());
    } else if (kind == "new") {
        m_tabs.showOnly<NewTab>();
    } else if (kind == "list") {
        auto* tab = new ListTab(std::make_shared<Shelf>(Shelf{json["name"].toString(), json["path"].toString(), {}}));
        m_tabs.add(tab);
        tab->reload(json["text"].toString().toUtf8());
    } else if (PuzzleTab* tab = PuzzleTab::fromJson(json)) {
        m_tabs.add(tab);
        if (tab->source().isFile()) checkFileOf(*tab);
    } else {
        return nullptr;
    }
    return m_tabs.current();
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

} // namespace gridwright
