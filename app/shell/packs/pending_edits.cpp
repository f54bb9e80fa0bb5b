#include "app/shell/packs/pending_edits.h"

#include "app/common/text.h"
#include "app/shell/files/saver.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/question.h"
#include "app/shell/tabs.h"
#include "solver/core/cells.h"

#include <QPointer>

namespace gridwright {
namespace {

QString sentenceOn(const std::vector<PuzzleTab*>& edited) {
    if (edited.size() > 1)
        return PendingEdits::tr("%Ln puzzle(s) have edits that are not in the pack yet.", nullptr, sizeOf(edited));
    return PendingEdits::tr("No. %1 has edits that are not in the pack yet.")
        .arg(numberText(edited.front()->source().index + 1));
}

} // namespace

PendingEdits::PendingEdits(Tabs& tabs, Saver& saver) : m_tabs(tabs), m_saver(saver) {
    connect(&tabs, &Tabs::changed, this, &PendingEdits::present);
    connect(&tabs, &Tabs::added, this, [this](Tab* tab) {
        if (auto* puzzle = qobject_cast<PuzzleTab*>(tab))
            connect(puzzle, &PuzzleTab::saveRequested, this, [this, puzzle] { m_saver.save(*puzzle); });
        if (auto* pack = qobject_cast<PackTab*>(tab))
            connect(pack, &PackTab::pendingEditsWanted, this, [this, pack] { save(*pack, [] {}); });
    });
}

std::vector<PuzzleTab*> PendingEdits::editedIn(const PackTab& pack) const {
    std::vector<PuzzleTab*> edited;
    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
        if (!pack.path().isEmpty() && tab->path() == pack.path() && tab->isModified() && !tab->isAdrift())
            edited.push_back(tab);
    return edited;
}

void PendingEdits::present() {
    auto* pack = qobject_cast<PackTab*>(m_tabs.current());
    if (!pack) return;
    const std::vector<PuzzleTab*> edited = editedIn(*pack);
    pack->showPendingEdits(edited.empty() ? QString() : sentenceOn(edited));
}

void PendingEdits::save(PackTab& pack, const std::function<void()>& then) {
    const std::vector<PuzzleTab*> edited = editedIn(pack);
    const auto unsaved = std::make_shared<std::size_t>(edited.size());
    for (PuzzleTab* tab : edited)
        m_saver.save(*tab, [unsaved, then, saved = QPointer(&pack)] {
            if (--*unsaved == 0 && saved) saved->afterChanges(then);
        });
}

void PendingEdits::settleBefore(Tab& tab, const std::function<void()>& then) {
    auto* pack = qobject_cast<PackTab*>(&tab);
    if (!pack) return then();
    // What has just been typed on its cover is still on its way to the file.
    pack->afterChanges([this, pack, then] { askIfEdited(*pack, then); });
}

void PendingEdits::askIfEdited(PackTab& pack, const std::function<void()>& then) {
    const std::vector<PuzzleTab*> edited = editedIn(pack);
    if (edited.empty()) return then();
    ask(m_tabs.window(), &pack, sentenceOn(edited), tr("Only what is in the pack is shared or printed."),
        {{tr("&Save them first"), QMessageBox::AcceptRole, [this, &pack, then] { save(pack, then); }},
         {tr("Go on &without them"), QMessageBox::DestructiveRole, then}});
}

} // namespace gridwright
