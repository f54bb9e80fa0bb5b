#pragma once

#include "app/common/theme.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;

namespace gridwright {

class Chooser;
class MainWindow;

ThemeChoice chosenTheme();

/// The window's actions, in its menus and its tool bar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    QWidget* toolBar() const { return m_toolBar; }
    /// Enables what the current tab allows.
    void refresh();

private:
    using Condition = std::function<bool()>;

    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& action,
                 const Condition& condition = {});
    void addFileMenu();
    void addExportMenu(QMenu* file);
    void addEditMenu();
    void addPuzzleMenu();
    void addViewMenu();
    void addHelpMenu();
    void makeToolBar();

    MainWindow& m_window;
    Condition m_hasPuzzle;
    Condition m_hasEntries;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    std::vector<std::pair<QAction*, QString>> m_tools;
    Chooser* m_modes = nullptr;
    QWidget* m_toolBar = nullptr;
};

} // namespace gridwright
