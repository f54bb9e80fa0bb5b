#pragma once

#include <QObject>

class QMenu;
class QToolButton;

namespace gridwright {

class Closer;
class Opener;
class PackMenus;
class Tab;
class Tabs;

/// The list of the tabs, and each tab's context menu.
class TabMenus : public QObject {
    Q_OBJECT
public:
    TabMenus(Tabs& tabs, Opener& opener, Closer& closer, PackMenus& packMenus);

    /// Whoever shows it owns it.
    QToolButton* listButton() const { return m_listButton; }
    void showList();

private:
    QMenu* newMenu() const;
    void showContextMenu(QPoint position);

    Tabs& m_tabs;
    Opener& m_opener;
    Closer& m_closer;
    PackMenus& m_packMenus;
    QToolButton* m_listButton;
};

} // namespace gridwright
