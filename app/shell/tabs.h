#pragma once

#include "app/shell/puzzle_tab.h"

#include <QTabWidget>

namespace gridwright {

/// The open tabs, and those that were closed.
class Tabs : public QTabWidget {
    Q_OBJECT
public:
    Tabs();
    ~Tabs() override;

    /// Null only while the window is being set up.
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
        if (all<Kind>().empty()) add(new Kind);
        setCurrentWidget(all<Kind>()[0]);
        return all<Kind>()[0];
    }
    /// The area below the tab bar.
    QWidget* stage() const;

    /// Also turns to it.
    void add(Tab* tab);
    void turnBy(int tabs);
    /// Closes a tab without asking. The library takes the place of the last.
    void remove(Tab* tab);
    bool hasClosed() const { return !m_closed.empty(); }
    /// The `Tab::toJson` of the last tab that was closed. There must be one.
    QJsonObject takeClosed();

signals:
    void added(gridwright::Tab* tab);
    /// A tab has come, gone, moved, changed or been turned to.
    void changed();

private:
    void relabel(Tab* tab);

    std::vector<QJsonObject> m_closed;
};

} // namespace gridwright
