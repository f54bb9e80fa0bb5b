#pragma once

#include "app/shell/home/standing.h"
#include "app/shell/tab.h"

#include <QTimer>

class QStackedWidget;

namespace gridwright {

class Banner;
class CalendarPage;
class HistoryPage;
class LibraryPage;
class OverviewPage;

/// The tab that is always open: an overview, behind which lie the shelves, the calendar and the history. It reads the
/// player's progress afresh whenever it comes into sight, and when the date changes.
class HomeTab : public Tab {
    Q_OBJECT
    Q_MOC_INCLUDE("app/shell/library/library_page.h")

public:
    /// It is empty until `showOverview`, which is much quicker once the tab is in its window.
    HomeTab();

    /// The puzzles that are open in other tabs.
    std::function<std::vector<Entry>()> openPuzzles;

    /// Until this is called it reads nothing from the disk, so the number of stored games cannot delay a start.
    void beginReading();
    void showOverview();
    void showSection(int section);
    /// As it was left.
    LibraryPage& showLibrary();
    void showCalendar();
    void showHistory();

    QString title() const override { return tr("Home"); }
    QString status() const override;
    std::string game() const override;
    std::vector<Entry> entries() const override;
    bool hasEntries() const override;
    About pack() const override;
    bool isEditable() const override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override;
    void redo() override;
    QJsonObject toJson() const override;

signals:
    void newPuzzleRequested(const std::string& game);
    void newPackRequested();
    void libraryMade(gridwright::LibraryPage* page);
    void pasteRequested();
    void openRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In a sheet that scrolls.
    template <class Page>
    Page* addPage(int topMargin = 0);
    void makeOverview();
    bool showsLibrary() const;
    void turnTo(QWidget* page);
    void refresh();
    void showStanding();
    void choose(const library::Place& place);

    Banner* m_banner;
    QWidget* m_wayBack;
    QStackedWidget* m_pages;
    /// These are made when they are first asked for.
    OverviewPage* m_overview = nullptr;
    LibraryPage* m_library = nullptr;
    CalendarPage* m_calendar = nullptr;
    HistoryPage* m_history = nullptr;
    QWidget* m_page = nullptr;

    std::optional<Standing> m_standing;
    bool m_isReading = false;
    QDate m_day;
    QTimer m_refresh;
    Job m_standingJob;
    Job m_dailiesJob;
};

} // namespace gridwright
