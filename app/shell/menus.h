#pragma once

#include "app/common/theme.h"
#include "app/shell/tab_menus.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QMenuBar;

namespace gridwright {

class Chooser;
class Closer;
class MyPuzzles;
class Opener;
class PackMenus;
class Publisher;
class Saver;
class Tabs;

ThemeChoice chosenTheme();

/// The window's actions, in its menus and beside its tabs.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& menuBar, Tabs& tabs, Opener& opener, Saver& saver, Publisher& publisher, Closer& closer,
          PackMenus& packMenus, MyPuzzles& myPuzzles);

private:
    using Condition = std::function<bool()>;

    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& action,
                 const Condition& condition = {});
    void addFileMenu();
    void addKeepingTo(QMenu* file);
    void addPublishingTo(QMenu* file);
    void addEditMenu();
    void addPuzzleMenu();
    void addViewMenu();
    void addHelpMenu();
    /// The list of tabs, Undo, Redo and the modes.
    void addCorner();
    /// Enables what the current tab allows.
    void refresh();

    QMenuBar& m_menuBar;
    Tabs& m_tabs;
    Opener& m_opener;
    Saver& m_saver;
    Publisher& m_publisher;
    Closer& m_closer;
    PackMenus& m_packMenus;
    MyPuzzles& m_myPuzzles;
    TabMenus m_tabMenus{m_tabs, m_opener, m_closer, m_packMenus};
    Condition m_hasBoard;
    Condition m_hasPuzzle;
    Condition m_hasEntries;
    std::vector<std::pair<QAction*, Condition>> m_conditions;

    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QWidget* m_undoButtons = nullptr;
    Chooser* m_modes = nullptr;
};

} // namespace gridwright
