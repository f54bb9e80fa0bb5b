#pragma once

#include "app/battleships/supposed.h"
#include "app/common/history.h"
#include "gridwright/proof.h"

#include <QJsonObject>

namespace gridwright::battleships {

/// A player's marks, and the trials that some of them belong to.
struct Marking {
    /// A supposition. It has no cell until the first mark is made in it.
    struct Trial {
        std::optional<Cell> cell;
        Mark mark = Mark::Open;

        bool operator==(const Trial&) const = default;
    };

    Marks marks;
    /// The trial in which each mark was made, from 1; or 0.
    Depths depth;
    std::vector<Trial> trials;

    bool operator==(const Marking&) const = default;
    /// The marks that belong to no trial.
    Marks firm() const { return firmMarksOf(marks, depth); }
};

/// A game of Battleships, with every state that it has been in.
class Game {
public:
    static constexpr int deepestTrial = 30;

    explicit Game(Puzzle puzzle);
    /// Nothing if the object is not a game on this puzzle. An empty one is a new game.
    static std::optional<Game> fromJson(const Puzzle& puzzle, const QJsonObject& json);
    QJsonObject toJson() const;

    const Puzzle& puzzle() const { return m_puzzle; }
    const Marking& now() const { return m_history.now(); }
    const History<Marking>& history() const { return m_history; }
    int at() const { return m_history.at(); }
    bool isWon() const;
    int hints() const { return m_hints; }
    void countHint() { ++m_hints; }
    /// Givens cannot be changed, and inside a trial neither can the marks from outside it.
    bool canMark(Cell cell) const;

    /// Marks cells. With `joins`, the change becomes part of the last undo step. Returns whether anything changed.
    bool mark(const std::vector<std::pair<Cell, Mark>>& marks, bool joins = false);
    /// Marks the open cells that a full line, a ship's corner or a given's shape makes water.
    void markObviousWater(bool joins);
    /// Whether the last step left more cells open than it found.
    bool lastStepErased() const;
    /// Makes water of the open cells of a line. Returns whether there were any.
    bool floodLine(Line line);

    void suppose();
    void accept();
    /// Takes back the innermost trial, and perhaps marks the opposite of what it supposed.
    void reject(bool applyOpposite);
    /// Returns to a past state, as a new step that can itself be undone.
    void returnTo(int state) { push(m_history[state]); }
    void goTo(int state) { m_history.goTo(state); }

private:
    void push(Marking marking);

    Puzzle m_puzzle;
    History<Marking> m_history;
    int m_hints = 0;
};

} // namespace gridwright::battleships
