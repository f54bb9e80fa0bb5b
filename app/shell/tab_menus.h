#pragma once

#include <QObject>

class QMenu;
class QToolButton;

namespace gridwright {

class Closer;
class Opener;
class Tab;
class Tabs;

/// The list of the tabs, and each tab's context menu.
class TabMenus : public QObject {
    Q_OBJECT
public:
    TabMenus(Tabs& tabs, Opener& opener, Closer& closer);

    /// Whoever shows it owns it.
    QToolButton* listButton() const { return m_listButton; }
    void showList();

private:
    QMenu* newMenu() const;
    void showContextMenu(QPoint position);

    Tabs& m_tabs;
    Opener& m_opener;
    Closer& m_closer;
    QToolButton* m_listButton;
};

} // namespace gridwright
