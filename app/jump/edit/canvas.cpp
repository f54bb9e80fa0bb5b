#include "app/jump/edit/canvas.h"

#include "solver/core/cells.h"

namespace gridwright::jump {

void Canvas::catchUp() {
    const Grid<Tile>& tiles = m_document.level().tiles;
    if (m_selection && !tiles.contains(m_selection->last)) m_selection.reset();
    if (m_stroke && (m_stroke->before.tiles.width() != tiles.width() || m_stroke->before.tiles.size() != tiles.size()))
        m_stroke.reset();
}

void Canvas::press(Cell cell, Tool tool, char character) {
    m_document.endGesture();
    const bool lifts = tool == Tool::Select && m_selection && m_selection->contains(cell);
    m_stroke = {m_document.level(), tool, {cell}, character, lifts ? m_selection : std::nullopt};
    drag(cell);
}

void Canvas::drag(Cell cell) {
    if (!m_stroke) return;
    Stroke& stroke = *m_stroke;
    const Cell anchor = stroke.cells.front();
    const auto paint = [&](const std::vector<Cell>& cells) {
        m_document.edit(painted(stroke.before, tileOf(stroke.character) ? cells : std::vector{cell}, stroke.character),
                        "stroke");
    };
    switch (stroke.tool) {
    case Tool::Pencil:
        for (const Cell next : lineBetween(stroke.cells.back(), cell))
            if (next != stroke.cells.back()) stroke.cells.push_back(next);
        return paint(stroke.cells);
    case Tool::Line: return paint(lineBetween(anchor, cell));
    case Tool::Outline: return paint(Area::between(anchor, cell).border());
    case Tool::Rectangle: return paint(Area::between(anchor, cell).cells());
    case Tool::Fill: return paint(regionAround(stroke.before, anchor));
    case Tool::Select: break;
    }
    m_selection = stroke.lifted.value_or(Area::between(anchor, cell));
    if (!stroke.lifted) return;
    const Cell to = stroke.lifted->shifted(cell.row - anchor.row, cell.column - anchor.column, stroke.before).first;
    m_document.edit(rearranged(stroke.before, *m_selection, Rearrangement::Move, to).value(), "stroke");
}

void Canvas::release() {
    m_stroke.reset();
    m_document.endGesture();
}

void Canvas::type(Cell cell, char character) {
    const bool fillsSelection = m_selection && tileOf(character);
    m_document.edit(painted(m_document.level(), fillsSelection ? m_selection->cells() : std::vector{cell}, character));
}

bool Canvas::rearrange(Rearrangement how) {
    Area area = m_selection.value_or(Area::allOf(m_document.level()));
    const auto level = rearranged(m_document.level(), area, how, area.first);
    if (!level) return false;
    if (m_selection) m_selection = area;
    m_document.edit(*level);
    return true;
}

std::vector<std::string> Canvas::selectedRows() const {
    const Area& area = m_selection.value();
    const std::vector<std::string> all = rowsOf(m_document.level());
    std::vector<std::string> rows;
    for (int row = area.first.row; row <= area.last.row; ++row)
        rows.push_back(all[row].substr(area.first.column, area.width()));
    return rows;
}

void Canvas::clearSelected() {
    Level level = m_document.level();
    for (const Cell cell : m_selection.value().cells())
        level = painted(std::move(level), {cell}, '.');
    m_document.edit(level);
}

void Canvas::paste(const std::vector<std::string>& rows, Cell corner) {
    Level level = m_document.level();
    const Area wanted{
        {}, {std::min(sizeOf(rows), level.tiles.height()) - 1, std::min(sizeOf(rows.at(0)), level.tiles.width()) - 1}};
    const Area area = wanted.shifted(corner.row, corner.column, level);
    for (const Cell cell : area.cells()) {
        // A level has one start and one target, so a copy of either counts only where the level lacks its own.
        char character = rows[cell.row - area.first.row].at(cell.column - area.first.column);
        if ((character == '*' && level.start) || (character == '$' && level.target)) character = '.';
        if (cell != level.start && cell != level.target) level = painted(std::move(level), {cell}, character);
    }
    m_selection = area;
    m_document.edit(level);
}

} // namespace gridwright::jump
