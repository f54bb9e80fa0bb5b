#pragma once

#include "app/common/history.h"
#include "app/common/job.h"
#include "gridwright/formats.h"

#include <QJsonArray>

namespace gridwright {

/// A puzzle being worked on, with its undo history and the solver's verdict on it.
class Document : public QObject {
    Q_OBJECT

public:
    /// The puzzle as it now stands.
    virtual formats::Entry entry() const = 0;
    virtual const About& about() const = 0;
    /// The text that tells this puzzle's progress from another's.
    virtual QByteArray identity() const = 0;
    /// As `Series::grade`. Empty until it is known, and for a game that has none.
    virtual QString grade() const { return {}; }
    /// The `Series::path` of the built-in series that it was opened from, if any.
    const QString& series() const { return m_series; }
    void setSeries(QString path) { m_series = std::move(path); }
    /// Changes with the same non-empty `gesture`, one after another, make one undo step.
    virtual void setAbout(const About& about, const QString& gesture) = 0;
    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
    /// Changes with every edit, and comes back with undo.
    virtual Revision revision() const = 0;
    /// The same for the puzzle alone, without its title or the setter's draft.
    virtual Revision puzzleRevision() const = 0;
    virtual bool isModified() const = 0;
    /// Says which revision is on disk, if any is.
    virtual void markSaved(std::optional<Revision> revision) = 0;

    /// Work on the puzzle that no file has a place for: in a few words, and as it is stored with the open tabs. Both
    /// are empty if there is none.
    virtual QString draftText() const { return {}; }
    virtual QJsonArray draftAsJson() const { return {}; }
    /// For a new document. What does not suit the puzzle is left out.
    virtual void restoreDraft(const QJsonArray&) {}

    /// One line on the puzzle and its verdict.
    virtual QString status() const = 0;
    /// Forgets the verdict and works it out afresh.
    virtual void assess() = 0;

    Job& assessment() { return m_assessment; }

signals:
    void changed();
    /// Comes before `changed`, if the verdict no longer holds.
    void puzzleChanged();
    void assessed();

private:
    Job m_assessment;
    QString m_series;
};

/// Puzzles are small, so the history is a list of whole states.
template <class State>
class DocumentOf : public Document {
public:
    DocumentOf(State state, About about) : m_history({std::move(state), std::move(about), 0}) {}

    const State& state() const { return m_history.now().state; }
    const About& about() const override { return m_history.now().about; }
    void edit(State state, const QString& gesture = {}) { record(std::move(state), about(), gesture); }
    void setAbout(const About& about, const QString& gesture) override { record(state(), about, gesture); }
    void endGesture() { m_gesture.clear(); }

    bool canUndo() const override { return m_history.canUndo(); }
    bool canRedo() const override { return m_history.canRedo(); }
    void undo() override { travel(-1); }
    void redo() override { travel(1); }

    Revision revision() const override { return m_history.revision(); }
    Revision puzzleRevision() const override { return m_history.now().puzzleRevision; }
    bool isModified() const override { return !m_history.isClean(); }
    void markSaved(std::optional<Revision> revision) override {
        m_history.markClean(revision);
        // Otherwise typing on would replace the saved state, and undo could not come back to it.
        endGesture();
    }

protected:
    /// For a state that holds more than the puzzle.
    virtual bool isSamePuzzle(const State& one, const State& other) const { return one == other; }
    /// Replaces the first state, before any edit. The puzzle must be the same.
    void beginWith(State state) { m_history = History<Snapshot>({std::move(state), about(), 0}); }

private:
    struct Snapshot {
        State state;
        About about;
        Revision puzzleRevision = 0;
    };

    void record(State next, About nextAbout, const QString& gesture) {
        if (next == state() && nextAbout == about()) return;
        const Revision before = puzzleRevision();
        const Revision after = isSamePuzzle(next, state()) ? before : ++m_puzzlesSeen;
        Snapshot snapshot{std::move(next), std::move(nextAbout), after};
        if (std::exchange(m_gesture, gesture) == gesture && !gesture.isEmpty())
            m_history.amend(std::move(snapshot));
        else
            m_history.push(std::move(snapshot));
        announceChangeFrom(before);
    }

    void travel(int steps) {
        endGesture();
        const Revision before = puzzleRevision();
        m_history.goTo(m_history.at() + steps);
        announceChangeFrom(before);
    }

    void announceChangeFrom(Revision before) {
        if (puzzleRevision() != before) {
            assess();
            emit puzzleChanged();
        }
        emit changed();
    }

    History<Snapshot> m_history;
    Revision m_puzzlesSeen = 0;
    QString m_gesture;
};

} // namespace gridwright
