#include "app/battleships/edit/clue_tool.h"

#include "app/battleships/edit/tool_wording.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void ClueTool::setGiven(Cell cell, Given given, const QString& gesture) {
    Draft draft = m_document.state();
    if (std::exchange(draft.puzzle.givens[cell], given) == given) return;
    if (!draft.ships.empty() || awaitsFleet(draft) || lacksCounts(draft)) draft.locks.givens.insert(cell);
    m_document.edit(withPuzzle(draft, draft.puzzle), gesture);
}

void ClueTool::setCount(Line line, int count) {
    Draft draft = m_document.state();
    countOf(draft.puzzle, line) = count;
    m_document.edit(draft);
}

QString ClueTool::setFleet(const Fleet& fleet) {
    Puzzle puzzle = m_document.puzzle();
    puzzle.fleet = fleet;
    return reshape(puzzle);
}

QString ClueTool::resize(int width, int height) {
    Puzzle puzzle = m_document.puzzle();
    puzzle.givens = resized(puzzle.givens, width, height);
    const int fresh = m_document.state().ships.empty() ? hiddenCount : 0;
    puzzle.rowCounts.resize(height, fresh);
    puzzle.columnCounts.resize(width, fresh);
    return reshape(puzzle);
}

QString ClueTool::reshape(const Puzzle& puzzle) {
    Draft next = withPuzzle(m_document.state(), puzzle);
    const int shipsLost = sizeOf(m_document.state().ships) - sizeOf(next.ships);
    if (shipsLost > 0 && !m_document.hasOwnCounts()) next = withShips(next, next.ships);
    const Locks lost = locksLost(m_document.state().locks, next.locks);
    m_document.edit(next);
    QStringList sentences;
    if (shipsLost > 0) sentences << tr("{A ship has|%n ships have} been taken off the board.", nullptr, shipsLost);
    if (const QString things = ToolWording::of(lost); !things.isEmpty())
        sentences << tr("That left no place for what you had locked: %1.").arg(things);
    if (lost.symmetry != Symmetry::None) sentences << tr("The symmetry is off, as it needs a square board.");
    return sentences.join(' ');
}

} // namespace gridwright::battleships
