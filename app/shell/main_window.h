#pragma once

#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/shell/files/opener.h"
#include "app/shell/files/publisher.h"
#include "app/shell/files/saver.h"
#include "app/shell/files/session.h"

#include <QMainWindow>
#include <QStackedWidget>

class QLabel;
class QTabBar;

namespace gridwright {

class Menus;

/// Holds the tabs, and keeps them from one start to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Brings back what earlier runs left open. If that is nothing, it may open the examples.
    void restoreTabs(bool orExamples);

    Opener& opener() { return m_opener; }
    Saver& saver() { return m_saver; }
    Publisher& publisher() { return m_publisher; }
    Banner& banner() const { return *m_banner; }
    /// Confirms something for a moment, in the status line.
    void say(const QString& text);

    /// Starts work that belongs to no tab. It is as `Job::start`, but runs beside any other.
    template <class Work, class Done>
    void run(const QString& activity, Work work, Done done) {
        newJob(activity).start(std::move(work), std::move(done));
    }

    /// Null only while the window is being set up.
    Tab* currentTab() const { return static_cast<Tab*>(m_pages->currentWidget()); }
    PuzzleTab* currentPuzzle() const { return qobject_cast<PuzzleTab*>(currentTab()); }
    /// The tabs of one kind, from left to right.
    template <class Kind = Tab>
    std::vector<Kind*> tabs() const {
        std::vector<Kind*> found;
        for (Tab* tab : m_tabs)
            if (auto* ofKind = dynamic_cast<Kind*>(tab)) found.push_back(ofKind);
        return found;
    }
    /// Turns to a tab of which there is at most one.
    template <class Kind>
    Kind* showOnly() {
        if (tabs<Kind>().empty()) addTab(new Kind);
        turnTo(tabs<Kind>()[0]);
        return tabs<Kind>()[0];
    }

    void addTab(Tab* tab);
    void turnTo(Tab* tab);
    void turnBy(int tabs);
    /// Asks first if edits would be lost.
    void closeTab(Tab* tab);
    bool canReopenTab() const { return !m_closed.empty(); }
    void reopenTab();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Job& newJob(const QString& activity);
    int indexOf(const Tab* tab) const { return static_cast<int>(std::ranges::find(m_tabs, tab) - m_tabs.begin()); }
    void removeTab(Tab* tab);
    void showCurrent();
    void refresh();
    std::optional<QString> saveSession();

    Opener m_opener{*this};
    Saver m_saver{*this};
    Publisher m_publisher{*this};
    Session m_session;
    QTimer m_sessionDelay;
    QTimer m_sayingEnds;
    bool m_sessionFailed = false;
    std::vector<Tab*> m_tabs;
    std::vector<QJsonObject> m_closed;

    QTabBar* m_bar;
    QStackedWidget* m_pages;
    Banner* m_banner;
    BusyBar* m_busy;
    QLabel* m_status;
    QLabel* m_saying;
    Menus* m_menus;
};

} // namespace gridwright
