#pragma once

#include "app/common/history.h"
#include "app/jump/play/plan.h"

#include <QJsonObject>

namespace gridwright::jump {

/// A game of Jump: a plan, and every change that has been made to it.
class Game {
public:
    /// A level that lacks its start or its target gives a game with no moves to make.
    explicit Game(Level level);
    /// Nothing if the object is not a game on this level. An empty one is a new game.
    static std::optional<Game> fromJson(const Level& level, const QJsonObject& json);
    QJsonObject toJson() const;

    const Level& level() const { return m_level; }
    bool isPlayable() const { return m_level.start && m_level.target; }
    const Plan& plan() const { return m_plan; }
    const Position& now() const { return m_plan.end(); }
    /// A plan with a stay for the spare time has seconds to draw on until it comes to the target.
    bool isOver() const;
    /// -1 unless it is over and stands on the target.
    std::int64_t score() const { return isOver() ? scoreOf(m_level, now()) : -1; }

    /// Adds a move, unless the plan would then fail. The level must be playable.
    Refusal play(const Move& move);
    /// Takes up other moves, none of which may meet a wall. With `amends`, that is part of the last turn.
    void revise(Route moves, bool amends = false);

    /// The changes made, not counting those that could be redone.
    int turns() const { return m_history.at(); }
    Plan planAfter(int turns) const;
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    /// Stands after this many turns. Those after them can be redone.
    void goTo(int turns);

private:
    /// Keeps the first moves of the plan before it, and puts others after them.
    struct Turn {
        int kept = 0;
        Route then;
    };

    /// Each returns false, and leaves the history unfinished, if it meets what cannot be.
    bool readTurns(const QJsonArray& turns);
    bool readRoute(const QString& text);

    Level m_level;
    History<Turn> m_history{{}};
    Plan m_plan;
};

} // namespace gridwright::jump
