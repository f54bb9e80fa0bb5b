#include "app/shell/files/opener.h"

#include "app/common/picture_file.h"
#include "app/common/store/files.h"
#include "app/common/store/game_store.h"
#include "app/common/store/kept_picture.h"
#include "app/common/text.h"
#include "app/entries/picture_views.h"
#include "app/shell/files/brought_picture.h"
#include "app/shell/files/closer.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/new_tab.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/packs/packs.h"
#include "app/shell/picture_tab.h"
#include "app/shell/practice_tab.h"
#include "app/shell/share/shared_text.h"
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
    if (item.source.isFile()) return own.path == item.source.path && own.index == item.source.index && !tab.isAdrift();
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

Opener::Opener(Tabs& tabs, Tasks& tasks, Notices& notices, Packs& packs)
    : m_tabs(tabs), m_tasks(tasks), m_notices(notices), m_packs(packs),
      m_sequence(tabs, tasks, packs, std::bind_front(&Opener::showPuzzleInPlaceOf, this)) {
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
    if (auto* puzzle = qobject_cast<PuzzleTab*>(tab)) m_sequence.listenTo(*puzzle);
    if (auto* picture = qobject_cast<PictureTab*>(tab)) listenForBoards(*picture);
    if (auto* form = qobject_cast<NewTab*>(tab))
        connect(form, &NewTab::used, this, [this, form] { m_tabs.putAway(form); });
}

