#include "app/shell/tabs.h"

#include "app/common/widgets/parts.h"
#include "app/shell/library/library_tab.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gridwright {

Tabs::Tabs() {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    tabBar()->setAccessibleName(tr("Open puzzles"));
    tabBar()->setExpanding(false);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    tabBar()->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    connect(tabBar(), &QTabBar::tabMoved, this, &Tabs::changed);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!current()) return;
        current()->setFocus();
        emit changed();
    });
}

Tabs::~Tabs() {
    // The tabs outlive this part of the object, and may still report as they go.
    disconnect();
    for (Tab* tab : all())
        tab->disconnect(this);
}

QWidget* Tabs::stage() const { return findChild<QStackedWidget*>(QString(), Qt::FindDirectChildrenOnly); }

void Tabs::add(Tab* tab) {
    connect(tab, &Tab::changed, this, [this, tab] {
        relabel(tab);
        emit changed();
    });
    emit added(tab);
    addTab(tab, {});
    relabel(tab);
    setCurrentWidget(tab);
}

void Tabs::turnBy(int tabs) {
    if (count() > 0) setCurrentIndex((currentIndex() + tabs + count()) % count());
}

void Tabs::remove(Tab* tab) {
    if (indexOf(tab) < 0) return;
    m_closed.push_back(tab->toJson());
    tab->disconnect(this);
    removeTab(indexOf(tab));
    // It may be the tab's own button that asked.
    tab->deleteLater();
    if (count() == 0) showOnly<LibraryTab>();
    emit changed();
}

QJsonObject Tabs::takeClosed() {
    QJsonObject last = m_closed.back();
    m_closed.pop_back();
    return last;
}

void Tabs::relabel(Tab* tab) {
    constexpr int widest = 170;
    const int index = indexOf(tab);
    const QString name = fontMetrics().elidedText(tab->title().simplified(), Qt::ElideRight, widest);
    const QString text = plainMenuText(name) + (tab->isModified() ? " •" : "");
    if (text != tabText(index)) setTabText(index, text);
    setTabToolTip(index, plainToolTip(tab->path().isEmpty() ? tab->title() : tab->path()));
}

} // namespace gridwright
