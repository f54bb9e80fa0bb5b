#include "app/shell/main_window.h"

#include "app/common/store/settings.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/library_tab.h"
#include "app/shell/library/list_tab.h"
#include "app/shell/menus.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>

namespace gridwright {
namespace {

bool isModified(const Tab* tab) {
    const auto* puzzle = qobject_cast<const PuzzleTab*>(tab);
    return puzzle && puzzle->isModified();
}

QMessageBox* questionBox(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, MainWindow::tr("Unsaved changes"), text, buttons, window);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

MainWindow::MainWindow()
    : m_bar(new QTabBar), m_pages(new QStackedWidget), m_banner(new Banner), m_busy(new BusyBar(m_pages)),
      m_status(label({}, "muted")), m_saying(label({}, "accent")), m_menus(new Menus(*this)) {
    m_bar->setAccessibleName(tr("Open puzzles"));
    m_bar->setTabsClosable(true);
    m_bar->setMovable(true);
    m_bar->setExpanding(false);
    m_bar->setElideMode(Qt::ElideNone);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    auto* whole = new QVBoxLayout;
    whole->setContentsMargins({});
    whole->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_menus->toolBar(), m_bar, m_banner})
        whole->addWidget(part);
    whole->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(whole);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(10, 0, 10, 0);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_saying);
    setAcceptDrops(true);
    setMinimumSize(880, 540);
    if (!restoreGeometry(settings::value(settings::geometry).toByteArray()))
        resize(QSize(1200, 780).boundedTo(screen()->availableSize()));

    m_sessionDelay.setSingleShot(true);
    m_sessionDelay.setInterval(250);
    connect(&m_sessionDelay, &QTimer::timeout, this, [this] {
        const auto failure = saveSession();
        if (!std::exchange(m_sessionFailed, failure.has_value()) && failure)
            m_banner->warn(
                tr("The open tabs cannot be kept for next time: %1. Save your work elsewhere before you quit.")
                    .arg(*failure));
    });
    m_sayingEnds.setSingleShot(true);
    connect(&m_sayingEnds, &QTimer::timeout, m_saying, &QLabel::clear);
    connect(m_bar, &QTabBar::currentChanged, this, &MainWindow::showCurrent);
    connect(m_bar, &QTabBar::tabCloseRequested, this, [this](int index) { closeTab(m_tabs[index]); });
    connect(m_bar, &QTabBar::tabMoved, this, [this](int from, int to) {
        Tab* moved = m_tabs[from];
        std::erase(m_tabs, moved);
        m_tabs.insert(m_tabs.begin() + to, moved);
        refresh();
    });
    connect(&m_saver, &Saver::saved, this, [this](const QString& path) {
        for (ListTab* list : tabs<ListTab>())
            if (list->path() == path) list->reload();
    });
}

MainWindow::~MainWindow() {
    // Nothing may report to this window once its members are gone.
    qDeleteAll(findChildren<Job*>(Qt::FindDirectChildrenOnly));
    m_bar->disconnect(this);
    for (Tab* tab : m_tabs)
        tab->disconnect(this);
}

void MainWindow::restoreTabs(bool orExamples) {
    const Session::Left left = m_session.takeOver([](const QJsonObject& tab) {
        if (tab["kind"] != "puzzle") return QStringList{"library", "new", "list"}.contains(tab["kind"].toString());
        const auto read = formats::read(tab["text"].toString().toStdString());
        return read && read->entries[0];
    });
    for (const auto& tab : left.tabs)
        m_opener.restore(tab.toObject());
    m_bar->setCurrentIndex(left.current);
    if (m_tabs.empty() && orExamples) m_opener.showExamples();
    if (!left.notices.isEmpty()) m_banner->warn(left.notices.join(' '));
    refresh();
}

void MainWindow::say(const QString& text) {
    constexpr int longest = 420;
    m_saying->setText(m_saying->fontMetrics().elidedText(text, Qt::ElideMiddle, longest));
    m_sayingEnds.start(4000);
}

Job& MainWindow::newJob(const QString& activity) {
    auto* job = new Job(this);
    m_busy->watch(*job, activity);
    connect(job, &Job::failed, this,
            [this, activity](const QString& cause) { m_banner->warn(tr("%1 failed: %2").arg(activity, cause)); });
    // Queued, so that the result has been delivered by then.
    const auto retire = [this, job] {
        if (job->isRunning()) return;
        job->deleteLater();
        if (m_tabs.empty()) showOnly<LibraryTab>();
    };
    connect(job, &Job::runningChanged, job, retire, Qt::QueuedConnection);
    return *job;
}

