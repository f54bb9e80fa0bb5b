#include "app/shell/files/publisher.h"

#include "app/shell/notices.h"
#include "app/shell/puzzle_tab.h"
#include "app/shell/share/booklet_dialog.h"
#include "app/shell/share/share_dialog.h"

namespace gridwright {

void Publisher::share(Tab& tab) {
    ShareSubject subject{tab.entries(), tab.pack(), {}};
    if (subject.entries.empty()) return m_notices.warn(tr("There is no puzzle here to share."));
    if (const auto* puzzle = qobject_cast<const PuzzleTab*>(&tab)) subject.position = puzzle->page().view().picture();
    (new ShareDialog(m_window, m_tasks, m_notices, std::make_shared<const ShareSubject>(std::move(subject))))->open();
}

void Publisher::showBooklet(Tab& tab) {
    const std::vector<Entry> entries = tab.entries();
    if (entries.empty()) return m_notices.warn(tr("There is no puzzle here to print."));
    (new BookletDialog(m_window, m_tasks, m_notices, entries, tab.pack()))->open();
}

} // namespace gridwright
