#include "app/shell/tabs.h"

#include "app/common/widgets/parts.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/tab_names.h"

#include <QMouseEvent>
#include <QStyleOptionTab>
#include <QTabBar>
#include <QToolButton>

namespace gridwright {

namespace {

QString withSuffix(const QString& title, const QString& suffix) {
    return suffix.isEmpty() ? title : Tabs::tr("%1 (%2)").arg(title, suffix);
}

/// Gives no room to a tab whose data is true, and asks to close one on a middle click. Tabs narrow as they crowd. When
/// they have to scroll, a whole number of them fills the bar, so that none is cut off or lies under the arrows.
class Bar : public QTabBar {
public:
    /// It takes all the room that there is. A bar as wide as its tabs would never learn that they may widen again.
    QSize sizeHint() const override { return {window()->width(), QTabBar::sizeHint().height()}; }

protected:
    void initStyleOption(QStyleOptionTab* option, int index) const override {
        QTabBar::initStyleOption(option, index);
        if (option->text == tabText(index)) return;
        const int room = style()->subElementRect(QStyle::SE_TabBarTabText, option, this).width();
        option->text = shortenedLabel(tabText(index), fontMetrics(), room);
    }

    QSize tabSizeHint(int index) const override {
        const QSize usual = QTabBar::tabSizeHint(index);
        if (tabData(index).toBool()) return {0, usual.height()};
        return {scrolls() ? leastTabWidth() : std::max(usual.width(), narrowest), usual.height()};
    }

    QSize minimumTabSizeHint(int index) const override {
        return {tabData(index).toBool() ? 0 : leastTabWidth(), QTabBar::tabSizeHint(index).height()};
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const int index = tabAt(event->position().toPoint());
        if (event->button() == Qt::MiddleButton && index >= 0) return emit tabCloseRequested(index);
        QTabBar::mouseReleaseEvent(event);
    }

private:
    static constexpr int narrowest = 140;

    bool scrolls() const { return (count() - 1) * narrowest > width(); }
    int leastTabWidth() const {
        if (!scrolls()) return narrowest;
        const int room = width() - 2 * style()->pixelMetric(QStyle::PM_TabBarScrollButtonWidth, nullptr, this);
        return std::max(narrowest, room / std::max(1, room / narrowest));
    }
};

} // namespace

Tabs::Tabs() : m_home(new HomeTab), m_homeButton(withRole(new QToolButton, "tab")) {
    setTabBar(new Bar);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    setFocusPolicy(Qt::NoFocus);
    tabBar()->setAccessibleName(tr("Open puzzles"));
    tabBar()->setExpanding(false);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    tabBar()->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    connect(tabBar(), &QTabBar::tabMoved, this, [this] {
        m_titles.clear();
        relabel();
        emit changed();
    });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!current()) return;
        current()->setFocus();
        setUnread(*current(), false);
        emit changed();
    });
    add(m_home);
    pinHome();
}

// The bar scrolls, so a button beside it stands for Home's tab.
void Tabs::pinHome() {
    tabBar()->setTabData(0, true);
    tabBar()->setAccessibleTabName(0, m_home->title());
    tabBar()->setTabButton(0, QTabBar::RightSide, nullptr);
    m_homeButton->setText(m_home->title());
    m_homeButton->setIcon(QIcon(":/icons/home.svg"));
    m_homeButton->setIconSize({20, 16});
    m_homeButton->setToolTip(QKeySequence("Ctrl+H").toString(QKeySequence::NativeText));
    m_homeButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_homeButton->setFocusPolicy(Qt::NoFocus);
    m_homeButton->setCheckable(true);
    m_homeButton->setChecked(true);
    connect(m_homeButton, &QToolButton::clicked, this, [this] {
        if (current() == m_home) m_home->showOverview();
        showHome();
        m_homeButton->setChecked(true);
    });
    connect(this, &QTabWidget::currentChanged, this, [this] { m_homeButton->setChecked(current() == m_home); });
    setCornerWidget(m_homeButton, Qt::TopLeftCorner);
}