void MainWindow::addTab(Tab* tab) {
    connect(tab, &Tab::changed, this, &MainWindow::refresh);
    connect(tab, &Tab::puzzleChosen, &m_opener, &Opener::showPuzzle);
    connect(tab, &Tab::listMade, &m_opener, &Opener::showShelf);
    if (auto* puzzle = qobject_cast<PuzzleTab*>(tab))
        connect(puzzle, &PuzzleTab::nextPuzzleRequested, this, [this, puzzle] { m_opener.showNextPuzzle(*puzzle); });
    m_tabs.push_back(tab);
    m_pages->addWidget(tab);
    m_bar->addTab({});
    turnTo(tab);
}

void MainWindow::turnTo(Tab* tab) {
    m_bar->setCurrentIndex(indexOf(tab));
    showCurrent();
}

void MainWindow::turnBy(int tabs) {
    if (m_bar->count() > 0) m_bar->setCurrentIndex((m_bar->currentIndex() + tabs + m_bar->count()) % m_bar->count());
}

void MainWindow::closeTab(Tab* tab) {
    if (!isModified(tab)) return removeTab(tab);
    turnTo(tab);
    constexpr int longestTitle = 80;
    QMessageBox* box = questionBox(this, tr("Save the changes to “%1”?").arg(tab->title().left(longestTitle)),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Discard)->setText(tr("&Discard"));
    connect(box, &QDialog::finished, tab, [this, tab](int choice) {
        if (choice == QMessageBox::Discard) removeTab(tab);
        if (choice == QMessageBox::Save) m_saver.save(*tab, [this, closing = QPointer(tab)] { closeTab(closing); });
    });
    box->open();
}

void MainWindow::removeTab(Tab* tab) {
    const int index = indexOf(tab);
    if (index == m_bar->count()) return;
    m_closed.push_back(tab->toJson());
    tab->disconnect(this);
    m_tabs.erase(m_tabs.begin() + index);
    m_bar->removeTab(index);
    m_pages->removeWidget(tab);
    // It may be the tab's own button that asked.
    tab->deleteLater();
    m_tabs.empty() ? static_cast<void>(showOnly<LibraryTab>()) : showCurrent();
}

void MainWindow::reopenTab() {
    if (m_closed.empty()) return;
    const QJsonObject closed = m_closed.back();
    m_closed.pop_back();
    m_opener.restore(closed);
}

void MainWindow::showCurrent() {
    if (m_bar->currentIndex() < 0) return;
    Tab* tab = m_tabs[m_bar->currentIndex()];
    if (m_pages->currentWidget() != tab) m_banner->dismissNotice();
    m_pages->setCurrentWidget(tab);
    tab->setFocus();
    refresh();
}

void MainWindow::refresh() {
    constexpr int widestTab = 170;
    for (int index = 0; index < m_bar->count(); ++index) {
        const Tab* tab = m_tabs[index];
        const QString name = m_bar->fontMetrics().elidedText(tab->title().simplified(), Qt::ElideRight, widestTab);
        const QString text = plainMenuText(name) + (isModified(tab) ? " •" : "");
        if (text != m_bar->tabText(index)) m_bar->setTabText(index, text);
        m_bar->setTabToolTip(index, plainToolTip(tab->path().isEmpty() ? tab->title() : tab->path()));
    }
    if (const Tab* tab = currentTab()) {
        // "[*]" is Qt's place for the mark of a modified window, and is doubled to mean itself.
        setWindowTitle(tab->title().simplified().left(100).replace("[*]", "[*][*]") + "[*]");
        setWindowModified(isModified(tab));
        m_status->setText(tab->status());
    }
    m_menus->refresh();
    if (!m_sessionDelay.isActive()) m_sessionDelay.start();
}

std::optional<QString> MainWindow::saveSession() {
    QJsonArray tabs;
    for (const Tab* tab : m_tabs)
        tabs << tab->toJson();
    return m_session.save(tabs, m_bar->currentIndex());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings::setValue(settings::geometry, saveGeometry());
    const auto failure = saveSession();
    if (!failure || std::ranges::none_of(m_tabs, isModified)) return;
    const std::unique_ptr<QMessageBox> box(questionBox(
        this, tr("Your unsaved changes cannot be kept for next time: %1. Quit and lose them?").arg(*failure),
        QMessageBox::Discard | QMessageBox::Cancel));
    box->setDefaultButton(QMessageBox::Cancel);
    event->setAccepted(box->exec() == QMessageBox::Discard);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_opener.open(*event->mimeData());
    // A file manager deletes a file that it believes has been moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gridwright
