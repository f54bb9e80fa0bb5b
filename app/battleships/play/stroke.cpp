#include "app/battleships/play/stroke.h"

#include "gridwright/unstable/battleships_rules.h"

namespace gridwright::battleships {

Stroke::Stroke(const Game& game, Cell anchor, Mark wanted)
    : m_anchor(anchor), m_from(game.canMark(anchor) ? game.now().marks[anchor] : Mark::Open),
      m_to(m_from == wanted ? Mark::Open : wanted) {}

bool Stroke::extendTo(Cell cell, Game& game) {
    if (!m_axis && cell != m_anchor)
        m_axis =
            std::abs(cell.row - m_anchor.row) > std::abs(cell.column - m_anchor.column) ? Axis::Down : Axis::Across;
    const Axis axis = m_axis.value_or(Axis::Across);
    const int reach = placeOf(cell, axis) - placeOf(m_anchor, axis);
    std::vector<std::pair<Cell, Mark>> marks;
    for (int i = 0; i <= std::abs(reach); ++i)
        if (const Cell next = along(m_anchor, axis, reach < 0 ? -i : i); game.now().marks[next] == m_from)
            marks.emplace_back(next, m_to);
    const bool changes = game.mark(marks, m_hasChanged);
    m_hasChanged |= changes;
    return changes;
}

} // namespace gridwright::battleships
