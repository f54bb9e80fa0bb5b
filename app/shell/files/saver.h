#pragma once

#include "app/shell/files/save_plan.h"
#include "app/shell/puzzle_tab.h"

#include <QPointer>
#include <deque>

namespace gridwright {

class Notices;
class Packs;
class Tabs;
class Tasks;

/// Save, Save As and Copy As. Saves take turns, so that each starts from the file as the last one left it. Each `then`
/// runs only if the puzzles have been saved.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Tabs& tabs, Tasks& tasks, Notices& notices, Packs& packs)
        : m_tabs(tabs), m_tasks(tasks), m_notices(notices), m_packs(packs) {}

    void save(Tab& tab, const std::function<void()>& then = {});
    void saveAs(Tab& tab, const std::function<void()>& then = {});
    void saveTo(Tab& tab, const QString& path, formats::Format format, const std::function<void()>& then = {});
    /// Stores a copy among the user's own puzzles in the library.
    void addToLibrary(Tab& tab);
    void copyAs(const Tab& tab, formats::Format format);

private:
    struct Save {
        QPointer<Tab> tab;
        QString path;
        formats::Format format = formats::Format::Gridwright;
        std::function<void()> then;
        /// Whether a puzzle's or a pack's tab stays with its old file.
        bool isCopy = false;
        /// What is being written, from the moment that its turn comes.
        Entry first{};
        Revision revision = 0;
    };

    void enqueue(Save save);
    /// A turn lasts as long as the job or the question that it last waited for.
    void waitFor(QObject* step);
    SharedShelf lastSeenFileOf(const PuzzleTab& tab) const;
    void plan(Save save);
    void review(const Save& save, const SavePlan& plan);
    void write(const Save& save, const SavePlan& plan);
    void finish(const Save& save, const SavePlan& plan);
    void fail(const Save& save, const Error& error);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
    Packs& m_packs;
    std::deque<Save> m_waiting;
    QPointer<QObject> m_step;
};

} // namespace gridwright
