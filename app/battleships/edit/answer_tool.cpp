#include "app/battleships/edit/answer_tool.h"

#include "app/battleships/edit/lock_tool.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::vector<Berth> AnswerTool::mooredShips() const {
    std::vector<Berth> ships = shipsLaid(m_document.state());
    std::erase(ships, m_lifted);
    return ships;
}

Fleet AnswerTool::placed() const { return fleetOf(shipsLaid(m_document.state())); }

void AnswerTool::showOn(Scene& scene) const {
    for (const Berth& ship : mooredShips())
        for (const Mark mark : {Mark::Ship, Mark::Water})
            for (const Cell cell : mark == Mark::Ship ? bodyOf(ship) : ringOf(scene.puzzle, ship))
                if (scene.marks[cell] == Mark::Open) scene.marks[cell] = mark;
    if (placed() == scene.puzzle.fleet) scene.marks = flooded(scene.marks);
    scene.carried = m_carried;
    scene.carriedFits = carriedFits();
}

Draft AnswerTool::withLiftedFreed() const {
    Draft draft = m_document.state();
    if (!m_lifted || !m_carried) return draft;
    for (const Cell cell : bodyOf(*m_lifted))
        if (draft.locks.givens.erase(cell) > 0) draft.puzzle.givens[cell] = Given::None;
    return draft;
}

Locks AnswerTool::locksAgainstCarried() const {
    const Draft draft = withLiftedFreed();
    return locksAgainst(draft.puzzle, draft.locks, mooredShips(), m_carried.value());
}

bool AnswerTool::isLeft(int length) const {
    return length <= maxShipLength && placed()[length] < m_document.puzzle().fleet[length];
}

bool AnswerTool::carriedHasRoom() const {
    return m_carried && (!m_drawnFrom || isLeft(m_carried->length)) &&
           canMoor(m_document.puzzle(), mooredShips(), *m_carried);
}

bool AnswerTool::carriedFits() const { return carriedHasRoom() && locksAgainstCarried() == Locks{}; }

Berth AnswerTool::berthAt(Cell cell) const {
    if (const auto from = m_drawnFrom) {
        const Axis axis =
            std::abs(cell.row - from->row) > std::abs(cell.column - from->column) ? Axis::Down : Axis::Across;
        const int reach = placeOf(cell, axis) - placeOf(*from, axis);
        return {along(*from, axis, std::min(0, reach)), axis, std::abs(reach) + 1};
    }
    const int room = std::max(0, lengthOf(m_document.puzzle(), m_axis) - m_length);
    const Cell first = cellOn(lineThrough(cell, m_axis), std::clamp(placeOf(cell, m_axis) - m_grip, 0, room));
    return {first, m_length == 1 ? Axis::Across : m_axis, m_length};
}

QString AnswerTool::takeFromFleet(int length) {
    letGo();
    if (!isLeft(length)) return tr("No %1 is left in the fleet.").arg(Names::ofShips(length));
    m_length = length;
    m_axis = length > m_document.puzzle().width() ? Axis::Down : Axis::Across;
    m_grip = (length - 1) / 2;
    return {};
}

bool AnswerTool::takeFromBoard(Cell cell) {
    letGo();
    m_lifted = m_carried = shipOn(shipsLaid(m_document.state()), cell);
    if (!m_lifted) return false;
    m_length = m_lifted->length;
    m_axis = m_lifted->axis;
    m_grip = placeOf(cell, m_axis) - placeOf(m_lifted->first, m_axis);
    return true;
}

void AnswerTool::drawFrom(Cell cell) {
    letGo();
    m_drawnFrom = cell;
    m_length = 1;
}

void AnswerTool::carryTo(std::optional<Cell> cell) {
    if (isCarrying()) m_carried = cell ? std::optional(berthAt(*cell)) : std::nullopt;
}

