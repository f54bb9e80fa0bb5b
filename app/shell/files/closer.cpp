#include "app/shell/files/closer.h"

#include "app/shell/files/saver.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/picture_tab.h"
#include "app/shell/question.h"
#include "app/shell/tabs.h"

#include <QFileInfo>
#include <QPointer>

namespace gridwright {

bool Closer::wouldLoseWork(const Tab& tab) {
    const auto* puzzle = qobject_cast<const PuzzleTab*>(&tab);
    const auto* picture = qobject_cast<const PictureTab*>(&tab);
    return tab.isModified() || tab.hasLostItsFile() || (puzzle && puzzle->hasDraft()) ||
           (picture && picture->view()->hasUnplayedCorrections());
}

std::vector<Tab*> Closer::othersThan(const Tab& tab) const {
    std::vector<Tab*> others = m_tabs.all();
    std::erase_if(others, [&](const Tab* other) { return other == &tab || other == &m_tabs.home(); });
    return others;
}

std::vector<Tab*> Closer::finished() const {
    std::vector<Tab*> won;
    for (PuzzleTab* tab : m_tabs.all<PuzzleTab>())
        if (tab->isFinished()) won.push_back(tab);
    return won;
}

void Closer::closeAll(const std::vector<Tab*>& tabs) {
    Tab* firstKept = nullptr;
    for (Tab* tab : tabs) {
        if (!wouldLoseWork(*tab))
            m_tabs.remove(tab);
        else if (!firstKept)
            firstKept = tab;
    }
    close(firstKept);
}

void Closer::close(Tab* tab) {
    if (!tab) return;
    if (!wouldLoseWork(*tab)) return m_tabs.remove(tab);
    m_tabs.setCurrentWidget(tab);
    constexpr int widestTitle = 360;
    const QString title = tab->fontMetrics().elidedText(tab->title(), Qt::ElideRight, widestTitle);
    const Choice discard{tr("&Discard"), QMessageBox::DestructiveRole, [this, tab] { m_tabs.remove(tab); }};
    const Choice save{tr("&Save"), QMessageBox::AcceptRole, [this, tab] {
                          m_saver.save(*tab, [this, saved = QPointer(tab)] {
                              // A list stays with its old file, so only the save itself shows that it is safe.
                              if (saved && saved->wholeShelf())
                                  m_tabs.remove(saved);
                              else
                                  close(saved);
                          });
                      }};
    if (tab->hasLostItsFile())
        ask(m_tabs.window(), tab, tr("Save “%1”?").arg(title),
            tr("Its file, %1, is no longer there.").arg(QFileInfo(tab->path()).fileName()), {save, discard});
    else if (qobject_cast<PackTab*>(tab))
        ask(m_tabs.window(), tab, tr("Save “%1”?").arg(title),
            tr("Its file, %1, cannot be read, so this tab has the only copy.").arg(QFileInfo(tab->path()).fileName()),
            {save, discard});
    else if (tab->isModified())
        ask(m_tabs.window(), tab, tr("Save the changes to “%1”?").arg(title), {}, {save, discard});
    else if (qobject_cast<PictureTab*>(tab))
        ask(m_tabs.window(), tab, tr("Close “%1”?").arg(title),
            tr("That discards your corrections to a board that you have not played yet."), {discard});
    else
        ask(m_tabs.window(), tab, tr("Close “%1”?").arg(title),
            tr("That discards %1, as a file holds only a whole answer.")
                .arg(static_cast<PuzzleTab*>(tab)->page().document().draftText()),
            {discard});
}

} // namespace gridwright
