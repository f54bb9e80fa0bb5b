#include "app/battleships/play/stroke.h"

#include "gridwright/unstable/battleships_rules.h"

namespace gridwright::battleships {
namespace {

template <class Value>
int valueIn(const std::map<Cell, Value>& notes, Cell cell) {
    return notes.contains(cell) ? static_cast<int>(notes.at(cell)) : 0;
}

template <class Value>
void setValue(std::map<Cell, Value>& notes, Cell cell, int value) {
    if (value == 0)
        notes.erase(cell);
    else
        notes[cell] = static_cast<Value>(value);
}

} // namespace

Stroke::Stroke(const Game& game, Tool tool, Cell anchor, Mark wanted)
    : m_tool(tool), m_start(game.now()), m_anchor(anchor), m_from(valueAt(anchor)), m_to(static_cast<int>(wanted)) {
    if (tool.kind == Tool::Kind::Colour) m_to = wanted == Mark::Ship ? tool.colour : 0;
    const bool isFixed = !game.canMark(anchor) || (m_start.isAutomatic[anchor] != 0 && wanted == Mark::Water);
    if (tool.kind == Tool::Kind::Pen && isFixed) m_from = 0;
    if (m_from == m_to) m_to = 0;
}

Stroke Stroke::carryingOn(const Game& game, Tool tool, Cell anchor, bool joins) {
    Stroke stroke(game, tool, anchor, Mark::Ship);
    if (const int held = stroke.valueAt(anchor); held != 0) stroke.m_to = held;
    stroke.m_from = 0;
    stroke.m_joins = joins;
    return stroke;
}

int Stroke::valueAt(Cell cell) const {
    if (m_tool.kind == Tool::Kind::Pen) return static_cast<int>(m_start.marks[cell]);
    return m_tool.kind == Tool::Kind::Pencil ? valueIn(m_start.notes.pencilled, cell)
                                             : valueIn(m_start.notes.coloured, cell);
}

bool Stroke::extendTo(Cell cell, Game& game) {
    if (!m_axis && cell != m_anchor)
        m_axis =
            std::abs(cell.row - m_anchor.row) > std::abs(cell.column - m_anchor.column) ? Axis::Down : Axis::Across;
    const Axis axis = m_axis.value_or(Axis::Across);
    const int reach = placeOf(cell, axis) - placeOf(m_anchor, axis);
    Game::Changes marks;
    Notes notes = game.now().notes;
    for (int i = 0; i <= std::abs(reach); ++i) {
        const Cell next = along(m_anchor, axis, reach < 0 ? -i : i);
        if (valueAt(next) != m_from) continue;
        if (m_tool.kind == Tool::Kind::Pen)
            marks.emplace_back(next, static_cast<Mark>(m_to));
        else if (m_tool.kind == Tool::Kind::Colour)
            setValue(notes.coloured, next, m_to);
        else if (m_start.marks[next] == Mark::Open)
            setValue(notes.pencilled, next, m_to);
    }
    const bool joins = m_joins || m_hasChanged;
    const bool changes = m_tool.kind == Tool::Kind::Pen ? game.mark(marks, joins) : game.setNotes(notes, joins);
    m_hasChanged |= changes;
    return changes;
}

} // namespace gridwright::battleships