void AnswerTool::letGo() {
    m_length = 0;
    m_drawnFrom.reset();
    m_lifted.reset();
    m_carried.reset();
}

Draft AnswerTool::withCarriedDropped() const {
    std::vector<Berth> ships = mooredShips();
    if (m_carried) ships.push_back(*m_carried);
    Draft draft = withShips(withLiftedFreed(), ships);
    if (!m_lifted || !m_carried) return draft;
    const Draft& before = m_document.state();
    if (before.locks.ships.contains(*m_lifted)) draft.locks.ships.insert(*m_carried);
    for (int place = 0; place < m_length; ++place) {
        const Cell from = along(m_lifted->first, m_lifted->axis, place);
        const Cell to = along(m_carried->first, m_carried->axis, place);
        if (!before.locks.givens.contains(from) || !draft.locks.givens.insert(to).second) continue;
        draft.puzzle.givens[to] =
            before.puzzle.givens[from] == Given::Ship ? Given::Ship : pieceAt(m_carried->axis, m_length, place);
    }
    return draft;
}

QString AnswerTool::drop() {
    QString refusal;
    std::optional<Draft> next;
    if (m_carried != m_lifted) {
        if (!m_carried && contains(shipsGiven(m_document.state()), m_lifted.value()))
            refusal = tr("Locked givens hold that ship. Unlock or clear them first.");
        else if (!m_carried && m_document.state().locks.ships.contains(m_lifted.value()))
            refusal = tr("That ship is locked. Unlock it first.");
        else if (!m_carried || carriedFits())
            next = withCarriedDropped();
        else if (m_drawnFrom && !isLeft(m_carried->length))
            refusal = tr("No %1 is left in the fleet.").arg(Names::ofShips(m_carried->length));
        else if (carriedHasRoom())
            refusal =
                tr("A ship there would go against what is locked: %1.").arg(ToolWording::of(locksAgainstCarried()));
        else
            refusal = tr("A ship must stay on the board, and may not touch another.");
    }
    letGo();
    if (next) m_document.edit(*next);
    return refusal;
}

QString AnswerTool::turn(Cell cell) {
    const bool wasCarrying = isCarrying();
    if (!wasCarrying && !takeFromBoard(cell)) return {};
    m_axis = crossing(m_axis);
    carryTo(cell);
    for (int grip = 0; !wasCarrying && !carriedFits() && grip < m_length; ++grip) {
        m_grip = grip;
        carryTo(cell);
    }
    return wasCarrying || drop().isEmpty() ? QString() : tr("There is no room to turn the ship there.");
}

QString AnswerTool::remove(Cell cell) {
    if (!takeFromBoard(cell)) return {};
    carryTo(std::nullopt);
    return drop();
}

QString AnswerTool::toggleGiven(Cell cell) {
    const Draft before = m_document.state();
    Draft draft = before;
    const Marks answer = marksOf(draft.puzzle, shipsLaid(draft));
    const bool gives = draft.puzzle.givens[cell] == Given::None;
    for (const Cell each : orbitOf(draft.puzzle, draft.locks.symmetry, cell))
        if (Given& given = draft.puzzle.givens[each]; !gives)
            given = Given::None;
        else if (given == Given::None)
            given = pieceOf(answer, each);
    draft.locks.givens.insert(cell);
    m_document.edit(withPuzzle(draft, draft.puzzle));
    return ToolWording::overridden(before, draft);
}

QString AnswerTool::toggleCount(Line line) {
    const Draft before = m_document.state();
    Draft draft = before;
    int& count = countOf(draft.puzzle, line);
    count = count == hiddenCount ? marksOn(marksOf(draft.puzzle, shipsLaid(draft)), line, Mark::Ship) : hiddenCount;
    if (count == hiddenCount)
        draft.locks.counts.insert(line);
    else
        draft.locks.counts.erase(line);
    m_document.edit(draft);
    return ToolWording::overridden(before, draft);
}

} // namespace gridwright::battleships
