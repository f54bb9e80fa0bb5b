#include "app/shell/files/opener.h"

#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/library/library.h"
#include "app/shell/library/library_tab.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/main_window.h"
#include "app/shell/new_tab.h"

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

void Opener::load(const QString& name, std::function<Result<SharedShelf>()> read,
                  std::function<void(const SharedShelf&)> take) {
    m_window.run(
        tr("Reading %1").arg(name), [read = std::move(read)](const Control&) { return read(); },
        [this, name, take = std::move(take)](const Result<SharedShelf>& shelf) {
            const bool usable = shelf && ((*shelf)->items.size() > 1 || (*shelf)->items[0].entry);
            if (usable) return take(*shelf);
            m_window.banner().warn(tr("Could not open %1: %2.")
                                       .arg(name, errorText(shelf ? (*shelf)->items[0].entry.error() : shelf.error())));
        });
}

void Opener::openFile(const QString& path) {
    load(
        QFileInfo(path).fileName(), [path] { return shelfFromFile(path); },
        [this](const SharedShelf& shelf) {
            rememberFile(shelf->path);
            for (PuzzleTab* tab : m_window.tabs<PuzzleTab>())
                if (tab->path() == shelf->path) tab->followFile(*shelf);
            showShelf(shelf);
        });
}

void Opener::openText(const QByteArray& text) {
    load(
        tr("the pasted text"), [text, name = tr("Pasted puzzles")] { return shelfFromText(text, name); },
        [this](const SharedShelf& shelf) {
            m_window.banner().hide();
            showShelf(shelf);
        });
}

void Opener::open(const QMimeData& data) {
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty()) return openText(data.text().toUtf8());
    for (const QUrl& url : urls)
        url.isLocalFile() ? openFile(url.toLocalFile()) : openText(url.toEncoded());
}

void Opener::showShelf(const SharedShelf& shelf) {
    if (shelf->items.size() == 1) return showPuzzle(shelf, 0);
    for (ListTab* tab : m_window.tabs<ListTab>())
        if (!shelf->path.isEmpty() && tab->path() == shelf->path) {
            tab->setShelf(shelf);
            return m_window.turnTo(tab);
        }
    m_window.addTab(new ListTab(shelf));
}

void Opener::showPuzzle(const SharedShelf& shelf, int index, std::optional<Mode> mode) {
    const Shelf::Item& item = shelf->items[index];
    if (!item.entry)
        return m_window.banner().warn(
            tr("Could not open puzzle %1: %2.").arg(index + 1).arg(errorText(item.entry.error())));
    const std::string text = nativeText(*item.entry);
    for (PuzzleTab* tab : m_window.tabs<PuzzleTab>()) {
        const bool samePlace = tab->source().path == item.source.path && tab->source().index == item.source.index;
        const bool samePuzzle = item.source.isFile() || (tab->savedText() == text && !tab->isModified());
        if (!samePlace || !samePuzzle) continue;
        if (mode) tab->page().setMode(*mode);
        return m_window.turnTo(tab);
    }
    m_window.addTab(new PuzzleTab(*item.entry, item.source, mode.value_or(firstModeOf(item)), shelf));
}

void Opener::showNextPuzzle(PuzzleTab& tab) {
    if (tab.shelf() || tab.source().path.isEmpty()) return advance(tab, tab.shelf());
    m_window.run(
        tr("Finding the next puzzle"), [path = tab.source().path](const Control&) { return shelfFromFile(path); },
        [this, finished = QPointer(&tab)](const Result<SharedShelf>& shelf) {
            if (finished) advance(*finished, shelf ? *shelf : nullptr);
        });
}

void Opener::advance(PuzzleTab& tab, const SharedShelf& shelf) {
    const auto moveOn = [&](const SharedShelf& to, int index) {
        showPuzzle(to, index, Mode::Play);
        if (!tab.isModified() && !tab.source().path.isEmpty()) m_window.closeTab(&tab);
    };
    const auto isPlayable = [](const Shelf::Item& item) { return item.entry && !problemWith(*item.entry); };
    bool passed = false;
    for (int index = 0; shelf && index < std::ssize(shelf->items); ++index) {
        const Shelf::Item& item = shelf->items[index];
        if (passed && isPlayable(item)) return moveOn(shelf, index);
        passed |= item.source.path == tab.source().path && item.source.index == tab.source().index;
    }
    const Entry finished = tab.entry();
    for (const SharedShelf& builtIn : library::builtInShelves())
        for (int index = 0; index < std::ssize(builtIn->items); ++index) {
            const Entry& entry = *builtIn->items[index].entry;
            const bool isOther = entry.puzzle.index() == finished.puzzle.index() && entry.puzzle != finished.puzzle;
            if (isOther && !Progress(identityOf(entry)).peekRecord().finished) return moveOn(builtIn, index);
        }
    m_window.showOnly<NewTab>();
}

bool Opener::restore(const QJsonObject& json) {
    const QString kind = json["kind"].toString();
    const QString path = json["path"].toString();
    if (kind == "library") {
        m_window.showOnly<LibraryTab>()->showSection(json["section"].toInt());
    } else if (kind == "new") {
        m_window.showOnly<NewTab>();
    } else if (kind == "list") {
        auto* tab = new ListTab(std::make_shared<Shelf>(Shelf{json["name"].toString(), path, {}}));
        m_window.addTab(tab);
        tab->reload(json["text"].toString().toUtf8());
    } else if (PuzzleTab* tab = PuzzleTab::fromJson(json)) {
        m_window.addTab(tab);
        if (!tab->source().isFile()) return true;
        m_window.run(
            tr("Reading %1").arg(QFileInfo(path).fileName()), [path](const Control&) { return shelfFromFile(path); },
            [restored = QPointer(tab)](const Result<SharedShelf>& file) {
                if (restored && file) restored->followFile(**file);
            });
    } else {
        return false;
    }
    return true;
}

void Opener::showExamples() {
    const SharedShelf examples = library::examples();
    constexpr int inviting = 4;
    showPuzzle(examples, inviting, Mode::Play);
    showPuzzle(examples, static_cast<int>(examples->items.size()) - 1, Mode::Play);
    m_window.banner().inform(
        tr("New to these puzzles? The library has a Jump campaign and a Battleships course that start from nothing."),
        tr("Open the library"), [this] { m_window.showOnly<LibraryTab>(); });
}

} // namespace gridwright
