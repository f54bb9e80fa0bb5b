#pragma once

#include "app/common/theme.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QMenuBar;
class QToolBar;

namespace gridwright {

class Chooser;
class Closer;
class Opener;
class Publisher;
class Saver;
class Tabs;

ThemeChoice chosenTheme();

/// The window's actions, in its menus and its tool bar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& menuBar, QToolBar& toolBar, Tabs& tabs, Opener& opener, Saver& saver, Publisher& publisher,
          Closer& closer);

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
    void addTool(QAction* action, const QString& name);
    void addModes();
    /// Enables what the current tab allows.
    void refresh();

    QMenuBar& m_menuBar;
    QToolBar& m_toolBar;
    Tabs& m_tabs;
    Opener& m_opener;
    Saver& m_saver;
    Publisher& m_publisher;
    Closer& m_closer;
    Condition m_hasPuzzle;
    Condition m_hasEntries;
    std::vector<std::pair<QAction*, Condition>> m_conditions;

    Chooser* m_modes = nullptr;
};

} // namespace gridwright
