#include "app/shell/files/closer.h"

#include "app/shell/files/saver.h"
#include "app/shell/question.h"
#include "app/shell/tabs.h"

#include <QFileInfo>

namespace gridwright {

bool Closer::wouldLoseWork(const Tab& tab) {
    const auto* puzzle = qobject_cast<const PuzzleTab*>(&tab);
    return puzzle &&
           (puzzle->isModified() || puzzle->hasLostItsFile() || !puzzle->page().document().draftText().isEmpty());
}

void Closer::close(Tab* tab) {
    if (!tab) return;
    if (!wouldLoseWork(*tab)) return m_tabs.remove(tab);
    m_tabs.setCurrentWidget(tab);
    constexpr int longestTitle = 80;
    const QString title = tab->title().left(longestTitle);
    const auto& puzzle = static_cast<const PuzzleTab&>(*tab);
    const Choice discard{tr("&Discard"), QMessageBox::DestructiveRole, [this, tab] { m_tabs.remove(tab); }};
    const Choice save{tr("&Save"), QMessageBox::AcceptRole,
                      [this, tab] { m_saver.save(*tab, [this, closing = QPointer(tab)] { close(closing); }); }};
    if (puzzle.hasLostItsFile())
        ask(m_tabs.window(), tab, tr("Save “%1”?").arg(title),
            tr("Its file, %1, is no longer there.").arg(QFileInfo(tab->path()).fileName()), {save, discard});
    else if (puzzle.isModified())
        ask(m_tabs.window(), tab, tr("Save the changes to “%1”?").arg(title), {}, {save, discard});
    else
        ask(m_tabs.window(), tab, tr("Close “%1”?").arg(title),
            tr("That discards %1, as a file holds only a whole answer.").arg(puzzle.page().document().draftText()),
            {{tr("&Keep it open"), QMessageBox::AcceptRole, [] {}}, discard});
}

} // namespace gridwright
