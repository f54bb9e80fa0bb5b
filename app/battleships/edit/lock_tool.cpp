#include "app/battleships/edit/lock_tool.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {

std::optional<Berth> shipOn(const Draft& draft, Cell cell) {
    for (const Berth& ship : draft.ships)
        if (covers(ship, cell)) return ship;
    return std::nullopt;
}

std::vector<Locks> LockTool::lockablesAt(Cell place, bool seesShips) const {
    const Puzzle& puzzle = m_document.puzzle();
    if (const auto line = lineOfPlace(puzzle, place)) return {Locks{.counts = {*line}}};
    std::vector<Locks> things;
    if (puzzle.givens[place] != Given::None) things.push_back({.givens = {place}});
    if (const auto ship = shipOn(m_document.state(), place); ship && seesShips) things.push_back({.ships = {*ship}});
    return things;
}

Locks LockTool::allGivens() const {
    const std::vector<Cell> cells = cellsWithGivens(m_document.puzzle());
    return {.givens = {cells.begin(), cells.end()}};
}

Locks LockTool::allShips() const {
    return {.ships = {m_document.state().ships.begin(), m_document.state().ships.end()}};
}

Locks LockTool::allHiddenCounts() const {
    Locks things;
    for (const Line line : linesOf(m_document.puzzle()))
        if (countOf(m_document.puzzle(), line) == hiddenCount) things.counts.insert(line);
    return things;
}

bool LockTool::areLocked(const Locks& things) const {
    const Locks& locks = m_document.state().locks;
    return std::ranges::includes(locks.givens, things.givens) && std::ranges::includes(locks.ships, things.ships) &&
           std::ranges::includes(locks.counts, things.counts);
}

void LockTool::toggle(const Locks& things) {
    Draft draft = m_document.state();
    if (areLocked(things)) {
        draft.locks = locksLost(draft.locks, things);
        draft.locks.symmetry = m_document.state().locks.symmetry;
    } else {
        draft.locks.givens.insert(things.givens.begin(), things.givens.end());
        draft.locks.ships.insert(things.ships.begin(), things.ships.end());
        draft.locks.counts.insert(things.counts.begin(), things.counts.end());
    }
    m_document.edit(draft);
}

void LockTool::setSymmetry(Symmetry symmetry) {
    Draft draft = m_document.state();
    if (!suits(symmetry, draft.puzzle)) return;
    draft.locks.symmetry = symmetry;
    std::optional<Marks> answer = m_document.drawnAnswer();
    if (const auto& verdict = m_document.verdict(); !answer && verdict && verdict->status == Status::Unique)
        answer = verdict->solution;
    if (answer) completeSymmetry(draft.puzzle, *answer, symmetry);
    m_document.edit(draft);
}

QString LockTool::noteOn(Cell place, bool seesShips) const {
    QString note;
    for (const Locks& thing : lockablesAt(place, seesShips))
        if (areLocked(thing)) note += thing.ships.empty() ? tr(", locked") : tr(", ship locked");
    return note;
}

} // namespace gridwright::battleships