Tabs::~Tabs() {
    // The tabs outlive this part of the object, and may still report as they go. Disconnecting would also silence
    // `destroyed`, by which the style sheet forgets a widget.
    blockSignals(true);
    for (Tab* tab : all())
        tab->disconnect(this);
    if (m_putAway) m_putAway->disconnect(this);
}

void Tabs::setUnread(const Tab& tab, bool isUnread) {
    if (isUnread == m_unread.contains(&tab)) return;
    if (!m_unread.remove(&tab)) m_unread.insert(&tab);
    relabel();
}

std::vector<Entry> Tabs::openPuzzles() const {
    std::vector<Entry> entries;
    for (const PuzzleTab* tab : all<PuzzleTab>())
        entries.push_back(tab->entry());
    return entries;
}

HomeTab& Tabs::showHome() {
    setCurrentWidget(m_home);
    return *m_home;
}

void Tabs::add(Tab* tab, Tab* replaced) {
    connect(tab, &Tab::changed, this, [this] {
        relabel();
        emit changed();
    });
    emit added(tab);
    insertTab(indexOf(replaced), tab, {});
    relabel();
    setCurrentWidget(tab);
    remove(replaced);
}

void Tabs::turnBy(int tabs) {
    if (count() > 0) setCurrentIndex((currentIndex() + tabs + count()) % count());
}

void Tabs::remove(Tab* tab) {
    if (indexOf(tab) < 0 || tab == m_home) return;
    m_closed.push_back(tab->toJson());
    m_unread.remove(tab);
    tab->disconnect(this);
    removeTab(indexOf(tab));
    // It may be the tab's own button that asked.
    tab->deleteLater();
    relabel();
    emit changed();
}

void Tabs::putAway(Tab* tab) {
    if (m_putAway || indexOf(tab) < 0 || tab == current()) return;
    m_putAway = tab;
    m_unread.remove(tab);
    {
        // The tab in front only changes its index, so its focus must stay where it is.
        const QSignalBlocker quiet(this);
        removeTab(indexOf(tab));
    }
    relabel();
    emit changed();
}

void Tabs::bringBack() {
    addTab(std::exchange(m_putAway, nullptr), {});
    relabel();
}

QJsonObject Tabs::takeClosed() {
    QJsonObject last = m_closed.back();
    m_closed.pop_back();
    return last;
}

QString Tabs::nameOf(const Tab& tab) const {
    return withSuffix(tab.title().simplified(), m_suffixes.value(indexOf(&tab)));
}

void Tabs::relabel() {
    constexpr int widest = 190;
    constexpr int widestSuffix = 90;
    const std::vector<Tab*> tabs = all();
    // A page leaves before its label does, and the one that it uncovers may report in between.
    if (std::ssize(tabs) != count()) return;
    QStringList titles;
    for (const Tab* tab : tabs)
        titles << fontMetrics().elidedText(tab->title().simplified(), Qt::ElideMiddle, widest);
    if (std::exchange(m_titles, titles) != titles)
        m_suffixes = suffixesFor(titles, [&](int index) { return tabs[index]->distinctions(); });
    for (int index = 0; index < count(); ++index) {
        const Tab& tab = *tabs[index];
        const QString warning = m_unread.contains(&tab) ? " !" : "";
        if (&tab == m_home) {
            m_homeButton->setText(tab.title() + warning);
            continue;
        }
        const QString suffix = fontMetrics().elidedText(m_suffixes[index], Qt::ElideMiddle, widestSuffix);
        const QString text =
            plainMenuText(withSuffix(titles[index], suffix)) + (tab.isModified() ? " •" : "") + warning;
        if (text != tabText(index)) setTabText(index, text);
        setTabToolTip(index, plainToolTip(tab.path().isEmpty() ? nameOf(tab) : tab.path()));
    }
}

} // namespace gridwright
