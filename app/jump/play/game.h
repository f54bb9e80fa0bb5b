#pragma once

#include "app/common/history.h"
#include "app/jump/track.h"

#include <QJsonObject>

namespace gridwright::jump {

/// A game of Jump, with every position that it has been in. Making or taking back a move costs the same however many
/// went before.
class Game {
public:
    /// A level that lacks its start or its target gives a game with no moves to make.
    explicit Game(Level level);
    /// Nothing if the object is not a game on this level. An empty one is a new game.
    static std::optional<Game> fromJson(const Level& level, const QJsonObject& json);
    QJsonObject toJson() const;

    const Level& level() const { return m_level; }
    bool isPlayable() const { return m_level.start && m_level.target; }
    /// The moves made, not counting those that could be redone.
    int moves() const { return m_history.at(); }
    const Position& now() const { return m_history.now().position; }
    const Position& positionAfter(int moves) const { return m_history[moves].position; }
    std::int64_t secondAfter(int moves) const { return m_level.seconds - positionAfter(moves).secondsLeft; }
    bool isOver() const { return now().secondsLeft == 0; }
    /// -1 unless it is over and stands on the target.
    std::int64_t score() const { return scoreOf(m_level, now()); }
    /// The moves made, after the first `skipped`.
    Track track(int skipped = 0) const { return {m_level, positionAfter(skipped), movesBetween(skipped, moves())}; }

    /// Makes a move, unless it gives a reason not to. The level must be playable.
    Refusal play(const Move& move);
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    /// Stands after this many moves. Those after them can be redone.
    void goTo(int moves) { m_history.goTo(moves); }

private:
    struct Turn {
        /// The one that led here.
        Move move;
        Position position;
    };

    Route movesBetween(int first, int last) const;

    Level m_level;
    History<Turn> m_history;
};

} // namespace gridwright::jump
