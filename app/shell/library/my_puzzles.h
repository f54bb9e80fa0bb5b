#pragma once

#include "app/shell/library/own_files.h"

#include <QObject>
#include <QPointer>
#include <deque>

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
    using Step = std::vector<Alteration>;
    using Work = std::function<Alterations()>;

    void listenTo(LibraryPage* page);
    void rename(const Shelf::Item& item, const QString& title);
    void replace(const Shelf::Item& item, const Entry& entry);
    /// `failed` begins the sentence that a cause ends. `done`, if there is one, is told with an offer to undo.
    void carryOut(const Work& work, const QString& failed, const QString& done = {});
    void undo();
    void redo();
    /// Takes back the latest of some steps, which makes a step for the others.
    void reverse(std::vector<Step>& from, std::vector<Step>& to, const QString& failed);
    /// Changes run one after another, as the next may be to the same file, or may undo the one that is running.
    void inTurn(std::function<void()> begin);
    void beginNext();
    /// `keep` is given what was done, if anything was.
    void run(const Work& work, const QString& failed, const std::function<void(const Step&)>& keep);
    void show(const Alterations& alterations, const QString& failed);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
    Saver& m_saver;
    Packs& m_packs;
    LibraryPage* m_page = nullptr;
    /// The latest last.
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    std::deque<std::function<void()>> m_waiting;
    QPointer<QObject> m_running;
};

} // namespace gridwright
