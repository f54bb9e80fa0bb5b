#include "app/shell/main_window.h"

#include "app/common/play/play_view.h"
#include "app/common/store/game_store.h"
#include "app/common/store/settings.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/screen_fit.h"
#include "app/common/widgets/status_line.h"
#include "app/shell/files/brought_picture.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/startup_log.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>

namespace gridwright {

MainWindow::MainWindow() : m_tabs(new Tabs), m_status(new StatusLine(this)) {
    setCentralWidget(m_tabs);
    setStatusBar(m_status);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    setMinimumSize(leastWindow.boundedTo(roomOnScreen(*this)));
    if (!restoreGeometry(settings::value(settings::geometry).toByteArray())) resize(1200, 780);
    fitToScreen(*this);
    m_tabs->home().showOverview();

    m_sessionDelay.setSingleShot(true);
    connect(&m_sessionDelay, &QTimer::timeout, this, &MainWindow::saveSessionOrRetry);
    connect(this, &MainWindow::painted, this, [this] {
        qCInfo(startupLog) << "the window is painted";
        m_tabs->home().beginReading();
    });
    connect(m_tabs, &Tabs::changed, this, &MainWindow::refresh);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { m_closer.close(m_tabs->all()[index]); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused && focused->window() == this) focused->installEventFilter(this);
    });
    refresh();
}

// Nothing may report to this window once its members are gone.
MainWindow::~MainWindow() {
    m_tabs->blockSignals(true);
    qApp->disconnect(this);
}

void MainWindow::restoreTabs() {
    const Session::Left left = m_session.takeOver(Opener::canRestore);
    Tab* current = m_tabs->current();
    for (int index = 0; index < left.tabs.size(); ++index)
        if (Tab* tab = m_opener.restore(left.tabs[index].toObject()); tab && index == left.current) current = tab;
    m_tabs->setCurrentWidget(current);
    current->setFocus();
    if (!left.notices.isEmpty()) m_notices.warnEverywhere(left.notices.join(' '));
}

void MainWindow::refresh() {
    Tab* tab = m_tabs->current();
    if (!tab) return;
    // "[*]" is Qt's place for the mark of a modified window, and is doubled to mean itself.
    setWindowTitle(m_tabs->nameOf(*tab).left(100).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(tab->isModified());
    m_status->setStatus(tab->status(), tab);
    constexpr int sessionDelay = 250;
    if (!m_sessionDelay.isActive()) m_sessionDelay.start(sessionDelay);
}

std::optional<QString> MainWindow::saveSession() {
    QJsonArray tabs;
    for (const Tab* tab : m_tabs->all())
        tabs << tab->toJson();
    return m_session.save(tabs, m_tabs->currentIndex());
}

void MainWindow::saveSessionOrRetry() {
    constexpr int retryDelay = 2000;
    const auto failure = saveSession();
    if (failure) m_sessionDelay.start(retryDelay);
    if (std::exchange(m_sessionFailed, failure.has_value()) == failure.has_value()) return;
    if (failure)
        m_notices.warnEverywhere(
            tr("The open tabs cannot be kept for next time: %1. Save your work elsewhere before you quit.")
                .arg(*failure));
    else
        m_notices.informEverywhere(tr("The open tabs are being kept for next time again."));
}

void MainWindow::paintEvent(QPaintEvent*) {
    if (!std::exchange(m_wasPainted, true)) QMetaObject::invokeMethod(this, &MainWindow::painted, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    m_packs.finishChanges();
    settings::setValue(settings::geometry, saveGeometry());
    for (PlayView* view : findChildren<PlayView*>())
        view->storeGame();
    QStringList troubles;
    if (const auto failure = saveSession(); !failure)
        Session::forgetClosedPictures();
    else if (std::ranges::any_of(m_tabs->all(), [](const Tab* tab) { return Closer::wouldLoseWork(*tab); }))
        troubles << tr("Your unsaved changes cannot be kept for next time: %1.").arg(*failure);
    if (const auto failure = GameStore::instance().flush())
        troubles << tr("Your latest moves cannot be stored: %1.").arg(*failure);
    if (troubles.isEmpty()) return;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"),
                    troubles.join('\n') + "\n\n" + tr("Quit and lose them?"),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    restyle(box.defaultButton(), "role", "primary");
    box.button(QMessageBox::Discard)->setText(tr("&Quit"));
    event->setAccepted(box.exec() == QMessageBox::Discard);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QMainWindow::eventFilter(watched, event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    // On X11 a field takes these for "end of line" and "delete".
    if (key.modifiers() == Qt::ControlModifier && (key.key() == Qt::Key_E || key.key() == Qt::Key_D)) return true;
    if (!key.matches(QKeySequence::Paste)) return false;
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    return held && holdsPicture(*held) && !holdsLinesOfText(*held);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QMimeData& held = *event->mimeData(); held.hasUrls() || held.hasText() || holdsPicture(held)) {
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
