#include "app/shell/home/home_tab.h"

#include "app/common/local_time.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/screen_fit.h"
#include "app/shell/home/calendar_page.h"
#include "app/shell/home/history_page.h"
#include "app/shell/home/overview_page.h"
#include "app/shell/library/library_page.h"
#include "app/shell/startup_log.h"

#include <QStackedWidget>

namespace gridwright {

// Under a style sheet, Qt styles a widget afresh whenever it or an ancestor gets a new parent. So a page is made in its
// place, and not put there.
template <class Page>
Page* HomeTab::addPage(int topMargin) {
    constexpr int widest = 1180;
    auto* sheet = withRole(new QFrame, "sheet");
    m_pages->addWidget(scrolling(sheet));
    auto* page = new Page(sheet);
    page->setMaximumWidth(widest);
    auto* centred = new QHBoxLayout(sheet);
    centred->setContentsMargins(28, topMargin, 28, 16);
    centred->addWidget(page);
    return page;
}

HomeTab::HomeTab() : m_banner(new Banner(this)), m_pages(new QStackedWidget) {
    m_wayBack = row({button(tr("‹ Home"), [this] { showOverview(); }, tr("Escape"), "link"), nullptr});
    m_wayBack->layout()->setContentsMargins(12, 8, 0, 4);
    withRole(this, "page")->setAttribute(Qt::WA_StyledBackground);
    body()->addWidget(m_wayBack);
    body()->addWidget(m_pages, 1);
    m_standingJob.runOnlyInSightOf(this);
    m_dailiesJob.runOnlyInSightOf(this);
    m_refresh.setSingleShot(true);
    m_refresh.setTimerType(Qt::PreciseTimer);
    connect(&m_refresh, &QTimer::timeout, this, &HomeTab::refresh);
}

void HomeTab::makeOverview() {
    m_overview = addPage<OverviewPage>(18);
    connect(m_overview, &OverviewPage::puzzleChosen, this, &HomeTab::choose);
    connect(m_overview, &OverviewPage::sectionRequested, this, &HomeTab::showSection);
    connect(m_overview, &OverviewPage::toolRequested, this, &Tab::toolRequested);
    connect(m_overview, &OverviewPage::practiceRequested, this, &Tab::practiceRequested);
    connect(m_overview, &OverviewPage::newPuzzleRequested, this, &HomeTab::newPuzzleRequested);
    connect(m_overview, &OverviewPage::packChosen, this, &Tab::listMade);
    connect(m_overview, &OverviewPage::newPackRequested, this, &HomeTab::newPackRequested);
    connect(m_overview, &OverviewPage::calendarRequested, this, &HomeTab::showCalendar);
    connect(m_overview, &OverviewPage::historyRequested, this, &HomeTab::showHistory);
    connect(m_overview, &OverviewPage::pasteRequested, this, &HomeTab::pasteRequested);
    connect(m_overview, &OverviewPage::openRequested, this, &HomeTab::openRequested);
}

void HomeTab::turnTo(QWidget* page) {
    m_page = page;
    for (int index = 0; index < m_pages->count(); ++index)
        if (m_pages->widget(index)->isAncestorOf(page)) m_pages->setCurrentIndex(index);
    m_wayBack->setVisible(page != m_overview);
    setFocusProxy(page);
    if (isVisible()) page->setFocus();
    showStanding();
    emit changed();
}

void HomeTab::showOverview() {
    if (!m_overview) makeOverview();
    turnTo(m_overview);
}

LibraryPage& HomeTab::showLibrary() {
    if (!m_library) {
        m_pages->addWidget(m_library = new LibraryPage);
        connect(m_library, &Tab::changed, this, &Tab::changed);
        connect(m_library, &Tab::puzzleChosen, this, &Tab::puzzleChosen);
        connect(m_library, &LibraryPage::newPackRequested, this, &HomeTab::newPackRequested);
        emit libraryMade(m_library);
    }
    turnTo(m_library);
    return *m_library;
}

void HomeTab::showSection(int section) { showLibrary().showSection(section); }

void HomeTab::showCalendar() {
    if (!m_calendar) {
        m_calendar = addPage<CalendarPage>();
        connect(m_calendar, &CalendarPage::puzzleChosen, this, &HomeTab::choose);
    }
    turnTo(m_calendar);
}

void HomeTab::showHistory() {
    if (!m_history) {
        m_history = addPage<HistoryPage>();
        connect(m_history, &HistoryPage::practiceRequested, this, &Tab::practiceRequested);
    }
    turnTo(m_history);
}

void HomeTab::choose(const library::Place& place) { emit puzzleChosen(place.shelf, place.index, Mode::Play); }

void HomeTab::beginReading() {
    m_isReading = true;
    m_refresh.start(0);
}

void HomeTab::refresh() {
    if (!m_isReading || !isVisible()) return;
    const QDateTime now = localNow();
    m_refresh.start(24 * 60 * 60 * 1000 - now.time().msecsSinceStartOfDay());
    if (std::exchange(m_day, now.date()) != now.date()) m_overview->showDailies(std::nullopt);
    m_dailiesJob.start([day = m_day](const Control& control) { return gatherDailies(day, control); },
                       [this](const Dailies& dailies) { m_overview->showDailies(dailies); });
    m_standingJob.start([day = m_day, open = shelfOf(openPuzzles ? openPuzzles() : std::vector<Entry>(), {})](
                            const Control& control) { return gatherStanding({open}, day, control); },
                        [this](Standing standing) {
                            const QString& problem = standing.journal.problem;
                            if (!problem.isEmpty() && (!m_standing || m_standing->journal.problem != problem))
                                m_banner->warn(problem);
                            const bool isFirst = !std::exchange(m_standing, std::move(standing));
                            showStanding();
                            if (isFirst) qCInfo(startupLog) << "Home has the progress";
                        });
}

void HomeTab::showStanding() {
    if (!m_standing) return;
    if (m_page == m_overview) m_overview->showStanding(*m_standing, localNow());
    if (m_page == m_calendar) m_calendar->showStanding(*m_standing, localNow());
    if (m_page == m_history) m_history->showJournal(m_standing->journal);
}

bool HomeTab::event(QEvent* event) {
    // Not at once: the tab that was in sight has yet to store its game.
    if (event->type() == QEvent::Show) m_refresh.start(0);
    // The clock may have been set, or a game played in another window, while this was not the active one.
    if (event->type() == QEvent::WindowActivate && !m_standingJob.isRunning()) m_refresh.start(0);
    return Tab::event(event);
}

void HomeTab::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return showOverview();
    if (!pressFocusedButton(*event)) Tab::keyPressEvent(event);
}

bool HomeTab::showsLibrary() const { return m_library && m_page == m_library; }

QString HomeTab::status() const { return showsLibrary() ? m_library->status() : QString(); }

std::string HomeTab::game() const { return showsLibrary() ? m_library->game() : std::string(); }

std::vector<Entry> HomeTab::entries() const { return hasEntries() ? m_library->entries() : std::vector<Entry>(); }

bool HomeTab::hasEntries() const { return showsLibrary() && m_library->hasEntries(); }

About HomeTab::pack() const { return showsLibrary() ? m_library->pack() : About(); }

bool HomeTab::isEditable() const { return showsLibrary() && m_library->isEditable(); }

bool HomeTab::canUndo() const { return showsLibrary() && m_library->canUndo(); }

bool HomeTab::canRedo() const { return showsLibrary() && m_library->canRedo(); }

void HomeTab::undo() { m_library->undo(); }

void HomeTab::redo() { m_library->redo(); }

QJsonObject HomeTab::toJson() const {
    QJsonObject json = showsLibrary() ? m_library->toJson() : QJsonObject();
    json["kind"] = "home";
    return json;
}

} // namespace gridwright
