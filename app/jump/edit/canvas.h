#pragma once

#include "app/jump/edit/drawing.h"
#include "app/jump/level_document.h"

namespace gridwright::jump {

/// Applies the editor's tools to a document, and holds its selection.
class Canvas {
public:
    enum class Tool : std::uint8_t { Pencil, Line, Outline, Rectangle, Fill, Select };

    /// The document must outlive it.
    explicit Canvas(LevelDocument& document) : m_document(document) {}

    const std::optional<Area>& selection() const { return m_selection; }
    void dropSelection() { m_selection.reset(); }
    /// To be called when the document has changed.
    void catchUp();

    /// A stroke is one undo step.
    void press(Cell cell, Tool tool, char character);
    void drag(Cell cell);
    void release();
    /// Lays a character on the selection, or else on one cell.
    void type(Cell cell, char character);
    /// Of the selection, or else the level. Returns false if the result would not fit.
    bool rearrange(Rearrangement how);

    /// These need a selection.
    std::vector<std::string> selectedRows() const;
    void clearSelected();
    /// Lays rows down with their first cell on a corner, or as near as they fit, and selects them.
    void paste(const std::vector<std::string>& rows, Cell corner);

private:
    /// Each change during a drag is made afresh to the level as it was when the drag began.
    struct Stroke {
        Level before;
        Tool tool = Tool::Pencil;
        std::vector<Cell> cells;
        char character = '.';
        std::optional<Area> lifted;
    };

    LevelDocument& m_document;
    std::optional<Stroke> m_stroke;
    std::optional<Area> m_selection;
};

} // namespace gridwright::jump
