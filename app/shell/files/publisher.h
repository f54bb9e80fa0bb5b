#pragma once

#include "app/entries/exports.h"
#include "app/shell/tab.h"

class QPrinter;

namespace gridwright {

class Notices;
class Tasks;

/// Export and Print.
class Publisher : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `window`.
    Publisher(QWidget* window, Tasks& tasks, Notices& notices) : m_window(window), m_tasks(tasks), m_notices(notices) {}

    /// Opens the dialog that offers a tab's puzzles as a link, text, a picture or a web page.
    void share(Tab& tab);
    /// Opens the window in which they are laid out on pages, to be saved as a PDF or printed.
    void showBooklet(Tab& tab);

    /// Offers these kinds, which either all hold many puzzles or all need a `PuzzleTab`.
    void askAndExport(Tab& tab, const std::vector<ExportKind>& kinds);
    /// A PNG or SVG shows the position on the screen.
    void exportTo(const Tab& tab, const QString& path, ExportKind kind);
    void askAndPrint(const Tab& tab);
    /// It can be cancelled while the pages are prepared, and then nothing reaches the printer.
    void print(const std::vector<Entry>& entries, const std::shared_ptr<QPrinter>& printer);

private:
    QWidget* m_window;
    Tasks& m_tasks;
    Notices& m_notices;
};

} // namespace gridwright
