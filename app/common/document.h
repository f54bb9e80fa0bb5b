#pragma once

#include "app/common/job.h"
#include "gridwright/formats.h"

namespace gridwright {

/// A puzzle being worked on, with its undo history and the solver's verdict on it.
class Document : public QObject {
    Q_OBJECT

public:
    /// The puzzle as it now stands.
    virtual formats::Entry entry() const = 0;
    virtual const About& about() const = 0;
    /// Changes with the same non-empty `gesture`, one after another, make one undo step.
    virtual void setAbout(const About& about, const QString& gesture) = 0;
    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
    /// One line on the puzzle and its verdict.
    virtual QString status() const = 0;
    /// Forgets the verdict and works it out afresh.
    virtual void assess() = 0;

    Job& assessment() { return m_assessment; }

signals:
    void changed();
    void assessed();

private:
    Job m_assessment;
};

/// Puzzles are small, so the history is a list of whole states.
template <class State>
class DocumentOf : public Document {
public:
    DocumentOf(State state, About about) : m_history{{std::move(state), std::move(about)}} {}

    const State& state() const { return m_history[m_at].state; }
    const About& about() const override { return m_history[m_at].about; }
    void edit(State state, const QString& gesture = {}) { record({std::move(state), about()}, gesture); }
    void setAbout(const About& about, const QString& gesture) override { record({state(), about}, gesture); }
    void endGesture() { m_gesture.clear(); }

    bool canUndo() const override { return m_at > 0; }
    bool canRedo() const override { return m_at + 1 < m_history.size(); }
    void undo() override { moveTo(canUndo() ? m_at - 1 : m_at); }
    void redo() override { moveTo(canRedo() ? m_at + 1 : m_at); }

private:
    struct Revision {
        State state;
        About about;

        bool operator==(const Revision&) const = default;
    };

    void record(Revision revision, const QString& gesture) {
        if (revision == m_history[m_at]) return;
        const bool stateChanged = revision.state != state();
        if (gesture.isEmpty() || gesture != m_gesture) ++m_at;
        m_gesture = gesture;
        m_history.resize(m_at);
        m_history.push_back(std::move(revision));
        announce(stateChanged);
    }

    void moveTo(std::size_t at) {
        endGesture();
        const State& before = state();
        m_at = at;
        announce(before != state());
    }

    void announce(bool stateChanged) {
        if (stateChanged) assess();
        emit changed();
    }

    std::vector<Revision> m_history;
    std::size_t m_at = 0;
    QString m_gesture;
};

} // namespace gridwright
