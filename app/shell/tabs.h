#pragma once

#include "app/shell/puzzle_tab.h"

#include <QSet>
#include <QTabWidget>

class QToolButton;

namespace gridwright {

class HomeTab;

/// The open tabs, and those that were closed. Home is always open.
class Tabs : public QTabWidget {
    Q_OBJECT
public:
    Tabs();
    ~Tabs() override;

    Tab* current() const { return static_cast<Tab*>(currentWidget()); }
    PuzzleTab* currentPuzzle() const { return qobject_cast<PuzzleTab*>(currentWidget()); }
    /// The tabs of one kind, from left to right.
    template <class Kind = Tab>
    std::vector<Kind*> all() const {
        std::vector<Kind*> found;
        for (int index = 0; index < count(); ++index)
            if (auto* ofKind = qobject_cast<Kind*>(widget(index))) found.push_back(ofKind);
        return found;
    }
    /// Turns to a tab of which there is at most one.
    template <class Kind>
    Kind* showOnly() {
        if (qobject_cast<Kind*>(m_putAway)) bringBack();
        if (all<Kind>().empty()) add(new Kind);
        setCurrentWidget(all<Kind>()[0]);
        return all<Kind>()[0];
    }
    std::vector<Entry> openPuzzles() const;
    HomeTab& home() const { return *m_home; }
    /// Turns to Home, as it was left.
    HomeTab& showHome();

    /// Also turns to it. With `replaced`, it takes the place of that tab, which is closed without asking.
    void add(Tab* tab, Tab* replaced = nullptr);
    void turnBy(int tabs);
    /// Closes a tab without asking, unless it is Home.
    void remove(Tab* tab);
    /// Takes a tab off the bar, unless it is in front, and keeps it as it is for `showOnly`. One is kept at most.
    void putAway(Tab* tab);
    /// Its title, with whatever tells it from the others.
    QString nameOf(const Tab& tab) const;
    /// Marks a tab as holding a warning, until it is turned to.
    void setUnread(const Tab& tab, bool isUnread);
    bool hasClosed() const { return !m_closed.empty(); }
    /// The `Tab::toJson` of the last tab that was closed. There must be one.
    QJsonObject takeClosed();

signals:
    void added(gridwright::Tab* tab);
    /// A tab has come, gone, moved, changed or been turned to.
    void changed();

private:
    void pinHome();
    void bringBack();
    void relabel();

    HomeTab* m_home;
    QToolButton* m_homeButton;
    Tab* m_putAway = nullptr;
    /// By index, and the titles for which they were worked out.
    QStringList m_suffixes;
    QStringList m_titles;
    QSet<const Tab*> m_unread;
    std::vector<QJsonObject> m_closed;
};

} // namespace gridwright
