#include "app/shell/tab_menus.h"

#include "app/common/widgets/parts.h"
#include "app/shell/files/closer.h"
#include "app/shell/files/opener.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/packs/pack_menus.h"
#include "app/shell/tabs.h"

#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace gridwright {

TabMenus::TabMenus(Tabs& tabs, Opener& opener, Closer& closer, PackMenus& packMenus)
    : m_tabs(tabs), m_opener(opener), m_closer(closer), m_packMenus(packMenus),
      m_listButton(withRole(new QToolButton, "list")) {
    m_listButton->setAccessibleName(tr("List of tabs"));
    m_listButton->setToolTip(tr("List of tabs (Ctrl+Shift+A)"));
    m_listButton->setFocusPolicy(Qt::NoFocus);
    connect(m_listButton, &QToolButton::clicked, this, &TabMenus::showList);
    tabs.tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tabs.tabBar(), &QWidget::customContextMenuRequested, this, &TabMenus::showContextMenu);
}

QMenu* TabMenus::newMenu() const {
    auto* menu = new QMenu(&m_tabs);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void TabMenus::showList() {
    constexpr int widest = 420;
    QMenu* menu = newMenu();
    for (Tab* tab : m_tabs.all()) {
        const auto* puzzle = qobject_cast<PuzzleTab*>(tab);
        const QString state = tab->isModified()                ? tr("unsaved")
                              : puzzle && puzzle->isFinished() ? tr("solved")
                                                               : QString();
        const QString name = menu->fontMetrics().elidedText(m_tabs.nameOf(*tab), Qt::ElideMiddle, widest);
        QAction* action =
            menu->addAction(plainMenuText(name) + '\t' + state, tab, [this, tab] { m_tabs.setCurrentWidget(tab); });
        if (tab == m_tabs.current()) menu->setActiveAction(action);
    }
    menu->popup(m_listButton->mapToGlobal(m_listButton->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
}

void TabMenus::showContextMenu(QPoint position) {
    auto* tab = static_cast<Tab*>(m_tabs.widget(m_tabs.tabBar()->tabAt(position)));
    QMenu* menu = newMenu();
    if (tab && tab->hasEntries()) {
        m_packMenus.offerPacks(menu->addMenu(tr("A&dd to a pack")), *tab);
        menu->addSeparator();
    }
    if (tab) menu->addAction(tr("&Close"), tab, [this, tab] { m_closer.close(tab); });
    if (tab && !m_closer.othersThan(*tab).empty())
        menu->addAction(tr("Close &others"), tab, [this, tab] {
            m_tabs.setCurrentWidget(tab);
            m_closer.closeAll(m_closer.othersThan(*tab));
        });
    if (m_tabs.count() > 1)
        menu->addAction(tr("Close &all"), this, [this] { m_closer.closeAll(m_closer.othersThan(m_tabs.home())); });
    if (!m_closer.finished().empty())
        menu->addAction(tr("Close &solved puzzles"), this, [this] { m_closer.closeAll(m_closer.finished()); });
    if (m_tabs.hasClosed()) menu->addAction(tr("&Reopen closed tab"), this, [this] { m_opener.reopenClosedTab(); });
    menu->addAction(tr("&List of tabs"), this, &TabMenus::showList);
    menu->popup(m_tabs.tabBar()->mapToGlobal(position));
}

} // namespace gridwright