void Opener::listenForBoards(PictureTab& tab) {
    connect(tab.view(), &PictureView::chosen, this, [this, &tab](const PictureView::Chosen& chosen) {
        Entry entry = chosen.entry;
        entry.about.title = tab.puzzleTitle().simplified().toStdString();
        showPuzzle(shelfOf({entry}, {}), 0, Mode::Play);
        if (!chosen.handOverMarks(*m_tabs.current()->view())) {
            // The tab that holds this puzzle is in a lesson on it.
            m_tabs.add(new PuzzleTab(entry, {}, Mode::Play));
            chosen.handOverMarks(*m_tabs.current()->view());
        }
        if (!chosen.isAll) return;
        m_tabs.remove(&tab);
        m_notices.confirmHere(tr("Ctrl+Shift+T brings the picture back."));
    });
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

Opener::Contents Opener::contentsOf(const Result<KeptPicture>& picture) {
    if (!picture) return picture.error();
    return std::make_shared<const KeptPicture>(*picture);
}

Opener::Contents Opener::contentsOf(const QByteArray& bytes, const QString& name, const QString& path) {
    if (isPicture(bytes)) return contentsOf(keepPicture(bytes));
    const Result<SharedShelf> shelf = shelfFromText(path.isEmpty() ? outOfMail(bytes) : bytes, name, path);
    if (!shelf) return shelf.error();
    const auto& items = (*shelf)->items;
    if (items.size() == 1 && !items[0].entry && !(*shelf)->pack) return items[0].entry.error();
    return *shelf;
}

void Opener::load(const QString& name, const QString& path, PackTab* into, std::function<Contents()> read) {
    m_tasks.run(
        tr("Reading %1").arg(name), [read = std::move(read)](const Control&) { return read(); },
        [this, name, path, pack = QPointer(into)](const Contents& contents) {
            if (const auto* error = std::get_if<Error>(&contents))
                return m_notices.warnInPassing(tr("Could not open %1: %2.").arg(name, errorText(*error)),
                                               path.isEmpty() ? QString() : tr("Open another"),
                                               [this] { askAndOpen(); });
            if (path.isEmpty())
                m_notices.clear();
            else
                rememberFile(path);
            if (const auto* picture = std::get_if<std::shared_ptr<const KeptPicture>>(&contents))
                return showPicture(**picture, path);
            const auto& shelf = std::get<SharedShelf>(contents);
            if (pack && !shelf->pack) return m_packs.add(pack->held().shared_from_this(), entriesOf(shelf->items));
            for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
                if (!path.isEmpty() && tab->path() == path) tab->catchUpWith(shelf);
            showShelf(shelf);
        });
}

void Opener::openFile(const QString& path, PackTab* into) {
    const QFileInfo file(path);
    load(file.fileName(), file.absoluteFilePath(), into,
         [path, name = file.fileName(), whole = file.absoluteFilePath()] {
             const Result<QByteArray> bytes = readFile(path, formats::maxFileBytes);
             return bytes ? contentsOf(*bytes, name, whole) : bytes.error();
         });
}

void Opener::openBytes(const QByteArray& bytes, PackTab* into) {
    load(isPicture(bytes) ? tr("the pasted picture") : tr("the pasted text"), {}, into,
         [bytes, name = tr("Pasted puzzles")] { return contentsOf(bytes, name); });
}

void Opener::openPictureIn(const QMimeData& data, PackTab* into) {
    const QByteArray text = holdsLinesOfText(data) ? data.text().toUtf8() : QByteArray();
    load(tr("the pasted picture"), {}, into, [text, picture = pictureIn(data), name = tr("Pasted puzzles")] {
        if (!text.isEmpty())
            if (Contents read = contentsOf(text, name); !std::holds_alternative<Error>(read)) return read;
        return contentsOf(std::visit([](const auto& form) { return keepPicture(form); }, picture));
    });
}

void Opener::openLink(const QUrl& link, PackTab* into) {
    if (link.isLocalFile()) return openFile(link.toLocalFile(), into);
    if (const QByteArray bytes = bytesInLink(link); isPicture(bytes)) return openBytes(bytes);
    if (!namesPicture(link)) return openBytes(link.toEncoded(), into);
    m_notices.warnInPassing(
        tr("That is only a link to a picture, and Gridwright fetches nothing. Choose Copy Image in the "
           "browser, or take a screenshot, and paste that."));
}

void Opener::open(const QMimeData& data) {
    auto* into = qobject_cast<PackTab*>(m_tabs.current());
    if (holdsPicture(data)) return openPictureIn(data, into);
    const QList<QUrl> urls = data.urls();
    for (const QUrl& url : urls)
        openLink(url, into);
    if (!urls.isEmpty()) return;
    const QString text = data.text();
    if (text.trimmed().isEmpty())
        return m_notices.warnInPassing(
            tr("There is nothing to open. Copy a puzzle's text or link, or a screenshot of a board."));
    if (const QUrl link(text.trimmed(), QUrl::StrictMode); namesPicture(link) || isPicture(bytesInLink(link)))
        return openLink(link, into);
    openBytes(text.toUtf8(), into);
}

void Opener::showPicture(const KeptPicture& picture, const QString& path) {
    for (PictureTab* tab : m_tabs.all<PictureTab>())
        if (tab->key() == picture.key) {
            tab->offer(picture);
            return m_tabs.setCurrentWidget(tab);
        }
    m_tabs.add(new PictureTab(makePictureView(), picture, QFileInfo(path).fileName()));
}

void Opener::showShelf(const SharedShelf& shelf) {
    if (shelf->pack) {
        m_packs.show(shelf);
        return;
    }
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
    if (item.pack) return showShelf(item.pack);
    if (!item.entry)
        return m_notices.warnInPassing(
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

bool Opener::canRestore(const QJsonObject& json) {
    if (json["kind"] == "puzzle") return PuzzleTab::holdsPuzzle(json);
    if (json["kind"] == "tool") return ToolTab::exists(json["tool"].toString());
    return QStringList{"home", "library", "practice", "new", "list", "picture"}.contains(json["kind"].toString());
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
    } else if (kind == "picture") {
        m_tabs.add(new PictureTab(makePictureView(), json));
    } else if (kind == "list" && json["pack"].toBool()) {
        m_packs.restore(json);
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
            if (file) return restored->catchUpWith(*file);
            restored->noteFileLost(restored->hasLostItsFile() ? tr("has been moved or deleted")
                                                              : tr("cannot be read (%1)").arg(errorText(file.error())));
        });
}

void Opener::reopenClosedTab() {
    if (m_tabs.hasClosed()) restore(m_tabs.takeClosed());
}

} // namespace gridwright
