#include "app/battleships/edit/answer_tool.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/random.h"

#include <QRandomGenerator>

namespace gridwright::battleships {

std::vector<Berth> AnswerTool::mooredShips() const {
    std::vector<Berth> ships = m_document.state().ships;
    std::erase(ships, m_lifted);
    return ships;
}

Fleet AnswerTool::placed() const {
    Fleet fleet{};
    for (const Berth& ship : m_document.state().ships)
        ++fleet[ship.length];
    return fleet;
}

bool AnswerTool::carriedFits() const { return m_carried && canMoor(m_document.puzzle(), mooredShips(), *m_carried); }

std::optional<Berth> AnswerTool::shipOn(Cell cell) const {
    for (const Berth& ship : m_document.state().ships)
        if (covers(ship, cell)) return ship;
    return std::nullopt;
}

Berth AnswerTool::berthAt(Cell cell) const {
    const int room = std::max(0, lengthOf(m_document.puzzle(), m_axis) - m_length);
    const Cell first = cellOn(lineThrough(cell, m_axis), std::clamp(placeOf(cell, m_axis) - m_grip, 0, room));
    return {first, m_length == 1 ? Axis::Across : m_axis, m_length};
}

QString AnswerTool::takeFromFleet(int length) {
    letGo();
    if (length > maxShipLength || placed()[length] >= m_document.puzzle().fleet[length])
        return tr("No %1 is left in the fleet.").arg(Names::ofShips(length));
    m_length = length;
    m_axis = length > m_document.puzzle().width() ? Axis::Down : Axis::Across;
    m_grip = (length - 1) / 2;
    return {};
}

bool AnswerTool::takeFromBoard(Cell cell) {
    letGo();
    m_lifted = m_carried = shipOn(cell);
    if (!m_lifted) return false;
    m_length = m_lifted->length;
    m_axis = m_lifted->axis;
    m_grip = placeOf(cell, m_axis) - placeOf(m_lifted->first, m_axis);
    return true;
}

void AnswerTool::carryTo(std::optional<Cell> cell) {
    if (isCarrying()) m_carried = cell ? std::optional(berthAt(*cell)) : std::nullopt;
}

void AnswerTool::letGo() {
    m_length = 0;
    m_lifted.reset();
    m_carried.reset();
}

QString AnswerTool::drop() {
    const bool refused = m_carried && !carriedFits();
    const bool changes = !refused && m_carried != m_lifted;
    std::vector<Berth> ships = mooredShips();
    if (m_carried) ships.push_back(*m_carried);
    letGo();
    if (changes) setShips(ships);
    return refused ? tr("A ship must stay on the board, and may not touch another.") : QString();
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

void AnswerTool::remove(Cell cell) {
    if (!takeFromBoard(cell)) return;
    carryTo(std::nullopt);
    drop();
}

QString AnswerTool::shuffle() {
    Random random(QRandomGenerator::global()->generate64());
    constexpr double patience = 0.15;
    const auto ships = randomArrangement(m_document.puzzle(), random, Control{}.within(patience));
    if (ships) setShips(*ships);
    return ships ? QString() : tr("No way was found to fit the fleet. Choose fewer ships or a larger board.");
}

void AnswerTool::setShips(std::vector<Berth> ships) {
    letGo();
    std::ranges::sort(ships);
    Puzzle puzzle = m_document.puzzle();
    // A new board has every count hidden, which is no choice of the setter's.
    const auto isHidden = [&](Line line) { return countOf(puzzle, line) == hiddenCount; };
    if (const std::vector<Line> lines = linesOf(puzzle);
        m_document.state().ships.empty() && std::ranges::all_of(lines, isHidden))
        for (const Line line : lines)
            countOf(puzzle, line) = 0;
    fitCluesTo(puzzle, marksOf(puzzle, ships));
    m_document.edit({puzzle, ships});
}

void AnswerTool::toggleGiven(Cell cell) {
    Draft draft = m_document.state();
    Given& given = draft.puzzle.givens[cell];
    given = given == Given::None ? pieceOf(marksOf(draft.puzzle, draft.ships), cell) : Given::None;
    m_document.edit(draft);
}

void AnswerTool::toggleCount(Line line) {
    Draft draft = m_document.state();
    int& count = countOf(draft.puzzle, line);
    count = count == hiddenCount ? marksOn(marksOf(draft.puzzle, draft.ships), line, Mark::Ship) : hiddenCount;
    m_document.edit(draft);
}

} // namespace gridwright::battleships
