#pragma once

#include "app/battleships/scan/board_scan.h"
#include "app/common/history.h"

namespace gridwright::battleships {

/// One board of a picture: what was read, what the user has made of that, and the undo steps between.
class CheckedBoard {
public:
    struct State {
        BoardScan read;
        Puzzle puzzle;
        /// Open on every given.
        Marks marks;
        /// For each doubt of `read`.
        std::vector<bool> isSettled;
        /// Those that the user has set, and that are thus in doubt no longer.
        std::vector<Cell> checkedCells{};

        explicit State(BoardScan scan);
    };

    explicit CheckedBoard(BoardScan scan) : CheckedBoard(State(std::move(scan))) {}
    explicit CheckedBoard(State state) : m_history(std::move(state)) {}

    const State& now() const { return m_history.now(); }
    const Puzzle& puzzle() const { return now().puzzle; }
    const Marks& marks() const { return now().marks; }
    /// The givens together with the marks.
    Marks position() const;
    const std::vector<Doubt>& doubts() const { return now().read.doubts; }
    /// The cells or the count of a doubt, those that are still to be checked first.
    std::vector<Cell> placesOf(int doubt) const;
    bool isChecked(Cell cell) const;
    bool hasMarks() const { return std::ranges::count(marks(), Mark::Open) < marks().size(); }
    /// Whether what a doubt is about now differs from what was read.
    bool wasCorrectedAt(int doubt) const;

    /// Each settles the doubts about what it sets, also if it sets what was read. `Given::None` empties a cell.
    void setGiven(Cell cell, Given given);
    void setMark(Cell cell, Mark mark);
    /// A given becomes the player's mark, and a mark a given, in the shape that was read if there was one.
    void switchOwner(Cell cell);
    void setCount(Line line, int count);
    void setFleet(const Fleet& fleet);
    void setSettled(int doubt, bool isSettled);
    /// Takes another reading in place of this one, as an undo step.
    void replace(BoardScan scan) { m_history.push(State(std::move(scan))); }

    /// The cell of the last undo step, if all that it changed of the puzzle was that given.
    std::optional<Cell> lastGivenChanged() const;
    const Puzzle& puzzleBefore() const { return m_history[std::max(0, m_history.at() - 1)].puzzle; }

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo() { m_history.goTo(m_history.at() - 1); }
    void redo() { m_history.goTo(m_history.at() + 1); }

    /// Whether it has been played as it now stands.
    bool isPlayed() const { return m_played == std::pair(puzzle(), marks()); }
    void notePlayed() { m_played = {puzzle(), marks()}; }
    bool isCorrected() const { return puzzle() != now().read.puzzle || marks() != now().read.marks; }

private:
    void setCell(Cell cell, Given given, Mark mark);
    void record(State next);

    History<State> m_history;
    std::optional<std::pair<Puzzle, Marks>> m_played;
};

} // namespace gridwright::battleships
