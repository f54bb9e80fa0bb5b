#include "app/shell/puzzle_tab.h"

#include "app/common/game_page.h"
#include "app/common/text.h"
#include "app/entries/entries.h"
#include "app/shell/files/storing.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace gridwright {
namespace {

QStringList modeNames() { return {"edit", "play", "solve"}; }

} // namespace

PuzzleTab::PuzzleTab(const Entry& entry, Source source, Mode mode, SharedShelf shelf)
    : m_source(std::move(source)), m_shelf(std::move(shelf)), m_savedText(nativeText(entry)) {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    showEntry(entry, mode);
}

void PuzzleTab::showEntry(const Entry& entry, Mode mode) {
    GamePage* page = makePage(entry);
    page->setMode(mode);
    setFocusProxy(page);
    delete std::exchange(m_page, page);
    layout()->addWidget(m_page);
    connect(m_page, &GamePage::stateChanged, this, &Tab::changed);
    connect(m_page, &GamePage::nextPuzzleRequested, this, &PuzzleTab::nextPuzzleRequested);
}

PuzzleTab* PuzzleTab::fromJson(const QJsonObject& json) {
    const auto read = formats::read(json["text"].toString().toStdString());
    if (!read || !read->entries[0]) return nullptr;
    const Source source{
        json["path"].toString(), json["index"].toInt(),
        formats::formatNamed(json["format"].toString().toStdString()).value_or(formats::Format::Gridwright)};
    const auto mode = static_cast<Mode>(std::max<qsizetype>(0, modeNames().indexOf(json["mode"].toString())));
    auto* tab = new PuzzleTab(*read->entries[0], source, mode);
    tab->page().document().restoreDraft(json["draft"].toArray());
    if (json.contains("saved")) {
        tab->m_savedText = json["saved"].toString().toStdString();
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
    if (isModified()) json["saved"] = qs(m_savedText);
    return json;
}

Entry PuzzleTab::entry() const { return m_page->document().entry(); }

void PuzzleTab::markSaved(const Entry& entry, Revision revision, Source source) {
    m_page->document().markSaved(revision);
    if (source.path != m_source.path) m_shelf.reset();
    m_source = std::move(source);
    m_savedText = nativeText(entry);
    m_formatChosen = true;
    emit changed();
}

void PuzzleTab::followFile(const Shelf& file) {
    if (const auto index = placeOnShelf(file, m_savedText, m_source.index)) {
        m_source = file.items[*index].source;
    } else if (const auto at = static_cast<std::size_t>(m_source.index);
               !isModified() && at < file.items.size() && file.items[at].entry) {
        m_source = file.items[at].source;
        m_savedText = nativeText(*file.items[at].entry);
        m_formatChosen = false;
        showEntry(*file.items[at].entry, m_page->mode());
    }
    emit changed();
}

QString PuzzleTab::title() const {
    if (!m_page->document().about().title.empty() || !m_source.isFile()) return titleOf(entry());
    const QString name = QFileInfo(m_source.path).fileName();
    return m_source.index == 0 ? name : tr("%1, no. %2").arg(name, QString::number(m_source.index + 1));
}

} // namespace gridwright
