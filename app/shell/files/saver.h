#pragma once

#include "app/shell/puzzle_tab.h"

namespace gridwright {

class MainWindow;

/// Save, Save As and Copy As. Each `then` runs only if the puzzle has been saved.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(MainWindow& window) : m_window(window) {}

    void save(Tab& tab, const std::function<void()>& then = {});
    void saveAs(Tab& tab, const std::function<void()>& then = {});
    void saveTo(Tab& tab, const QString& path, formats::Format format, const std::function<void()>& then = {});
    /// Stores a copy among the user's own puzzles in the library.
    void addToLibrary(Tab& tab);
    void copyAs(const Tab& tab, formats::Format format);

signals:
    void saved(const QString& path);

private:
    MainWindow& m_window;
};

} // namespace gridwright
