#pragma once

#include "app/battleships/painter.h"
#include "app/battleships/play/marking.h"
#include "app/common/history.h"

#include <QJsonObject>

namespace gridwright::battleships {

/// A game of Battleships, with every state that it has been in.
class Game {
public:
    static constexpr int deepestTrial = 30;
    using Changes = std::vector<std::pair<Cell, Mark>>;

    /// A step that the player was told of.
    struct Told {
        Technique technique = Technique::Search;
        std::vector<Cell> cells;
    };

    explicit Game(Puzzle puzzle);
    /// Nothing if the object is not a game on this puzzle. An empty one is a new game.
    static std::optional<Game> fromJson(const Puzzle& puzzle, const QJsonObject& json);
    QJsonObject toJson() const;

    const Puzzle& puzzle() const { return m_puzzle; }
    const Marking& now() const { return m_history.now(); }
    const History<Marking>& history() const { return m_history; }
    int at() const { return m_history.at(); }
    /// A state as it is drawn.
    Scene sceneAt(int state) const;
    bool isWon() const;
    /// Whether it went on from marks that a lesson made.
    bool wasSetUp() const { return at() > 0 && m_history[1].stamp.isSetUp; }
    /// Whether one of the steps that led here took its marks from a picture.
    bool wentOnFromPicture() const;
    int hints() const { return m_hints; }
    const std::vector<Told>& told() const { return m_told; }
    void countHint(std::optional<Told> step = {});
    /// Givens cannot be changed, and inside a trial neither can the marks from outside it.
    bool canMark(Cell cell) const;

    /// Automatic water is in every state or in none, and is never an undo step.
    void setAutomaticWater(bool isOn);
    /// Makes the first step, which is not the player's.
    void setUp(const Marks& marks);
    /// Puts a picture's marks in place of all the player's, as one undo step. Returns whether anything changed.
    bool takeFromPicture(const Marks& marks);
    /// Notes when the latest step was made, unless that is known already.
    void stampTime(qint64 milliseconds);

    /// Marks cells. With `joins`, the change becomes part of the last undo step. These return whether anything changed.
    bool mark(const Changes& marks, bool joins = false) { return change(marks, joins, std::nullopt); }
    /// Marks a ship and the water round it.
    bool lay(const Berth& ship);
    /// Makes water of the open cells of a line.
    bool floodLine(Line line);
    bool setNotes(const Notes& notes, bool joins = false);
    /// Crosses a berth off, or takes that back.
    bool toggleCrossing(const Berth& berth);

    void suppose();
    void accept();
    /// Takes back the innermost trial. With `applyOpposite` it then marks the opposite of a cell, or crosses off a
    /// berth; and does nothing at all to a trial that has no opposite.
    void reject(bool applyOpposite);
    /// Returns to a past state, as a new step that can itself be undone.
    void returnTo(int state) { commit(m_history[state], false); }
    void goTo(int state) { m_history.goTo(state); }

private:
    bool change(const Changes& marks, bool joins, const std::optional<Berth>& ship);
    /// The present state without its automatic water.
    Marking draft() const;
    bool commit(Marking marking, bool joins);

    Puzzle m_puzzle;
    History<Marking> m_history;
    bool m_fillsWater = false;
    int m_hints = 0;
    std::vector<Told> m_told;
};

} // namespace gridwright::battleships
