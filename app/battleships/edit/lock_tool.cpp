#include "app/battleships/edit/lock_tool.h"

#include "app/battleships/edit/tool_wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::optional<Berth> shipOn(const std::vector<Berth>& ships, Cell cell) {
    for (const Berth& ship : ships)
        if (covers(ship, cell)) return ship;
    return std::nullopt;
}

std::vector<Locks> LockTool::lockablesAt(Cell place, bool seesShips) const {
    const Puzzle& puzzle = m_document.puzzle();
    if (const auto line = lineOfPlace(puzzle, place)) return {Locks{.counts = {*line}}};
    std::vector<Locks> things;
    if (puzzle.givens[place] != Given::None) things.push_back({.givens = {place}});
    if (const auto ship = shipOn(m_document.state().ships, place); ship && seesShips)
        things.push_back({.ships = {*ship}});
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

bool LockTool::isAnyLocked(const Locks& things) const { return locksLost(things, m_document.state().locks) != things; }

void LockTool::lock(const Locks& things) {
    Draft draft = m_document.state();
    draft.locks.givens.insert(things.givens.begin(), things.givens.end());
    draft.locks.ships.insert(things.ships.begin(), things.ships.end());
    draft.locks.counts.insert(things.counts.begin(), things.counts.end());
    m_document.edit(draft);
}

void LockTool::unlock(const Locks& things) {
    Draft draft = m_document.state();
    draft.locks = locksLost(draft.locks, things);
    draft.locks.symmetry = m_document.state().locks.symmetry;
    m_document.edit(draft);
}

void LockTool::toggle(const Locks& things) { areLocked(things) ? unlock(things) : lock(things); }

QString LockTool::setSymmetry(Symmetry symmetry) {
    Draft draft = m_document.state();
    if (!suits(symmetry, draft.puzzle)) return {};
    draft.locks.symmetry = symmetry;
    std::optional<Marks> answer = m_document.drawnAnswer();
    if (const auto& verdict = m_document.verdict(); !answer && verdict && verdict->status == Status::Unique)
        answer = verdict->solution;
    if (answer) completeSymmetry(draft.puzzle, *answer, symmetry);
    QStringList sentences = ToolWording::changes(m_document.state(), draft);
    if (const std::vector<Cell> unpaired = unpairedGivens(draft.puzzle, symmetry); !unpaired.empty())
        sentences << tr("The tools will pair the given(s) at %1 once there is an answer.", nullptr, sizeOf(unpaired))
                         .arg(cellsText(unpaired));
    m_document.edit(draft);
    return sentences.join(' ');
}

QString LockTool::noteOn(Cell place, bool seesShips) const {
    QString note;
    for (const Locks& thing : lockablesAt(place, seesShips))
        if (areLocked(thing)) note += thing.ships.empty() ? tr(", locked") : tr(", ship locked");
    return note;
}

} // namespace gridwright::battleships
