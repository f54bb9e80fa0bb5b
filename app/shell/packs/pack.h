#pragma once

#include "app/common/history.h"
#include "app/shell/packs/pack_storage.h"

#include <QObject>
#include <deque>

namespace gridwright {

class Tasks;

/// A pack that is edited in place. It has no unsaved state: a change counts once it is in the file, and one that cannot
/// be written is refused. Changes take turns, and are finished even if whoever asked for them has gone.
class Pack : public QObject, public std::enable_shared_from_this<Pack> {
    Q_OBJECT

public:
    using Then = std::function<void(const Changed&)>;

    /// A shelf with a path and no bytes stands for a file that is yet to be read.
    Pack(SharedShelf shelf, Tasks& tasks);

    const SharedShelf& shelf() const { return m_shelf; }
    /// As `PackVisit::loss`.
    const QString& loss() const { return m_loss; }
    bool isBusy() const { return !m_turns.empty(); }
    /// Whether a change has been asked for beyond the one that is being made or reported.
    bool hasChangesWaiting() const;

    /// Changes with the same non-empty `gesture`, one after another, make one undo step. `then` runs if it was made.
    void change(ShelfChange change, const QString& gesture = {}, Then then = {});
    /// What another program does to the file is a step too, so undo brings back what that overwrote.
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo(Then then) { enqueue({.then = std::move(then), .steps = -1}); }
    void redo(Then then) { enqueue({.then = std::move(then), .steps = 1}); }
    /// Runs an action once the changes that have been asked for are made or refused.
    void afterChanges(std::function<void()> action);
    /// Takes up any change in the file.
    void refresh();
    /// Says that this program is about to write these bytes to the file, other than through `change`.
    void expect(QByteArray bytes) { m_expected = std::move(bytes); }
    /// Goes on in a copy of its file.
    void moveTo(const QString& path);

signals:
    /// `shelf()` or `loss()` is another.
    void updated();
    /// Comes before `updated`, after a change, an undo or a redo.
    void edited(const QString& formerPath);
    /// Comes before `updated`, if the file turned out to be other than was known.
    void reread(bool isByAnotherProgram);
    void refused(const QString& cause);

private:
    /// With neither a change nor steps to undo or redo, it only reads the file.
    struct Turn {
        ShelfChange change{};
        QString gesture{};
        Then then{};
        int steps = 0;
        /// Runs whatever comes of the turn.
        std::function<void()> last{};
    };

    void enqueue(Turn turn);
    void begin();
    void takeUp(const SharedShelf& found);
    void finish(const Turn& turn, const PackVisit& visit);

    Tasks& m_tasks;
    SharedShelf m_shelf;
    History<QByteArray> m_history;
    QString m_loss;
    QString m_gesture;
    QByteArray m_expected;
    /// The first is under way.
    std::deque<Turn> m_turns;
};

} // namespace gridwright
