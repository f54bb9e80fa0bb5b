#include "app/shell/puzzle_tab.h"

#include "app/common/export/seedless.h"
#include "app/common/game_page.h"
#include "app/common/play/play_view.h"
#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/entries/entries.h"
#include "app/shell/packs/pack_strip.h"

#include <QBoxLayout>
#include <QDir>

namespace gridwright {
namespace {

QStringList modeNames() { return {"edit", "play", "solve"}; }

} // namespace

PuzzleTab::PuzzleTab(const Entry& entry, Source source, Mode mode, SharedShelf shelf, const QJsonArray& draft)
    : m_strip(new PackStrip), m_fileNotice(new Banner(this)), m_doubtNotice(new Banner(this)),
      m_source(std::move(source)), m_shelf(std::move(shelf)), m_saved(entry) {
    body()->addWidget(m_strip);
    showEntry(entry, mode, draft);
    const auto showPlaceInPack = [this] {
        m_strip->present(isInPack() ? m_shelf : nullptr, m_source.index, isModified() && ownsFile());
        if (auto* game = qobject_cast<PlayView*>(&m_page->view()))
            game->setLastOfPack(isInPack() && !m_shelf->playableFrom(m_source.index, 1));
    };
    showPlaceInPack();
    connect(this, &Tab::changed, m_strip, showPlaceInPack);
    connect(m_strip, &PackStrip::saveRequested, this, &PuzzleTab::saveRequested);
    connect(m_strip, &PackStrip::packRequested, this, &PuzzleTab::packRequested);
    connect(m_strip, &PackStrip::stepRequested, this, &PuzzleTab::stepRequested);
}

void PuzzleTab::showEntry(const Entry& entry, Mode mode, const QJsonArray& draft) {
    showDoubts(entry.doubts);
    GamePage* page = makePage(entry);
    page->document().restoreDraft(draft);
    if (m_source.isBuiltIn()) page->document().setSeries(m_source.path);
    page->setMode(mode);
    setFocusProxy(page);
    delete std::exchange(m_page, page);
    body()->addWidget(m_page, 1);
    connect(m_page, &GamePage::stateChanged, this, &Tab::changed);
    connect(m_page, &GamePage::nextPuzzleRequested, this, &PuzzleTab::nextPuzzleRequested);
    connect(m_page, &GamePage::practiceRequested, this, &Tab::practiceRequested);
    connect(m_page, &GamePage::toolRequested, this, &Tab::toolRequested);
}

void PuzzleTab::showDoubts(const std::vector<std::string>& doubts) {
    m_doubts.clear();
    for (const std::string& doubt : doubts)
        m_doubts << qs(doubt);
    if (m_doubts.isEmpty())
        m_doubtNotice->hide();
    else
        m_doubtNotice->inform(m_doubts.join('\n'));
}

bool PuzzleTab::holdsPuzzle(const QJsonObject& json) { return entryIn(json["text"].toString()).has_value(); }

PuzzleTab* PuzzleTab::fromJson(const QJsonObject& json) {
    auto entry = entryIn(json["text"].toString());
    if (!entry) return nullptr;
    for (const auto& doubt : json["doubts"].toArray())
        entry->doubts.push_back(doubt.toString().toStdString());
    const Source source{
        json["path"].toString(), json["index"].toInt(),
        formats::formatNamed(json["format"].toString().toStdString()).value_or(formats::Format::Gridwright),
        json["drawn"].toBool()};
    const auto mode = static_cast<Mode>(std::max<qsizetype>(0, modeNames().indexOf(json["mode"].toString())));
    auto* tab = new PuzzleTab(*entry, source, mode, {}, json["draft"].toArray());
    tab->m_hasSavedDraft = json.contains("draft") && !json.contains("saved");
    if (json.contains("saved")) {
        tab->m_saved = entryIn(json["saved"].toString()).value_or(*entry);
        tab->page().document().markSaved(std::nullopt);
    }
    tab->m_formatChosen = json["formatChosen"].toBool();
    return tab;
}

QJsonObject PuzzleTab::toJson() const {
    QJsonObject json{{"kind", "puzzle"},
                     {"text", qs(nativeText(entry()))},
                     {"path", m_source.path},
                     {"index", m_source.index},
                     {"format", qs(nameOf(m_source.format))},
                     {"formatChosen", m_formatChosen},
                     {"mode", modeNames()[static_cast<int>(m_page->mode())]}};
    if (const QJsonArray draft = m_page->document().draftAsJson(); !draft.isEmpty()) json["draft"] = draft;
    if (m_source.isDrawn) json["drawn"] = true;
    if (!m_doubtNotice->isHidden()) json["doubts"] = QJsonArray::fromStringList(m_doubts);
    if (isModified()) json["saved"] = qs(nativeText(m_saved));
    return json;
}

Entry PuzzleTab::entry() const { return m_page->document().entry(); }

void PuzzleTab::markSaved(const Entry& entry, Revision revision, Source source) {
    m_page->document().markSaved(revision);
    if (source.path != m_source.path) m_shelf.reset();
    m_source = std::move(source);
    m_saved = entry;
    m_fileNotice->hide();
    m_formatChosen = true;
    m_isAdrift = false;
    m_hasSavedDraft = hasDraft();
    emit changed();
}

void PuzzleTab::moveTo(const SharedShelf& file, int place) {
    if (file->pack || (m_shelf && m_shelf->path == m_source.path)) m_shelf = file;
    m_source = file->items[place].source;
}

void PuzzleTab::followEdit(const SharedShelf& file) {
    std::optional<int> place = file ? placeOnShelf(*file, m_saved, m_source.index) : std::nullopt;
    if (file && !place) place = retitledOnShelf(*file, m_saved, m_source.index);
    if (!place) {
        m_leftPath = lastPath();
        m_source = {};
        m_shelf.reset();
        return emit changed();
    }
    moveTo(file, *place);
    Document& document = m_page->document();
    if (const About& about = file->items[*place].entry->about; about != m_saved.about) {
        const bool wasSaved = !isModified();
        if (document.about() == std::exchange(m_saved.about, about)) document.setAbout(about, {});
        document.markSaved(wasSaved ? std::optional(document.revision()) : std::nullopt);
    }
    emit changed();
}

void PuzzleTab::catchUpWith(const SharedShelf& shelf) {
    const Shelf& file = *shelf;
    const auto present = isModified() ? placeOnShelf(file, entry(), m_source.index) : std::nullopt;
    if (present && (present == m_source.index || m_isAdrift) &&
        nativeText(*file.items[*present].entry) == nativeText(entry())) {
        // A save that was still under way when the last run ended, or a file that has come back.
        markSaved(entry(), m_page->document().revision(), file.items[*present].source);
        moveTo(shelf, *present);
    } else if (const auto index = placeOnShelf(file, m_saved, m_source.index)) {
        moveTo(shelf, *index);
    } else if (m_isAdrift) {
        return;
    } else if (isModified() || hasDraft()) {
        m_fileNotice->inform(
            tr("This puzzle has also been changed in %1. Save will ask which to keep.").arg(file.name));
    } else if (const auto changed = counterpartOnShelf(file, m_saved, m_source.index);
               changed && file.items[*changed].entry) {
        moveTo(shelf, *changed);
        reload(file.items[*changed]);
    } else {
        m_isAdrift = true;
        noteFileLost(tr("no longer holds this puzzle"));
    }
    emit changed();
}

void PuzzleTab::noteFileLost(const QString& cause) {
    m_page->document().markSaved(std::nullopt);
    m_fileNotice->warn(tr("%1 %2, so the puzzle is now in this tab alone. Save it to keep it.")
                           .arg(QFileInfo(m_source.path).fileName(), cause));
    emit changed();
}

void PuzzleTab::reload(const Shelf::Item& item) {
    m_source = item.source;
    m_saved = *item.entry;
    m_formatChosen = false;
    m_isAdrift = false;
    m_fileNotice->hide();
    showEntry(m_saved, m_page->mode());
    emit changed();
}

bool PuzzleTab::isFinished() const {
    if (isVisible() || m_page->mode() != Mode::Play) return m_page->isFinished();
    // A tab that has not been in sight since it was restored has not read its game.
    const Progress::Glance stored = Progress(m_page->document().identity()).glance();
    return stored.isOver && stored.record.stars > 0;
}

KeyPlace PuzzleTab::keyPlace() const {
    switch (m_page->mode()) {
    case Mode::Edit: return KeyPlace::Edit;
    case Mode::Play: return KeyPlace::Play;
    case Mode::Solve: return KeyPlace::Solve;
    }
    noSuchValue();
}

QStringList PuzzleTab::distinctions() const {
    const QFileInfo file(path());
    if (isInPack()) return {tr("no. %L1").arg(m_source.index + 1), m_shelf->title()};
    return {file.fileName(), m_source.isFile() ? file.dir().dirName() : QString(), sizeText(gridSizeOf(entry()))};
}

QString PuzzleTab::title() const {
    if (const std::string& own = m_page->document().about().title; !own.empty())
        return titleWithoutSeed(shownTitle(own));
    if (!m_source.isFile() || isInPack()) return titleOf(entry());
    const QString name = QFileInfo(m_source.path).fileName();
    return m_source.index == 0 ? name : tr("%1, no. %2").arg(name, QString::number(m_source.index + 1));
}

} // namespace gridwright
