#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace gridwright {

/// Names one state of one history, and is never used for another.
using Revision = std::uint64_t;

/// The states that something has been through, for undo and redo, and which of them is the one on disk.
template <class State>
class History {
public:
    explicit History(State first) { m_states.push_back({std::move(first), 0}); }

    const State& now() const { return (*this)[m_at]; }
    const State& operator[](int index) const { return m_states[index].state; }
    int at() const { return m_at; }
    int size() const { return static_cast<int>(m_states.size()); }
    bool canUndo() const { return m_at > 0; }
    bool canRedo() const { return m_at + 1 < size(); }

    /// Adds an undo step, and drops those that could be redone.
    void push(State state) { put(m_at + 1, std::move(state)); }
    /// The same, but as part of the last step. The first state is never changed.
    void amend(State state) { put(canUndo() ? m_at : 1, std::move(state)); }
    /// Changes every state in a way that makes none of them another.
    template <class Change>
    void rewrite(Change change) {
        for (Stamped& stamped : m_states)
            change(stamped.state);
    }
    /// An index that is out of range is ignored.
    void goTo(int index) {
        if (index >= 0 && index < size()) m_at = index;
    }

    Revision revision() const { return m_states[m_at].revision; }
    /// At first the first state is the clean one. A save takes time, so it names the revision that it wrote.
    void markClean(std::optional<Revision> revision) { m_clean = revision; }
    bool isClean() const { return m_clean == revision(); }

private:
    struct Stamped {
        State state;
        Revision revision = 0;
    };

    void put(int index, State state) {
        m_states.erase(m_states.begin() + index, m_states.end());
        m_states.push_back({std::move(state), ++m_latest});
        m_at = index;
    }

    std::vector<Stamped> m_states;
    int m_at = 0;
    Revision m_latest = 0;
    std::optional<Revision> m_clean = 0;
};

} // namespace gridwright
