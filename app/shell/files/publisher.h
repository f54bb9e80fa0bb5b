#pragma once

#include "app/shell/tab.h"

namespace gridwright {

class Notices;
class PendingEdits;
class Tasks;

/// Share and Print.
class Publisher : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `window`.
    Publisher(QWidget* window, Tasks& tasks, Notices& notices, PendingEdits& pending)
        : m_window(window), m_tasks(tasks), m_notices(notices), m_pending(pending) {}

    /// Opens the dialog that offers a tab's puzzles as a link, text, a picture or a web page.
    void share(Tab& tab);
    /// Opens the window in which they are laid out on pages, to be saved as a PDF or printed.
    void showBooklet(Tab& tab);

private:
    void openShare(Tab& tab);
    void openBooklet(Tab& tab);

    QWidget* m_window;
    Tasks& m_tasks;
    Notices& m_notices;
    PendingEdits& m_pending;
};

} // namespace gridwright
