#pragma once

#include "app/shell/library/own_files.h"

#include <QObject>

namespace gridwright {

class LibraryPage;
class Notices;
class Packs;
class Saver;
class Tab;
class Tabs;
class Tasks;

/// Adds to My puzzles, and renames, replaces and removes what is there.
class MyPuzzles : public QObject {
    Q_OBJECT

public:
    MyPuzzles(Tabs& tabs, Tasks& tasks, Notices& notices, Saver& saver, Packs& packs);

    /// Asks whether to replace one that has its title.
    void add(Tab& tab);

private:
    void listenTo(LibraryPage* page);
    void rename(const Shelf::Item& item, const QString& title);
    void replace(const Shelf::Item& item, const Entry& entry);
    /// `failed` begins the sentence that a cause ends. `done`, if there is one, is told with an offer to undo.
    void carryOut(const std::function<Alterations()>& work, const QString& failed, const QString& done = {});
    void undo();
    void show(const Alterations& alterations, const QString& failed);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
    Saver& m_saver;
    Packs& m_packs;
    LibraryPage* m_page = nullptr;
    /// What can be undone, the latest last.
    std::vector<std::vector<Alteration>> m_steps;
};

} // namespace gridwright
