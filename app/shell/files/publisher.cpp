#include "app/shell/files/publisher.h"

#include "app/shell/library/gallery_tab.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pending_edits.h"
#include "app/shell/puzzle_tab.h"
#include "app/shell/share/booklet_dialog.h"
#include "app/shell/share/share_dialog.h"

namespace gridwright {

void Publisher::share(Tab& tab) {
    m_pending.settleBefore(tab, [this, &tab] { openShare(tab); });
}

void Publisher::showBooklet(Tab& tab) {
    m_pending.settleBefore(tab, [this, &tab] { openBooklet(tab); });
}

void Publisher::openShare(Tab& tab) {
    ShareSubject subject{tab.entries(), tab.pack(), {}};
    if (subject.entries.empty()) return m_notices.warn(tr("There is no puzzle here to share."));
    auto* puzzle = qobject_cast<PuzzleTab*>(&tab);
    if (puzzle) subject.position = puzzle->page().view().picture();
    if (const auto* cards = qobject_cast<const GalleryTab*>(&tab))
        if (const auto picked = cards->gallery().picked(); picked.size() == 1 && picked.front().entry) {
            const auto found = std::ranges::find(subject.entries, picked.front().entry->puzzle, &Entry::puzzle);
            if (found != subject.entries.end()) subject.highlighted = static_cast<int>(found - subject.entries.begin());
        }
    auto* dialog =
        new ShareDialog(m_window, m_tasks, m_notices, std::make_shared<const ShareSubject>(std::move(subject)));
    if (puzzle) connect(dialog, &ShareDialog::editRequested, puzzle, [puzzle] { puzzle->page().setMode(Mode::Edit); });
    dialog->open();
}

void Publisher::openBooklet(Tab& tab) {
    const std::vector<Entry> entries = tab.entries();
    if (entries.empty()) return m_notices.warn(tr("There is no puzzle here to print."));
    (new BookletDialog(m_window, m_tasks, m_notices, entries, tab.pack()))->open();
}

} // namespace gridwright
