#pragma once

#include "app/entries/exports.h"
#include "app/shell/tab.h"

namespace gridwright {

class MainWindow;

/// Export and Print.
class Publisher : public QObject {
    Q_OBJECT

public:
    explicit Publisher(MainWindow& window) : m_window(window) {}

    /// Offers these kinds, which either all hold many puzzles or all need a `PuzzleTab`.
    void askAndExport(Tab& tab, const std::vector<ExportKind>& kinds);
    /// A PNG or SVG shows the position on the screen.
    void exportTo(const Tab& tab, const QString& path, ExportKind kind);
    void print(const Tab& tab);

private:
    MainWindow& m_window;
};

} // namespace gridwright
