#pragma once

#include "app/battleships/highlights.h"
#include "app/battleships/hulls.h"
#include "app/battleships/notes.h"
#include "app/battleships/supposed.h"
#include "app/common/export/picture.h"
#include "gridwright/unstable/battleships_rules.h"

namespace gridwright::battleships {

/// All that is drawn on a board at one moment.
struct Scene {
    explicit Scene(const Puzzle& board) : Scene(board, givenMarks(board)) {}
    Scene(Puzzle board, Marks position);
    Scene(Puzzle board, Marks position, Depths depths)
        : puzzle(std::move(board)), marks(std::move(position)), depth(std::move(depths)) {}

    /// Its marks and their depths, with nothing else drawn.
    Scene bare() const { return {puzzle, marks, depth}; }

    Puzzle puzzle;
    Marks marks;
    Depths depth;

    /// For each cell, whether its water was filled in for the player; or empty.
    Grid<std::uint8_t> isAutomatic;
    /// Whether obvious water rounds a hull off though it is not marked, as it ticks a ship off in a game.
    bool roundsEvidentEnds = false;
    Notes notes;
    /// The row and the column under the pointer.
    std::vector<Line> litLines;
    /// Whether a count says how many ship cells its line still needs.
    bool countsLeft = false;

    /// Whether the board keeps room for the tags of its highlights.
    bool isExplained = false;
    Highlights highlights;
    /// The cells whose marks grow in as `fraction` goes from 0 to 1.
    std::vector<Cell> decided;
    double fraction = 1;

    std::vector<Violation> violations;
    /// For each cell, the share of the solutions in which it is ship; or empty.
    Grid<float> heat;
    bool isHeatEstimated = false;
    /// A ship that is being carried, and whether it may be put down there.
    std::optional<Berth> carried;
    bool carriedFits = true;
};

void paintBoard(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

/// A piece of a ship, or water, in a cell.
void paintPiece(QPainter& painter, const QRectF& cell, Given piece, const QColor& colour);
QPainterPath pathOf(const QRectF& cell, Given piece);

/// The fleet in rows, longest first, with `found` of each length ticked off.
class FleetChart {
public:
    struct Item {
        QRectF rect;
        int length = 0;
        int index = 0;
    };

    FleetChart(const Fleet& fleet, qreal width, qreal unit = 16);

    qreal height() const { return m_items.empty() ? m_unit : m_items.back().rect.bottom() + 2; }
    const std::vector<Item>& items() const { return m_items; }
    void paint(QPainter& painter, const Theme& theme, const Fleet& found) const;

private:
    Fleet m_fleet;
    qreal m_unit;
    /// A large fleet shows one ship of each length, and a number.
    bool m_tallied;
    std::vector<Item> m_items;
};

Fleet shipsFoundIn(const Puzzle& puzzle, const Marks& marks);
inline BoardShape shapeOf(const Puzzle& puzzle, bool isExplained = false) {
    return {puzzle.width(), puzzle.height(), true, isExplained};
}
/// The place of a line's count, and the line of a place that is off the grid.
Cell placeOfCount(const Puzzle& puzzle, Line line);
std::optional<Line> lineOfPlace(const Puzzle& puzzle, Cell place);
Picture pictureOf(const Scene& scene, const About& about);

} // namespace gridwright::battleships
