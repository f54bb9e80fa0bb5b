#pragma once

#include "app/shell/files/closer.h"
#include "app/shell/files/opener.h"
#include "app/shell/files/publisher.h"
#include "app/shell/files/saver.h"
#include "app/shell/files/session.h"
#include "app/shell/library/my_puzzles.h"
#include "app/shell/menus.h"
#include "app/shell/notices.h"
#include "app/shell/packs/pack_menus.h"
#include "app/shell/packs/packs.h"
#include "app/shell/packs/pending_edits.h"
#include "app/shell/tabs.h"
#include "app/shell/tasks.h"

#include <QMainWindow>

namespace gridwright {

class StatusLine;

/// Puts the parts of the window together, and keeps the tabs from one start to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Brings back what earlier runs left open.
    void restoreTabs();

    Tabs& tabs() const { return *m_tabs; }
    Notices& notices() { return m_notices; }
    Tasks& tasks() { return m_tasks; }
    Opener& opener() { return m_opener; }
    Saver& saver() { return m_saver; }
    Publisher& publisher() { return m_publisher; }
    Closer& closer() { return m_closer; }

signals:
    /// Once, when the first picture has gone to the screen. What can wait for that should.
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    /// Keeps a text field from swallowing the paste of a picture, or a command of the File menu.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    std::optional<QString> saveSession();
    void saveSessionOrRetry();

    Tabs* m_tabs;
    StatusLine* m_status;
    Notices m_notices{*m_tabs, *m_status};
    Tasks m_tasks{m_tabs, m_notices};
    Packs m_packs{*m_tabs, m_tasks, m_notices};
    Opener m_opener{*m_tabs, m_tasks, m_notices, m_packs};
    Saver m_saver{*m_tabs, m_tasks, m_notices, m_packs};
    PackMenus m_packMenus{*m_tabs, m_packs, m_opener};
    MyPuzzles m_myPuzzles{*m_tabs, m_tasks, m_notices, m_saver, m_packs};
    PendingEdits m_pendingEdits{*m_tabs, m_saver};
    Publisher m_publisher{this, m_tasks, m_notices, m_pendingEdits};
    Closer m_closer{*m_tabs, m_saver};
    Menus m_menus{*menuBar(), *m_tabs, m_opener, m_saver, m_publisher, m_closer, m_packMenus, m_myPuzzles};
    Session m_session;
    QTimer m_sessionDelay;
    bool m_sessionFailed = false;
    bool m_wasPainted = false;
};

} // namespace gridwright
